// From a book's options to its spec.
import type { Context } from '../../batch/context.js';
import { PRINT_RULES } from '../../book/print-rules.js';
import type { BookSpec } from '../../book/spec.js';
import type { Wording } from '../../book/wording/phrase.js';
import { freshSeed } from '../../generate/random.js';
import { UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import type { RunSettings } from '../puzzle-settings.js';
import { readCover, readInserts } from './extras.js';
import { type BookValues, MOST_PUZZLES } from './options.js';
import type { TitledList } from './themes.js';

/** By default a volume has a puzzle from each list. Finished puzzles, which are printed once, are shared out. */
function countOf({ count: given, volumes = 1 }: BookValues, lists: readonly TitledList[]): number {
  const supply = lists.every(({ finished }) => finished) ? lists.length : Infinity;
  const count = given ?? (supply === Infinity ? lists.length : Math.ceil(supply / volumes));
  if (count * volumes > MOST_PUZZLES)
    throw new UsageError(
      say`that makes over ${grouped(MOST_PUZZLES)} puzzles, which is the limit; ${given ? 'lower' : 'give'} ${option('count')}`,
      { code: 'over-limit', values: { limit: MOST_PUZZLES, actual: count * volumes } },
    );
  if (supply < (given ? count * volumes : count * (volumes - 1) + 1))
    throw new UsageError(
      say`${plural(supply, 'finished puzzle')} cannot fill that, as each is printed once; add word lists, or lower ${option(given ? 'count' : 'volumes')}`,
    );
  return count;
}

export async function readSpec(
  values: BookValues,
  run: RunSettings,
  wording: Wording,
  lists: readonly TitledList[],
  context: Context,
): Promise<BookSpec> {
  const { trim, largePrint, worksheet, title, subtitle, author, copyright, paper, volumes } = values;
  const { pick, difficulty, keysPerPage, seed = freshSeed(), language: languages = [] } = values;
  const { offensive: _, ...settings } = run.settings;
  const leastInKeys =
    largePrint && (keysPerPage ?? 1) === 1 ? PRINT_RULES.smallestLargePrint : PRINT_RULES.smallestText;
  const listing = { list: values.list, case: values.case };
  return {
    format: { trim, largePrint, worksheet, separateKeys: values.keys !== undefined, leastInKeys, listing, wording },
    imprint: { title, subtitle, author, copyright },
    before: await readInserts(values.before, values, context),
    after: await readInserts(values.after, values, context),
    cover: await readCover(values, context),
    count: countOf(values, lists),
    shapes: run.shapes,
    paper,
    volumes,
    pick,
    difficulty,
    keysPerPage,
    seed,
    settings,
    languages,
  };
}
