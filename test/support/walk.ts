// Runs one of the manual's walks. Each `$` line of a `console` block is run in turn in one folder, and must succeed and
// print the lines below it. A block whose first line ends in a file's name is first saved as that file.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT, scratch } from './command.js';

/** Spacing and `times` may differ, and `…` stands for anything. */
export function expectLine(output, line, command, times = /[\d.,]+ m?s\b/g) {
  const loosely = (text) => text.replace(times, '#').replace(/[ \t]+/g, ' ');
  const pattern = loosely(line.trim())
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/ ?… ?/g, '.*');
  expect(loosely(output), command).toMatch(new RegExp(pattern));
}

export const blocksOf = (page) =>
  Array.from(page.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm), ([, kind, file, body]) => ({ kind, file, body }));

/** Each is a command, and then the lines that it prints. */
export const stepsOf = ({ kind, body }) =>
  (kind === 'console' ? body.split(/^\$ /m).slice(1) : []).map((step) => step.trimEnd().split('\n'));

/** A scratch folder that looks like a built clone, and has the package installed. */
export function builtClone(files) {
  const folder = scratch(files);
  for (const name of ['data', 'dist']) symlinkSync(join(ROOT, name), folder.path(name));
  mkdirSync(folder.path('node_modules'));
  symlinkSync(ROOT, folder.path('node_modules/wordsearch-batch'));
  return folder;
}

/** `type` gives a command to a shell in the folder, and returns its status and all that it printed. */
export function walk(name, folder, type) {
  const page = readFileSync(join(ROOT, `docs/${name}.md`), 'utf8');
  for (const { kind, file, body } of blocksOf(page)) {
    if (file) folder.write(file, body);
    for (const [command, ...shown] of stepsOf({ kind, body: body.replaceAll('\\\n', '') })) {
      const { status, output } = type(command);
      expect(status, `${command}\n${output}`).toBe(0);
      // What `bench` concludes depends on the machine's load, so only its headings and verdicts on answers must be there.
      const lines = command.includes(' bench ')
        ? shown.filter((line) => /^ *Solver |Start-up|WRONG/.test(line))
        : shown;
      for (const line of lines) expectLine(output, line, command);
    }
  }
}
