import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PREFIX, QUEUE } from '../../src/grade/queue/protocol.js';
import { startRedis } from '../grade/redis.js';
import { classroom, has, processesNamed, slowProgram, TINY, uniqueName } from '../grade/support.js';
import { until } from '../support/command.js';

/** A Redis, and a class of programs that each take a while. */
async function setUp(count, milliseconds) {
  const redis = await startRedis();
  const name = uniqueName();
  const programs = Array.from({ length: count }, (_, index) => [`s${index}.js`, slowProgram(name, milliseconds)]);
  const room = classroom(Object.fromEntries(programs), { 't.in': TINY });
  return {
    redis,
    room,
    grade: () => room.start(room.args(['--queue', redis.url])),
    spawnGrader: () => room.spawn(room.args(['--queue', redis.url])),
    midJob: () => until(() => processesNamed(name) > 0),
    someGraded: () => until(() => existsSync(room.path('marks/record/000002.json'))),
    async expectAllRight({ done }) {
      expect((await done).status).toBe(0);
      const { submissions } = JSON.parse(room.read('marks/results.json'));
      expect(submissions.map((one) => [one.name, one.score])).toEqual(programs.map(([file]) => [file, 100]));
    },
  };
}

describe.runIf(has('faults of the queue', 'redis-server', 'bwrap'))(
  'every submission ends with exactly one result',
  () => {
    test('when a worker is killed in mid-job', async () => {
      const { redis, grade, midJob, expectAllRight } = await setUp(2, 700);
      const doomed = await redis.spawnWorker();
      const run = grade();
      await midJob();
      doomed.kill('SIGKILL');
      await redis.worker();
      await expectAllRight(run);
    });

    test('when the grader is killed and run again, and what the first run left will expire', async () => {
      const { redis, grade, spawnGrader, someGraded, expectAllRight } = await setUp(6, 200);
      const worker = await redis.worker();
      const first = spawnGrader();
      await someGraded();
      first.kill('SIGKILL');
      const second = grade();
      await expectAllRight(second);
      expect(second.seen.stderr).toMatch(/\(\d unchanged\)/);
      // A living worker makes one key again as it idles, and gives that an expiry when it ends.
      worker.kill('SIGTERM');
      await worker.done;
      for (const key of await redis.client.keys('*')) expect([key, await redis.client.ttl(key)]).not.toEqual([key, -1]);
    });

    test('when Redis restarts empty', async () => {
      const { redis, grade, someGraded, expectAllRight } = await setUp(6, 200);
      await redis.worker();
      const run = grade();
      await someGraded();
      await redis.stop();
      await until(() => run.seen.stderr.includes('Lost Redis'));
      await redis.start();
      await expectAllRight(run);
    });

    test('when there is no worker at first: it says so, with few jobs in Redis and none for ever', async () => {
      const { redis, grade, expectAllRight } = await setUp(20, 0);
      const run = grade();
      await until(() => run.seen.stderr.includes('Waiting for a worker'));
      expect(await redis.client.llen(`${PREFIX}:${QUEUE}:wait`)).toBe(8);
      for (const key of await redis.client.keys('*')) expect(await redis.client.ttl(key)).toBeGreaterThan(0);
      await redis.worker();
      await expectAllRight(run);
    });

    test('when SIGTERM lets a worker finish what it holds', async () => {
      const { redis, grade, midJob, expectAllRight } = await setUp(1, 1000);
      const worker = await redis.worker();
      const run = grade();
      await midJob();
      worker.kill('SIGTERM');
      expect(await worker.done).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('Stopped after 1 submission'),
      });
      await expectAllRight(run);
    });

    test('when a job is lost again and again: JE, not a zero', async () => {
      const { redis, room, grade } = await setUp(1, 0);
      const run = grade();
      await until(async () => {
        const job = await redis.client.lpop(`${PREFIX}:${QUEUE}:wait`);
        if (job) await redis.client.del(`${PREFIX}:${QUEUE}:${job}`);
        return run.hasEnded;
      });
      expect([room.verdicts(), room.scores()]).toEqual([{ 's0.js': 'JE' }, { 's0.js': null }]);
    });
  },
);

describe.runIf(has('stopping the queue', 'redis-server', 'bwrap'))('stopping', () => {
  test.each([1, 6])('Ctrl-C takes a run out of Redis when %i of its six jobs have arrived', async (count) => {
    const { redis, grade } = await setUp(6, 0);
    const run = grade();
    // With no pause between looks, the signal can come while the other jobs are on their way.
    while ((await redis.client.llen(`${PREFIX}:${QUEUE}:wait`)) < count);
    run.kill('SIGINT');
    expect((await run.done).status).toBe(130);
    expect(await redis.client.keys('*')).toEqual([]);
  });

  test('SIGTERM ends a worker whose Redis has gone', async () => {
    const redis = await startRedis();
    const worker = await redis.spawnWorker();
    await redis.stop();
    await until(() => worker.seen.stderr.includes('Lost Redis'));
    worker.kill('SIGTERM');
    expect((await worker.done).status).toBe(0);
  });
});
