import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { NOT_QUICK } from '../../src/batch/lane.js';
import { runBatch } from '../../src/batch/run.js';
import { FatalError, InputError } from '../../src/puzzle/errors.js';
import { ROOT, scratch } from '../support/command.js';

/** Builds a worker whose step is `body`, with `item` and `settings` in scope. */
function worker(body, prelude = '') {
  const outfile = scratch().path('worker.mjs');
  const contents = `import { serve } from './src/batch/worker.ts'; import { FatalError, InputError } from './src/puzzle/errors.ts';
    ${prelude}; export default serve((settings) => (item, counts) => { ${body} });`;
  buildSync({ stdin: { contents, resolveDir: ROOT }, outfile, bundle: true, format: 'esm', platform: 'node' });
  return outfile;
}

const onPool = (file) => ({ worker: file, milliseconds: Infinity });

async function outcomes(how, count) {
  const seen = [];
  const items = Array.from({ length: count }, (_, index) => index);
  await runBatch({
    ...how,
    jobs: 2,
    context: { signal: new AbortController().signal, blocking: async (work) => work() },
    items,
    settings: { factor: 2 },
    ordered: true,
    advance: () => {},
    onOutcome: (outcome) => void seen.push(outcome),
  });
  return seen;
}

function doubling(settings) {
  return (item) => {
    if (item === 7) throw new InputError('no good', 3);
    return item * settings.factor;
  };
}

test.each([
  [
    'long work, on the pool',
    () => onPool(worker("if (item === 7) throw new InputError('no good', 3); return item * settings.factor;")),
  ],
  [
    'long work, shared with this thread until an item is not quick',
    () => ({
      ...onPool(worker("if (item === 7) throw new InputError('no good', 3); return item * settings.factor;")),
      makeQuickStep: (settings) => (item) => (item % 100 === 99 ? NOT_QUICK : doubling(settings)(item)),
    }),
  ],
  ['short work, on this thread', () => ({ makeStep: doubling, milliseconds: 10 })],
])('of %s, results and failures come back as data, in order', async (_name, how) => {
  const expected = Array.from({ length: 500 }, (_, item) =>
    item === 7 ? { failure: { code: 'bad-input', values: {}, sentence: 'no good', line: 3 } } : { result: 2 * item },
  );
  expect(await outcomes(how(), 500)).toEqual(expected);
});

test('a worker that dies fails only the item that killed it', async () => {
  const seen = await outcomes(onPool(worker('if (item === 150 || item === 151) process.exit(1); return item;')), 400);
  expect(seen.map(({ result, failure }) => result ?? failure.sentence.slice(0, 15))).toEqual(
    seen.map((_, item) => (item === 150 || item === 151 ? 'the worker died' : item)),
  );
  expect(seen).toHaveLength(400);
});

const BATCH = {
  jobs: 2,
  settings: {},
  context: { signal: new AbortController().signal, blocking: async (work) => work() },
};
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

test('with nothing to tell, each item is counted once, even if a worker dies beside it', async () => {
  const body = 'if (item % 1000 === 500) process.exit(1); counts[0]++; counts[1] += item;';
  const [failed, steps] = [[], []];
  const counts = await runBatch({
    ...BATCH,
    ...onPool(worker(body)),
    items: upTo(3000),
    ordered: false,
    advance: (count) => steps.push(count),
    onOutcome: (_, item) => void failed.push(item),
  });
  expect(failed.sort((a, b) => a - b)).toEqual([500, 1500, 2500]);
  expect(counts.slice(0, 2)).toEqual([2997, (2999 * 3000) / 2 - 4500]);
  expect(steps.reduce((sum, count) => sum + count)).toBe(3000);
});

test('workers wait for a slow reader', async () => {
  let [done, doneWhileWaiting] = [0, 0];
  await runBatch({
    ...BATCH,
    ...onPool(worker('return item')),
    items: upTo(5000),
    ordered: true,
    advance: (count) => (done += count),
    async onOutcome(_, item) {
      if (item > 0) return;
      await new Promise((resolve) => setTimeout(resolve, 300));
      doneWhileWaiting = done;
    },
  });
  expect([doneWhileWaiting < 500, done]).toEqual([true, 5000]);
});

test('work that was thought to be short goes on in the pool, in order', async () => {
  const slow = () => (item) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250) && `here ${item}`;
  const seen = await outcomes({ worker: worker('return "there " + item'), makeStep: slow, milliseconds: 10 }, 20);
  expect(seen.map(({ result }) => Number(result.split(' ')[1]))).toEqual(upTo(20));
  expect([seen[0].result, seen[19].result]).toEqual(['here 0', 'there 19']);
});

test.each([
  ['throws', () => worker('return item', "throw new Error('broken')")],
  ['exits', () => worker('return item', 'process.exit(3)')],
  ['is missing', () => scratch().path('missing.mjs')],
])('a worker that %s as it loads is an error, not a hang', async (_name, file) => {
  await expect(outcomes(onPool(file()), 100)).rejects.toThrow(/a worker cannot start/);
});

test('a fatal error ends the batch', async () => {
  const file = worker("if (item >= 20) throw new FatalError('the disk is full'); return item;");
  await expect(outcomes(onPool(file), 1000)).rejects.toEqual(new FatalError('the disk is full'));
});
