// The checks that give a program bad input: words that are too short or too long, sizes out of range, and a missing or
// empty file.

import type { ProgramInput } from '../../../../programs/sandbox/launch.js';
import { inputError } from '../../../probe/trials.js';
import { FILE, GIVEN } from '../../../probe/ways.js';
import { type Attempt, shows, squareSize } from '../attempt.js';
import {
  asksFor,
  type Dialogue,
  generatorInput,
  OTHER_FILE,
  otherFiles,
  pathsOf,
  type ReplySlot,
  SIZE,
  secondTries,
  takes,
  withReply,
  wordFiles,
} from '../dialogue.js';
import { mentionsIn, parseLocations } from '../read/locations.js';
import { hasMessage } from '../read/message.js';
import { clearestSquare } from '../read/output.js';
import { sightingsIn } from '../replay.js';
import type { Session } from '../session.js';
import { isOdd, LARGEST_SIZE, oddWord, ordinaryWords } from '../words.js';
import { type CheckResult, failedAt, failedIn, PASSED, skipped } from './check-result.js';

// `short-word` and `long-word`. The word beyond the limit must be rejected, the rest of the list must still be placed,
// and the word at the limit must be accepted.

/**
 * This many everyday words follow a bad one: enough to show that the program goes on, and too few to overwrite it
 * often.
 */
const WORDS_AFTER = 3;
/** A word that was taken may be overwritten, or find no room, by bad luck. */
const TRIES = 3;

/**
 * Runs the program on an ordinary list with one odd word added. A word as long as the side goes near the start of the
 * list, while the square still has room for it.
 */
function runWith(session: Session, length: number): Promise<Attempt> {
  const { size, readable, takesMore } = session;
  const words = readable[0].words.slice(takesMore ? 0 : 1);
  const at = length === size ? 1 : Math.max(1, words.length - WORDS_AFTER);
  return session.ask({ size, words: words.toSpliced(at, 0, oddWord(length)) });
}

function tooShortRun(session: Session): Promise<Attempt> {
  return runWith(session, 1);
}

/** If the program grows its square to fit the word, it is run again with a word longer than the largest square. */
async function tooLongRun(session: Session): Promise<Attempt> {
  const made = await runWith(session, session.size + 1);
  return (squareSize(made) ?? 0) > session.size ? runWith(session, LARGEST_SIZE + 1) : made;
}

/** The cells of the key that only the odd word can have filled. */
function oddCells({ output: { key } }: Attempt): number[] {
  return key?.cells.flatMap((letter, cell) => (/[QZ]/.test(letter) ? cell : [])) ?? [];
}

function placedWords({ output, words }: Attempt): string[] {
  const square = clearestSquare(output);
  if (!square) return [];
  const [parsed] = parseLocations(mentionsIn(output, words));
  return [...sightingsIn(square, words), ...(parsed?.locations.map(({ mention }) => mention) ?? [])].map(
    ({ word }) => word,
  );
}

/** Whether the program rejects the odd word, but then ends, asks for other input, or drops the words that follow. */
function givesUp(session: Session, made: Attempt): boolean {
  const later = made.words.slice(made.words.findIndex(isOdd) + 1);
  if (session.crashOrHang(made, '')) return squareSize(made) === undefined && inputError(made.ran) !== undefined;
  return hasMessage(made, session.ordinary) && !placedWords(made).some((word) => later.includes(word));
}

function notRejected(session: Session, made: Attempt, when: string): CheckResult | undefined {
  const { key } = made.output;
  const broken = session.crashOrHang(made, when);
  if (broken) return broken;
  const cells = oddCells(made);
  if (key && cells.length > 0) return failedAt(made, `${when}, the program puts it in the square`, key, cells, 1);
  return hasMessage(made, session.ordinary)
    ? undefined
    : failedIn(made, `${when}, the program does not say that it is rejected`);
}

