// The letters between the words: whether they are random, which is part of `fill`, and `english-fill`.
import { listed, plural } from '../../../../puzzle/phrasing.js';
import type { Attempt } from '../attempt.js';
import { generatorInput } from '../dialogue.js';
import { COMMON_LETTERS, isEnglish, isPredictable } from '../odds.js';
import { isLetter, type Square } from '../read/squares.js';
import type { Session } from '../session.js';
import { varies } from './chance.js';
import { type CheckResult, failedIn, notDone, PASSED, skipped } from './check-result.js';

const MOST_FILL_RUNS = 24;

/** Without a key, the words' letters are taken out wherever they are. */
function fillerOf({ output: { key }, words }: Attempt, finished: Square): string[] {
  const letters = finished.cells.filter((cell, at) => isLetter(cell) && !(key && isLetter(key.cells[at])));
  for (const letter of key ? '' : words.join(''))
    if (letters.includes(letter)) letters.splice(letters.indexOf(letter), 1);
  return letters;
}

/** Undefined unless the filler is one letter, or letters in a fixed order. */
export function patternedFiller(attempt: Attempt, finished: Square): CheckResult | undefined {
  const filler = fillerOf(attempt, finished);
  if (!isPredictable(filler)) return undefined;
  const cause = new Set(filler).size === 1 ? `is all ${filler[0]}` : 'follows a pattern';
  return failedIn(attempt, `the filler ${cause}, so the words stand out; choose a random letter for each empty cell`);
}

function hasTwoCases({ output: { squares, lines } }: Attempt): boolean {
  const filled = squares.filter(({ cells }) => cells.every(isLetter));
  const textOf = (square: Square): string => square.lines.map((line) => lines[line].slice(...square.span)).join('');
  return filled.length > 0 && filled.map(textOf).every((text) => /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text));
}

/** Undefined unless the words differ from the filler in case, whichever case its file is in. */
export async function fillerInOtherCase(session: Session): Promise<CheckResult | undefined> {
  const {
    dialogue,
    size,
    readable: [first],
  } = session;
  if (!hasTwoCases(first)) return undefined;
  const input = generatorInput({ ...dialogue, isLowerCase: !dialogue.isLowerCase }, { size, words: first.words });
  if (!hasTwoCases(await session.run(input, first.words))) return undefined;
  return failedIn(first, 'the finished square mixes capitals with small letters, so the words stand out');
}

export async function englishFill(session: Session): Promise<CheckResult> {
  const first = session.readable.find(({ output }) => output.finished);
  if (!first) return skipped('there is no finished square');
  const fillers = new Set<string>();
  for (let runs = 0, made = first; runs < MOST_FILL_RUNS; runs++, made = await session.run(first.input, first.words)) {
    if (!made.output.finished) continue;
    const filler = fillerOf(made, made.output.finished).join('');
    if (fillers.has(filler)) {
      if (!(await session.once(varies))) break;
      await session.nextSecond();
    }
    const letters = [...[...fillers.add(filler)].join('')];
    const common = letters.filter((letter) => COMMON_LETTERS.includes(letter)).length;
    const different = new Set(letters).size;
    const verdict = isEnglish(letters.length, common, different);
    if (verdict) return PASSED;
    if (verdict === false)
      return notDone(
        `the filler had ${plural(different, 'different letter')}, and ${Math.round((100 * common) / letters.length)}% of it was ${listed(COMMON_LETTERS, 'disjunction')}; in English, those nine make up about 70%`,
      );
  }
  return skipped('too little filler could be seen to tell');
}
