// A drawing as SVG 1.1. Text is drawn as outlines, so it needs no font.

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
import { figure, pathData } from './path-data.js';
import type { Typeface } from './typeface.js';

/** How each of our pictures starts. */
const SVG_START = '<svg class="wordsearch" ';

function hexOf([red, green, blue]: Colour): string {
  const value = (Math.round(255 * red) << 16) | (Math.round(255 * green) << 8) | Math.round(255 * blue);
  return `#${value.toString(16).padStart(6, '0')}`;
}

function pathsElement(graphic: PathsGraphic): string {
  if (graphic.paths.length === 0) return '';
  const data = `d="${pathData(graphic.paths)}"`;
  if ('fill' in graphic) return `<path fill="${hexOf(graphic.fill)}" ${data}/>\n`;
  const { colour, width, dash } = graphic.stroke;
  const dashes = dash ? ` stroke-dasharray="${figure(dash[1])} ${figure(dash[0])}"` : '';
  return `<path fill="none" stroke="${hexOf(colour)}" stroke-width="${figure(width)}"${dashes} ${data}/>\n`;
}

/** An inner `svg` element shows nothing outside itself. */
function pictureElement({ box, frame }: PictureGraphic, url: string): string {
  const at = ({ x, y, width, height }: Box, from: Pick<Box, 'x' | 'y'>): string =>
    `x="${figure(x - from.x)}" y="${figure(y - from.y)}" width="${figure(width)}" height="${figure(height)}"`;
  return `<svg ${at(frame, { x: 0, y: 0 })}><image ${at(box, frame)} xlink:href="${url}"/></svg>\n`;
}

/** `title` is for those who cannot see the picture. Its size is in points. `urlOf` gives each illustration's. */
export function paintSvg(
  { width, height, origin, graphics }: Drawing,
  typeface: Typeface,
  title: string,
  urlOf?: (picture: Picture) => string,
): string {
  /** Those that are used, by their names. */
  const outlines = new Map<string, string>();

  /** The attributes that the last text had, which a grid's letters share. */
  let last: (Pick<TextGraphic, 'weight' | 'size' | 'colour'> & { readonly attributes: string }) | undefined;

  /** Up to the place, which ends the matrix. */
  function attributesOf({ weight, size, colour }: TextGraphic): string {
    if (last?.weight === weight && last.size === size && last.colour === colour) return last.attributes;
    const { file, thickening } = typeface.faces[weight];
    const { unitsPerEm } = file.facts;
    const scale = Math.round((1e6 * size) / unitsPerEm) / 1e6;
    const stroke = thickening ? ` stroke="${hexOf(colour)}" stroke-width="${thickening * unitsPerEm}"` : '';
    const attributes = `fill="${hexOf(colour)}"${stroke} transform="matrix(${scale} 0 0 -${scale}`;
    last = { weight, size, colour, attributes };
    return attributes;
  }

  function glyphElements(graphic: TextGraphic): string {
    const { text, x, baseline, weight, size } = graphic;
    const { file } = typeface.faces[weight];
    const paint = attributesOf(graphic);
    let pen = x;
    let elements = '';
    for (const { glyph, advance, x: right, y: up } of typeface.glyphsOf(text, weight)) {
      const [name, outline] = [`${weight}-${glyph.id}`, file.outlineOf(glyph)];
      if (outline !== '') {
        outlines.set(name, outline);
        elements += `<use xlink:href="#${name}" ${paint} ${figure(pen + right * size)} ${figure(baseline - up * size)})"/>`;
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
  const definitions = Array.from(outlines, ([name, outline]) => `<path id="${name}" d="${outline}"/>\n`);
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
