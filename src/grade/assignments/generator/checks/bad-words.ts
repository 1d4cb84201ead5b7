// `short-word` and `long-word`. The word beyond the limit must be rejected, the rest of the list must still be placed,
// and the word at the limit must be taken.
import { inputError } from '../../../probe/trials.js';
import { type Attempt, squareSize } from '../attempt.js';
import { mentionsIn, parseLocations } from '../read/locations.js';
import { hasMessage } from '../read/message.js';
import { clearestSquare } from '../read/output.js';
import { sightingsIn } from '../replay.js';
import type { Session } from '../session.js';
import { isOdd, LARGEST_SIZE, oddWord } from '../words.js';
import { type CheckResult, failedAt, failedIn, PASSED, skipped } from './check-result.js';

/** So many everyday words follow a bad one. They show that the program goes on, and seldom overwrite it. */
const WORDS_AFTER = 3;
/** A word that was taken may be overwritten, or find no room, by bad luck. */
const TRIES = 3;

/** The word as long as the side comes early, while there is room for it. */
function runWith(session: Session, length: number): Promise<Attempt> {
  const { size, readable, takesMore } = session;
  const words = readable[0].words.slice(takesMore ? 0 : 1);
  const at = length === size ? 1 : Math.max(1, words.length - WORDS_AFTER);
  return session.ask({ size, words: words.toSpliced(at, 0, oddWord(length)) });
}

function tooShortRun(session: Session): Promise<Attempt> {
  return runWith(session, 1);
}

/** A square that grows to fit the word gets one that is longer than any square may be. */
export async function tooLongRun(session: Session): Promise<Attempt> {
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
  // Stopping at every bad word is one fault, and `short-word` has charged it.
  if (stops && !givesUp(session, await session.once(tooShortRun))) return failedIn(made, `${when}, ${NOT_GOING_ON}`);
  const fault = stops ? undefined : notRejected(session, made, when);
  return fault ?? takesWord(session, size, `a word as long as the side of ${size}`, made);
}