/** `rejection` is the run on the word beyond the limit. Any other message than that one says that there was no room. */
async function takesWord(session: Session, length: number, kind: string, rejection: Attempt): Promise<CheckResult> {
  const word = oddWord(length);
  const when = `given ${word}, ${kind}`;
  for (let tries = 1; ; tries++) {
    const made = await runWith(session, length);
    const broken = session.crashOrHang(made, when);
    if (broken) return broken;
    const isSaid = hasMessage(made, session.ordinary);
    const isTaken = oddCells(made).length > 0 || (!isSaid && (!made.output.key || placedWords(made).includes(word)));
    if (isTaken || hasMessage(made, [...session.ordinary, rejection])) return PASSED;
    if (tries === TRIES) return failedIn(made, `${when}, the program ${isSaid ? 'rejects it' : 'leaves it out'}`);
    await session.nextSecond();
  }
}

const NOT_GOING_ON = 'the program does not go on to place the rest of the list';

export async function shortWord(session: Session): Promise<CheckResult> {
  const made = await session.once(tooShortRun);
  const when = `given ${oddWord(1)}, a word of one letter`;
  if (givesUp(session, made)) {
    const alike = givesUp(session, await session.once(tooLongRun)) ? ', nor after a word that is too long' : '';
    return failedIn(made, `${when}, ${NOT_GOING_ON}${alike}`);
  }
  return notRejected(session, made, when) ?? takesWord(session, 2, 'a word of two letters', made);
}

export async function tooLongWord(session: Session): Promise<CheckResult> {
  const { size } = session;
  const made = await session.once(tooLongRun);
  const [word] = made.words.filter(isOdd);
  const side = squareSize(made) ?? size;
  if (side >= word.length) return skipped('the square grows to fit the longest word');
  const when = `given ${word}, a word of ${word.length} letters for a square of ${side}`;
  const stops = givesUp(session, made);
  // Stopping at every bad word is a single fault, for which `short-word` has already failed the program.
  if (stops && !givesUp(session, await session.once(tooShortRun))) return failedIn(made, `${when}, ${NOT_GOING_ON}`);
  const fault = stops ? undefined : notRejected(session, made, when);
  return fault ?? takesWord(session, size, `a word as long as the side of ${size}`, made);
}

// `size-range`, `missing-file` and `empty-file`. A program may end with a message or ask again, so it is tried both
// ways: with a good reply after the bad one, which must lead to a square, and without.

interface BadReply {
  readonly slot: ReplySlot;
  readonly text: string;
  /** As in "when its file is empty". */
  readonly when: string;
  readonly files?: ProgramInput['files'];
  /** Runs besides the ordinary ones whose wording does not count as a message about this reply. */
  readonly unlike?: readonly Attempt[];
}

/** A check's result, and the run that decided it. */
interface ReplyResult {
  readonly outcome: CheckResult;
  readonly made: Attempt;
}

/** Undefined if the program ended with a message. */
function badEnding(
  session: Session,
  made: Attempt,
  when: string,
  unlike: readonly Attempt[] = [],
): CheckResult | undefined {
  const isSaid = hasMessage(made, [...session.ordinary, ...unlike]);
  return (
    session.crashOrHang(made, when) ??
    (isSaid ? undefined : failedIn(made, `${when}, the program does not say what is wrong with that`))
  );
}

