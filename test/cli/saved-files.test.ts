// Lists and puzzles as other programs save them, through the command.

import { describe, expect, test } from 'vitest';
import { scratch } from '../support/command.js';
import { workbook } from '../support/workbook.js';

async function generate(name, content, ...flags) {
  const { status, stdout, stderr } = await scratch({ [name]: content }).run([
    'generate',
    name,
    '--format',
    'json',
    ...flags,
  ]);
  const puzzles = stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return { status, stderr, lists: puzzles.map(({ title, words }) => [title, ...words.map(({ word }) => word)]) };
}

describe('lists', () => {
  const THEMES = [
    ['Barn', 'HAY', 'STALL'],
    ['Coast', 'DUNE', 'TIDE'],
  ];

  test.each([
    ['a.csv', 'theme,word\nBarn,hay\nBarn,stall\nCoast,dune\nCoast,tide\n'],
    ['a.csv', 'Barn,Coast\nhay,dune\nstall,tide\n'],
    ['a.json', JSON.stringify({ Barn: ['hay', 'stall'], Coast: ['dune', 'tide'] })],
    ['a.json', JSON.stringify({ themes: THEMES.map(([name, ...words]) => ({ name, words })) })],
    ['a.xlsx', workbook({ Barn: [['hay'], ['stall']], Coast: [['dune'], ['tide']] })],
  ])('each theme of %s is a puzzle (%#)', async (name, content) =>
    expect(await generate(name, content)).toMatchObject({ status: 0, lists: THEMES }),
  );

  test('a field of JSON objects is chosen like a column', async () => {
    const list = JSON.stringify([
      { en: 'pear', fr: 'poire' },
      { en: 'milk', fr: 'lait' },
    ]);
    expect((await generate('a.json', list, '--column', 'fr')).lists).toEqual([['a', 'POIRE', 'LAIT']]);
    expect(await generate('a.json', list)).toMatchObject({ status: 1, stderr: expect.stringContaining('--column') });
  });

  test('digits that belong to a word stay, and numbering goes', async () => {
    expect((await generate('a.txt', '1 Kings\n2 Kings\nEzra\n')).lists).toEqual([['a', '1KINGS', '2KINGS', 'EZRA']]);
    expect((await generate('a.txt', '1 oak\n2 elm\n3 ash\n')).lists).toEqual([['a', 'OAK', 'ELM', 'ASH']]);
  });

  test('several words on every line are warned of', async () =>
    expect((await generate('a.txt', 'oak elm ash\nfir yew box\n')).stderr).toMatch(/a.txt:1: .*read as one phrase/));

  test('a row of totals is left out with a warning, and the word TOTAL is not', async () => {
    const { lists, stderr } = await generate('a.csv', 'word,points\noak,2\nelm,3\nTotal,5\n');
    expect(lists).toEqual([['a', 'OAK', 'ELM']]);
    expect(stderr).toMatch(/a.csv:4: .*row of totals/);
    expect((await generate('a.txt', 'sum\nplus\ntotal\n')).lists).toEqual([['a', 'SUM', 'PLUS', 'TOTAL']]);
  });

  test('a workbook that is cut short is refused', async () =>
    expect(await generate('a.xlsx', workbook({ A: [['oak']] }).subarray(0, 200))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/a.xlsx.*damaged/),
    }));
});

describe('puzzles', () => {
  const ROWS = ['OWLX', 'QZJV', 'NERW'];
  const cells = ROWS.map((row) => [...row]);
  const ipuz = {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/wordsearch#1'],
    dimensions: { width: 4, height: 3 },
    puzzle: cells,
    solution: ['OWL', 'WREN'],
  };
  const solve = (name, content, ...flags) => scratch({ [name]: content }).run(['solve', name, ...flags]);

  test.each([
    ['a.ipuz', JSON.stringify(ipuz)],
    ['a.ipuz', `ipuz(${JSON.stringify({ ...ipuz, solution: { OWL: { cells: [] }, WREN: { cells: [] } } })})`],
    ['a.json', JSON.stringify({ puzzle: cells, words: ['OWL', 'WREN'], key: { OWL: {}, WREN: {} } })],
    ['a.json', JSON.stringify({ board: ROWS, placements: [{ word: 'owl' }, { word: 'wren' }] })],
    ['a.xlsx', workbook({ Sheet1: [...ROWS, [], ['OWL'], ['WREN']] })],
    ['a.xlsx', workbook({ Grid: ROWS, Words: [['OWL'], ['WREN']] })],
  ])('%s is solved (%#)', async (name, content) =>
    expect(await solve(name, content)).toEqual({ status: 0, stdout: '0 0\n2 3\n', stderr: '' }),
  );

  test.each([
    [{ kind: ['http://ipuz.org/crossword#1'] }, /no word search/],
    [{ zigzag: true }, /only straight/],
    [{ dimensions: { width: 3, height: 4 } }, /"dimensions" is 3 by 4/],
  ])('ipuz with %j is refused', async (fields, message) =>
    expect((await solve('a.ipuz', JSON.stringify({ ...ipuz, ...fields }))).stderr).toMatch(message),
  );

  test('a workbook is not the exact format', async () =>
    expect(await solve('a.xlsx', workbook({ A: [[1], [2], ['AB'], [1], ['AB']] }), '--strict')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--strict wants'),
    }));
});
