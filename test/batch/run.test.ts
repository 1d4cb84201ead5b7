import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { runBatch } from '../../src/batch/run.js';
import { FatalError, InputError } from '../../src/puzzle/errors.js';
import { ROOT, scratch } from '../support/command.js';

/** Builds a worker whose step is `body`, with `item` and `settings` in scope. */
function worker(body, prelude = '') {
  const outfile = scratch().path('worker.mjs');
  const contents = `import { serve } from './src/batch/worker.ts'; import { FatalError, InputError } from './src/puzzle/errors.ts';
    ${prelude}; export default serve((settings) => (item) => { ${body} });`;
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
      makeQuickStep: (settings) => (item) => (item % 100 === 99 ? undefined : doubling(settings)(item)),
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
