// Runs one of the manual's walks. Each `$` line of a `console` block is run in turn in one folder, and must succeed and
// print the lines below it. A block whose first line ends in a file's name is first saved as that file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './command.js';

/** Spacing and times may differ, and `…` stands for anything. */
const loosely = (text) => text.replace(/[\d.,]+ m?s\b/g, '#').replace(/[ \t]+/g, ' ');
const patternOf = (line) =>
  loosely(line.trim())
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/ ?… ?/g, '.*');

/** `type` gives a command to a shell in the folder, and returns its status and all that it printed. */
export function walk(name, folder, type) {
  const page = readFileSync(join(ROOT, `docs/${name}.md`), 'utf8');
  for (const [, kind, file, text] of page.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)) {
    if (file) folder.write(file, text);
    if (kind !== 'console') continue;
    for (const step of text.replaceAll('\\\n', '').split(/^\$ /m).slice(1)) {
      const [command, ...shown] = step.trimEnd().split('\n');
      const { status, output } = type(command);
      expect(status, `${command}\n${output}`).toBe(0);
      // What `bench` concludes depends on the machine's load, so only its headings and verdicts on answers must be there.
      const lines = command.includes(' bench ')
        ? shown.filter((line) => /^ *Solver |Start-up|WRONG/.test(line))
        : shown;
      for (const line of lines) expect(loosely(output), command).toMatch(new RegExp(patternOf(line)));
    }
  }
}
