// One run's streams, progress bar, signals and exit status. Results go to stdout and everything else to stderr. Users'
// text never reaches either as control codes.
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { SingleBar } from 'cli-progress';
import { type Clock, SYSTEM_CLOCK } from '../batch/clock.js';
import { type Context, checkAbort, type Progress } from '../batch/context.js';
import { causeOf, errorCode } from '../batch/system-errors.js';
import { QUEUE_TIMERS, type QueueTimers } from '../grade/queue/timers.js';
import { flagName } from '../options/option.js';
import { describe } from '../puzzle/errors.js';
import { type Message, messageText, type OptionName } from '../puzzle/message.js';
import { grouped, printable } from '../puzzle/phrasing.js';
import { interruptibly } from './interrupt.js';

/** What a command uses of its process. `process` is one. */
export interface Host {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  readonly stderr: Writable & { readonly isTTY?: boolean };
  readonly env: Readonly<Record<string, string | undefined>>;
}

interface TimeSources {
  readonly clock?: Clock;
  /** When the run began, by that clock. By default, now. */
  readonly started?: number;
  readonly queueTimers?: QueueTimers;
}

/** The exit status after each signal that stops a run. */
export const SIGNAL_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

const CLEAR_LINE = '\r\x1b[2K';

function asFlag({ option, value = true }: OptionName): string {
  return `--${value === false ? 'no-' : ''}${flagName(option)}${typeof value === 'boolean' ? '' : ` ${value}`}`;
}

/** The message, with each option that it points to as the flag to type. */
export function withFlags(message: Message): string {
  return messageText(message, asFlag);
}

function hasColour({ stdout, env: { NO_COLOR, FORCE_COLOR, TERM } }: Host): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stdout.isTTY === true && TERM !== 'dumb';
}

export class Terminal {
  readonly host: Host;
  readonly queueTimers: QueueTimers;
  private readonly clock: Clock;
  private readonly started: number;
  private readonly aborter: AbortController = new AbortController();
  private statusSoFar: number = 0;
  private bar?: ProgressBar;
  private onSigterm?: () => void;

  constructor(
    host: Host,
    { clock = SYSTEM_CLOCK, started = clock.now(), queueTimers = QUEUE_TIMERS }: TimeSources = {},
  ) {
    this.host = host;
    this.queueTimers = queueTimers;
    this.clock = clock;
    this.started = started;
  }

  /** Aborts when the run is stopped. */
  get signal(): AbortSignal {
    return this.aborter.signal;
  }

  /** The exit status, if the run ended now. Once the run is stopped, it no longer changes. */
  get status(): number {
    return this.statusSoFar;
  }

  set status(status: number) {
    if (!this.signal.aborted) this.statusSoFar = status;
  }

  /** Aborts the job, which cleans up. */
  stop(status: number): void {
    this.status = status;
    this.aborter.abort();
    this.hideBar();
  }

  receive(signal: keyof typeof SIGNAL_STATUS): void {
    if (signal !== 'SIGTERM' || !this.onSigterm) this.stop(SIGNAL_STATUS[signal]);
    else this.onSigterm();
    this.onSigterm = undefined;
  }

  /** Resolves at the next SIGTERM, which then does not stop the run. A second one does. */
  nextSigterm(): Promise<void> {
    return new Promise((resolve) => {
      this.onSigterm = resolve;
    });
  }

  /** A closed pipe means that the reader has seen enough. It stops a run that prints as it goes, and is no fault. */
  watchOutput(printsAsItGoes?: boolean): void {
    this.host.stderr.on('error', () => {});
    this.host.stdout.on('error', (error) => {
      if (errorCode(error) === 'EPIPE') return printsAsItGoes && this.stop(this.status);
      this.tell(`wordsearch: cannot write the results: ${causeOf(error)}`);
      return this.stop(1);
    });
  }

  /** One line on stderr, above the progress bar if there is one. */
  tell(message: Message): void {
    this.host.stderr.write(`${this.bar?.isShown() ? CLEAR_LINE : ''}${printable(withFlags(message))}\n`);
  }

  /** Writes results to stdout as they are, waiting for a slow reader and letting Ctrl-C through. */
  async print(text: string | Uint8Array): Promise<void> {
    const { stdout } = this.host;
    // A failure to write is dealt with in `watchOutput`.
    if (!stdout.write(text)) await once(stdout, 'drain', { signal: this.signal }).catch(() => {});
    await checkAbort(this.signal);
  }

  /** From now on, progress is drawn as a bar, if stderr is a terminal. */
  async showProgress(): Promise<void> {
    const { stderr, env } = this.host;
    if (stderr.isTTY && env.TERM !== 'dumb') this.bar = await progressBar(stderr, this.clock);
  }

  hideBar(): void {
    this.bar?.hide();
  }

  /** The time since the run began, for a summary line. */
  elapsed(): string {
    return `${((this.clock.now() - this.started) / 1000).toFixed(2)} s`;
  }

  context(): Context {
    const print = (text: string | Uint8Array): Promise<void> => this.print(text);
    return {
      signal: this.signal,
      blocking: (work) => interruptibly(work, this.signal, () => this.receive('SIGINT')),
      stdin: () => this.host.stdin,
      colour: hasColour(this.host),
      print,
      printBytes: this.host.stdout.isTTY ? undefined : print,
      fail: (problem): void => {
        this.status = 1;
        this.tell(describe(problem));
      },
      warn: (message) => this.tell(`warning: ${withFlags(message)}`),
      note: (message) => this.tell(message),
      progress: (progress: Progress) => this.bar?.update(progress),
      messageText: withFlags,
    };
  }
}

const BAR_WIDTH = 24;

interface ProgressBar {
  update(progress: Progress): void;
  isShown(): boolean;
  hide(): void;
}

function showRate(perSecond: number): string {
  return perSecond < 10 ? perSecond.toFixed(1) : grouped(Math.round(perSecond));
}

function showDuration(seconds: number): string {
  if (!Number.isFinite(seconds)) return '?';
  const whole = Math.ceil(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** A bar with the count, the showRate and the time left. It appears when a count starts, and stays when that ends. */
async function progressBar(stream: Writable, clock: Clock): Promise<ProgressBar> {
  const { default: cliProgress } = await import('cli-progress');
  let bar: SingleBar | undefined;

  function start({ total, unit }: Progress): SingleBar {
    const started = clock.now();
    const fresh = new cliProgress.SingleBar({
      stream,
      hideCursor: true,
      gracefulExit: false,
      forceRedraw: true,
      format: (_options, { progress, value }) => {
        const filled = Math.round(progress * BAR_WIDTH);
        const perSecond = (value * 1000) / Math.max(1, clock.now() - started);
        const drawing = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
        return `${drawing} ${grouped(value)}/${grouped(total)} ${unit}  ${showRate(perSecond)}/s  ${showDuration((total - value) / perSecond)} left`;
      },
    });
    fresh.start(total, 0);
    return fresh;
  }

  function hide(): void {
    bar?.stop();
    bar = undefined;
  }

  function update(progress: Progress): void {
    if (progress.done === 0 && progress.total > 1) bar ??= start(progress);
    bar?.update(progress.done);
    if (progress.done === progress.total) hide();
  }

  return { update, isShown: () => bar !== undefined, hide };
}
