import { expect, test } from 'vitest';
import { generate, solve } from '../../src/index.js';
import { scratch } from '../support/command.js';

const hidden = (words, options) => generate(words, { seed: 1, ...options }).words.map(({ word }) => word);

test.each([
  ['es', true, 'año camión', 'AÑO CAMION'],
  ['ru', true, 'чайка ёлка', 'ЧАЙКА ЕЛКА'],
  ['sv', true, 'sjö idé båt', 'SJÖ IDE BÅT'],
  ['fr', true, 'cœur été', 'COEUR ETE'],
  ['de', true, 'Größe Tür', 'GROESSE TUER'],
  ['de-CH', false, 'Größe Tür', 'GRÖSSE TÜR'],
  ['tr', false, 'bilgi kapı', 'BİLGİ KAPI'],
  ['el', false, 'θάλασσα ήλιος', 'ΘΑΛΑΣΣΑ ΗΛΙΟΣ'],
  ['he', true, 'שָׁלוֹם', 'שלום'],
  ['ar', true, 'كِتَاب', 'كتاب'],
])('%s, ignoring accents %s, spells %s as %s', (language, ignoreAccents, typed, spelled) =>
  expect(hidden(typed.split(' '), { language, ignoreAccents })).toEqual(spelled.split(' ')),
);

test('without a language, ß is one cell, and a word that German would find gets a hint', async () => {
  expect(solve({ grid: ['MAßX'], words: ['Maß'] }).words[0].at).toHaveLength(1);
  const { run } = scratch({ 'a.txt': '1\n5\nMASSX\n1\nMaß\n' });
  expect(await run(['solve', 'a.txt'])).toMatchObject({
    stdout: 'NOT FOUND\n',
    stderr: expect.stringMatching(/--language de/),
  });
  expect(await run(['solve', 'a.txt', '--language', 'de'])).toMatchObject({ stdout: '0 0\n', stderr: '' });
});

test('an easy puzzle in a right-to-left script reads leftwards', () => {
  const directions = [1, 2, 3, 4].flatMap((seed) =>
    generate(['ספר', 'כלב', 'חתול', 'בית'], { seed, difficulty: 'easy' }).words.map(({ at }) => at[0].direction),
  );
  expect(new Set(directions)).toEqual(new Set(['W', 'S']));
});

test('Korean filler is syllables in everyday use', () => {
  // These end in no consonant, or in one of the seven that are sounded. A rare syllable seldom does.
  const ENDINGS = [0, 1, 4, 7, 8, 16, 17, 21];
  const letters = [...generate(['학교', '바다', '나무'], { seed: 1, size: 12 }).grid.join('')];
  expect(new Set(letters).size).toBeGreaterThan(15);
  expect(letters.filter((letter) => !ENDINGS.includes((letter.charCodeAt(0) - 0xac00) % 28))).toEqual([]);
});

test('grids in another language hold no English obscenity, unless the language is none', async () => {
  const { run } = scratch({ 'a.txt': 'casa\ntaza\nsalsa\nasno\ntinta\n' });
  const faults = async (language) => {
    const flags = ['--language', language, '--count', '60', '--size', '15', '--seed', '1', '--format', 'json'];
    const input = (await run(['generate', 'a.txt', ...flags])).stdout;
    return (await run(['proofread', '-', '--language', 'en'], { input })).status;
  };
  expect([await faults('es'), await faults('none')]).toEqual([0, 1]);
});

test('a language without a published list gets a note, and an obscene listed word a warning', async () => {
  const { run } = scratch({ 'a.txt': 'ήλιος\n', 'b.txt': 'cat\nbollocks\n' });
  expect(await run(['generate', 'a.txt', '--language', 'el'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('no published list of offensive words for el'),
  });
  expect(await run(['generate', 'b.txt'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: .*offensive/),
  });
});
