// Runs the examples in the README and the library's page, in a folder that looks like a built clone.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { has } from './grade/support.js';
import { EXAMPLE_ANSWERS, ROOT } from './support/command.js';
import { blocksOf, builtClone } from './support/walk.js';

const page = (name) => readFileSync(join(ROOT, name), 'utf8');
const blocks = (text, language) => blocksOf(text).flatMap(({ kind, body }) => (kind === language ? body : []));
const README = page('README.md');

const CAN_CLONE = has("the README's examples", 'symbolic links');

// This very run shows that `npm ci` and `npm test` work.
test.runIf(CAN_CLONE)("the README's first command solves the samples", () => {
  const folder = builtClone();
  expect(blocks(README, 'sh').slice(0, 2)).toEqual(['npm start\n', 'npm install-ci-test\n']);
  const afterInstall = JSON.parse(page('package.json')).scripts.start.replace('npm ci && ', '');
  const { status, stderr } = spawnSync(afterInstall, { shell: true, cwd: folder.dir, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  expect(folder.list('answers')).toHaveLength(readdirSync(join(ROOT, 'data/puzzles')).length);
  expect(folder.read('answers/example.ans')).toBe(EXAMPLE_ANSWERS);
});

const EXAMPLES = ['README.md', 'docs/library.md'].flatMap((name) =>
  blocks(page(name), 'js').map((code) => [name, code]),
);

test.runIf(CAN_CLONE).each(EXAMPLES)('the code in %s prints what its comments say (%#)', (_, code) => {
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: builtClone().dir,
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });
  expect(stdout.trimEnd().split('\n'), stderr).toEqual(code.match(/(?<=\); \/\/ ).*/g));
});

test('every link in the manual leads somewhere', () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith('.md'),
  );
  const anchors = (name) =>
    page(name)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  for (const name of pages) {
    for (const [link, file, anchor] of page(name).matchAll(/(?:\]\(|<img src=")(?!https:)([^)"#]*)#?([^)"]*)/g)) {
      const target = file ? join(dirname(name), file) : name;
      expect(page(target), link).not.toBe('');
      if (anchor) expect(anchors(target), link).toContain(anchor);
    }
  }
});
