// Writes the solver assignment's tests.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../batch/context.js';
import { withOutputFolders, writeSafely } from '../../batch/write.js';
import { classicAnswers } from '../../formats/classic-bytes.js';
import { classicPuzzle } from '../../formats/write/classic.js';
import { SUITE } from '../../grade/assignments/solver/suite/suite.js';
import { SUITE_OPTIONS } from '../../options/grade.js';
import type { Values } from '../../options/option.js';
import { UsageError } from '../../puzzle/errors.js';
import { plural, quoted } from '../../puzzle/phrasing.js';
import { indexed } from '../../solve/indexed.js';
import type { Job } from '../job.js';

/** Gives the number of tests. */
async function writeSuite(
  inputs: readonly string[],
  { out, seed, quiet }: Values<typeof SUITE_OPTIONS>,
  { warn, print, blocking }: Context,
): Promise<number> {
  if (inputs.length > 0) throw new UsageError(`suite takes no input, but was given ${quoted(inputs[0])}`);
  await withOutputFolders([out], async () => {
    for (const { name, make } of SUITE) {
      const puzzle = await blocking(() => make(seed));
      writeSafely(join(out, `${name}.in`), classicPuzzle(puzzle));
      writeSafely(join(out, `${name}.ans`), classicAnswers(puzzle, indexed.first(puzzle)));
    }
  });
  const others = readdirSync(out).filter((file) => file.endsWith('.in')).length - SUITE.length;
  if (others > 0) warn(`${out} also holds ${plural(others, 'other test')}, which "grade" will use too`);
  const width = Math.max(...SUITE.map(({ name }) => name.length));
  if (!quiet) await print(SUITE.map(({ name, aim }) => `${name.padEnd(width)}  ${aim}\n`).join(''));
  return SUITE.length;
}

export const suiteJob: Job<typeof SUITE_OPTIONS, number> = { options: SUITE_OPTIONS, run: writeSuite };
