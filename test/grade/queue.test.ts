import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Queue } from 'bullmq';
import { describe, expect, test } from 'vitest';
import { packageVersion } from '../../src/batch/package.js';
import { digest } from '../../src/grade/digest.js';
import { PREFIX, QUEUE, repliesKey, runKey, testsKey } from '../../src/grade/queue/protocol.js';
import { parseAddress } from '../../src/options/queue-address.js';
import { EXAMPLE_ANSWERS, ROOT, scratch } from '../support/command.js';
import { freePort, startRedis } from './redis.js';
import { classroom, has, sample, TINY } from './support.js';

/** A copy of the built package, of another version or without some of its dependencies. */
function installation({ version = packageVersion(), without = [] }) {
  const copy = scratch({ 'package.json': JSON.stringify({ type: 'module', version }) });
  cpSync(join(ROOT, 'dist/lib'), copy.path('dist/lib'), { recursive: true });
  mkdirSync(copy.path('node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules')))
    if (!without.includes(name)) symlinkSync(join(ROOT, 'node_modules', name), copy.path(`node_modules/${name}`));
  return (room, args) => room.spawn(args, { cli: copy.path('dist/lib/cli.js') }).done;
}

test('an address gives up its password to Redis alone', () => {
  expect(parseAddress('rediss://me:p%40ss@queue.example:7000/2', '--queue')).toEqual({
    host: 'queue.example',
    port: 7000,
    db: 2,
    username: 'me',
    password: 'p@ss',
    tls: { servername: 'queue.example' },
    shown: 'rediss://queue.example:7000/2',
  });
  for (const url of ['http://:hunter2@h', 'redis://me:12/hunter2@h', 'redis://:hunter2%@h', 'hunter2'])
    expect(() => parseAddress(url, '--queue')).toThrow(/^(?!.*hunter2)--queue must look like/);
});

test('a worker has no default address', async () => {
  expect((await scratch().run(['worker'])).status).toBe(2);
});

test.runIf(has('a partial install', 'symbolic links'))(
  'without the optional packages local grading works, and a queue names the install command',
  async () => {
    const run = installation({ without: ['bullmq', 'ioredis'] });
    const room = classroom({ 'a/example.out': EXAMPLE_ANSWERS });
    expect((await run(room, room.args([]))).status).toBe(0);
    expect((await run(room, room.args(['--queue', `redis://127.0.0.1:${await freePort()}`]))).stderr).toContain(
      'npm install bullmq@6 ioredis@6',
    );
  },
);

test('with no Redis at the start, both commands fail at once, without the password', async () => {
  const room = classroom({ 'a/example.out': EXAMPLE_ANSWERS });
  const port = await freePort();
  const flags = ['--queue', `redis://:hunter2@127.0.0.1:${port}`];
  for (const args of [room.args(flags), ['worker', '--no-sandbox', ...flags]]) {
    const { status, stderr } = await room.run(args);
    expect(status).toBe(1);
    expect(stderr).toContain(`cannot use Redis at redis://127.0.0.1:${port}`);
    expect(stderr).not.toContain('hunter2');
  }
});

