// Finds out how a program takes its input. The answer depends on the program and the probe, never on the tests.
//
// 1. Each way is tried with the probe, and the first whose output shows that the probe was read is taken.
// 2. A program may be too wrong for that. Then its way is one in which it tells the probe from an empty file.
// 3. If there is a sign that it wants what cannot be given, it goes to a person. Otherwise it gets standard input.
//
// The instructor's replies, if there are any, take the place of the usual ways.
import type { Replies } from '../../options/grade.js';
import type { SubmittedFile } from '../../programs/files.js';
import type { RunResult } from '../../programs/workspace.js';
import { InputError } from '../../puzzle/errors.js';
import type { RunProgram } from '../assignment.js';
import { indented, shortened } from '../reports/text.js';
import { fileNameKey, type InputClues, readClues } from './clues.js';
import { menuIn } from './menu.js';
import { obstacleIn, STATE_REPLIES, unansweredIn } from './obstacles.js';
import { crashed, hung, printedBy, ranOutOfInput, Trials } from './trials.js';
import {
  BY_STDIN,
  corrected,
  ENDINGS,
  ENTER,
  inputFor,
  statedWays,
  throughMenu,
  usualWays,
  type Way,
  waysFromMessages,
} from './ways.js';

/** A small input, and how to tell what a program made of it. */
export interface Probe {
  /** What it is, as in "the puzzle". */
  readonly what: string;
  readonly bytes: Uint8Array;
  /** Whether the output holds what only a reader of the probe could know. */
  isShownBy(ran: RunResult): boolean;
  /** Whether the output has the size that the probe calls for, right or wrong. */
  isAnsweredBy(ran: RunResult): boolean;
  /** Whether the output holds anything like an answer. */
  isTriedBy(ran: RunResult): boolean;
  /** The assignment's own signs of input that cannot be given. `isRead` runs the program again. */
  obstacleIn(clues: InputClues, ran: RunResult, isRead: () => Promise<boolean>): Promise<string | undefined>;
}

/** A way, and what the program did when given the probe so. */
export interface WayTrial {
  readonly way: Way;
  readonly ran: RunResult;
  /** Why a person should mark the program, if it earns nothing in this way. */
  readonly doubt?: InputError;
}

const EMPTY = new Uint8Array();
const MOST_WAYS = 16;
const MOST_MENU_WAYS = 4;

/** Leaves a program to a person, who is shown what it printed for the probe. */
export function withOutput(message: string, ran: RunResult): InputError {
  const lines = indented(printedBy(ran).trimEnd().split(/\r?\n/));
  return new InputError([message, '', 'For a small example, it printed:', ...shortened(lines)].join('\n'));
}

class WaySearch {
  private readonly trials: Trials;
  private readonly probe: Probe;
  private readonly clues: InputClues;
  private readonly stated?: Replies;
  private readonly tried: WayTrial[] = [];

  constructor(run: RunProgram, files: readonly SubmittedFile[], probe: Probe, stated?: Replies) {
    this.stated = stated;
    this.trials = new Trials(run);
    this.probe = probe;
    this.clues = readClues(files);
  }

  async find(): Promise<WayTrial> {
    const shown = await this.firstShown();
    if (shown) await this.refuseOtherFiles(shown);
    const trial = shown ?? (await this.likeliest());
    return { ...(await this.withEnding(trial)), doubt: trial.doubt };
  }

  private async attempt(way: Way): Promise<WayTrial> {
    return { way, ran: await this.trials.run(inputFor(way, this.probe.bytes)) };
  }

  private isRead({ way, ran }: WayTrial): Promise<boolean> {
    return this.trials.tellsApart(inputFor(way, this.probe.bytes), ran, inputFor(way, EMPTY));
  }

  private refusal(cause: string, remedy: string = 'run it by hand'): InputError {
    return new InputError(`the program could not be tried on ${this.probe.what}: ${cause}; ${remedy}`);
  }

  private async firstShown(): Promise<WayTrial | undefined> {
    const ways = this.stated ? statedWays(this.stated, this.clues) : usualWays(this.clues);
    if (ways.length === 0) throw this.refusal('its replies hold no {puzzle} or {file}', 'correct them in the config');
    for (let next = 0; next < Math.min(ways.length, MOST_WAYS) && !this.trials.isSpent; next++) {
      const trial = await this.attempt(ways[next]);
      const { way, ran } = trial;
      if (this.probe.isShownBy(ran)) return trial;
      this.tried.push(trial);
      const menu = way === BY_STDIN && menuIn(printedBy(ran));
      const retry = this.retryOf(trial);
      if (menu) ways.splice(1, 0, ...ways.slice(0, MOST_MENU_WAYS).map((one) => throughMenu(one, menu)));
      if (retry) ways.splice(next + 1, 0, retry);
      else if (way.kind !== 'stdin' && !this.stated) ways.push(...waysFromMessages(printedBy(ran), ways));
    }
    return undefined;
  }

