// The test suite: each puzzle is aimed at a mistake, and every seed gives the same aims. The rules choose the cases.
// Under the classic rules, printing only NOT FOUND earns under 25. With the decoys, a constant or a word's first two
// letters earn less, and its first three about the same.
import type { PuzzleText } from '../../../../formats/rules/input.js';
import { holds, type Rules, wrapVaries } from '../../../../formats/rules/rules.js';
import { Random, type Seed } from '../../../../generate/random.js';
import type { Size } from '../../../../puzzle/grid.js';
import { plantDecoys } from './decoys.js';
import { DIRECTION_CASES } from './directions.js';
import { Draft, type Letters, randomLetters, type SuiteCase } from './draft.js';
import { LENGTH_CASES } from './lengths.js';
import { SEARCH_CASES } from './searching.js';

export interface SuiteTest {
  readonly name: string;
  readonly aim: string;
  /** The puzzles of one input. */
  make(seed: Seed): PuzzleText[];
}

/** After drafting this many cells in all, the last draft is used without the words that do not lie as expected. */
const MOST_DRAFTED = 50_000;

const EXAMPLE: SuiteCase = {
  name: 'example',
  aim: "the assignment's example",
  grid: [6, 8],
  mixesCase: true,
  ordered: true,
  hasOwnDecoys: true,
  fill(draft: Draft): void {
    for (const [row, text] of ['ABBEJCDD', 'ULSCALAR', 'FUGLVRUT', 'STOUASTO', 'STOALGOT', 'LALGOSLU'].entries())
      draft.write(draft.at(row, 0, 'E'), text);
    for (const word of ['SCALA', 'JAVA', 'ALGOS', 'ALGORITHM', 'SLUG', 'SLUR', 'GOES', 'TURTLE']) draft.given(word);
    if (!draft.rules.directions.E) draft.hide('CODE');
  },
};
const CASES: readonly SuiteCase[] = [EXAMPLE, ...DIRECTION_CASES, ...SEARCH_CASES, ...LENGTH_CASES];

function gridSizeOf({ grid, shrinks }: SuiteCase, { input, maxSide = Infinity }: Rules): Size {
  const sides = [grid[0], grid[1]].map((side) => (shrinks ? Math.min(side, maxSide) : side));
  const [rows, cols] = holds(input, 'size') ? sides.map(() => Math.max(...sides)) : sides;
  return { rows, cols };
}

function applies(one: SuiteCase, rules: Rules): boolean {
  const { rows, cols } = gridSizeOf(one, rules);
  return (
    (one.wrap === undefined || one.wrap === rules.wrap || wrapVaries(rules)) &&
    (one.directions?.some((direction) => rules.directions[direction]) ?? true) &&
    (one.appliesTo?.(rules) ?? true) &&
    !(one.isOblong && holds(rules.input, 'size')) &&
    Math.max(rows, cols) <= (rules.maxSide ?? Infinity)
  );
}

function drawn(one: SuiteCase, size: Size, rules: Rules, seed: Seed, previous?: PuzzleText): PuzzleText {
  const name = previous ? `${one.name} ${size.rows}` : one.name;
  const random = new Random(seed, name);
  for (let attempt = 0; ; attempt++) {
    // Both drafts of an attempt have the same seed, and so choose the same places. The first shows where the words lie,
    // and the second is filled on a grid with decoys for them.
    const draftOn = (letters: Letters): Draft => {
      const draft = new Draft(new Random(seed, `${name} ${attempt}`), size, letters, rules);
      one.fill(draft, previous);
      return draft;
    };
    const letters = randomLetters(random, size.rows, size.cols, one.grid[2]);
    const first = draftOn(letters);
    const draft = one.hasOwnDecoys
      ? first
      : draftOn({ ...letters, cells: plantDecoys(letters.cells, size, first.planted, random) });
    const { puzzle, broken } = draft.finish(one.ordered ?? false);
    if (broken === 0 || attempt * size.rows * size.cols >= MOST_DRAFTED) return puzzle;
  }
}

/** The case alternates, so that a word in the top left corner differs from the grid in every letter. */
function inBothCases({ grid, words, wrap }: PuzzleText): PuzzleText {
  const mixed = (text: string, shift: number): string =>
    text.replace(/./g, (letter, at) => ((at + shift) % 2 ? letter.toLowerCase() : letter));
  return { grid: grid.map(mixed), words: words.map((word) => mixed(word, 1)), wrap };
}

function puzzlesOf(one: SuiteCase, rules: Rules, seed: Seed): PuzzleText[] {
  const { rows, cols } = gridSizeOf(one, rules);
  const puzzles: PuzzleText[] = [];
  for (const less of one.smallerBy ?? [0])
    puzzles.push(drawn(one, { rows: rows - less, cols: cols - less }, rules, seed, puzzles.at(-1)));
  const mixes = one.mixesCase && rules.case === 'mixed';
  return mixes ? puzzles.map(inBothCases) : puzzles;
}

export function suiteFor(rules: Rules): SuiteTest[] {
  return CASES.filter((one) => applies(one, rules)).map((one, index) => {
    // Where the input says whether to wrap, the cases that suit either take turns.
    const own = { ...rules, wrap: one.wrap ?? (wrapVaries(rules) ? index % 2 === 0 : rules.wrap) };
    return {
      name: `${String(index + 1).padStart(2, '0')}-${one.name}`,
      aim: typeof one.aim === 'string' ? one.aim : one.aim(own, gridSizeOf(one, own)),
      make: (seed) => puzzlesOf(one, own, seed),
    };
  });
}
