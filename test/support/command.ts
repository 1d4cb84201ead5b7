// Runs the command in scratch folders: in this process, unless the test is about what only a process has.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.js';
import { Terminal } from '../../src/cli/terminal.js';
import { QUEUE_TIMERS } from '../../src/grade/queue/timers.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/lib/cli.js');

const PLAIN = { NO_COLOR: '', FORCE_COLOR: '', WORDSEARCH_QUEUE: '' };

/** The queue's own timers, at a tenth of their length. Only a Redis that is slow to answer at first is given longer. */
const QUICK_TIMERS = {
  ...Object.fromEntries(Object.entries(QUEUE_TIMERS).map(([name, milliseconds]) => [name, milliseconds / 10])),
  connect: QUEUE_TIMERS.connect,
};

/** A clock that skips whatever is waited for. */
export function skippingClock() {
  let now = 0;
  return {
    now: () => now,
    async sleep(milliseconds) {
      now += milliseconds;
    },
  };
}

/** Sets variables for the programs and threads that a run starts. Gives the function that sets them back. */
function setVariables(env) {
  const before = Object.keys(env).map((name) => [name, process.env[name]]);
  Object.assign(process.env, env);
  return () => {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  };
}

/**
 * Starts `wordsearch ...args` in this process, in its working directory. Without `input`, standard input stays open.
 * `onScreen` makes stderr a terminal. `seen` is what has been printed so far, and `done` resolves at the end.
 */
export function start(args, { input, env = {}, onScreen = false, clock, queueTimers } = {}) {
  const seen = { stdout: '', stderr: '' };
  const sink = (name) =>
    new Writable({
      write(piece, _encoding, done) {
        seen[name] += piece;
        done();
      },
    });
  const stdin = new PassThrough();
  if (input !== undefined) stdin.end(input);
  const stderr = Object.assign(sink('stderr'), onScreen && { isTTY: true, columns: 100 });
  const host = { stdin, stdout: sink('stdout'), stderr, env: { TERM: 'xterm', ...env } };
  const terminal = new Terminal(host, { clock, queueTimers: { ...QUICK_TIMERS, ...queueTimers } });
  const restore = setVariables(env);
  const running = { seen, stdin, hasEnded: false, kill: (signal) => terminal.receive(signal) };
  running.done = run(args, terminal).then((status) => {
    restore();
    running.hasEnded = true;
    return { status, ...seen };
  });
  onTestFinished(async () => {
    running.kill('SIGTERM');
    await running.done;
  });
  return running;
}

/** Starts the built command as a process. It gives what `start` does. */
function spawnIn(cwd, args, { input, env = {}, cli = CLI } = {}) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, env: { ...process.env, ...PLAIN, ...env } });
  const seen = { stdout: '', stderr: '' };
  for (const name of Object.keys(seen)) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  if (input !== undefined) child.stdin.on('error', () => {}).end(input);
  const running = { seen, stdin: child.stdin, hasEnded: false, kill: (signal) => void child.kill(signal) };
  running.done = once(child, 'close').then(([status]) => {
    running.hasEnded = true;
    return { status, ...seen };
  });
  onTestFinished(() => running.kill('SIGKILL'));
  return running;
}

let isRunning = false;

/** A folder holding `files` (name to content) that is removed when the test ends. */
export function scratch(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'wordsearch-test-'));
  onTestFinished(() => {
    process.chdir(ROOT);
    // On Windows, a process that was just killed, or a virus scanner, may hold a file for a moment.
    rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
  });
  const folder = {
    dir,
    path: (name) => join(dir, name),
    read: (name) => readFileSync(join(dir, name), 'utf8'),
    write(name, content) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content);
    },
    /** Every file below `name`, hidden ones too, relative to it, with `/` on any system, and sorted. */
    list: (name = '.') =>
      readdirSync(join(dir, name), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(join(dir, name), join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        .sort(),
    start(args, options) {
      process.chdir(dir);
      return start(args, options);
    },
    /** Runs `wordsearch ...args` here, to its end. Runs share the working directory, so each must be awaited. */
    async run(args, options) {
      expect(isRunning, 'the run before this one was not awaited').toBe(false);
      isRunning = true;
      const result = await folder.start(args, { input: '', ...options }).done.finally(() => (isRunning = false));
      // What a message with options in it becomes when it is joined without `say`.
      expect(result.stdout + result.stderr).not.toContain('[object Object]');
      return result;
    },
    /** For signals, pipes and limits. */
    spawn: (args, options) => spawnIn(dir, args, options),
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

/** A scratch folder with so many copies of a file in `in`. */
export function batch(count, content) {
  return scratch(Object.fromEntries(Array.from({ length: count }, (_, index) => [`in/${index}.txt`, content])));
}

/** `map` for work that must be done one item after another. */
export async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

/** Waits for something that a run brings about. The test's own time limit bounds it. */
export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 5));
}

export const EXAMPLE = readFileSync(join(ROOT, 'data/puzzles/example.txt'), 'utf8');
export const EXAMPLE_ANSWERS = '1 2\n0 4\n5 1\nNOT FOUND\n5 5\n1 2\n4 5\nNOT FOUND\n';
