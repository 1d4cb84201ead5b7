// What the front and the back are made of: blocks of colour, bold type, cards and badges.

import {
  type Box,
  type Colour,
  type FontMetrics,
  GREYS,
  type Graphic,
  type Point,
  type TurnedGraphic,
  type Weight,
} from '../../draw/drawing.js';
import { drawGrid, type GridStyle, scaleToFit } from '../../draw/grid.js';
import { roundedBox } from '../../draw/paths.js';
import { blockAt, lineAt, type TextBlock } from '../../draw/text.js';
import { largestTitle } from '../../draw/titles.js';
import type { Listing } from '../../formats/write/listing.js';
import { PRINT_RULES } from '../print-rules.js';
import type { SolvedGrid } from '../puzzle.js';
import { MARKERS, type Scheme, WHITE } from './schemes.js';

/** How a layout uses a scheme: for the whole cover's ground, for text on it, and for what stands out from that text. */
export interface Inks {
  readonly ground: Colour;
  readonly text: Colour;
  readonly highlight: Colour;
}

/** What every part needs. `unit` is a hundredth of the width of a page of the usual proportions. */
export interface CoverStyle {
  readonly metrics: FontMetrics;
  readonly scheme: Scheme;
  readonly inks: Inks;
  readonly frame: GridStyle['frame'];
  readonly listing: Listing;
  readonly unit: number;
}

const BURST = { points: 18, notch: 0.88 } as const;

export function block({ x, y, width, height }: Box, fill: Colour, radius: number = 0): Graphic {
  return { kind: 'paths', paths: [roundedBox(x, y, width, height, radius)], fill };
}

export interface TypeRoom {
  readonly weight: Weight;
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** As a multiple of the type size. */
  readonly leading: number;
}

/** The text as large as the room allows; undefined if it would be too small to print. */
export function largestType(metrics: FontMetrics, text: string, room: TypeRoom): TextBlock | undefined {
  return largestTitle(metrics, text, { ...room, least: PRINT_RULES.smallestText }, room.height, room.leading);
}

/** A solved grid on a white card, tilted about the middle of its room; nothing if that is too small. */
export function card(style: CoverStyle, { grid, answers }: SolvedGrid, room: Box, degrees: number): TurnedGraphic[] {
  const { metrics, scheme, listing, frame, unit } = style;
  const border = 1.2 * unit;
  const tilt = Math.abs(Math.sin((degrees * Math.PI) / 180));
  const inner = {
    width: room.width - tilt * room.height - 2 * border,
    height: room.height - tilt * room.width - 2 * border,
  };
  const scale = scaleToFit(grid, { ...inner, leastLetter: PRINT_RULES.smallestText }, 'key');
  if (!scale) return [];
  const corner: Point = [-scale.width / 2, -scale.height / 2];
  const face = {
    x: corner[0] - border,
    y: corner[1] - border,
    width: scale.width + 2 * border,
    height: scale.height + 2 * border,
  };
  const radius = frame ? 0 : border + scale.cell / 2;
  const words = answers.map((answer, index) => ({ ...answer, tint: MARKERS[index % MARKERS.length] }));
  const palette = { ...GREYS, ink: scheme.deep, soft: scheme.deep };
  const graphics = [
    block({ ...face, x: face.x + border, y: face.y + border }, scheme.deep, radius),
    block(face, WHITE, radius),
    ...drawGrid(metrics, grid, scale, corner, { words, palette, listing, frame }),
  ];
  return [{ kind: 'turned', origin: [room.x + room.width / 2, room.y + room.height / 2], degrees, graphics }];
}

function burst(radius: number, fill: Colour, offset: number = 0): Graphic {
  const segments = Array.from({ length: 2 * BURST.points }, (_, index): Point => {
    const reach = index % 2 === 0 ? radius : BURST.notch * radius;
    const angle = (Math.PI * index) / BURST.points;
    return [offset + reach * Math.sin(angle), offset + reach * Math.cos(angle)];
  });
  return { kind: 'paths', paths: [{ segments, closed: true }], fill };
}

export interface Badge {
  readonly figure?: string;
  readonly label: string;
  readonly fill: Colour;
  readonly ink: Colour;
  readonly degrees: number;
}

/** A starburst with a label, below a large figure if it has one. */
export function badge(
  { metrics, scheme }: CoverStyle,
  { figure, label, fill, ink, degrees }: Badge,
  origin: Point,
  radius: number,
): TurnedGraphic {
  const anchor = { x: 0, align: 'centre', colour: ink } as const;
  const room = {
    weight: 'bold',
    size: (figure ? 0.29 : 0.46) * radius,
    width: 1.36 * radius,
    height: (figure ? 0.32 : 1) * radius,
    leading: 1.05,
  } as const;
  const words = largestType(metrics, label, room);
  const number = (text: string): Graphic =>
    lineAt(
      metrics,
      text,
      { weight: 'bold', size: Math.min(0.85, 1.36 / metrics.widthOf(text, 'bold')) * radius },
      -0.16 * radius,
      anchor,
    );
  const graphics = [
    burst(radius, scheme.deep, 0.06 * radius),
    burst(radius, fill),
    ...(figure ? [number(figure)] : []),
    ...(words ? blockAt(metrics, words, figure ? 0.21 * radius : -words.height / 2, anchor) : []),
  ];
  return { kind: 'turned', origin, degrees, graphics };
}
