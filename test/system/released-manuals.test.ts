// Runs what the manual of each release showed, from `stored/VERSION/manual.md`. Each section runs in a folder that looks
// like a built clone, and its blocks are read as a walk's are. A `js` block must print what its comments say.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startRedis } from '../grade/redis.js';
import { has } from '../grade/support.js';
import { CLI, ROOT } from '../support/command.js';
import { blocksOf, builtClone, expectLine, stepsOf } from '../support/walk.js';

const STORED = join(ROOT, 'test/stored');
const CHANGELOG = readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8').replace(/\s+/g, ' ');
const QUEUE = 'redis://queue-host:6379';

/**
 * Commands that need a step. `step` quotes the changelog, and `upgrade` takes it. Where the command as it was shown
 * now complains, `complaint` is what it must say.
 */
const BREAKS = [
  {
    release: '1.0.0',
    command: /^wordsearch bench /,
    step: 'add `--engines`',
    upgrade: (command) => `${command} --engines`,
  },
  {
    release: '1.0.0',
    command: /--canvas '[^']*'$/,
    complaint: '--canvas needs --points',
    step: 'add `--points 100`',
    upgrade: (command) => `${command} --points 100`,
  },
  {
    release: '1.0.0',
    command: /--run 'ruby \{\}'/,
    complaint: '--run was not used',
    step: 'under `languages` in the config',
    upgrade: (command) =>
      `echo 'languages: { Mine: { extensions: [.rb], run: "ruby {}" } }' > ruby.yaml
       ${command.replace(/--run .*/, '--config ruby.yaml')} && grep -q ,Mine, ruby-marks/grades.csv`,
  },
  {
    release: '1.1.0',
    command: /^wordsearch suite /,
    step: 'keep the folder of tests',
    upgrade: (command) => `${command} && rm -r tests && cp -r "$STORED/1.1.0/autumn" tests`,
  },
];

/** Lines that a manual showed, and how they read now. No step brings these back. */
const REWORDED = [
  // Large print keys take fewer pages.
  [/222 pages on white paper: 17.75/, '142 pages on white paper: 17.57'],
  [/on 222 pages/, 'on 142 pages'],
  // A rising book is in the order of its lists.
  [/puzzle 74,/, 'puzzle 76,'],
  // Right answers before a crash earn credit.
  [/crashes.py +90.9/, 'crashes.py 94.4'],
  [/mean 85.9, median 91.3/, 'mean 86.2, median 94.4'],
  [/Kept 11 marks from earlier runs.*/, 'Kept 11 students from earlier runs.'],
  // The tables of `bench` have other headings, and a verdict's reason has lines of its own.
  [/A process for each puzzle.*/, 'Solver Time Range Ratio Interval'],
  [/Of those (.*)Peak memory/, '$1Memory'],
  [/WRONG .*/, 'WRONG'],
];

/** What `bench` measures and concludes depends on the machine's load, so any time or verdict will do. */
const untimed = (line) =>
  line
    .replace(/^ *slower: .* its time in the baseline.*/, 'its time in the baseline')
    .replace(/^Stop the merge$/, '')
    .replace(/ +words\^.*/, '')
    .replace(/ +([\d.]+ ms|…×).*/, ' 1 ms');

/** Without these limits, `bench` goes on adding runs for as long as the times are in doubt. */
const briefly = (command) =>
  command.replace(/ --runs \d+| --check/g, '').replace('wordsearch bench', 'wordsearch bench --runs 2');

/** The engines' times can be far below a millisecond. */
const TIMES = /[\d.,]+ [mµn]?s\b/g;

function sectionsOf(release) {
  const sections = readFileSync(join(STORED, release, 'manual.md'), 'utf8').split(/^## /m);
  return sections.slice(1).map((text) => ({
    name: text.split('\n')[0],
    tools: /^Needs: (.*)/m.exec(text)?.[1].split(' ') ?? [],
    blocks: blocksOf(text),
  }));
}

function clone() {
  const folder = builtClone({ '.bin/wordsearch': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(folder.path('.bin/wordsearch'), 0o755);
  const PATH = [folder.path('.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, STORED, NO_COLOR: '1', FORCE_COLOR: undefined, WORDSEARCH_QUEUE: '' };
  const attempt = (script) =>
    spawnSync('bash', ['-c', `exec 2>&1; ${script}`], { cwd: folder.dir, env, encoding: 'utf8' });
  function shell(script) {
    const { status, stdout } = attempt(script);
    expect(status, `${script}\n${stdout}`).toBe(0);
    return stdout;
  }
  return { ...folder, attempt, shell };
}

function runStep(folder, release, [shown, ...lines]) {
  const isBench = shown.startsWith('wordsearch bench ');
  const known = BREAKS.find((each) => each.release === release && each.command.test(shown));
  if (known?.complaint) expect(folder.attempt(shown).stdout).toContain(known.complaint);
  const command = known?.upgrade(shown) ?? shown;
  // Where the lines of `bench` break depends on the width of its figures.
  const output = isBench ? folder.shell(briefly(command)).replaceAll('\n', ' ') : folder.shell(command);
  for (const line of lines) {
    const now = REWORDED.reduce((text, [was, is]) => text.replace(was, is), line);
    expectLine(output, isBench ? untimed(now) : now, command, TIMES);
  }
}

async function follow(release, { tools, blocks }) {
  const folder = clone();
  const redis = tools.includes('redis-server') ? await startRedis() : undefined;
  for (const { kind, file, body: written } of blocks) {
    const body = redis ? written.replaceAll(QUEUE, redis.url) : written;
    if (file) folder.write(file, body);
    if (kind === 'given') folder.shell(`set -e\n${body}`);
    if (kind === 'js') {
      folder.write('example.mjs', body);
      expect(folder.shell('node example.mjs').trimEnd().split('\n')).toEqual(body.match(/(?<=\); \/\/ ).*/g));
    }
    for (const step of stepsOf({ kind, body })) {
      const worker = /^wordsearch worker (.*) &$/.exec(step[0]);
      if (worker) expect((await redis.spawnWorker(worker[1].split(' '))).hasEnded).toBe(false);
      else runStep(folder, release, step);
    }
  }
}

describe.each(['1.0.0', '1.1.0'])('the manual of %s', (release) => {
  for (const section of sectionsOf(release)) {
    test.runIf(has(`${section.name} of ${release}`, ...section.tools))(section.name, async () => {
      expect.hasAssertions();
      await follow(release, section);
    });
  }
});

test.each(BREAKS)('the changelog says to $step, for a command that $release showed', ({ release, command, step }) => {
  expect(CHANGELOG).toContain(step);
  const shown = sectionsOf(release).flatMap(({ blocks }) => blocks.flatMap(stepsOf));
  expect(shown.map(([first]) => first)).toContainEqual(expect.stringMatching(command));
});
