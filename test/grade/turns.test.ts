import { setImmediate as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns, tellingClock } from '../../src/grade/turns.js';
import { until } from '../support/command.js';

test('one job examines one submission at a time, in order, whether they fail or not', async () => {
  const [turns, events] = [new Turns(1), []];
  const work = (name) => async () => {
    events.push(`${name} begins`);
    await pause();
    events.push(`${name} ends`);
    if (name === 'a') throw new Error('no good');
  };
  const settled = await Promise.allSettled(['a', 'b'].map((name) => turns.take(work(name))));
  expect(settled.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(events).toEqual(['a begins', 'a ends', 'b begins', 'b ends']);
});

test('others go ahead while some wait for the clock, up to three for a job', async () => {
  const turns = new Turns(1);
  let [sleeping, most, isOver] = [0, 0, false];
  async function work() {
    most = Math.max(most, ++sleeping);
    while (!isOver) await tellingClock(turns.sleeping).sleep(20);
    sleeping--;
  }
  const all = Promise.all(Array.from({ length: 5 }, () => turns.take(work)));
  await until(() => sleeping === 3);
  await tellingClock(new Int32Array(1)).sleep(100);
  isOver = true;
  await all;
  expect(most).toBe(3);
});
