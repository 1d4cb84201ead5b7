// Runs a generator whose dialogue has been learned, and keeps the runs that several checks share.
import type { Clock } from '../../../batch/clock.js';
import type { ProgramInput } from '../../../programs/sandbox/launch.js';
import { InputError } from '../../../puzzle/errors.js';
import type { RunProgram } from '../../assignment.js';
import { type Attempt, attempt, squareSize } from './attempt.js';
import { type CheckResult, crashOrHang } from './checks/check-result.js';
import { type Dialogue, generatorInput, type PuzzleRequest, SIZE, takes } from './dialogue.js';
import type { LearnedDialogue } from './learn.js';
import { handMarkingMessage } from './transcript.js';
import { LARGER_COUNT, ordinaryWords } from './words.js';

/** A fault such as running off the edge shows in only some placements, so there are at least this many. */
const ORDINARY_WORDS = 40;
const MOST_ORDINARY_RUNS = 10;
/** From this size on, a square gets the longest everyday words. */
const FULL_SIZE = 14;
const GUESS_SHARE = 0.25;
/** C's clock may lag ours by a tick. */
const TICK_MS = 20;

export class Session {
  readonly dialogue: Dialogue;
  /** The size that it is given, or that it chooses for an ordinary list. */
  size: number;
  readonly otherSize?: number;
  /** How many words it was seen to make a square of, when its dialogue was learned. */
  readonly leastWords: number;
  /** Runs on everyday words, each on other ones. The last list is longer than the rest. */
  readonly ordinary: Attempt[] = [];
  /** The CPU time of all runs so far. */
  seconds: number = 0;
  private readonly runProgram: RunProgram;
  private readonly clock: Clock;
  private readonly known: Map<unknown, unknown> = new Map();

  private constructor(run: RunProgram, { dialogue, size, otherSize, words }: LearnedDialogue, clock: Clock) {
    this.clock = clock;
    this.runProgram = run;
    this.dialogue = dialogue;
    this.size = size;
    this.otherSize = otherSize;
    this.leastWords = words;
  }

  static async start(run: RunProgram, learned: LearnedDialogue, clock: Clock): Promise<Session> {
    const session = new Session(run, learned, clock);
    const { ordinary } = session;
    const size = (await session.growsWithWords()) ? FULL_SIZE : session.size;
    const runs = Math.min(MOST_ORDINARY_RUNS, Math.ceil(ORDINARY_WORDS / ordinaryWords(size, 0).length));
    while (ordinary.length < runs && ordinary.filter(({ ran }) => ran.breach).length < 2)
      ordinary.push(await session.ask({ size, words: ordinaryWords(size, ordinary.length) }));
    ordinary.push(await session.ask({ size, words: ordinaryWords(size, ordinary.length, LARGER_COUNT) }));
    if (session.readable.length === 0)
      throw new InputError(
        handMarkingMessage('it made a square of a few short words, but none of an ordinary list', ordinary[0]),
      );
    session.size = squareSize(session.readable[0]) ?? size;
    return session;
  }

  /** Whether a small square of the program's own choosing was small only because our words were short. */
  private async growsWithWords(): Promise<boolean> {
    if (takes(this.dialogue, SIZE) || this.size >= FULL_SIZE) return false;
    const words = ordinaryWords(FULL_SIZE, 0).slice(0, this.leastWords);
    return (
      (squareSize(await this.guess(generatorInput(this.dialogue, { size: this.size, words }), words)) ?? 0) > this.size
    );
  }

  /** The ordinary runs that made a square. There is at least one. */
  get readable(): Attempt[] {
    return this.ordinary.filter((one) => this.hasSquare(one));
  }

  /** Whether it still makes a square when the list is longer than usual. */
  get takesMore(): boolean {
    return this.hasSquare(this.ordinary[this.ordinary.length - 1]);
  }

  /** A program that is not given a size may work one out from its words. */
  hasSquare(made: Attempt, size: number = this.size): boolean {
    return takes(this.dialogue, SIZE) ? squareSize(made) === size : squareSize(made) !== undefined;
  }

  async run(input: ProgramInput, words: readonly string[]): Promise<Attempt> {
    const made = await attempt(this.runProgram, input, words);
    this.seconds += made.ran.seconds;
    return made;
  }

  ask(request: PuzzleRequest): Promise<Attempt> {
    return this.run(generatorInput(this.dialogue, request), request.words);
  }

  /** A run with a shorter time limit, for input on which even a correct program may hang. */
  guess(input: ProgramInput, words: readonly string[]): Promise<Attempt> {
    return this.run({ ...input, timeShare: GUESS_SHARE }, words);
  }

  /**
   * The run's crash or hang. It is ignored if the square was printed first and every ordinary run ends the same way, so
   * that one fault does not fail every check.
   */
  crashOrHang(made: Attempt, when: string): CheckResult | undefined {
    const isHabit = squareSize(made) !== undefined && this.ordinary.every((one) => crashOrHang(one, when));
    return isHabit ? undefined : crashOrHang(made, when);
  }

  /** What `find` gives for this program, worked out only once. */
  once<T>(find: (session: Session) => T): T {
    if (!this.known.has(find)) this.known.set(find, find(this));
    return this.known.get(find) as T;
  }

  /** Waits until a program that is seeded by the clock has a new seed. */
  nextSecond(): Promise<void> {
    return this.clock.sleep(1000 + TICK_MS - (this.clock.now() % 1000));
  }
}
