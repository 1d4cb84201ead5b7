import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { freePort, startRedis } from '../grade/redis.js';
import { classroom, has, processesNamed, slowProgram, TINY, uniqueName } from '../grade/support.js';
import { ROOT, until } from '../support/command.js';

/** A Redis with the user that the manual gives, and the flags that reach it as that user. */
async function setUp() {
  const redis = await startRedis();
  const [rule] = /^ACL SETUSER .*/m.exec(readFileSync(join(ROOT, 'docs/queue.md'), 'utf8'));
  await redis.client.call(...rule.split(' '));
  return { redis, flags: ['--queue', `redis://wordsearch:PASSWORD@127.0.0.1:${redis.port}`] };
}

/** Waits until each process has said `text`, and fails if one ends first. */
async function said(text, ...runs) {
  for (const run of runs) {
    await until(() => run.seen.stderr.includes(text) || run.hasEnded);
    expect(run.seen.stderr.slice(0, 2000)).toContain(text);
  }
}

const causes = ({ seen }) => Array.from(seen.stderr.matchAll(/refuses commands \((\w+)/g), ([, code]) => code);

describe.runIf(has('refusals of Redis', 'redis-server', 'bwrap'))('when Redis refuses commands', () => {
  test('in mid-run, both sides give each cause once, and go on when it has passed', async () => {
    const { redis, flags } = await setUp();
    const name = uniqueName();
    const room = classroom({ 'a.js': slowProgram(name, 500), 'b.js': slowProgram(name, 0) }, { 't.in': TINY });
    const worker = await redis.worker([...flags, '--jobs', '1']);
    const grader = room.start(room.args(flags));
    await until(() => processesNamed(name) > 0);
    await redis.client.config('SET', 'maxmemory', 1);
    await said('OOM', worker, grader);
    await redis.client.config('SET', 'min-replicas-to-write', 1);
    await redis.client.config('SET', 'maxmemory', 0);
    await said('NOREPLICAS', worker, grader);
    await redis.client.config('SET', 'min-replicas-to-write', 0);
    expect((await grader.done).status).toBe(0);
    expect(room.scores()).toEqual({ 'a.js': 100, 'b.js': 100 });
    await said('accepts commands again', worker, grader);
    for (const side of [worker, grader]) {
      expect(causes(side)).toEqual(['OOM', 'NOREPLICAS']);
      expect(side.seen.stderr.match(/accepts commands again/g)).toHaveLength(1);
    }
    const [, refused] = /total_error_replies:(\d+)/.exec(await redis.client.info('stats'));
    expect(Number(refused)).toBeLessThan(200);
  });

  test('for too long, the grader gives up and says how to go on', async () => {
    const { redis, flags } = await setUp();
    const room = classroom({ 'a/t.out': '0 0\n' }, { 't.in': TINY });
    const grader = room.start(room.args(flags), { queueTimers: { outage: 2000 } });
    await said('Waiting for a worker', grader);
    await redis.client.config('SET', 'maxmemory', 1);
    expect(await grader.done).toMatchObject({ status: 1, stderr: expect.stringMatching(/OOM.*run this again/) });
  });

  test.each([
    ['READONLY', 'SIGTERM', 0, async () => ['REPLICAOF', '127.0.0.1', await freePort()]],
    ['NOPERM', 'SIGINT', 130, () => ['ACL', 'SETUSER', 'wordsearch', '-@scripting']],
  ])('with %s from the start, a grader fails and a worker waits until %s', async (code, signal, status, command) => {
    const { redis, flags } = await setUp();
    await redis.client.call(...(await command()));
    const room = classroom({ 'a/t.out': '0 0\n' }, { 't.in': TINY });
    const grader = room.start(room.args(flags));
    const worker = await redis.spawnWorker(flags);
    expect(await grader.done).toMatchObject({ status: 1, stderr: expect.stringContaining(code) });
    await said(code, worker);
    worker.kill(signal);
    expect((await worker.done).status).toBe(status);
    expect(causes(worker)).toEqual([code]);
  });
});
