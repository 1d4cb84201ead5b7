import { expect, test } from 'vitest';
import { readPuzzles } from '../../src/formats/read/puzzles.js';
import { arrangeNotebook } from '../../src/programs/notebook.js';
import { readList } from '../support/lists.js';

const PUZZLE = '{"grid":["CAT"],"words":["CAT"]}';

test('JSON past a limit is refused', () => {
  const over = (limit) => expect.objectContaining({ code: 'over-limit', values: { limit, actual: limit + 1 } });
  const having = (extra) => `${PUZZLE.slice(0, -1)},"x":${extra}}`;
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(readPuzzles(having(nested(99)))).toHaveLength(1);
  expect(readPuzzles(having(`"${nested(200)}"`))).toHaveLength(1);
  expect(() => readPuzzles(having(nested(100)))).toThrow(over(100));
  expect(() => readList(nested(101))).toThrow(over(100));
  expect(() => arrangeNotebook({ path: 'a.ipynb', bytes: Buffer.from(nested(101)) }, [], [])).toThrow(over(100));
  expect(() => readPuzzles(having(`[${'[],'.repeat(3e6)}0]`))).toThrow(over(3e6));
  expect(() => readPuzzles(having(`[${'0,'.repeat(8e6)}0]`))).toThrow(over(8e6));
  expect(() => readPuzzles('{"grid":["A"],"words":[]}\n'.repeat(100_001))).toThrow(over(100_000));
});
