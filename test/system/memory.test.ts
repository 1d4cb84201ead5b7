import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, EXAMPLE, EXAMPLE_ANSWERS, ROOT, scratch } from '../support/command.js';

describe('a file of many puzzles', () => {
  const COUNT = 1500;
  const puzzle = JSON.stringify({
    grid: ['CAFÉ'],
    words: ['CAFE', 'DOG', 'HEN', 'PIG'],
    title: 'x'.repeat(1600),
    note: 'x'.repeat(16_000),
  });
  const lines = `${puzzle}\n`.repeat(COUNT);
  /** Less than the file, let alone its puzzles. */
  const env = { NODE_OPTIONS: '--max-old-space-size=24' };

  test('is solved in a small heap, with its warnings cut short', async () => {
    const folder = scratch({ 'a.json': `[${Array(COUNT).fill(puzzle)}]` });
    const { status, stdout, stderr } = await folder.spawn(['solve', 'a.json', '--format', 'json'], { env }).done;
    expect([status, stdout.split('\n').length - 1]).toEqual([0, COUNT]);
    expect(stderr.trimEnd().split('\n').slice(1000)).toEqual(['warning: a.json: and 500 more warnings']);
    expect((await folder.spawn(['solve', 'a.json', '--format', 'json', '--out', 'out'], { env }).done).status).toBe(0);
    expect(folder.read('out/a.json') === stdout).toBe(true);
  });

  test('has every fault printed', async () => {
    const name = `${'a'.repeat(240)}/${'b'.repeat(240)}.jsonl`;
    const { status, stdout, stderr } = await scratch({ [name]: lines }).spawn(['proofread', name], { env }).done;
    expect([status, stdout.split('\n').length - 1]).toEqual([1, 4 * COUNT]);
    expect(stderr).toContain('1,500 puzzles, 1,500 with faults');
  });

  test('gives nothing but an error if its last puzzle is bad', async () => {
    const folder = scratch({ 'a.jsonl': `${lines}{"grid":1}\n` });
    const refusal = { status: 1, stdout: '', stderr: expect.stringMatching(/^a.jsonl:1501: "grid"/) };
    expect(await folder.run(['solve', 'a.jsonl', '--format', 'json'])).toEqual(refusal);
    expect(await folder.run(['solve', 'a.jsonl', '--format', 'json', '--out', 'out'])).toEqual(refusal);
    expect(folder.list('out')).toEqual([]);
  });
});

describe.runIf(process.platform === 'linux')('under ulimit -v', () => {
  const limited = (gib, script) => ['-c', `ulimit -v ${gib * 2 ** 20}; exec "$0" ${script}`, process.execPath, CLI];
  const run = (gib, script, options) => spawnSync('bash', limited(gib, script), { encoding: 'utf8', ...options });

  test.each([2, 4, 16])('a batch is solved on many threads in %i GiB', (gib) => {
    const puzzles = [EXAMPLE, '{"grid":["CAT"],"words":["CAT"]}'];
    const files = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`in/${n}.txt`, puzzles[n % 2]]));
    const folder = scratch(files);
    expect(run(gib, '"$1" solve in --out out --jobs 8', { cwd: folder.dir }).status).toBe(0);
    expect(folder.list('out')).toHaveLength(100);
  });

  test('input and the exit status pass through', () => {
    expect(run(8, '"$1" solve', { input: EXAMPLE }).stdout).toBe(EXAMPLE_ANSWERS);
    expect(run(8, '"$1" solve /dev/fd/5 5< <(cat)', { input: EXAMPLE }).stdout).toBe(EXAMPLE_ANSWERS);
    expect(run(8, '"$1" solve --nothing').status).toBe(2);
  });

  test('so does Ctrl-C', async () => {
    const child = spawn('bash', limited(8, '"$1" solve --all --format csv'));
    child.stdin.end(JSON.stringify({ grid: Array(100).fill('A'.repeat(100)), words: Array(1000).fill('AA') }));
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
  });

  test.each([
    ['index', "solve({ grid: ['CAT'], words: ['CAT'] })"],
    ['node', "solveFiles('data/puzzles/example.txt')"],
  ])('the library (%s) names the flag with which it works', (entry, call) => {
    const code = `import('${join(ROOT, `dist/lib/${entry}.mjs`)}').then((library) => library.${call})
      .then(() => console.log('solved'), (error) => console.log(error.name, error.message))`;
    const options = { cwd: ROOT, input: code };
    expect(run(8, '-', options).stdout).toMatch(/^InputError .*--disable-wasm-trap-handler/);
    expect(run(8, '--disable-wasm-trap-handler -', options).stdout).toBe('solved\n');
  });
});
