#!/usr/bin/env node
// The command as a process: its arguments, streams and signals go in, and its exit status comes out.
import { needsFlag } from '../batch/address-space.js';
import { NO_RESERVE_FLAG } from '../puzzle/errors.js';
import { run } from './run.js';
import { SIGNAL_STATUS, Terminal } from './terminal.js';

/** A job that takes longer than this to clean up is abandoned, so that Ctrl-C is always prompt. */
const CLEAN_UP_MS = 800;

async function main(): Promise<number> {
  const terminal = new Terminal(process, { started: Date.now() - 1000 * process.uptime() });
  for (const signal of Object.keys(SIGNAL_STATUS) as (keyof typeof SIGNAL_STATUS)[])
    process.on(signal, () => terminal.receive(signal));
  terminal.signal.addEventListener('abort', () => {
    process.exitCode = terminal.status;
    setTimeout(() => process.exit(), CLEAN_UP_MS);
  });
  const status = await run(process.argv.slice(2), terminal);
  return terminal.signal.aborted ? process.exit() : status;
}

// NO_COLOR wins over FORCE_COLOR, and an empty FORCE_COLOR counts as unset. Node would do the opposite, and warn.
if (process.env.NO_COLOR || !process.env.FORCE_COLOR) delete process.env.FORCE_COLOR;
const running = needsFlag() ? import('./restart.js').then(({ restartWith }) => restartWith(NO_RESERVE_FLAG)) : main();
running.then((status) => {
  process.exitCode = status;
});
