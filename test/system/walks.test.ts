// Runs the manual's walks. On a page, each `$` line of a `console` block is run in turn in one folder, and must succeed
// and print the lines below it. A block whose first line ends in a file's name is first saved as that file.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { CLI, ROOT, scratch } from '../support/command.js';

const WALKS = {
  teacher: [],
  publisher: [],
  instructor: ['bwrap', 'python3', 'gcc', 'g++', 'javac'],
  rules: [],
  engineer: ['python3', 'gcc'],
};

/** Spacing and times may differ, and `…` stands for anything. */
const loosely = (text) => text.replace(/[\d.,]+ m?s\b/g, '#').replace(/[ \t]+/g, ' ');
const patternOf = (line) =>
  loosely(line.trim())
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/ ?… ?/g, '.*');

function walk(name) {
  const folder = scratch();
  symlinkSync(join(ROOT, 'data'), folder.path('data'));
  const page = readFileSync(join(ROOT, `docs/${name}.md`), 'utf8');
  for (const [, kind, file, text] of page.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)) {
    if (file) folder.write(file, text);
    if (kind !== 'console') continue;
    for (const step of text.replaceAll('\\\n', '').split(/^\$ /m).slice(1)) {
      const [command, ...shown] = step.trimEnd().split('\n');
      const script = `wordsearch() { "${process.execPath}" "${CLI}" "$@"; }; exec 2>&1; ${command}`;
      const { status, stdout } = spawnSync('bash', ['-c', script], { cwd: folder.dir, encoding: 'utf8' });
      expect(status, `${command}\n${stdout}`).toBe(0);
      // What `bench` concludes depends on the machine's load, so only its headings and verdicts on answers must be there.
      const lines = command.includes(' bench ')
        ? shown.filter((line) => /^ *Solver |Start-up|WRONG/.test(line))
        : shown;
      for (const line of lines) expect(loosely(stdout), command).toMatch(new RegExp(patternOf(line)));
    }
  }
}

for (const [name, tools] of Object.entries(WALKS)) {
  test.runIf(has(`the ${name}'s walk`, ...tools))(`the ${name}'s walk goes as the manual says`, () => {
    expect.hasAssertions();
    walk(name);
  });
}
