// Results go to stdout and everything else to stderr. Users' text never reaches either as control codes.
import { once } from 'node:events';
import type { Context } from '../batch/context.js';
import { checkAbort } from '../batch/context.js';
import { flagName } from '../jobs/options.js';
import { describe } from '../puzzle/errors.js';
import { type Message, type OptionName, spell } from '../puzzle/message.js';
import { printable } from '../puzzle/phrasing.js';
import { blocking, stopSignal } from './interrupt.js';
import { isBarShown } from './progress.js';

const CLEAR_LINE = '\r\x1b[2K';

function asFlag({ option, value = true }: OptionName): string {
  return `--${value === false ? 'no-' : ''}${flagName(option)}${typeof value === 'boolean' ? '' : ` ${value}`}`;
}

/** The message, with each option that it points to as the flag to type. */
export function withFlags(message: Message): string {
  return spell(message, asFlag);
}

/** One line on stderr, above the progress bar if there is one. */
export function tell(message: Message): void {
  process.stderr.write(`${isBarShown() ? CLEAR_LINE : ''}${printable(withFlags(message))}\n`);
}

export function warn(message: Message): void {
  tell(`warning: ${withFlags(message)}`);
}

/** Writes results to stdout as they are, waiting for a slow reader and letting Ctrl-C through. */
export async function print(text: string | Uint8Array): Promise<void> {
  // A failure to write is dealt with where stdout is watched.
  if (!process.stdout.write(text)) await once(process.stdout, 'drain', { signal: stopSignal }).catch(() => {});
  await checkAbort(stopSignal);
}

function stdoutHasColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}

export function terminalContext(progress: Context['progress']): Context {
  return {
    signal: stopSignal,
    blocking,
    colour: stdoutHasColour(),
    print,
    printBytes: process.stdout.isTTY ? undefined : print,
    fail(problem): void {
      process.exitCode ??= 1;
      tell(describe(problem));
    },
    warn,
    note: tell,
    progress,
    spell: withFlags,
  };
}

/** The time since the process started, for a summary line. */
export function elapsed(): string {
  return `${(performance.now() / 1000).toFixed(2)} s`;
}