describe.runIf(has('the queue', 'redis-server', 'bwrap'))('through a queue', () => {
  test('two runs share the workers, get what a local run gets, and leave nothing behind', async () => {
    const redis = await startRedis();
    const workers = await Promise.all([redis.worker(), redis.worker()]);
    const room = classroom({
      'correct.js': sample('correct.js'),
      'one-based.js': sample('correct.js').replace(/\{([rc])\}/g, '{$1 + 1}'),
      'broken.js': 'let = = 1',
      'crash.js': 'process.exit(3)',
      'answers/example.out': EXAMPLE_ANSWERS,
      'essay.pdf': '',
    });
    const through = (out, ...flags) => room.start(room.args(['--queue', redis.url, ...flags], 'class', out)).done;
    const [first] = await Promise.all([through('first'), through('second', '--time-limit', '3')]);
    const local = await room.grade();
    expect([first.status, first.stdout]).toEqual([local.status, local.stdout]);
    expect(room.results('first')['one-based.js'].hints).toEqual(['one-based']);
    for (const file of ['grades.csv', ...room.list('marks/feedback').map((name) => `feedback/${name}`)])
      for (const out of ['first', 'second']) expect(room.read(`${out}/${file}`)).toBe(room.read(`marks/${file}`));
    for (const { kill } of workers) kill('SIGTERM');
    await Promise.all(workers.map(({ done }) => done));
    const settings = `${PREFIX}:${QUEUE}:meta`;
    const others = async () => (await redis.client.keys('*')).filter((key) => key !== settings);
    await expect.poll(others, { timeout: 5000 }).toEqual([]);
    expect(await redis.client.ttl(settings)).not.toBe(-1);
  });

  test("a worker follows the grader's rules", async () => {
    const redis = await startRedis();
    await redis.worker();
    const given = JSON.stringify('1x3\nCAT\nCAT\n');
    const print = (line) => `if (require('fs').readFileSync(0, 'utf8') === ${given}) console.log('${line}');`;
    const room = classroom({ 'right.js': print('1 1 across'), 'wrong.js': print('1 1 back') }, { 't.in': TINY });
    const rules = { first: 1, input: '{rows}x{cols}\n{grid}\n{words}', answer: '{row} {col} {direction}' };
    room.write('c.json', JSON.stringify({ rules: { ...rules, directions: { E: 'across', W: 'back' } } }));
    await room.grade(['--queue', redis.url, '--config', 'c.json']);
    expect(room.scores()).toEqual({ 'right.js': 100, 'wrong.js': 0 });
  });

  test('the grader cannot switch off the sandbox of a worker', async () => {
    const redis = await startRedis();
    await redis.worker();
    const room = classroom({}, { 't.in': TINY });
    room.write(
      'class/a.js',
      `try { require('fs').writeFileSync('${room.path('escaped')}', ''); } catch { console.log('0 0'); }`,
    );
    expect((await room.grade(['--queue', redis.url, '--no-sandbox'])).stderr).toContain('--no-sandbox has no effect');
    expect([room.scores(), existsSync(room.path('escaped'))]).toEqual([{ 'a.js': 100 }, false]);
  });

  test('a worker refuses a job that is not as it should be, and goes on working', async () => {
    const redis = await startRedis();
    await redis.worker();
    const queue = new Queue(QUEUE, { connection: redis.client, prefix: PREFIX });
    const run = randomUUID();
    const store = async (grid) => {
      const text = JSON.stringify([{ name: 't', data: { grid, words: ['CAT'], wrap: true } }]);
      await redis.client.set(testsKey(digest(text)), text);
      return digest(text);
    };
    await redis.client.set(runKey(run), '');
    const settings = { assignment: 'solver', timeLimit: 1, memoryLimit: 64 };
    const files = [{ path: 't.out', base64: btoa('0 0') }];
    const good = { version: packageVersion(), run, task: 0, tests: await store(['CAT']), wanted: [0], settings, files };
    const answer = async (changes) => {
      await queue.add('submission', { ...good, ...changes });
      return JSON.parse((await redis.client.blpop(repliesKey(run), 30))[1]);
    };
    await queue.add('submission', 'nonsense');
    for (const changes of [
      { sandbox: false },
      { settings: { ...settings, sandbox: false } },
      { settings: { ...settings, timeLimit: 1e9 } },
      { files: [{ path: '../a.js', base64: '' }] },
      { settings: { ...settings, assignment: 'essay' } },
      { wanted: [1] },
      { tests: await store(['CAT', 'RAGGED']) },
    ])
      expect((await answer(changes)).examined.problem).toEqual({
        verdict: 'JE',
        message: expect.stringContaining('refused'),
      });
    expect(await answer({ tests: digest('none') })).toEqual({ kind: 'no-tests', task: 0 });
    expect((await answer({})).examined.tests).toMatchObject([{ verdict: 'AC' }]);
  });

  test('a worker of another version stops the run with both versions named', async () => {
    const redis = await startRedis();
    await redis.worker();
    const room = classroom({ 'a/example.out': EXAMPLE_ANSWERS });
    const { status, stderr } = await installation({ version: '0.0.1' })(room, room.args(['--queue', redis.url]));
    expect(status).toBe(1);
    expect(stderr).toContain(`is wordsearch ${packageVersion()}, but this is 0.0.1`);
  });
});
