// Runs the built command in scratch folders.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/lib/cli.js');

/** These end before V8's optimising compiler, which works on the other core, would pay for itself. */
const BRIEF = ['book', 'grade', 'check'];

const plainEnv = { ...process.env, NO_COLOR: '', FORCE_COLOR: '' };

/** A folder holding `files` (name to content) that is removed when the test ends. */
export function scratch(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'wordsearch-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const folder = {
    dir,
    path: (name) => join(dir, name),
    read: (name) => readFileSync(join(dir, name), 'utf8'),
    write(name, content) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content);
    },
    /** Every file below `name`, hidden ones too, relative to it and sorted. */
    list: (name = '.') =>
      readdirSync(join(dir, name), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(join(dir, name), join(entry.parentPath, entry.name)))
        .sort(),
    /** Runs `wordsearch ...args` here, to its end. */
    run(args, { input = '', env = {} } = {}) {
      const options = { cwd: dir, input, env: { ...plainEnv, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [...(BRIEF.includes(args[0]) ? ['--no-opt'] : []), CLI, ...args],
        options,
      );
      // What a message with options in it becomes when it is joined without `say`.
      expect(stdout + stderr).not.toContain('[object Object]');
      return { status, stdout, stderr };
    },
    /** Starts `wordsearch ...args` here; `done` resolves when it has ended. */
    start(args, { env = {} } = {}) {
      const child = spawn(process.execPath, [CLI, ...args], { cwd: dir, env: { ...plainEnv, ...env } });
      const seen = { stdout: '', stderr: '' };
      child.stdout.on('data', (data) => {
        seen.stdout += data;
      });
      child.stderr.on('data', (data) => {
        seen.stderr += data;
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      const done = new Promise((resolve) =>
        child.on('close', (status, signal) => resolve({ status, signal, ...seen })),
      );
      return { child, seen, done };
    },
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

/** Waits for something that another process brings about. The test's own time limit bounds it. */
export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 5));
}

export const EXAMPLE = readFileSync(join(ROOT, 'data/puzzles/example.txt'), 'utf8');
export const EXAMPLE_ANSWERS = '1 2\n0 4\n5 1\nNOT FOUND\n5 5\n1 2\n4 5\nNOT FOUND\n';
