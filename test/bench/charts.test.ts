import { expect, test } from 'vitest';
import { lineChart } from '../../src/bench/chart.js';

test('a value that would touch its neighbour on the axis gets no label', () => {
  const points = [1, 10, 100, 1000, 10_000].map((value) => [value, 1 / value]);
  const labelsOf = (panels) =>
    lineChart('', '', panels, [{ name: 'indexed', points: panels.map(() => points) }]).match(/(?<=>)[\d,]+(?=<)/g);
  expect(labelsOf(['a'])).toEqual(['1', '10', '100', '1,000', '10,000']);
  expect(labelsOf(['a', 'b', 'c']).slice(0, 5)).toEqual(['1', '10', '100', '1,000', '1']);
});