async function refuses(session: Session, { slot, text, when, files = [], unlike }: BadReply): Promise<ReplyResult> {
  const { dialogue, otherSize: size = session.size } = session;
  const words = ordinaryWords(Math.min(size, session.size), 0);
  const inputOf = (asked: Dialogue): ProgramInput => {
    const input = generatorInput(asked, { size, words });
    return { ...input, files: [...files, ...(input.files ?? [])] };
  };
  const usualSquares = Math.max(...session.readable.map(({ output }) => output.squares.length));
  async function askedAgain(tries: readonly Dialogue[], how: 'run' | 'guess'): Promise<ReplyResult | undefined> {
    for (const asked of tries) {
      const made = await session[how](inputOf(asked), words);
      // One that makes a puzzle of the bad reply, and then offers another, has not asked again.
      if (!session.hasSquare(made, size) || !shows(made, words) || made.output.squares.length > usualSquares) continue;
      const isSilent = slot === FILE && !hasMessage(made, session.ordinary);
      return {
        made,
        outcome: isSilent ? failedIn(made, `${when}, the program asks again without saying what was wrong`) : PASSED,
      };
    }
    return undefined;
  }
  // The likeliest second try comes first, since a program that asks again may do so for ever at the end of its input.
  const tries = secondTries(dialogue, slot, text);
  const early = asksFor(dialogue, slot) && (await askedAgain(tries.slice(0, 1), 'guess'));
  if (early) return early;
  const made = await session.run(inputOf(withReply(dialogue, slot, text)), words);
  const [square] = made.output.squares;
  if (slot === SIZE && square)
    return { made, outcome: failedIn(made, `${when}, the program makes a square of ${square.size} all the same`) };
  const fault = badEnding(session, made, when, unlike);
  return (
    (fault && (await askedAgain(tries, fault.verdict === 'TLE' ? 'guess' : 'run'))) ?? {
      made,
      outcome: fault ?? PASSED,
    }
  );
}

export async function sizeRange(session: Session): Promise<CheckResult> {
  if (!takes(session.dialogue, SIZE)) return skipped('the program chooses the size itself');
  const refusal = (size: number): BadReply => ({ slot: SIZE, text: String(size), when: `given the size ${size}` });
  const above = await refuses(session, refusal(LARGEST_SIZE + 1));
  if (above.outcome !== PASSED) return above.outcome;
  // A program that accepts the size 0 then says that every word is too long. That does not count as rejecting the size,
  // unless it gives the same message for the size 51.
  const tooLong = await session.once(tooLongRun);
  const unlike = hasMessage(above.made, [...session.ordinary, tooLong]) ? [tooLong] : [];
  const below = await refuses(session, { ...refusal(0), unlike });
  if (below.outcome !== PASSED) return below.outcome;
  const made = await session.ask({ size: LARGEST_SIZE, words: session.readable[0].words });
  const { when } = refusal(LARGEST_SIZE);
  return (
    session.crashOrHang(made, when) ??
    (squareSize(made) === LARGEST_SIZE ? PASSED : failedIn(made, `${when}, the program makes no square of that size`))
  );
}

async function badFixedFile(session: Session, when: string, isThere: boolean): Promise<CheckResult> {
  const { dialogue, size } = session;
  const empty = generatorInput(dialogue, { size, words: [] });
  const input = isThere ? empty : { ...empty, files: [], removed: pathsOf(dialogue) };
  const fault = badEnding(session, await session.run(input, []), when);
  if (!fault || fault.verdict === 'WA') return fault ?? PASSED;
  // It may ask for another file only when its own will not do.
  const { words } = session.readable[0];
  const files = [...(input.files ?? []), ...wordFiles(dialogue, [GIVEN], words)];
  for (const at of new Set([0, dialogue.typed.length])) {
    const { stdin } = generatorInput({ ...dialogue, typed: dialogue.typed.toSpliced(at, 0, FILE) }, { size, words });
    if (session.hasSquare(await session.guess({ ...input, stdin, files }, words))) return PASSED;
  }
  return fault;
}

async function badFile(session: Session, when: string, isThere: boolean): Promise<CheckResult> {
  if (session.dialogue.fixed) return badFixedFile(session, when, isThere);
  const files = isThere ? otherFiles(session.dialogue, []) : [];
  return (await refuses(session, { slot: FILE, text: OTHER_FILE, when, files })).outcome;
}

export function missingFile(session: Session): Promise<CheckResult> {
  return badFile(session, 'when its file is missing', false);
}

export function emptyFile(session: Session): Promise<CheckResult> {
  return badFile(session, 'when its file is empty', true);
}
