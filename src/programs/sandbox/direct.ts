// Runs a command on Windows, as a child of this process. Node cannot read a child's CPU time or limit its memory, so
// time goes by the clock, and memory has no limit.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, cpSync, openSync, writeFileSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { kill, shellStatus, start } from '../process.js';
import { removeFolder } from '../scratch.js';
import {
  contents,
  environment,
  type Launch,
  limitsFor,
  makeUnsandboxedRoot,
  needsPipe,
  overflows,
  type ProgramInput,
  placeFiles,
  type RunOutcome,
  STREAM_NAMES,
  startingFolder,
  unsandboxedRoot,
} from './launch.js';
import { type Breach, LOOK_EVERY_MS, OVERRUN } from './limits.js';
import { linesOf } from './typist.js';

/** A virus scanner may hold up a new program for this long. */
const START_SECONDS = 2;
/** Between the program taking one line and getting the next, so that it has asked for that one by then. */
const PAUSE_MS = 10;

/**
 * Gives the end of a pipe from which the text can be read a line at a time. On Windows, flushing a pipe waits until the
 * other end has read all that it holds (see `FlushFileBuffers`).
 */
async function typedPipe(text: Uint8Array): Promise<Socket> {
  const name = `\\\\.\\pipe\\wordsearch-${randomUUID()}`;
  const server = createServer({ pauseOnConnect: true }).listen(name);
  const [[reader], writer] = await Promise.all([once(server, 'connection'), open(name, 'r+')]).finally(() =>
    server.close(),
  );

  async function type(): Promise<void> {
    for (const line of linesOf(text)) {
      await writer.write(line);
      await writer.sync();
      await sleep(PAUSE_MS);
    }
  }

  // Typing fails once the program has ended.
  type()
    .finally(() => writer.close())
    .catch(() => {});
  return reader;
}

async function watched(
  launch: Launch,
  input: ProgramInput,
  pipe: Socket | undefined,
  [stdin, ...outputs]: readonly number[],
): Promise<Omit<RunOutcome, 'stdout' | 'stderr'>> {
  const { seconds: allowed, typingSeconds = 0 } = limitsFor(launch, input);
  const [file, ...args] = launch.command;
  const cwd = startingFolder(launch);
  const started = performance.now();
  const elapsed = (): number => Math.max(0, (performance.now() - started) / 1000 - typingSeconds);
  const child = start([resolve(cwd, file), ...args, ...(input.args ?? [])], {
    cwd,
    env: environment(launch),
    extendEnv: false,
    // Any open descriptor will do, though execa's types list only the first few.
    stdio: [pipe ?? (stdin as 3), outputs[0] as 3, outputs[1] as 3],
  });
  pipe?.destroy();
  let breach: Breach | undefined;
  const overflow = (): Breach | undefined => (outputs.some(overflows) ? 'output' : undefined);
  const timer = setInterval(() => {
    if (breach) return;
    breach = overflow() ?? (elapsed() > allowed * OVERRUN + START_SECONDS ? 'time' : undefined);
    if (breach) kill(child.pid, 'group');
  }, LOOK_EVERY_MS);
  const { exitCode, originalMessage } = await child;
  clearInterval(timer);
  if (exitCode === undefined && !breach) throw new Error(originalMessage);
  return { status: shellStatus(exitCode ?? 0), breach: breach ?? overflow(), seconds: elapsed() };
}

/** Runs the command once, in a new copy of its folder. Throws if it could not be started. */
export async function runDirectly(launch: Launch, input: ProgramInput): Promise<RunOutcome> {
  const { stdin = new Uint8Array() } = input;
  const root = unsandboxedRoot(launch.folder);
  await removeFolder(root);
  makeUnsandboxedRoot(launch);
  if (!launch.writable) cpSync(launch.folder, startingFolder(launch), { recursive: true });
  placeFiles(root, input);
  // A program that another thread starts at the same moment may inherit these files, and hold them until it ends. So
  // each run has its own, outside the folder that the next must replace.
  const paths = STREAM_NAMES.map((name) => `${root}-${randomUUID()}.${name}`);
  const [given, ...written] = paths;
  writeFileSync(given, stdin);
  const files = [openSync(given, 'r'), ...written.map((path) => openSync(path, 'w+'))];
  try {
    const ending = await watched(launch, input, needsPipe(input) ? await typedPipe(stdin) : undefined, files);
    return { ...ending, stdout: contents(files[1]), stderr: contents(files[2]) };
  } finally {
    for (const descriptor of files) closeSync(descriptor);
    for (const path of paths) await rm(path).catch(() => {});
  }
}
