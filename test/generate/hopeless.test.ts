import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../src/index.js';
import { ROOT } from '../support/command.js';

const BIRDS = readFileSync(join(ROOT, 'data/themes/birds.txt'), 'utf8').trim().split('\n');
const square = (side) => ({ rows: side, cols: side });

test.each([
  ['a far too small grid', BIRDS, square(10)],
  ['a rather small one', BIRDS, square(13)],
  ['a shape', BIRDS, { ...square(16), shape: 'heart' }],
  ['two directions', BIRDS, { ...square(13), difficulty: 'easy' }],
  ['diagonals', BIRDS, { ...square(13), directions: ['NE', 'SE'] }],
  ['one direction', BIRDS.slice(0, 20), { ...square(9), directions: ['E'] }],
  ['a message that the words leave no room for', BIRDS.slice(0, 12), { ...square(10), message: 'Look up. '.repeat(9) }],
])('%s is refused, with a size that works', (_, words, options) => {
  let refusal = {};
  try {
    generate(words, { ...options, seed: 1 });
  } catch (error) {
    refusal = error;
  }
  expect(refusal).toMatchObject({
    code: 'no-room',
    message: expect.stringContaining(`\`size: ${refusal.values?.rows}\` works`),
  });
  expect(generate(words, { ...options, ...refusal.values, seed: 1 }).words).toHaveLength(words.length);
});
