import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeDirections } from '../../src/book/how-to-play.js';
import { evenKeyPages } from '../../src/book/key-page.js';
import { paginate } from '../../src/book/pagination.js';
import { DEFAULT_TRIM, leastGutter, pageCountWarning, parseTrim, trimWarning } from '../../src/book/print-rules.js';
import { risingLevels } from '../../src/book/slots.js';
import { drawStack } from '../../src/draw/blocks.js';
import { arrangeWords, listBlock } from '../../src/draw/word-columns.js';
import { WORDINGS } from '../../src/draw/wording/phrase.js';
import { offensiveWords } from '../../src/formats/read/offensive-lists.js';
import { printedLabels } from '../../src/formats/write/listing.js';
import { titleFromName } from '../../src/lists/titles.js';
import { ROOT } from '../support/command.js';

const metrics = { capHeight: () => 0.7, widthOf: (text) => 0.6 * text.length };
const themes = readdirSync(join(ROOT, 'data/themes')).map((file) =>
  readFileSync(join(ROOT, 'data/themes', file), 'utf8')
    .trim()
    .split('\n'),
);

test('there are 30 themes or more, each of 40 clean words or more, none inside another', () => {
  const spell = (word) => word.toUpperCase().replace(/[^A-Z]/g, '');
  const offensive = new Set(offensiveWords().all.map(spell));
  expect(themes.length).toBeGreaterThanOrEqual(30);
  expect(Math.min(...themes.map(({ length }) => length))).toBeGreaterThanOrEqual(40);
  const unfit = themes
    .map((theme) => theme.map(spell))
    .flatMap((words) => {
      const holders = (word) =>
        words.filter((other) => other.includes(word) || other.includes([...word].reverse().join('')));
      return words.filter((word) => offensive.has(word) || holders(word).length > 1);
    });
  expect(unfit).toEqual([]);
});

test('the gutter widens just after each of the printer’s page counts', () => {
  const inches = [150, 151, 300, 301, 500, 501, 700, 701, 2000].map((pages) => leastGutter(pages) / 72);
  expect(inches).toEqual([0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875, 0.875]);
});

test('a trim or a page count that the printer refuses is warned of', () => {
  const warned = (trim, counts) => counts.map((pages) => pageCountWarning(parseTrim(trim), pages) !== undefined);
  expect(warned('6x9', [22, 24, 828, 830])).toEqual([true, false, false, true]);
  expect(warned('8.5 × 11in', [590, 592])).toEqual([false, true]);
  expect(warned('8.5x8.5', [590, 630])).toEqual([false, true]);
  expect(warned('a4', [780, 782])).toEqual([false, true]);
  expect(pageCountWarning(DEFAULT_TRIM, 552, 'cream')).toBeDefined();
  const refused = ['4x6', '8.5x11', 'a4', '8.25x6', '9x12', '3x4', '11x8.5'].filter((trim) =>
    trimWarning(parseTrim(trim)),
  );
  expect(refused).toEqual(['9x12', '3x4', '11x8.5']);
  expect(parseTrim('8.5x11')).toEqual(DEFAULT_TRIM);
});

test('any number of puzzles gives an even book whose gutter suits its own length', () => {
  const format = {
    trim: parseTrim('5x8'),
    layout: 'classic',
    omit: [],
    largePrint: false,
    worksheet: false,
    wording: WORDINGS[0],
  };
  const rule = (count, perPage) => {
    const { design, pages, front, firstKeys } = paginate(
      { format, before: [], after: [] },
      metrics,
      Array(count).fill({ title: 'Birds' }),
      () => evenKeyPages(count, perPage),
    );
    expect([pages % 2, front % 2, firstKeys - front - 1]).toEqual([0, 0, count]);
    expect([0, 1]).toContain(pages - (firstKeys - 1 + Math.ceil(count / perPage)));
    expect(design.margins.inner).toBeGreaterThanOrEqual(leastGutter(pages));
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 700 }), fc.constantFrom(1, 2, 4, 6), rule), { seed: 1, numRuns: 60 });
});

test('a word list keeps every word, in order, inside its span and clear of the next column', () => {
  const phrase = fc
    .array(fc.stringMatching(/^[A-Z]{1,12}$/), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  const rule = (labels, span) => {
    const graphics = drawStack([listBlock(metrics, arrangeWords(metrics, labels, 10, span), span, 1.3)]).filter(
      ({ kind }) => kind === 'text',
    );
    const right = ({ x, text }) => x + 6 * text.length;
    expect(graphics.map(({ text }) => text).join(' ')).toBe(labels.join(' '));
    expect(graphics.filter((graphic) => graphic.x < 0 || right(graphic) > span + 1e-6)).toEqual([]);
    expect(graphics.filter((a) => graphics.some((b) => b.x > a.x && b.x - 10 < right(a)))).toEqual([]);
  };
  fc.assert(fc.property(fc.array(phrase, { minLength: 1, maxLength: 40 }), fc.integer({ min: 90, max: 600 }), rule), {
    seed: 1,
  });
});

test('every set of directions has a description of its own', () => {
  const sets = Array.from({ length: 255 }, (_, bits) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => (bits + 1) & (1 << bit)),
  );
  for (const wording of WORDINGS) expect(new Set(sets.map((set) => describeDirections(wording, set))).size).toBe(255);
});

test('a file name becomes a title', () => {
  const names = ['in-the-garden', 'US_states', 'jack-in-the-box toys', 'things to look for', 'e\u0301te\u0301'];
  expect(names.map((name) => titleFromName(name))).toEqual([
    'In the Garden',
    'US states',
    'Jack-in-the-box Toys',
    'Things to Look For',
    'Été',
  ]);
});

test('--ignore-accents keeps the accents in the list, except on Greek capitals', () => {
  expect(printedLabels(['crème  brûlée', 'γάτα', 'ﬁg'], { ignoreAccents: true }, {})).toEqual([
    'CRÈME BRÛLÉE',
    'ΓΑΤΑ',
    'FIG',
  ]);
});

test('a rising book ends on its last level, however short it is', () => {
  expect(risingLevels(['easy', 'expert'], 2)).toEqual(['easy', 'expert']);
  expect(risingLevels(['medium', 'hard'], 5)).toEqual(['medium', 'medium', 'medium', 'hard', 'hard']);
});
