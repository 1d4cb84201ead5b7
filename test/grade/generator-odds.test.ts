import { describe, expect, test } from 'vitest';
import { Random } from '../../src/generate/random.js';
import * as odds from '../../src/grade/assignments/generator/odds.js';
import { replayPath, sightingsIn } from '../../src/grade/assignments/generator/replay.js';
import { MOST_MADE_UP, madeUpWords, ordinaryWords, roomFor } from '../../src/grade/assignments/generator/words.js';

const BOUND = 1e-5;
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const SIZES = [5, 6, 7, 8, 10, 15, 30];
const reversed = (word) => [...word].reverse().join('');

test.each(SIZES)('no word for a square of %i can be taken for another', (size) => {
  const lists = [madeUpWords(size, MOST_MADE_UP), ...EIGHT.map((turn) => ordinaryWords(size, turn, 12))];
  for (const words of lists) expect(new Set([...words, ...words.map(reversed)]).size).toBe(2 * words.length);
});

test('random: a word is too unlikely to stay put', () => {
  const size = 5;
  const { length } = ordinaryWords(size, 0).at(-1);
  const likeliest = 1 / (8 * (size - length + 1) ** 2);
  expect(likeliest ** odds.LATER_SECONDS).toBeLessThan(BOUND);
});

describe('directions', () => {
  test('the chance of failing, worked out exactly', () => {
    // Four directions are as rare as is allowed for. A state is the set of those seen so far.
    const shares = EIGHT.map((one) => (one % 2 ? odds.RAREST_DIRECTION : 1 / 4 - odds.RAREST_DIRECTION));
    let states = [1];
    let failed = 0;
    for (let words = 1; words <= odds.wordsNeeded(1); words++) {
      const next = Array(256).fill(0);
      for (const [seen, chance] of states.entries())
        for (const one of EIGHT) next[seen | (1 << one)] += chance * shares[one];
      states = next.map((chance, seen) => {
        const missing = EIGHT.filter((one) => !(seen & (1 << one))).length;
        if (missing === 0 || missing === 8 || words < odds.wordsNeeded(missing)) return chance;
        failed += chance;
        return 0;
      });
    }
    expect(failed).toBeGreaterThan(0);
    expect(failed).toBeLessThan(BOUND);
  });

  test('the fewer directions are missing, the more words it takes to tell', () => {
    expect(EIGHT.slice(1).map(odds.wordsNeeded)).toEqual([501, 266, 182, 136, 106, 83, 65]);
  });

  const WAYS = ['direction first', 'place first', 'rejection', 'no overwriting'];
  test.each(WAYS)('none is rarer than is allowed for, when placing by %s', (way) => {
    const random = new Random(way);
    for (const [size, crowding] of [
      [5, 1],
      [5, 4],
      [8, 1],
      [8, 4],
      [10, 4],
      [30, 1],
    ]) {
      const words = madeUpWords(size, Math.min(MOST_MADE_UP, crowding * roomFor(size)));
      const seen = [];
      while (seen.length < 1500) {
        const cells = Array(size * size).fill('-');
        for (const word of words) {
          let [direction, row, col] = [8, size, size].map((limit) => random.below(limit));
          for (let tries = 0; tries < 100; tries++) {
            const path = replayPath(size, row, col, direction, word.length);
            if (path && (way !== 'no overwriting' || path.every((cell, at) => ['-', word[at]].includes(cells[cell])))) {
              for (const [at, cell] of path.entries()) cells[cell] = word[at];
              break;
            }
            if (way !== 'direction first') direction = random.below(8);
            if (way !== 'place first') [row, col] = [random.below(size), random.below(size)];
          }
        }
        seen.push(...sightingsIn({ size, cells }, words).map(({ direction }) => direction));
      }
      const rarest = Math.min(...EIGHT.map((one) => seen.filter((other) => other === one).length));
      expect(rarest / seen.length, `size ${size}, ${words.length} words`).toBeGreaterThan(odds.RAREST_DIRECTION);
    }
  });
});

/** The chances of each verdict, if it is asked for after every letter. */
function fillVerdicts(share) {
  const chances = { true: 0, false: 0 };
  let open = [1];
  for (let letters = 1; letters <= 1000; letters++) {
    open = [...open, 0].map((chance, common) => {
      const reached = chance * (1 - share) + (open[common - 1] ?? 0) * share;
      const verdict = odds.isEnglish(letters, common, 26);
      if (verdict === undefined) return reached;
      chances[verdict] += reached;
      return 0;
    });
  }
  return chances;
}

test('english-fill: the chances of a wrong verdict, worked out exactly', () => {
  for (const share of [odds.ENGLISH_SHARE, 0.7]) expect(fillVerdicts(share).false).toBeLessThan(BOUND);
  expect(fillVerdicts(odds.EVEN_SHARE).false).toBeGreaterThan(0.9999);
  expect(odds.isEnglish(200, 200, 1)).toBe(false);
});

test('fill: random letters are not predictable, and one letter a row or the alphabet is', () => {
  const random = new Random('filler');
  for (let tries = 0; tries < 2000; tries++)
    expect(odds.isPredictable(Array.from({ length: 40 }, () => random.pick([...'EEETTAAOINSHR'])))).toBe(false);
  for (const filler of ['X'.repeat(19), [...'QWERT'].map((one) => one.repeat(12)).join(''), 'ABCDEFG'.repeat(4)])
    expect(odds.isPredictable([...filler])).toBe(true);
});
