// What layout hands to a painter. Lengths are in points, with y running down.

export const INCH = 72;
/** The resolution at which a picture is sharp in print. */
export const DOTS_AN_INCH = 300;

/** Headings are bold too, unless they have a font of their own. */
export type Weight = 'regular' | 'semibold' | 'bold' | 'heading';

/** Each part is from 0 to 1. Colours are solid: print services refuse transparency. */
export type Colour = readonly [red: number, green: number, blue: number];

export type Palette = Readonly<Record<'ink' | 'soft' | 'tint' | 'paper', Colour>>;

export const GREYS: Palette = { ink: [0, 0, 0], soft: [0.3, 0.3, 0.3], tint: [0.86, 0.86, 0.86], paper: [1, 1, 1] };

/** A thinner line breaks up in print. */
export const THINNEST_LINE = 0.75;

export interface Font {
  readonly weight: Weight;
  readonly size: number;
}

/** One line of text, from its left end. */
export interface TextGraphic extends Font {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  readonly colour: Colour;
}

/** A grid's letters, row by row. */
export interface LettersGraphic {
  readonly kind: 'letters';
  readonly letters: readonly TextGraphic[];
}

export type Point = readonly [x: number, y: number];

/** The first segment of a path is its start. Later ones are a line's end, or a curve's two handles and end. */
export type Segment = Point | readonly [...Point, ...Point, ...Point];

export interface Path {
  readonly segments: readonly Segment[];
  readonly closed: boolean;
}

/** Its ends and corners are round. */
export interface Stroke {
  readonly width: number;
  readonly colour: Colour;
  /** The distance between dots or dashes, and the length of each: 0 for a dot. */
  readonly dash?: readonly [gap: number, length: number];
}

export type PathsGraphic = { readonly kind: 'paths'; readonly paths: readonly Path[] } & (
  | { readonly fill: Colour }
  | { readonly stroke: Stroke }
);

export type Graphic = TextGraphic | LettersGraphic | PathsGraphic;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Pixels, row by row from the top, in a form that a PDF takes. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** How they are turned for showing, from 1 to 8 as in Exif. */
  readonly orientation: number;
  readonly channels: 1 | 3 | 4;
  readonly encoding: 'jpeg' | 'deflate';
  /** Adobe's programs store the amounts of ink as their opposites. */
  readonly isInverted?: boolean;
  /** The ICC profile that says what its colours mean, if the file has one. */
  readonly profile?: Uint8Array;
  readonly data: Uint8Array;
  /** How messages name it. */
  readonly file?: string;
}

export interface PictureGraphic {
  readonly kind: 'picture';
  readonly picture: Picture;
  readonly box: Box;
  /** Nothing shows outside it. */
  readonly frame: Box;
}

/** Graphics that are placed from `origin`, and turned clockwise about it. */
export interface TurnedGraphic {
  readonly kind: 'turned';
  readonly origin: Point;
  readonly degrees: number;
  readonly graphics: readonly Graphic[];
}

export type PageGraphic = Graphic | PictureGraphic | TurnedGraphic;

/** A page or a picture. Its graphics are painted in order, and placed from `origin`. */
export interface Drawing<Part = PageGraphic> {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
  readonly graphics: readonly Part[];
}

/** All that layout knows of the fonts, as fractions of the type size. */
export interface FontMetrics {
  widthOf(text: string, weight: Weight): number;
  capHeight(weight: Weight): number;
}

/** From this orientation on, the stored rows are shown as columns. */
const FIRST_SIDEWAYS = 5;

/** In pixels, as it is shown. */
export function shownSize({ width, height, orientation }: Picture): { width: number; height: number } {
  return orientation < FIRST_SIDEWAYS ? { width, height } : { width: height, height: width };
}

/** Centred and in proportion: either whole within the frame, or filling it and cut off at two edges. */
export function pictureIn(picture: Picture, frame: Box, how: 'whole' | 'filling'): PictureGraphic {
  const size = shownSize(picture);
  const scale = Math[how === 'whole' ? 'min' : 'max'](frame.width / size.width, frame.height / size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  const box = { x: frame.x + (frame.width - width) / 2, y: frame.y + (frame.height - height) / 2, width, height };
  return { kind: 'picture', picture, box, frame };
}

export function dotsAnInch({ picture, box }: PictureGraphic): number {
  return Math.round((shownSize(picture).width * INCH) / box.width);
}
