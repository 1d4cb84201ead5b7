// From a book's options to its spec.

import { PRINT_RULES } from '../book/print-rules.js';
import type { BookSpec } from '../book/spec.js';
import { VOLUME_MARK } from '../book/title-pages.js';
import { namedWording, type Wording } from '../draw/wording/phrase.js';
import { freshSeed } from '../generate/random.js';
import { DIFFICULTIES, type PuzzleSettings } from '../generate/settings.js';
import type { Theme } from '../lists/theme.js';
import type { Reporter } from '../lists/usable.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { grouped, plural } from '../puzzle/phrasing.js';
import { baseLanguage } from '../puzzle/spelling.js';
import { type BookValues, MOST_PUZZLES } from './book.js';
import { badOption } from './option.js';

/**
 * By default a volume has a puzzle from each list. Finished puzzles, which are printed once, are shared out. A
 * single list gives a worksheet for each level.
 */
function countOf({ count: given, volumes = 1, worksheet, difficulty }: BookValues, lists: readonly Theme[]): number {
  const supply = lists.every(({ finished }) => finished) ? lists.length : Infinity;
  const [from, to] = worksheet && lists.length === 1 ? (difficulty ?? []) : [];
  const levels = from && to ? DIFFICULTIES.indexOf(to) - DIFFICULTIES.indexOf(from) + 1 : 1;
  const count = given ?? (supply === Infinity ? lists.length * levels : Math.ceil(supply / volumes));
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

const GRID_OPTIONS = [
  'size',
  'rows',
  'cols',
  'shape',
  'pick',
  'difficulty',
  'directions',
  'message',
  'secret',
] as const;

function checkPerVolume({ isbn = [], spine = [], volumes = 1 }: BookValues): void {
  for (const [name, { length }] of Object.entries({ isbn, spine }))
    if (length > 0 && length !== volumes)
      throw badOption(
        name,
        `is given ${plural(length, 'time')} for ${plural(volumes, 'volume')}; give it once for each`,
      );
  if (new Set(isbn.map((each) => each.replace(/\W/g, ''))).size < isbn.length)
    throw badOption('isbn', 'is the same for two volumes; give each its own');
}

/** Tells of options that cannot do what they seem to, with these lists. */
function warnOfIdleOptions(values: BookValues, lists: readonly Theme[], { warn }: Reporter): void {
  const gridOption = GRID_OPTIONS.find((name) => [values[name] ?? []].flat().length > 0);
  if (gridOption && lists.some(({ finished }) => finished))
    warn(say`${option(gridOption)} does not change finished puzzles, which are printed as they are`);
  if (values.overlap === false && lists.some(({ finished }) => finished))
    warn(say`${option('overlap', false)} does not change finished puzzles, which are printed as they are`);
  if (values.isbn && (values.worksheet || values.omit.includes('copyright')))
    warn(say`${option('isbn')} was not used, as there is no copyright page`);
  const numbered = (['out', 'title', 'subtitle'] as const).find((name) => values[name]?.includes(VOLUME_MARK));
  if (numbered && values.volumes === undefined)
    warn(say`${VOLUME_MARK} stays in ${option(numbered)}; add ${option('volumes')} to make it a number`);
  const languages = [...(values.language ?? []).slice(0, 1), namedWording(values.wording ?? '')?.language ?? 'en'];
  if (lists[0].isStock && languages.some((tag) => baseLanguage(tag) !== 'en'))
    warn('the built-in themes are in English; name word lists of your own');
}

/** What the options that name files come to, once those are read. */
export interface BookParts
  extends Pick<BookSpec, 'before' | 'after' | 'cover' | 'font' | 'headingFont' | 'pictures' | 'shapes' | 'languages'> {
  readonly wording: Wording;
  readonly settings: PuzzleSettings;
}

export function bookSpec(values: BookValues, parts: BookParts, lists: readonly Theme[], reporter: Reporter): BookSpec {
  const {
    wording,
    settings: { offensive, ...settings },
    ...fromFiles
  } = parts;
  const count = countOf(values, lists);
  warnOfIdleOptions(values, lists.slice(0, count * (values.volumes ?? 1)), reporter);
  checkPerVolume(values);
  const { trim, typeSize, layout, omit, worksheet, title, subtitle, author, copyright, paper, volumes } = values;
  const { pick, difficulty, keysPerPage, seed = freshSeed() } = values;
  const isLarge = typeSize !== undefined && typeSize >= PRINT_RULES.smallestLargePrint;
  if (values.largePrint && typeSize !== undefined && !isLarge)
    throw badOption(
      'typeSize',
      say`is under the ${PRINT_RULES.smallestLargePrint} pt of ${option('largePrint')}; raise it`,
    );
  const largePrint = values.largePrint || isLarge;
  const leastInKeys =
    largePrint && (keysPerPage ?? 1) === 1 ? PRINT_RULES.smallestLargePrint : PRINT_RULES.smallestText;
  const listing = { list: values.list, case: values.case };
  return {
    format: {
      trim,
      layout,
      omit,
      largePrint,
      typeSize,
      worksheet,
      separateKeys: values.keys !== undefined,
      leastInKeys,
      listing,
      wording,
    },
    imprint: { title, subtitle, author, copyright },
    sheetTitle: worksheet && lists.length === 1 ? title : undefined,
    ...fromFiles,
    count,
    offensive,
    paper,
    isbns: values.isbn,
    spines: values.spine,
    volumes,
    pick,
    difficulty,
    keysPerPage,
    seed,
    settings,
  };
}
