// A drawing as SVG 1.1. Text is drawn as outlines, so it needs no font.

import type { Glyph } from 'fontkit';
import { html, Markup } from '../formats/write/markup.js';
import type {
  Box,
  Colour,
  Drawing,
  PageGraphic,
  PathsGraphic,
  Picture,
  PictureGraphic,
  TextGraphic,
} from './drawing.js';
import { pathData, rounded } from './path-data.js';
import type { Typeface } from './typeface.js';

/** How each of our pictures starts. */
const SVG_START = '<svg class="wordsearch" ';

const outlines: WeakMap<Glyph, string> = new WeakMap();

function hexOf(colour: Colour): string {
  return `#${colour
    .map((part) =>
      Math.round(255 * part)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

function pathsElement(graphic: PathsGraphic): string {
  if (graphic.paths.length === 0) return '';
  const data = `d="${pathData(graphic.paths)}"`;
  if ('fill' in graphic) return `<path fill="${hexOf(graphic.fill)}" ${data}/>\n`;
  const { colour, width, dash } = graphic.stroke;
  const dashes = dash ? ` stroke-dasharray="${rounded(dash[1])} ${rounded(dash[0])}"` : '';
  return `<path fill="none" stroke="${hexOf(colour)}" stroke-width="${rounded(width)}"${dashes} ${data}/>\n`;
}

/** An inner `svg` element shows nothing outside itself. */
function pictureElement({ box, frame }: PictureGraphic, url: string): string {
  const at = ({ x, y, width, height }: Box, from: Pick<Box, 'x' | 'y'>): string =>
    `x="${rounded(x - from.x)}" y="${rounded(y - from.y)}" width="${rounded(width)}" height="${rounded(height)}"`;
  return `<svg ${at(frame, { x: 0, y: 0 })}><image ${at(box, frame)} xlink:href="${url}"/></svg>\n`;
}

/** `title` is for those who cannot see the picture. Its size is in points. `urlOf` gives each illustration's. */
export function paintSvg(
  { width, height, origin, graphics }: Drawing,
  typeface: Typeface,
  title: string,
  urlOf?: (picture: Picture) => string,
): string {
  const names = new Map<Glyph, string>();

  function glyphElements({ text, x, baseline, weight, size, colour }: TextGraphic): string {
    const { file, thickening } = typeface.faces[weight];
    const scale = rounded(size / file.unitsPerEm, 6);
    const stroke = thickening ? ` stroke="${hexOf(colour)}" stroke-width="${thickening * file.unitsPerEm}"` : '';
    let pen = x;
    let elements = '';
    for (const { glyph, advance, x: right, y: up } of typeface.glyphsOf(text, weight)) {
      if (!outlines.has(glyph)) outlines.set(glyph, glyph.path.toSVG());
      if (outlines.get(glyph) !== '') {
        if (!names.has(glyph)) names.set(glyph, `${weight}-${glyph.id}`);
        const matrix = `${scale} 0 0 -${scale} ${rounded(pen + right * size)} ${rounded(baseline - up * size)}`;
        elements += `<use xlink:href="#${names.get(glyph)}" fill="${hexOf(colour)}"${stroke} transform="matrix(${matrix})"/>`;
      }
      pen += advance * size;
    }
    return elements;
  }

  function elementOf(graphic: PageGraphic): string {
    if (graphic.kind === 'picture') return pictureElement(graphic, urlOf?.(graphic.picture) ?? '');
    if (graphic.kind === 'turned')
      return `<g transform="translate(${graphic.origin.join(' ')}) rotate(${graphic.degrees})">${graphic.graphics.map(elementOf).join('')}</g>\n`;
    if (graphic.kind === 'paths') return pathsElement(graphic);
    if (graphic.kind === 'letters') return `<g>${graphic.letters.map(glyphElements).join('\n')}</g>\n`;
    return graphic.text && html`<g aria-label="${graphic.text}">${new Markup(glyphElements(graphic))}</g>\n`.source;
  }

  const body = graphics.map(elementOf);
  const definitions = [...names].map(([glyph, name]) => `<path id="${name}" d="${outlines.get(glyph)}"/>\n`);
  return `${SVG_START}xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" role="img">
${html`<title>${title}</title>`.source}
<defs>
${definitions.join('')}</defs>
<rect width="${width}" height="${height}" fill="#ffffff"/>
<g transform="translate(${origin.join(' ')})" stroke-linecap="round" stroke-linejoin="round">
${body.join('')}</g>
</svg>
`;
}
