// A drawing as the operators of a PDF page.

import type {
  Colour,
  Drawing,
  PageGraphic,
  Path,
  PathsGraphic,
  Picture,
  PictureGraphic,
  TextGraphic,
  Weight,
} from '../drawing.js';
import type { FontFile } from '../font-file.js';
import { figure, figures } from '../path-data.js';
import type { Typeface } from '../typeface.js';
import { GLYPH_UNITS, PdfFont } from './font.js';
import type { PdfObjects } from './objects.js';

const COLOUR_SPACES = { 1: '/DeviceGray', 3: '/DeviceRGB', 4: '/DeviceCMYK' } as const;
/** By Exif orientation, from the square in which a PDF has a picture, with y running up, to one with y running down. */
const UPRIGHT: readonly string[] = [
  '1 0 0 -1 0 1',
  '-1 0 0 -1 1 1',
  '-1 0 0 1 1 0',
  '1 0 0 1 0 0',
  '0 1 -1 0 1 0',
  '0 1 1 0 0 0',
  '0 -1 1 0 0 1',
  '0 -1 -1 0 1 1',
];

/** Writes the picture, and gives the reference to it. */
export function embedPicture(
  { width, height, channels, encoding, isInverted, profile, data }: Picture,
  objects: PdfObjects,
): string {
  const kind = `/Type /XObject /Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8`;
  const device = COLOUR_SPACES[channels];
  const space = profile ? `[/ICCBased ${objects.addStream(profile, `/N ${channels} /Alternate ${device}`)}]` : device;
  const colours = `/ColorSpace ${space}${isInverted ? ' /Decode [1 0 1 0 1 0 1 0]' : ''}`;
  return objects.addEncoded(data, encoding === 'jpeg' ? '/DCTDecode' : '/FlateDecode', `${kind} ${colours}`);
}

function pictureOperators({ picture, box, frame }: PictureGraphic, name: string): string {
  const clip = `${figures([frame.x, frame.y, frame.width, frame.height])} re W n`;
  return `q ${clip} ${figures([box.width, 0, 0, box.height, box.x, box.y])} cm ${UPRIGHT[picture.orientation - 1]} cm ${name} Do Q`;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Sets the colour of fills, or in capitals of strokes. A grey is written as one, so a press needs only black ink. */
function colourOperator([red, green, blue]: Colour): string {
  return red === green && green === blue
    ? `${red} g`
    : `${[red, green, blue].map((part) => part.toFixed(3)).join(' ')} rg`;
}

function pathOperators({ segments, closed }: Path): string {
  let operators = '';
  for (const segment of segments) {
    const operator = operators === '' ? 'm' : segment.length === 2 ? 'l' : 'c';
    operators += `${figures(segment)} ${operator} `;
  }
  return closed ? `${operators}h` : operators;
}

function pathsOperators(graphic: PathsGraphic): string {
  if (graphic.paths.length === 0) return '';
  const outline = graphic.paths.map(pathOperators).join('\n');
  if ('fill' in graphic) return `${colourOperator(graphic.fill)}\n${outline} f`;
  const { colour, width, dash } = graphic.stroke;
  const pattern = dash ? `${round(dash[1])} ${round(dash[0])}` : '';
  return `${colourOperator(colour).toUpperCase()} ${round(width)} w [${pattern}] 0 d\n${outline} S`;
}

export class PagePainter {
  /** Those that the pages so far have used. */
  readonly fonts: Map<FontFile, PdfFont> = new Map();
  /** Each with its name. */
  readonly pictures: Map<Picture, string> = new Map();
  private readonly shown: Record<Weight, Map<string, string>> = {
    regular: new Map(),
    semibold: new Map(),
    bold: new Map(),
    heading: new Map(),
  };

  constructor(private readonly typeface: Typeface) {}

  paint({ height, origin: [left, top], graphics }: Drawing): string {
    const operators = graphics.map((graphic) => this.operatorsOf(graphic));
    // A PDF's y runs up, so the page is turned over, and each line of text is turned back.
    return `1 0 0 -1 ${round(left)} ${height - round(top)} cm 1 J 1 j\n${operators.join('\n')}`;
  }

  private operatorsOf(graphic: PageGraphic): string {
    switch (graphic.kind) {
      case 'paths':
        return pathsOperators(graphic);
      case 'text':
        return this.thickened(graphic, this.text([graphic]));
      case 'letters':
        return this.text(graphic.letters);
      case 'picture': {
        const name = this.pictures.get(graphic.picture) ?? `/P${this.pictures.size + 1}`;
        this.pictures.set(graphic.picture, name);
        return pictureOperators(graphic, name);
      }
      case 'turned': {
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((graphic.degrees * Math.PI) / 180));
        const matrix = [cos, sin, -sin, cos, ...graphic.origin].map((value) => value.toFixed(4)).join(' ');
        return `q ${matrix} cm\n${graphic.graphics.map((part) => this.operatorsOf(part)).join('\n')} Q`;
      }
    }
  }

  /** Rendering mode 2 strokes each letter as well as filling it. */
  private thickened({ weight, size, colour }: TextGraphic, operators: string): string {
    const { thickening } = this.typeface.faces[weight];
    if (!thickening) return operators;
    return `q ${colourOperator(colour).toUpperCase()} ${round(thickening * size)} w [] 0 d 2 Tr ${operators} Q`;
  }

  private fontOf(weight: Weight): PdfFont {
    const { file } = this.typeface.faces[weight];
    const font = this.fonts.get(file) ?? new PdfFont(`/F${this.fonts.size + 1}`, file);
    this.fonts.set(file, font);
    return font;
  }

  /** Each piece states only how it differs from the one before, which keeps a grid's letters short. */
  private text(pieces: readonly TextGraphic[]): string {
    let operators = 'BT';
    let last: TextGraphic | undefined;
    for (const piece of pieces) {
      const { x, baseline, weight, size, colour } = piece;
      if (weight !== last?.weight || size !== last.size || colour !== last.colour)
        operators += ` ${this.fontOf(weight).name} ${figure(size)} Tf ${colourOperator(colour)}`;
      if (baseline === last?.baseline) operators += ` ${figure(round(x) - round(last.x))} 0 Td `;
      else operators += `\n1 0 0 -1 ${figure(x)} ${figure(baseline)} Tm `;
      operators += this.shown[weight].get(piece.text) ?? this.show(piece);
      last = piece;
    }
    return `${operators} ET`;
  }

  /** The text's glyphs with their kerning. Only an accent that is raised or lowered depends on the size. */
  private show({ text, weight, size }: TextGraphic): string {
    const font = this.fontOf(weight);
    const glyphs = this.typeface.glyphsOf(text, weight);
    const shown = glyphs.map(({ glyph, advance, x, y }) => {
      const shifts = [-x * GLYPH_UNITS, font.scaled(glyph.advanceWidth) + (x - advance) * GLYPH_UNITS];
      const [before, after] = shifts.map((shift) => round(shift) || '');
      const placed = `${before}${font.encode(glyph)}${after} `;
      return y === 0 ? placed : `]TJ ${round(y * size)} Ts [${placed}]TJ 0 Ts [`;
    });
    const operators = `[${shown.join('')}]TJ`.replaceAll('> <', '');
    if (glyphs.every(({ y }) => y === 0)) this.shown[weight].set(text, operators);
    return operators;
  }
}
