// From the options of a job that makes puzzles to the settings that they come to.

import type { PuzzleSettings } from '../generate/settings.js';
import type { Shape } from '../generate/shapes.js';
import type { PuzzleValues } from '../options/generate.js';
import { readSpelling } from '../options/matching.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import type { Files } from './files.js';
import { keptOut, readOwnOffensive } from './offensive.js';
import { readShapes, shapeFiles } from './shapes.js';

/** About how long a usual puzzle takes to make, in a thread that is not yet warm. */
export const MS_PER_PUZZLE = 2.5;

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
export async function readSettings(values: PuzzleValues, files: Files): Promise<RunSettings> {
  const { size, rows, cols, difficulty, directions, wrap, overlap, message, secret = [], requireAll } = values;
  if (size !== undefined && (rows ?? cols) !== undefined)
    throw new UsageError(
      say`give ${option('size')} for a square or ${option('rows')} and ${option('cols')} for a rectangle, not both`,
    );
  const shapes = await readShapes(values.shape, values.encoding, files);
  const banned = await readOwnOffensive(values, files);
  const settings = {
    rows: rows ?? size,
    cols: cols ?? size,
    difficulty,
    directions,
    wrap,
    overlap,
    shape: shapes[0],
    message,
    secret,
    offensive: keptOut(values, banned),
    ...readSpelling(values),
    requireAll,
  };
  return { settings, shapes, banned };
}

/** The files that the options name, which no output may replace. */
export function settingsFiles({ shape, offensive }: Pick<PuzzleValues, 'shape' | 'offensive'>): string[] {
  return shapeFiles(shape).concat(offensive);
}
