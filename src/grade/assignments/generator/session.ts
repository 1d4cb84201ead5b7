// A program whose dialogue is known, and the runs that several checks share.
import type { Clock } from '../../../batch/clock.js';
import type { Input } from '../../../programs/sandbox/shell.js';
import { InputError } from '../../../puzzle/errors.js';
import type { RunProgram } from '../../assignment.js';
import { type Attempt, attempt, sizeOf } from './attempt.js';
import { breakdown, type Outcome } from './checks/outcome.js';
import { type Dialogue, inputFor, type Request } from './dialogue.js';
import type { Learned } from './learn.js';
import { referral } from './transcript.js';
import { ordinaryWords } from './words.js';

/** A fault such as running off the edge shows in only some placements, so there are at least this many. */
const ORDINARY_WORDS = 40;
const MOST_ORDINARY_RUNS = 10;
const GUESS_SHARE = 0.25;
/** C's clock may lag ours by a tick. */
const TICK_MS = 20;

export class Session {
  readonly dialogue: Dialogue;
  readonly size: number;
  readonly otherSize?: number;
  /** Runs on a short list of everyday words, each on another. */
  readonly ordinary: Attempt[] = [];
  /** The CPU time of all runs so far. */
  seconds: number = 0;
  private readonly runProgram: RunProgram;
  private readonly clock: Clock;
  private readonly known: Map<unknown, unknown> = new Map();

  private constructor(run: RunProgram, { dialogue, size, otherSize }: Learned, clock: Clock) {
    this.clock = clock;
    this.runProgram = run;
    this.dialogue = dialogue;
    this.size = size;
    this.otherSize = otherSize;
  }

  static async start(run: RunProgram, learned: Learned, clock: Clock): Promise<Session> {
    const session = new Session(run, learned, clock);
    const { size, ordinary } = session;
    const runs = Math.min(MOST_ORDINARY_RUNS, Math.ceil(ORDINARY_WORDS / ordinaryWords(size, 0).length));
    while (ordinary.length < runs && ordinary.filter(({ ran }) => ran.breach).length < 2)
      ordinary.push(await session.ask({ size, words: ordinaryWords(size, ordinary.length) }));
    if (session.readable.length === 0)
      throw new InputError(referral('it made a square of three short words, but none of a longer list', ordinary[0]));
    return session;
  }

  /** The ordinary runs that made a square. There is at least one. */
  get readable(): Attempt[] {
    return this.ordinary.filter((one) => sizeOf(one) === this.size);
  }

  async run(input: Input, words: readonly string[]): Promise<Attempt> {
    const made = await attempt(this.runProgram, input, words);
    this.seconds += made.ran.seconds;
    return made;
  }

  ask(request: Request): Promise<Attempt> {
    return this.run(inputFor(this.dialogue, request), request.words);
  }

  /** A short run on input that may hang a right program, which is no fault in it. */
  guess(input: Input, words: readonly string[]): Promise<Attempt> {
    return this.run({ ...input, timeShare: GUESS_SHARE }, words);
  }

  /** The run's crash or hang, unless it came after the square, as it does in every run. */
  breakdown(made: Attempt, when: string): Outcome | undefined {
    const isHabit = sizeOf(made) !== undefined && this.ordinary.every((one) => breakdown(one, when));
    return isHabit ? undefined : breakdown(made, when);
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
