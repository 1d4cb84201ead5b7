// Writes the solver assignment's tests.

import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../batch/context.js';
import { headOf } from '../../batch/read.js';
import { withOutputFolders, writeSafely } from '../../batch/write.js';
import { writeInput } from '../../formats/rules/input.js';
import { otherRulesIn, RULES_FILE } from '../../grade/assignments/solver/read-tests.js';
import { suiteFor } from '../../grade/assignments/solver/suite/suite.js';
import { answersTo } from '../../grade/assignments/solver/tests.js';
import { SUITE_OPTIONS } from '../../options/grade.js';
import type { Values } from '../../options/option.js';
import { rulesOf } from '../../options/rules.js';
import { UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { plural, quoted } from '../../puzzle/phrasing.js';
import type { Job } from '../job.js';
import { RULES_CONFIG } from './config.js';

interface SuiteSummary {
  readonly tests: number;
  readonly seed: string;
}

/** Keeps the seed, so that the same command writes the same tests again. */
const SEED_FILE = '.seed';
const SECRET_BYTES = 6;

async function writeSuite(
  inputs: readonly string[],
  values: Values<typeof SUITE_OPTIONS>,
  context: Context,
): Promise<SuiteSummary> {
  if (inputs.length > 0) throw new UsageError(`suite takes no input, but was given ${quoted(inputs[0])}`);
  const { out, quiet } = values;
  const seed = values.seed ?? (headOf(join(out, SEED_FILE), Infinity) || randomBytes(SECRET_BYTES).toString('hex'));
  const rules = rulesOf(values);
  const suite = suiteFor(rules);
  const isOther = (file: string): boolean => file.endsWith('.in') && !suite.some(({ name }) => file === `${name}.in`);
  await withOutputFolders([out], async () => {
    const others = readdirSync(out).filter(isOther);
    const difference = others.length > 0 && (await otherRulesIn(out, rules, context));
    if (difference)
      throw new UsageError(
        say`${out} holds tests that were made for other rules (${difference}); delete them, or choose another ${option('out')}`,
      );
    for (const { name, make } of suite) {
      const puzzles = await context.blocking(() => make(seed));
      writeSafely(join(out, `${name}.in`), writeInput(puzzles, rules));
      writeSafely(join(out, `${name}.ans`), answersTo(puzzles, rules));
    }
    writeSafely(join(out, RULES_FILE), `${JSON.stringify(rules)}\n`);
    writeSafely(join(out, SEED_FILE), seed);
    if (others.length > 0)
      context.warn(`${out} also holds ${plural(others.length, 'other test')}, which "grade" will use too`);
  });
  const width = Math.max(...suite.map(({ name }) => name.length));
  if (!quiet) await context.print(suite.map(({ name, aim }) => `${name.padEnd(width)}  ${aim}\n`).join(''));
  return { tests: suite.length, seed };
}

export const suiteJob: Job<typeof SUITE_OPTIONS, SuiteSummary> = {
  options: SUITE_OPTIONS,
  settingsFile: RULES_CONFIG,
  run: writeSuite,
};
