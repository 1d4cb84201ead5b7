// `wordsearch-batch/node`, as built.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../dist/lib/index.mjs';
import * as library from '../dist/lib/node.mjs';
import { classroom, has, PASSES, processesNamed, slowProgram, TINY, uniqueName, zipOf } from './grade/support.js';
import { EXAMPLE, EXAMPLE_ANSWERS, ROOT, scratch, until } from './support/command.js';

const { solveFiles, generateFiles, makeBook, gradeClass } = library;
const FRUIT = 'pear\nplum\nlime\nquince\ndamson\n';
const SLOW = `40\n40\n${`${'A'.repeat(40)}\n`.repeat(40)}20\n${`${'A'.repeat(20)}B\n`.repeat(20)}`;
const many = (count, content) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`in/${n}.txt`, content]));

test('it exports the jobs, and the same InputError as the core', () => {
  expect(Object.keys(library).sort()).toEqual(['InputError', 'generateFiles', 'gradeClass', 'makeBook', 'solveFiles']);
  expect(library.InputError).toBe(InputError);
});

test('a folder is solved on the pool, with progress, warnings and failures', async () => {
  const legacy = Buffer.from('CAF\xc9\nXXXX\n\ncaf\xe9\n', 'latin1');
  const folder = scratch({ ...many(100, EXAMPLE), 'in/bad.txt': '2\n2\nAB\nC\n1\nAB\n', 'in/old.txt': legacy });
  const [steps, warnings] = [[], []];
  const summary = await solveFiles([folder.path('in')], {
    out: folder.path('out'),
    onProgress: (step) => steps.push(step),
    warn: (message) => warnings.push(message),
  });
  expect(summary).toMatchObject({ puzzles: 101, words: 801, found: 601, failed: 1, output: '' });
  expect(summary.failures).toMatchObject([{ file: folder.path('in/bad.txt'), line: 4, code: 'bad-input' }]);
  expect(folder.read('out/99.ans')).toBe(EXAMPLE_ANSWERS);
  expect([steps[0], steps.at(-1)]).toEqual([0, 102].map((done) => ({ done, total: 102, unit: 'files' })));
  expect(warnings).toEqual([expect.stringMatching(/old\.txt:1: .*Windows-1252.*`encoding`$/)]);
});

test('without `out`, the results come back as the command prints them', async () => {
  const folder = scratch({ 'a.txt': EXAMPLE, 'fruit.txt': FRUIT });
  expect((await solveFiles(folder.path('a.txt'))).output).toBe(EXAMPLE_ANSWERS);
  const { output, seed } = await generateFiles(folder.path('fruit.txt'), { size: 9, directions: ['E', 'S'] });
  expect(output).toBe(
    (await folder.run(['generate', 'fruit.txt', '--size=9', '--directions=E,S', `--seed=${seed}`])).stdout,
  );
});

test('jobs at the same time in one folder do not disturb each other, and make what the command makes', async () => {
  const folder = scratch({ 'fruit.txt': FRUIT, 'book.json': '{"lists": "fruit.txt", "out": "b.pdf", "seed": 2}' });
  const [first] = await Promise.all([
    makeBook([folder.path('fruit.txt')], { out: folder.path('a.pdf'), count: 3, seed: 1, largePrint: true }),
    makeBook([], { config: folder.path('book.json'), count: 3, seed: undefined }),
    generateFiles([folder.path('fruit.txt')], { out: folder.dir, count: 3, format: 'json' }),
  ]);
  await folder.run('book fruit.txt --out c.pdf --count 3 --seed 1 --large-print'.split(' '));
  await folder.run('book fruit.txt --out d.pdf --count 3 --seed 2'.split(' '));
  expect(first).toMatchObject({ puzzles: 3, pages: 8, seed: 1, volumes: [{ cover: { spine: 0.018 } }] });
  expect(folder.read('a.pdf') === folder.read('c.pdf') && folder.read('b.pdf') === folder.read('d.pdf')).toBe(true);
  expect(folder.list().filter((name) => name.startsWith('fruit-'))).toHaveLength(3);
});

test.each([
  ['an input that is no path', () => solveFiles([5]), /inputs must be/],
  ['no input', () => solveFiles([]), /no input/],
  ['options that are no object', () => solveFiles('a', null), /must be an object/],
  ['an unknown option', () => solveFiles('a', { skip_existing: true }), /`skip_existing` is not an option/],
  ['a switch that is no boolean', () => solveFiles('a', { wrap: 'no' }), /`wrap` is on or off/],
  ['a count that is a fraction', () => generateFiles('a', { count: 1.5 }), /`count` must be a whole number/],
  ['options that clash', () => solveFiles('a', { all: true }), /`all` does not fit.*`format: "json"`/],
  ['a callback that is none', () => solveFiles('a', { warn: 'loudly' }), /`warn` must be a function/],
  ['a signal that is none', () => solveFiles('a', { signal: {} }), /AbortSignal/],
  ['a missing option', () => makeBook([], {}), /add `out`/],
  ['no options', () => gradeClass('class'), /must be an object/],
])('%s is an InputError that names no flag', async (_name, call, message) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ code: 'bad-option', message: expect.stringMatching(message) });
  expect(error.message).not.toContain('--');
});

