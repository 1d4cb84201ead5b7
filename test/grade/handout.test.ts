import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT, scratch } from '../support/command.js';

const WALDORF = readFileSync(join(ROOT, 'data/rules/waldorf.yaml'), 'utf8');
const HANDOUT = ['handout', '--out', 'h', '--config', 'c.yaml'];
const everything = (folder) =>
  folder
    .list('h')
    .map((file) => `${file}\n${folder.read(`h/${file}`)}`)
    .join('\n');

test.each([
  ['the classic rules', '{}', ['Words wrap', 'count from 0', '<row> <column>', 'NOT FOUND', 'any one of its places']],
  ['Waldorf', WALDORF, ['never crosses', 'count from 1', 'Every word is in', 'nearest the top', '1 to 50 rows']],
  [
    'directions',
    'rules: { directions: { E: "`across`", S: down }, answer: "{row} {col} {direction}", case: lower }',
    ['only in these directions: right; down', '`` `across` `` for right', 'lower case', '\nscala\n'],
  ],
])('the page for %s states them, and its examples are right under check.yaml', async (_, config, phrases) => {
  const folder = scratch({ 'c.yaml': config, 'out/.keep': '' });
  expect((await folder.run(HANDOUT)).status).toBe(0);
  for (const phrase of phrases) expect(folder.read('h/assignment.md')).toContain(phrase);
  const examples = folder.list('h/examples').filter((file) => file.endsWith('.in'));
  expect(examples.length).toBeGreaterThan(1);
  for (const file of examples) {
    const [input, answers] = [`h/examples/${file}`, `h/examples/${file.replace('.in', '.ans')}`];
    const args = ['validate', input, answers, 'out', '--config', 'h/check.yaml'];
    expect((await folder.run(args, { input: folder.read(answers) })).status).toBe(42);
  }
});

test('nothing secret is given away', async () => {
  const folder = scratch({
    'secret-tests/secret-trap.in': '1\n6\nSECRET\n1\nSECRET\n',
    'c.yaml': `# The seed is secret-seed.
tests: secret-tests
out: secret-marks
roster: secret.csv
queue: redis://:secret@localhost
time-limit: 2
rubric: { weights: { secret-trap: 5, borders: 2, repeats: 3 }, hidden: [secret-trap, repeats, wrap-diagonal], slips: 0.5 }
overrides: { secret-student: { score: 1, note: secret } }
replies: { secret-student: { typed: [secret] } }
`,
  });
  await folder.run(HANDOUT);
  expect(everything(folder)).not.toMatch(/secret|repeats|wrap-diagonal/i);
  expect(parse(folder.read('h/check.yaml'))).toEqual({
    assignment: 'solver',
    'time-limit': 2,
    'memory-limit': 256,
    rubric: { slips: 0.5, weights: { '03-borders': 2 } },
  });
});

test('no example is a test of the suite, but for the classic example', async () => {
  const folder = scratch({ 'c.yaml': '{}' });
  await folder.run(HANDOUT);
  await folder.run(['suite', '--out', 'tests', '--seed', '1']);
  const examples = folder.list('h/examples').map((file) => folder.read(`h/examples/${file}`));
  expect(folder.list('tests').filter((file) => examples.includes(folder.read(`tests/${file}`)))).toEqual([
    '01-example.ans',
    '01-example.in',
  ]);
});

test("the generator's page lists the checks that count and are not hidden, and its example is true", async () => {
  const folder = scratch({
    'c.yaml': 'assignment: generator\nrubric: { weights: { word-list: 2, english-fill: 1 }, hidden: [english-fill] }',
  });
  await folder.run(HANDOUT);
  expect(folder.read('h/assignment.md')).toMatch(/`located` tests.*`word-list` tests .*\(weight 2\)/s);
  expect(everything(folder)).not.toMatch(/english|orientation/i);
  const run = folder.read('h/examples/run.txt');
  const places = [...run.matchAll(/(\w+) starts at row (\d+), column (\d+)/g)];
  const grid = run.trim().split('\n').slice(-10).join('\n').replaceAll(' ', '');
  folder.write('p.txt', `10 10\n${grid}\n10\n${places.map(([, word]) => word).join('\n')}\n`);
  expect((await folder.run(['solve', 'p.txt', '--no-wrap'])).stdout).toBe(
    places.map(([, , row, col]) => `${row - 1} ${col - 1}\n`).join(''),
  );
});

test('a page is written again, but not over an edited one, nor over the config', async () => {
  const folder = scratch({ 'c.yaml': '{}' });
  await folder.run(HANDOUT);
  expect((await folder.run([...HANDOUT, '--no-wrap'])).status).toBe(0);
  expect((await folder.run(['handout', '--out', 'h', '--config', 'h/check.yaml'])).stderr).toContain('would replace');
  const edited = `Due on Friday.\n\n${folder.read('h/assignment.md')}`;
  folder.write('h/assignment.md', edited);
  expect((await folder.run(HANDOUT)).stderr).toContain('has been edited');
  expect(folder.read('h/assignment.md')).toBe(edited);
});