  private retryOf({ way, ran }: WayTrial): Way | undefined {
    // A C program that waits for Enter may still have its answers in a buffer.
    if (way === BY_STDIN && hung(ran)) return { ...way, ending: ENTER };
    const hasLines = way.kind === 'stdin' || way.typed.length > 1;
    const maySwallow = this.clues.readsAhead && hasLines && !way.byLine && !this.probe.isAnsweredBy(ran);
    return corrected(way, printedBy(ran)) ?? (maySwallow ? { ...way, byLine: true } : undefined);
  }

  /** A program that also solves other files of its own would be marked on those. */
  private async refuseOtherFiles({ way, ran }: WayTrial): Promise<void> {
    if (way.kind !== 'fixed' || this.probe.isAnsweredBy(ran)) return;
    const input = inputFor(way, this.probe.bytes);
    const others = this.clues.names.filter(({ name }) => fileNameKey(name) !== fileNameKey(way.name));
    const emptied = others.flatMap(({ paths }) => paths.map((path) => ({ path, bytes: EMPTY })));
    const files = [...emptied, ...(input.files ?? [])];
    if (others.length > 0 && (await this.trials.tellsApart(input, ran, { ...input, files })))
      throw this.refusal(`it reads ${way.name} and other files too (see ${others[0].name})`);
  }

  private async likeliest(): Promise<WayTrial> {
    for (const trial of this.tried.filter(({ ran }) => this.probe.isAnsweredBy(ran))) {
      if (await this.isRead(trial)) return this.refuseOtherFiles(trial).then(() => trial);
    }
    // Standard input is tried last, since a program that asks for a file's name also reacts to what is typed.
    let reader: WayTrial | undefined;
    for (const trial of this.tried.filter(({ way }) => way.kind !== 'stdin')) {
      if (!reader && !this.trials.isSpent && (await this.isRead(trial))) reader = trial;
    }
    const trial = reader ?? this.tried[0];
    const isRead = async (): Promise<boolean> => reader !== undefined || this.isRead(trial);
    const obstacle = (await this.probe.obstacleIn(this.clues, trial.ran, isRead)) ?? obstacleIn(this.clues, trial.ran);
    if (obstacle) throw this.refusal(obstacle);
    if (reader) await this.refuseOtherFiles(reader);
    return { ...trial, doubt: await this.doubtAbout(trial, isRead) };
  }

  /**
   * Why a person should look at the program if it earns nothing. There is no reason if it simply crashes, or shows no
   * sign of wanting other input.
   */
  private async doubtAbout({ ran }: WayTrial, isRead: () => Promise<boolean>): Promise<InputError | undefined> {
    const unanswered = unansweredIn(ran);
    const remedy = this.stated ? 'correct its replies in the config, or mark it by hand' : STATE_REPLIES;
    const refusal = unanswered === undefined ? undefined : withOutput(this.refusal(unanswered, remedy).message, ran);
    // Replies that go astray in a menu can bring out something like an answer by chance.
    if (refusal && menuIn(printedBy(ran))) throw refusal;
    if (this.probe.isTriedBy(ran)) return undefined;
    if (this.tried.some((one) => this.probe.isShownBy({ ...one.ran, stdout: one.ran.stderr })))
      return new InputError('it prints its answers on standard error; mark it by hand');
    if (refusal || !ran.stdout.toString('utf8', 0, 1000).trim() || crashed(ran) || hung(ran) || !(await isRead()))
      return refusal;
    return withOutput('no answer could be read in what it prints; mark it by hand', ran);
  }

  /**
   * Finds a last reply, such as Enter, for a program that fails while waiting for one. No other program gets one, since
   * it might read the reply as more input.
   */
  private async withEnding(trial: WayTrial): Promise<WayTrial> {
    const { way, ran } = trial;
    const mayBeWaiting = ranOutOfInput(ran) || (ran.failure && (hung(ran) || this.probe.isShownBy(ran)));
    for (const ending of mayBeWaiting ? ENDINGS.filter((other) => other !== way.ending) : []) {
      const known = this.tried.find((old) => JSON.stringify(old.way) === JSON.stringify({ ...way, ending }));
      const next = known ?? (await this.attempt({ ...way, ending }));
      if (!next.ran.failure) return next;
      if (this.trials.isSpent || (hung(next.ran) && next.ran.stdout.length === 0)) break;
    }
    // A program that keeps asking for files would take any reply as a file's name, so try giving it none.
    const unanswered = mayBeWaiting && way.kind === 'asked' && (await this.attempt({ ...way, ending: '' }));
    return unanswered && (!unanswered.ran.failure || ranOutOfInput(unanswered.ran)) ? unanswered : trial;
  }
}

/** Throws an `InputError` if only a person can give the program its input. */
export function findWay(
  run: RunProgram,
  files: readonly SubmittedFile[],
  probe: Probe,
  stated?: Replies,
): Promise<WayTrial> {
  return new WaySearch(run, files, probe, stated).find();
}
