// The cover's colours.
import type { Colour } from '../../draw/drawing.js';
import { Random } from '../../generate/random.js';

export interface Scheme {
  readonly ground: Colour;
  /** A little lighter than the ground, for the pattern on it. */
  readonly pattern: Colour;
  /** Shadows, bands, and text on the accent. */
  readonly deep: Colour;
  readonly accent: Colour;
  /** It carries white text. */
  readonly contrast: Colour;
}

function colour(hex: number): Colour {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

function scheme(...hexes: readonly number[]): Scheme {
  const [ground, pattern, deep, accent, contrast] = hexes.map(colour);
  return { ground, pattern, deep, accent, contrast };
}

export const SCHEMES = {
  ocean: scheme(0x1456a8, 0x1f66bb, 0x0a2c5c, 0xffd233, 0xe0352b),
  berry: scheme(0xb3164b, 0xc42a5d, 0x5a0a28, 0xffd84d, 0x14568c),
  forest: scheme(0x13703f, 0x1f824d, 0x083a20, 0xffdf4f, 0xd9421c),
  plum: scheme(0x562a91, 0x663aa3, 0x2a1150, 0xffc933, 0xd92662),
  sunset: scheme(0xd1460f, 0xdf591f, 0x621c04, 0xffe566, 0x125e7a),
  midnight: scheme(0x1b2340, 0x283256, 0x0b1024, 0x5fe3d0, 0xdb3055),
} as const;

export type SchemeName = keyof typeof SCHEMES;

export const SCHEME_NAMES = Object.keys(SCHEMES) as SchemeName[];

export const WHITE: Colour = [1, 1, 1];
export const CREAM: Colour = colour(0xfbf4e2);
/** For the rings, as if from highlighter pens. */
export const MARKERS: readonly Colour[] = [0xffdd44, 0xff9fb8, 0x8fdcff, 0xa9e881, 0xffb866].map(colour);

/**
 * The title chooses, so that a reprint looks the same. Each volume takes the next, so that they are told apart on a
 * shelf.
 */
export function schemeFor(title: string, volume: number): Scheme {
  const first = new Random('cover', title).below(SCHEME_NAMES.length);
  return SCHEMES[SCHEME_NAMES[(first + volume - 1) % SCHEME_NAMES.length]];
}
