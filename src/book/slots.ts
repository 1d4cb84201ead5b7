// Which theme each puzzle of a series comes from.
import { DIFFICULTIES, type Difficulty } from '../generate/settings.js';
import type { Theme } from '../lists/theme.js';
import type { Slot } from './puzzle.js';
import type { BookSpec } from './spec.js';

export interface Turn {
  /** An index into the themes. */
  readonly theme: number;
  readonly slot: Slot;
}

type Titled = Pick<Theme, 'title' | 'chapter' | 'finished'>;

function distinctTitles(themes: readonly Titled[]): string[] {
  const uses = new Map<string, number>();
  return themes.map(({ title }) => {
    const use = (uses.get(title) ?? 0) + 1;
    uses.set(title, use);
    return use === 1 ? title : `${title} #${use}`;
  });
}

function* inTurn(themes: readonly Titled[]): Generator<number, void> {
  yield* themes.keys();
  const lists = [...themes.keys()].filter((index) => !themes[index].finished);
  while (lists.length > 0) yield* lists;
}

/** The turns of each chapter together, after any that have no chapter. Otherwise they keep their order. */
export function byChapter(turns: readonly Turn[], themes: readonly Titled[]): Turn[] {
  const chapters = [...new Set([undefined, ...themes.map(({ chapter }) => chapter)])];
  const ranks = new Map(chapters.map((chapter, rank) => [chapter, rank]));
  const chapterRank = ({ theme }: Turn): number => ranks.get(themes[theme].chapter) ?? 0;
  return turns.toSorted((a, b) => chapterRank(a) - chapterRank(b));
}

/**
 * By volume. Each goes on from the theme at which the last stopped. They are short only if finished puzzles run out.
 */
export function turnsOf({ count, volumes = 1 }: BookSpec, themes: readonly Titled[]): Turn[][] {
  const names = distinctTitles(themes);
  const order = inTurn(themes);
  return Array.from({ length: volumes }, (_, index) => {
    const rounds = themes.map(() => 0);
    const taken = Array.from({ length: count }, () => order.next().value).filter((theme) => theme !== undefined);
    return taken.map((theme) => ({ theme, slot: { theme: names[theme], volume: index + 1, round: ++rounds[theme] } }));
  });
}

/** The level of each of `count` puzzles: equal runs from the first level to the last. */
export function risingLevels([from, to]: readonly [Difficulty, Difficulty], count: number): Difficulty[] {
  const levels = DIFFICULTIES.slice(DIFFICULTIES.indexOf(from), DIFFICULTIES.indexOf(to) + 1);
  const step = (index: number): number =>
    count >= levels.length
      ? Math.floor((index * levels.length) / count)
      : Math.round((index * (levels.length - 1)) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => levels[step(index)]);
}

function rankOf(level: Difficulty | undefined): number {
  return level ? DIFFICULTIES.indexOf(level) : -1;
}

export function neverFall(levels: readonly (Difficulty | undefined)[]): boolean {
  return levels.every((level, index) => index === 0 || rankOf(level) >= rankOf(levels[index - 1]));
}

/** Rising levels in which the `locked` ones stand. Each of the others stays between its locked neighbours. */
export function levelsAround(
  range: readonly [Difficulty, Difficulty],
  locked: readonly (Difficulty | undefined)[],
): Difficulty[] {
  const ranks = risingLevels(range, locked.length).map(rankOf);
  for (let index = locked.length - 1, ceiling = Infinity; index >= 0; index--) {
    if (locked[index]) ceiling = rankOf(locked[index]);
    ranks[index] = Math.min(ranks[index], ceiling);
  }
  let floor = 0;
  return locked.map((level, index) => {
    if (level) floor = rankOf(level);
    return level ?? DIFFICULTIES[Math.max(floor, ranks[index])];
  });
}
