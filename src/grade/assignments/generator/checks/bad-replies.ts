// `size-range`, `missing-file` and `empty-file`. A program may end with a message or ask again, so it is tried both
// ways: with a good reply after the bad one, which must lead to a square, and without.
import type { ProgramInput } from '../../../../programs/sandbox/shell.js';
import { FILE, GIVEN } from '../../../probe/ways.js';
import { type Attempt, shows, squareSize } from '../attempt.js';
import {
  asksFor,
  type Dialogue,
  generatorInput,
  OTHER_FILE,
  otherFiles,
  pathsOf,
  SIZE,
  type Slot,
  secondTries,
  takes,
  withReply,
  wordFiles,
} from '../dialogue.js';
import { hasMessage } from '../read/message.js';
import type { Session } from '../session.js';
import { LARGEST_SIZE, ordinaryWords } from '../words.js';
import { tooLongRun } from './bad-words.js';
import { type CheckResult, failedIn, PASSED, skipped } from './check-result.js';

interface BadReply {
  readonly slot: Slot;
  readonly text: string;
  /** As in "when its file is empty". */
  readonly when: string;
  readonly files?: ProgramInput['files'];
  /** Runs whose words are no message about this reply, beyond the ordinary ones. */
  readonly unlike?: readonly Attempt[];
}

/** An outcome, and the run that decided it. */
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
  // A program that lets 0 through finds every word too long, and says so, unless it says just that of 51 too.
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
