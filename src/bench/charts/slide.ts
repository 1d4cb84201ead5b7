// What the charts share: a 16:9 SVG with a title and a footnote. Its text stays text, to be edited on a slide.
import { type Content, html, type Markup } from '../../formats/write/markup.js';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const MARGIN = 48;
/** Below the title, and above the footnote. */
export const TOP = 104;
export const FOOT = 56;
const FONT_SIZE = 19;
export const GREY = '#666';
export const RULE = '#ddd';
/** Okabe and Ito's colours, which colour-blind people can tell apart. */
export const COLOURS: readonly string[] = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000'];

/** The viewer chooses the font, so widths are only reckoned, as this share of the type size for each character. */
const CHARACTER_WIDTH = 0.56;

export interface TextStyle {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly size?: number;
  readonly colour?: string;
  readonly isBold?: boolean;
  /** A longer text loses its middle. */
  readonly room?: number;
}

export function reckonedWidth(words: string, size: number = FONT_SIZE): number {
  return [...words].length * CHARACTER_WIDTH * size;
}

function shortened(words: string, most: number): string {
  const characters = [...words.replace(/\s+/g, ' ')];
  if (characters.length <= most) return characters.join('');
  const half = Math.floor((most - 1) / 2);
  return `${characters.slice(0, half).join('')}…${characters.slice(-half).join('')}`;
}

/** `y` is the middle of the line. */
export function text(x: number, y: number, words: string, style: TextStyle = {}): Markup {
  const { anchor = 'start', size = FONT_SIZE, colour = '#222', isBold, room = Infinity } = style;
  const shown = shortened(words, Math.round(room / (CHARACTER_WIDTH * size)));
  return html`<text x="${x.toFixed(1)}" y="${(y + 0.35 * size).toFixed(1)}" font-size="${size}" fill="${colour}" text-anchor="${anchor}"${isBold && html` font-weight="bold"`}>${shown}</text>\n`;
}

export function line(
  points: readonly (readonly number[])[],
  colour: string,
  width: number,
  dashes: string = 'none',
): Markup {
  const list = points.map((point) => point.map((value) => value.toFixed(1)).join()).join(' ');
  return html`<polyline points="${list}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>\n`;
}

export function slide(title: string, footnote: string, marks: Content, height: number = HEIGHT): string {
  const room = WIDTH - 2 * MARGIN;
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
${text(MARGIN, 54, title, { size: 32, isBold: true, room })}${marks}${text(MARGIN, height - FOOT / 2, footnote, { size: 15, colour: GREY, room })}</svg>
`.source;
}
