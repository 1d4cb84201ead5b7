// The manual's walks in bash, and in zsh those that are for every system. windows.test.ts has the other shells.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { CLI, ROOT, scratch } from '../support/command.js';
import { walk } from '../support/walk.js';

const WALKS = [
  ['teacher', 'bash'],
  ['teacher', 'zsh'],
  ['publisher', 'bash'],
  ['publisher', 'zsh'],
  ['instructor', 'bash', 'bwrap', 'python3', 'gcc', 'g++', 'javac'],
  ['rules', 'bash'],
  ['engineer', 'bash', 'python3', 'gcc'],
];

for (const [name, shell, ...tools] of WALKS) {
  test.runIf(has(`the ${name}'s walk`, shell, ...tools))(
    `the ${name}'s walk goes in ${shell} as the manual says`,
    () => {
      expect.hasAssertions();
      // The scores that the manual shows come from this seed.
      const folder = scratch({ 'tests/.seed': 'autumn' });
      if (tools.length > 0) symlinkSync(join(ROOT, 'data'), folder.path('data'));
      walk(name, folder, (command) => {
        const script = `wordsearch() { "${process.execPath}" "${CLI}" "$@"; }; exec 2>&1; ${command}`;
        const { status, stdout } = spawnSync(shell, ['-c', script], { cwd: folder.dir, encoding: 'utf8' });
        return { status, output: stdout };
      });
    },
  );
}
