// From a spec and its themes to puzzles that are known to fit their pages, before any grid is made.
//
// A puzzle's words, size and seed depend on its own theme alone, so a change to one list leaves the others' puzzles be.

import type { FontMetrics } from '../draw/drawing.js';
import { spellWord } from '../generate/accept.js';
import type { OwnSettings } from '../generate/settings.js';
import type { SizeSettings } from '../generate/size.js';
import type { Theme } from '../lists/theme.js';
import { DIRECTIONS } from '../puzzle/directions.js';
import { FatalError } from '../puzzle/errors.js';
import { displayName } from '../puzzle/file-names.js';
import type { Size } from '../puzzle/grid.js';
import { graphemes } from '../puzzle/letters.js';
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Solution } from '../puzzle/plain.js';
import { WordChooser } from './choose-words.js';
import { type LockedPuzzle, matchLocked, type Spellings, settingsRecord, survivingWords, whyStale } from './lock.js';
import { PageFit } from './page-fit.js';
import { draftPagination } from './pagination.js';
import type { PlannedPuzzle } from './puzzle.js';
import { risingLevels, type Turn, turnsOf } from './slots.js';
import type { BookSpec } from './spec.js';

export interface Plan {
  readonly volumes: readonly (readonly PlannedPuzzle[])[];
  /** Why each puzzle that the lock had is not the same now, or `undefined` if it is. A new one is not here. */
  readonly changes: ReadonlyMap<PlannedPuzzle['origin'], Message | undefined>;
  /** Those of the lock that have no place any more. */
  readonly dropped: readonly LockedPuzzle[];
}

export function pageFitOf(
  spec: BookSpec,
  themes: readonly Pick<Theme, 'title' | 'finished'>[],
  metrics: FontMetrics,
): PageFit {
  const [turns] = turnsOf({ ...spec, volumes: 1 }, themes);
  return new PageFit(
    spec,
    draftPagination(
      spec,
      metrics,
      turns.map(({ theme }) => themes[theme].title),
    ),
  );
}

/**
 * What a theme's words must suit: in each shape, the largest grid that the pages hold. The easiest level has the fewest
 * directions, so a word that suits it suits them all.
 */
export function wordLimits({ settings, difficulty, shapes }: BookSpec, own: OwnSettings, fit: PageFit): SizeSettings[] {
  return ('shape' in own ? [own.shape] : shapes).map((shape) => ({
    ...settings,
    difficulty: difficulty?.[0],
    shape,
    ...own,
    ...fit.sizerFor(shape).largest,
  }));
}

function sizeOf({ grid }: Solution): Size {
  return { rows: grid.length, cols: graphemes(grid[0]).length };
}

/** The solution with its words as the list now types them. */
function relabelled(solution: Solution, { words }: Theme, spellings: Spellings): Solution {
  const labelled = solution.words.map((entry) => ({
    ...entry,
    label: words[spellings.get(entry.word) ?? -1] ?? entry.label,
    clue: undefined,
  }));
  return { ...solution, words: labelled };
}

/** Every word, secret ones too, must suit `wordLimits`. */
export function planPuzzles(
  spec: BookSpec,
  themes: readonly Theme[],
  locked: readonly LockedPuzzle[],
  fit: PageFit,
): Plan {
  const turns = turnsOf(spec, themes);
  const spellings = themes.map(
    ({ words }) => new Map(words.map((word, index) => [spellWord(word, spec.settings).spelling, index])),
  );
  const matches = matchLocked(locked, turns.flat(), spellings);
  const byTheme = themes.map((): Turn[] => []);
  for (const turn of turns.flat()) byTheme[turn.theme].push(turn);
  const survivors = (turn: Turn): number[] => {
    const match = matches.get(turn);
    return match ? survivingWords(match, spellings[turn.theme]) : [];
  };
  const choosers = themes.map(
    (theme, index) => new WordChooser(spec, theme, byTheme[index], byTheme[index].flatMap(survivors), fit),
  );
  const changes = new Map<PlannedPuzzle['origin'], Message | undefined>();

  function planned(turn: Turn, number: number, asked: SizeSettings): PlannedPuzzle {
    const { slot } = turn;
    const theme = themes[turn.theme];
    const { title, clues, finished } = theme;
    const match = matches.get(turn);
    const record = settingsRecord(spec, theme);
    // A puzzle keeps its level in a rising book, wherever it now falls.
    const difficulty =
      match && match.origin.settings.difficulty === record.difficulty ? match.origin.difficulty : asked.difficulty;
    const settings = finished
      ? { ...spec.settings, ...finishedSettings(finished), ...theme.own }
      : { ...asked, difficulty };
    const draft = {
      title,
      theme: turn.theme,
      listName: theme.isStock ? 'built-in themes' : displayName(theme.file),
      clues,
      settings,
      seed: `${spec.seed}/${slot.theme}/${slot.volume}.${slot.round}`,
    };
    const originOf = (words: readonly string[]): PlannedPuzzle['origin'] => ({
      ...slot,
      whole: words.length === theme.words.length,
      difficulty: settings.difficulty,
      settings: finished ? {} : record,
    });
    if (finished) {
      const puzzle = {
        ...draft,
        words: theme.words,
        origin: originOf(theme.words),
        size: sizeOf(finished),
        solution: finished,
      };
      if (!fit.fits(puzzle, false))
        throw new FatalError(
          say`puzzle ${number}, ${quoted(title)}: this finished puzzle does not fit the ${spec.format.trim.name} page; choose a larger ${option('trim')}, or leave it out`,
          { code: 'no-fit', values: { puzzle: number } },
        );
      if (match)
        changes.set(
          puzzle.origin,
          `${match.solution.grid}` === `${finished.grid}` ? undefined : 'its file has changed',
        );
      return puzzle;
    }
    const chooser = choosers[turn.theme];
    let change = match && whyStale(match, spellings[turn.theme], record);
    if (match && !change) {
      const words = survivors(turn).map((index) => theme.words[index]);
      const solution = relabelled(match.solution, theme, spellings[turn.theme]);
      const kept = { ...draft, words, origin: originOf(words), size: sizeOf(solution), solution };
      if (words.length < chooser.fewest) change = say`${option('requireAll')} wants more of its list`;
      else if (!fit.fits(kept, false)) change = 'it no longer fits the page';
      else {
        chooser.keep(slot, survivors(turn));
        changes.set(kept.origin, undefined);
        return kept;
      }
    }
    const { words, size } = chooser.choose(draft, slot, number, survivors(turn));
    const origin = originOf(words);
    if (match) changes.set(origin, change);
    return { ...draft, words, size, origin };
  }

  const volumes = turns.map((own) => {
    const levels = spec.difficulty && risingLevels(spec.difficulty, own.length);
    return own.map((turn, index) => {
      const shape = spec.shapes[index % spec.shapes.length];
      return planned(turn, index + 1, {
        ...spec.settings,
        difficulty: levels?.[index],
        shape,
        ...themes[turn.theme].own,
      });
    });
  });
  const matched = new Set(matches.values());
  return { volumes, changes, dropped: locked.filter((each) => !matched.has(each)) };
}

/** What a finished puzzle's own grid and key say, in place of the run's settings. */
function finishedSettings({ words, wrap, language }: Solution): SizeSettings {
  return {
    wrap,
    language,
    message: undefined,
    secret: words.filter(({ secret }) => secret).map(({ word, label }) => label ?? word),
    directions: DIRECTIONS.filter((name) => words.some(({ at }) => at[0].direction === name)),
  };
}
