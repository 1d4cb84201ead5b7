import { expect, test } from 'vitest';
import { ownWording } from '../../src/draw/wording/own.js';
import { builtInWording, ENGLISH, formsOf, phrase, WORDINGS } from '../../src/draw/wording/phrase.js';
import { scratch } from '../support/command.js';
import { expectPrintable, expectTrueKeys, makeBook } from './checks.js';
import { listedWords, readPdf } from './read-pdf.js';

const PETS = { 'pets.txt': 'cat\ndog\nguinea pig' };

test.each(WORDINGS)('$language has every phrase, with the same blanks as English', (wording) => {
  expect(Object.keys(wording)).toEqual(Object.keys(ENGLISH));
  expect(ownWording(wording, undefined, () => 1, expect.unreachable)).toEqual(wording);
});

test('a count chooses its plural form', () => {
  const counted = (count) => phrase(builtInWording('ru'), 'puzzleCount', { count }).split(' ')[1];
  expect([1, 2, 5, 11, 21, 104].map(counted).join(' ')).toBe(
    'головоломка головоломки головоломок головоломок головоломка головоломки',
  );
});

test.each(WORDINGS.slice(1))('a book and its cover in $language hold no English', async (wording) => {
  const flags =
    '--count 4 --trim 5x8 --large-print --difficulty easy-expert --wrap --secret hen --message Ciao --cover c.pdf';
  const book = await makeBook(['pets.txt', ...flags.split(' '), '--wording', wording.language], PETS);
  expectPrintable(book);
  const { pages } = await readPdf(book.folder.path('c.pdf'));
  const text = [...book.pages, ...pages].map((page) => page.text).join(' ');
  const own = Object.values(wording).flatMap(formsOf).join('|');
  const english = Object.values(ENGLISH)
    .flatMap(formsOf)
    .flatMap((form) => form.split(/\{\w+\}/))
    .map((part) => part.trim());
  expect(english.filter((part) => part.length > 3 && !own.includes(part) && text.includes(part))).toEqual([]);
  expect(text).toContain(phrase(wording, 'largePrintCount', { count: 4 }));
  expect(book.stderr).toContain('model-written');
});

test('a file of wording replaces some phrases, and its faults are named', async () => {
  const own =
    'language: pl\npuzzleCount: { one: "{count} zagadka", few: "{count} zagadki", other: "{count} zagadek" }\n';
  const book = await makeBook(['pets.txt', '--count', '3', '--wording', 'pl.yaml'], { ...PETS, 'pl.yaml': own });
  expect(book.pages[0].text).toContain('3 zagadki');
  expect(book.stderr).toMatch(/pl\.yaml: \d+ phrases will be in English; add "title"/);
  const { run } = scratch({
    ...PETS,
    'a.yaml': 'title: X\npuzle: Y',
    'b.yaml': 'puzzle: Gra {n}',
    'c.json': '{"stuck": "See the back"}',
  });
  const fault = async (wording) => (await run(['book', 'pets.txt', '--out', 'b.pdf', '--wording', wording])).stderr;
  expect(await fault('a.yaml')).toContain('a.yaml:2: "puzle" is not a phrase');
  expect(await fault('b.yaml')).toContain('has no blank {n}; use {number}');
  expect(await fault('c.json')).toContain('lacks {page}');
  expect(await fault('pl')).toContain('must be one of en, es');
});

test('--language suggests a wording, and spells a title made from a file name', async () => {
  const spanish = await makeBook(['pets.txt', '--language', 'es-MX'], PETS);
  expect(spanish.stderr).toContain('add --wording es');
  const turkish = await makeBook(['iller.txt', '--language', 'tr', '--wording', 'en'], { 'iller.txt': 'izmir\nbursa' });
  expect(turkish.puzzles[0].text).toContain('İller');
  expect(turkish.stderr).not.toContain('--wording');
});

test('a worksheet lists clues, both or nothing, and its key tells the words', async () => {
  const files = { 'pond.csv': 'word,clue\nfrog,It croaks\nheron,"A tall, grey fisher"' };
  const sheet = (...flags) => makeBook(['pond.csv', '--worksheet', ...flags], files);
  const [clues, both, none] = [
    await sheet('--list', 'clues'),
    await sheet('--list', 'both', '--case', 'lower'),
    await sheet('--list', 'none'),
  ];
  const listOf = ({ puzzles }) => listedWords(puzzles[0]).map((text) => text.replace(/\s/g, ' '));
  expect(listOf(clues)).toEqual(['1. A tall, grey fisher (5)', '2. It croaks (4)']);
  expect(clues.keyPages[0].text).toMatch(/1\.\sHERON, 2\.\sFROG/);
  expect(listOf(both)).toEqual(['frog: It croaks', 'heron: A tall, grey fisher']);
  for (const page of [both.puzzles[0], both.keyPages[0]])
    expect(page.grids[0].cells.flat().join('')).toMatch(/^[a-z]+$/);
  expect([listOf(none), none.puzzles[0].text]).toEqual([[], expect.stringContaining('Find the 2 hidden words.')]);
  expect(none.keyPages[0].text).toContain('FROG, HERON');
  [clues, both, none].forEach(expectPrintable);
});

test('a large print book has its keys in large black type', async () => {
  const book = await makeBook(['--count', '3', '--trim', '6x9', '--large-print', '--secret', 'zebu']);
  expectTrueKeys(book, ['ZEBU']);
  expect(Math.min(...book.keyPages.flatMap(({ texts }) => texts.map(({ size }) => size)))).toBeGreaterThanOrEqual(16);
  expect(book.keyPages[0].colours).not.toContain('#4d4d4d');
});
