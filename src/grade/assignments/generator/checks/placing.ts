// `located`, `key` and `fill`: whether the printed locations, the key and the finished square agree. Where two of the
// three agree, only the third is at fault. `fill` and `english-fill` also check the filler letters between the words.
import { InputError } from '../../../../puzzle/errors.js';
import { listed, plural } from '../../../../puzzle/phrasing.js';
import { ranOutOfInput } from '../../../probe/trials.js';
import type { Attempt } from '../attempt.js';
import { generatorInput } from '../dialogue.js';
import { COMMON_LETTERS, isEnglish, isPredictable } from '../odds.js';
import { isGivenUp, mentionsIn, type ParsedLocations, parseLocations } from '../read/locations.js';
import { hasUnreadSquare } from '../read/output.js';
import { isLetterCell, type Square } from '../read/squares.js';
import { type Mismatch, replay, sightingsIn } from '../replay.js';
import type { Session } from '../session.js';
import { handMarkingMessage } from '../transcript.js';
import { varies } from './chance.js';
import { type CheckResult, crashOrHang, failedAt, failedIn, notDone, PASSED, skipped } from './check-result.js';

/** The parse of a run's printed locations that agrees best with a square. */
interface LocationFit {
  readonly parsed: ParsedLocations;
  readonly mismatch?: Mismatch;
  /** The words that have no location, and were not said to be left out. */
  readonly missing: readonly string[];
}

type Faults = Partial<Record<'located' | 'key' | 'fill', CheckResult>>;

function isExact(fit?: LocationFit): boolean {
  return fit !== undefined && !fit.mismatch && fit.missing.length === 0;
}

function bestFit({ output, words }: Attempt, square: Square): LocationFit | undefined {
  const mentions = mentionsIn(output, words);
  const givenUp = new Set(mentions.filter(isGivenUp).map(({ word }) => word));
  const seen = sightingsIn(square, words);
  let best: { fit: LocationFit; merit: number } | undefined;
  for (const parsed of parseLocations(mentions)) {
    const { locations } = parsed;
    const absent = words.filter((word) => !locations.some(({ mention }) => mention.word === word));
    const missing = absent.filter((word) => !givenUp.has(word) || 2 * absent.length > words.length);
    const inFileOrder = locations.toSorted((a, b) => words.indexOf(a.mention.word) - words.indexOf(b.mention.word));
    // A program may place the longest first, and print them in another order.
    const longestFirst = inFileOrder.toSorted((a, b) => b.mention.word.length - a.mention.word.length);
    const mismatches = [locations, inFileOrder, longestFirst].map((order) =>
      replay(square, order, square === output.key),
    );
    const fit = { parsed, missing, mismatch: mismatches.every(Boolean) ? mismatches[0] : undefined };
    if (isExact(fit)) return fit;
    const starts = locations.filter(({ mention, row, col }) =>
      seen.some(({ word, cells }) => word === mention.word && cells[0] === row * square.size + col),
    );
    const merit = starts.length + locations.length;
    if (!best || merit > best.merit) best = { fit, merit };
  }
  return best?.fit;
}

function misplaced(attempt: Attempt, square: Square, fit?: LocationFit): CheckResult {
  if (!fit || 2 * fit.missing.length > attempt.words.length)
    return failedIn(attempt, 'the words are not each printed with a row and a column');
  const { parsed, mismatch, missing } = fit;
  const { base } = parsed;
  const cellsOf = (word: string): readonly number[] | undefined => sightingsIn(square, [word])[0]?.cells;
  const isTail = String(missing) === String(attempt.words.slice(-missing.length));
  if (missing.length > 0)
    return failedAt(
      attempt,
      `no row and column are printed for ${listed(missing)}${isTail ? `, at the end of a list of ${attempt.words.length}` : ''}`,
      square,
      cellsOf(missing[0]) ?? [],
      base,
    );
  if (!mismatch?.location)
    return failedAt(
      attempt,
      'the letters in brackets belong to none of the words as they are located',
      square,
      mismatch?.strays ?? [],
      base,
    );
  const { mention, row, col } = mismatch.location;
  const claim = `${mention.word} is said to start at row ${row + base}, column ${col + base}`;
  const { size } = square;
  const actual = cellsOf(mention.word);
  const isInside = Math.min(row, col) >= 0 && Math.max(row, col) < size;
  const truth = actual
    ? `it starts at row ${Math.floor(actual[0] / size) + base}, column ${(actual[0] % size) + base}`
    : isInside
      ? 'it cannot be read from there in any direction within the square, even allowing for later words that overwrite it'
      : 'that is outside the square';
  return failedAt(attempt, `${claim}, but ${truth}`, square, actual ?? (isInside ? [row * size + col] : []), base);
}

function changedCells(key: Square, finished: Square): number[] {
  return [...key.cells.keys()].filter(
    (cell) => isLetterCell(key.cells[cell]) && key.cells[cell] !== finished.cells[cell],
  );
}

