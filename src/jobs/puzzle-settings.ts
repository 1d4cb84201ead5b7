// The options of every job that makes puzzles, and the settings that they come to.
import type { Context } from '../batch/context.js';
import type { Seed } from '../generate/random.js';
import { DIFFICULTIES, MAX_GENERATED_SIDE, MAX_SQUARE, type PuzzleSettings } from '../generate/settings.js';
import { SHAPE_NAMES, type Shape } from '../generate/shapes.js';
import { DIRECTIONS, type DirectionName } from '../puzzle/directions.js';
import { UsageError } from '../puzzle/errors.js';
import { lettersOf } from '../puzzle/letters.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { keptOut, offensiveOptions, readOwnOffensive } from './offensive.js';
import { badOption, choice, commaList, repeatable, toggle, type Values, valued, whole } from './options.js';
import { listingOptions } from './pictures.js';
import { listOptions, readSpelling, wrapOption } from './reading.js';
import { readShapes, shapeFiles } from './shapes.js';

const MOST_PICKED = 10_000;
/** About how long a usual puzzle takes to make, in a thread that is not yet warm. */
export const MS_PER_PUZZLE = 2.5;

const DIRECTION_SETS: ReadonlyMap<string, readonly DirectionName[]> = new Map<string, readonly DirectionName[]>([
  ...DIRECTIONS.map((name) => [name.toLowerCase(), [name]] as const),
  ['horizontal', ['E', 'W']],
  ['vertical', ['N', 'S']],
  ['diagonal', ['NE', 'SE', 'SW', 'NW']],
  ['all', DIRECTIONS],
]);

function parseDirections(value: string): DirectionName[] {
  const sets = (value.match(/[^\s,]+/g) ?? [value]).map((name) => {
    const set = DIRECTION_SETS.get(name.toLowerCase());
    if (set) return set;
    const known = `${DIRECTIONS.join(', ')}, horizontal, vertical, diagonal or all`;
    throw badOption('directions', `takes ${known}, with commas between, not ${quoted(name)}`);
  });
  return DIRECTIONS.filter((name) => sets.some((set) => set.includes(name)));
}

function parseSeed(value: string): Seed {
  return /^(0|[1-9]\d{0,14})$/.test(value) ? Number(value) : value;
}

function parseMessage(value: string): string {
  if (lettersOf(value).length === 0) throw badOption('message', `${quoted(value)} has no letters`);
  return value;
}

export const settingsOptions = {
  size: whole(`Side of a square grid, 1 to ${MAX_SQUARE} (default: one that suits the words)`, 1, MAX_SQUARE),
  rows: whole(`Rows of a rectangular grid, 1 to ${MAX_GENERATED_SIDE}`, 1, MAX_GENERATED_SIDE),
  cols: whole(`Columns of a rectangular grid, 1 to ${MAX_GENERATED_SIDE}`, 1, MAX_GENERATED_SIDE),
  seed: valued('Any number or text; the same seed gives the same puzzles', parseSeed),
  pick: whole('Words a puzzle, drawn without repeats until the list is used up', 1, MOST_PICKED),
  difficulty: choice('Directions, crossings and decoys', DIFFICULTIES),
  directions: commaList('Directions that words may take, such as E,S,SE or diagonal', parseDirections),
  wrap: wrapOption,
  shape: repeatable(
    `Outline of the grid: ${SHAPE_NAMES.join(', ')}, square, a PNG, JPEG or SVG silhouette, or a text file as a mask; several, with commas between, take turns`,
  ),
  message: valued('Text that the leftover cells spell', parseMessage),
  secret: repeatable('Words to hide but not list, with commas between; may be repeated'),
  requireAll: toggle('Fail if a word is too short or too long, instead of leaving it out'),
  ...listingOptions,
  ...listOptions,
  ...offensiveOptions,
};

export type SettingsValues = Values<typeof settingsOptions>;

/** What a run's options ask of its puzzles. */
export interface RunSettings {
  /** With the first of the shapes. */
  readonly settings: PuzzleSettings;
  /** At least one. The puzzles take them in turn. */
  readonly shapes: readonly (Shape | undefined)[];
  /** The user's own offensive words, which the settings hold too. */
  readonly banned: readonly string[];
}

/** The settings for these options, with the files that they name read. */
export async function readSettings(values: SettingsValues, context: Context): Promise<RunSettings> {
  const { size, rows, cols, difficulty, directions, wrap, message, requireAll } = values;
  if (size !== undefined && (rows ?? cols) !== undefined)
    throw new UsageError(
      say`give ${option('size')} for a square or ${option('rows')} and ${option('cols')} for a rectangle, not both`,
    );
  const shapes = await readShapes(values.shape, values.encoding, context);
  const banned = await readOwnOffensive(values, context);
  const settings = {
    rows: rows ?? size,
    cols: cols ?? size,
    difficulty,
    directions,
    wrap,
    shape: shapes[0],
    message,
    secret: values.secret.flatMap((words) => words.split(',').map((word) => word.trim())).filter((word) => word !== ''),
    offensive: keptOut(values, banned),
    ...readSpelling(values),
    requireAll,
  };
  return { settings, shapes, banned };
}

/** The files that the options name, which no output may replace. */
export function settingsFiles({ shape, offensive }: SettingsValues): string[] {
  return shapeFiles(shape).concat(offensive);
}