test('a failure has its code and values, and a book that fails says which list is at fault', async () => {
  const folder = scratch({ 'fruit.txt': 'pear\nplum\nlime\nkiwi\ndate\nsloe\n', 'empty.txt': '' });
  const { failures } = await generateFiles(folder.path('fruit.txt'), { size: 4, seed: 1 });
  expect(failures).toMatchObject([
    { code: 'no-room', values: { rows: 5, cols: 5 }, message: expect.stringContaining('`size: 5` works') },
  ]);
  await expect(makeBook([folder.dir], { out: folder.path('b.pdf') })).rejects.toThrow(/no book.*\n.*empty\.txt/);
});

test.each([
  ['solveFiles', (at, more) => solveFiles(at('in'), { out: at('out'), engine: 'naive', ...more }), /\.ans$/],
  ['generateFiles', (at, more) => generateFiles(at('a.txt'), { out: at('out'), count: 1e5, ...more }), /\.(ans|txt)$/],
  ['makeBook', (at, more) => makeBook([], { out: at('out/b.pdf'), count: 500, ...more }), /^$/],
])('%s stops at a signal, and leaves only whole files', async (_name, job, whole) => {
  const folder = scratch({ ...many(300, SLOW), 'a.txt': FRUIT });
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 1 && controller.abort('enough');
  await expect(job(folder.path, { signal: controller.signal, onProgress })).rejects.toBe('enough');
  expect(folder.list().filter((name) => name.startsWith('out') && !whole.test(name))).toEqual([]);
});

test("an error in the caller's own callback reaches the caller", async () => {
  const folder = scratch(many(100, EXAMPLE));
  const onProgress = ({ done }) => done > 0 && JSON.parse('{');
  await expect(solveFiles(folder.path('in'), { out: folder.path('out'), onProgress })).rejects.toThrow(SyntaxError);
});

test.runIf(has('aborting a grading', 'bwrap'))('gradeClass stops its programs at a signal', async () => {
  const name = uniqueName();
  const room = classroom({ 'a.js': slowProgram(name, 60_000) }, { 't.in': TINY });
  const controller = new AbortController();
  const options = { tests: room.path('tests'), out: room.path('marks'), timeLimit: 60, signal: controller.signal };
  const grading = gradeClass(room.path('class'), options);
  await until(() => processesNamed(name) > 0);
  controller.abort('enough');
  await expect(grading).rejects.toBe('enough');
  await until(() => processesNamed(name) === 0);
  expect(existsSync(room.path('marks/results.json'))).toBe(false);
});

test.runIf(has("the jobs' examples", 'bwrap', 'python3'))(
  'the examples run, print nothing, install no signal handler, and let the program end',
  async () => {
    const folder = scratch({ 'tests/t.in': TINY, 'class.zip': await zipOf({ 'a.py': PASSES, 'b.rtf': '' }) });
    cpSync(join(ROOT, 'data/puzzles'), folder.path('puzzles'), { recursive: true });
    cpSync(join(ROOT, 'data/words.txt'), folder.path('themes/words.txt'));
    mkdirSync(folder.path('node_modules'));
    symlinkSync(ROOT, folder.path('node_modules/wordsearch-batch'));
    const examples = readFileSync(join(ROOT, 'src/node.ts'), 'utf8').match(/(?<=@example\n \* ).*/g);
    folder.write(
      'use.mjs',
      `import { solveFiles, generateFiles, makeBook, gradeClass } from 'wordsearch-batch/node';
      process.on('newListener', (event) => event.startsWith('SIG') && console.log(event));
      ${examples.join('\n')}
      console.log(found > 0, failures, typeof seed, pages > 30, submissions.map(({ score }) => score));`,
    );
    expect(spawnSync(process.execPath, ['use.mjs'], { cwd: folder.dir, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: 'true [] number true [ 100, null ]\n',
      stderr: '',
    });
  },
);

test('a job leaves a word out only if it can warn', async () => {
  const folder = scratch({ 'a.txt': 'C++\nJava\nRust\n' });
  const [list, out] = [folder.path('a.txt'), folder.path('a.pdf')];
  const cause = /a\.txt:1: "C\+\+" has only one letter.*give `warn`/;
  expect((await generateFiles(list)).failures).toMatchObject([{ line: 1, message: expect.stringContaining('C++') }]);
  await expect(makeBook(list, { out })).rejects.toThrow(cause);
  expect(await generateFiles(list, { warn() {} })).toMatchObject({ words: 2, failures: [] });
});
