// The little solved puzzle on the cover and the title page, which holds the words of the book's title.

import { isSmallWord } from '../draw/titles.js';
import { phrase } from '../draw/wording/phrase.js';
import { spellWord } from '../generate/accept.js';
import { LATIN } from '../puzzle/letters.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import type { GridRequest } from './puzzle.js';
import type { BookSpec } from './spec.js';
import { titleOf } from './title-pages.js';

const FEWEST_WORDS = 3;
const MOST_WORDS = 5;
const LENGTH = { least: 2, worthwhile: 4, most: 16 } as const;
/** The least columns, and the rows for each. The modern cover has a wide field to fill. */
const SHAPES = { usual: { cols: 8, proportion: 0.75 }, wide: { cols: 12, proportion: 0.5 } } as const;

export function emblemRequest({ imprint, format, settings: { language, ignoreAccents } }: BookSpec): GridRequest {
  const spelling = { language, ignoreAccents };
  const title = titleOf(imprint, format.wording);
  const wordsIn = (text: string, least: number): { label: string; length: number }[] =>
    (text.replaceAll('{n}', '').match(/\p{L}[\p{L}\p{M}'’]*/gu) ?? [])
      .filter((word) => !isSmallWord(word))
      .map((word) => spellWord(word, spelling))
      .filter(({ length }) => length >= least && length <= LENGTH.most);
  // Short words are taken only if there is room for all, and a short title is helped out.
  const every = wordsIn(title, LENGTH.least);
  const own = every.length <= MOST_WORDS ? every : wordsIn(title, LENGTH.worthwhile).slice(0, MOST_WORDS);
  const spare = `${phrase(format.wording, 'puzzlesBadge', { count: 2 })} ${phrase(format.wording, 'sampleWord')}`;
  const isLike = (text: string): boolean => LATIN.test(text) === LATIN.test(title);
  const chosen = own
    .concat(isLike(spare) ? wordsIn(spare, LENGTH.least) : [])
    .slice(0, Math.max(own.length, FEWEST_WORDS));
  const words = chosen.map(({ label }) => label);
  const shape = format.layout === 'modern' ? SHAPES.wide : SHAPES.usual;
  const cols = Math.max(shape.cols, ...chosen.map(({ length }) => length + 1));
  const directions = isRightToLeft(words) ? (['W', 'S', 'SW'] as const) : (['E', 'S', 'SE'] as const);
  return {
    words,
    settings: { ...spelling, directions },
    size: { rows: Math.round(shape.proportion * cols), cols },
    seed: title,
  };
}