function unfilled(attempt: Attempt, key: Square | undefined, base: number): CheckResult | undefined {
  const { finished } = attempt.output;
  if (!finished) return failedIn(attempt, 'no square is printed with letters in the cells that the words leave empty');
  const gaps = [...finished.cells.keys()].filter((cell) => !isLetterCell(finished.cells[cell]));
  if (gaps.length > 0)
    return failedAt(attempt, 'the cells in brackets hold no letter in the finished square', finished, gaps, base);
  const changed = key ? changedCells(key, finished) : [];
  if (changed.length === 0) return patternedFiller(attempt, finished);
  return failedAt(
    attempt,
    'the cells in brackets hold other letters in the finished square than in the key',
    finished,
    changed,
    base,
  );
}

function faultsIn(attempt: Attempt, session: Session): Faults {
  const { output } = attempt;
  const { key, finished } = output;
  const square = session.hasSquare(attempt) ? (key ?? finished) : undefined;
  const { size } = square ?? session;
  // A program that keeps asking for another file runs out of input after printing its puzzle. That is not counted as a
  // crash.
  const broken =
    finished && ranOutOfInput(attempt.ran)
      ? undefined
      : crashOrHang(attempt, `on a list of ${attempt.words.length} everyday words`);
  if (!broken && !(key && finished) && hasUnreadSquare(output, size))
    throw new InputError(handMarkingMessage('it seems to print a square in a form that could not be read', attempt));
  if (!square)
    return {
      located:
        broken ??
        failedIn(attempt, `no square of size ${size} was printed for a list of ${attempt.words.length} words`),
    };
  const fit = bestFit(attempt, square);
  const base = fit?.parsed.base ?? 1;
  const puzzles = new Set(
    output.squares.filter(({ cells }) => cells.every(isLetterCell)).map(({ cells }) => cells.join('')),
  );
  if (puzzles.size > 1 && (broken || !isExact(fit) || unfilled(attempt, key, base)))
    throw new InputError(handMarkingMessage('it prints more than one finished square', attempt));
  if (
    key &&
    finished &&
    !isExact(fit) &&
    changedCells(key, finished).length > 0 &&
    isExact(bestFit(attempt, finished))
  ) {
    const cause =
      'the finished square has the words where they are located, but the key differs in the cells in brackets';
    return {
      key: failedAt(attempt, cause, key, changedCells(key, finished), base),
      fill: unfilled(attempt, undefined, base),
    };
  }
  const faults: Faults = {
    located: isExact(fit) ? undefined : misplaced(attempt, square, fit),
    key: key
      ? undefined
      : failedIn(attempt, 'no square is printed with the words in it and its empty cells marked, as by dashes'),
    fill: unfilled(attempt, key, base),
  };
  // A crash fails the check whose output it cut short. If all the output is there, it fails `fill`.
  if (broken) faults[!finished ? 'fill' : !key ? 'key' : faults.located ? 'located' : 'fill'] = broken;
  return faults;
}

function allFaults(session: Session): Faults[] {
  return session.ordinary.map((attempt) => faultsIn(attempt, session));
}

export function placing(name: keyof Faults): (session: Session) => CheckResult {
  return (session) => session.once(allFaults).find((faults) => faults[name])?.[name] ?? PASSED;
}

export async function fill(session: Session): Promise<CheckResult> {
  const outcome = placing('fill')(session);
  return (outcome === PASSED && (await fillerInOtherCase(session))) || outcome;
}

// The filler: whether it is random, which is part of `fill`, and whether it follows English letter frequencies.

const MOST_FILL_RUNS = 24;

/** The filler letters. Without a key to show the words' cells, one copy of each of their letters is removed instead. */
function fillerOf({ output: { key }, words }: Attempt, finished: Square): string[] {
  const letters = finished.cells.filter((cell, at) => isLetterCell(cell) && !(key && isLetterCell(key.cells[at])));
  for (const letter of key ? '' : words.join(''))
    if (letters.includes(letter)) letters.splice(letters.indexOf(letter), 1);
  return letters;
}

/** Undefined unless the filler is one letter, or letters in a fixed order. */
function patternedFiller(attempt: Attempt, finished: Square): CheckResult | undefined {
  const filler = fillerOf(attempt, finished);
  if (!isPredictable(filler)) return undefined;
  const cause = new Set(filler).size === 1 ? `is all ${filler[0]}` : 'follows a pattern';
  return failedIn(attempt, `the filler ${cause}, so the words stand out; choose a random letter for each empty cell`);
}

function hasTwoCases({ output: { squares, lines } }: Attempt): boolean {
  const filled = squares.filter(({ cells }) => cells.every(isLetterCell));
  const textOf = (square: Square): string => square.lines.map((line) => lines[line].slice(...square.span)).join('');
  return filled.length > 0 && filled.map(textOf).every((text) => /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text));
}

/** Undefined unless the words differ from the filler in case, whichever case its file is in. */
async function fillerInOtherCase(session: Session): Promise<CheckResult | undefined> {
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
