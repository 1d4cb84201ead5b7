import { expect, test } from 'vitest';
import { readThemes } from '../../src/lists/read.js';

const read = (text, options = {}, isSpreadsheet = true) =>
  readThemes(text, isSpreadsheet ? 'list.csv' : 'list.txt', options).map(({ name, words }) => [name, ...words]);

const THEMES = [
  ['Fruit', 'apple', 'pear', 'plum'],
  ['Sea life', 'crab', 'sea lion'],
];

test.each([
  ['a column for each theme', 'Fruit,Sea life\napple,crab\npear,sea lion\nplum,\n'],
  ['short last rows', 'Fruit,Sea life\napple,crab\npear,sea lion\nplum\n'],
  [
    'semicolons, a title and a note',
    '\ufeffMy themes;\r\nMade on:;Monday\r\n;\r\nFruit;Sea life\r\napple;crab\r\npear;sea lion\r\nplum;',
  ],
  ['row numbers and an empty column', ',Fruit,,Sea life\n1,apple,,crab\n2,pear,,sea lion\n3,plum,,\n'],
  [
    'theme and word columns',
    'theme,word\nFruit,apple\nSea life,crab\nfruit,pear\nSea-Life.,sea lion\nＦｒｕｉｔ,plum\n',
  ],
  [
    'those columns among others',
    'Word,Clue,Category\napple,a,Fruit\npear,b,Fruit\nplum,c,Fruit\ncrab,d,Sea life\nsea lion,e,Sea life',
  ],
  ['merged theme cells', 'Topic,Item\nFruit,apple\n,pear\n,plum\nSea life,crab\n,sea lion\n'],
  [
    'a repeated header',
    'theme,word\nFruit,apple\nFruit,pear\nFruit,plum\ntheme,word\nSea life,crab\nSea life,sea lion',
  ],
  ['all the words in one cell', 'title,words\nFruit,"apple, pear, plum"\nSea life,"crab, sea lion"\n'],
  ['a row for each theme', 'theme,words\nFruit,apple,pear,plum\nSea life,crab,sea lion\n'],
  ['row numbers under #', '#,Fruit,Sea life\n1,apple,crab\n2,pear,sea lion\n3,plum,\n'],
  ['comments', '# themes, by me\n#draft,\nFruit,Sea life\napple,crab\n# more\npear,sea lion\nplum,\n'],
  [
    'a number and a category beside each title',
    'Puzzle,Title,Category,Word\n1,Fruit,Nature,apple\n,,,pear\n1,Fruit,Nature,plum\n2,Sea life,,crab\n,,,sea lion',
  ],
  ['numbered word columns', 'Title,Word 1,Word 2,Word 3\nFruit,apple,pear,plum\nSea life,crab,sea lion,\n'],
])('a table with %s gives its themes', (_, text) => {
  expect(read(text)).toEqual(THEMES);
});

test.each([
  ['one word a line', 'apple\npear\nplum\n', true],
  ['one row', 'apple,pear,plum\n', true],
  ['words and clues', 'word,clue\napple,a\npear,b\nplum,c\n', true],
  ['a numbered list from a word processor', 'Find these words\r\n\r\n1.\tapple\r\n2.\tpear\r\n3.\tplum\r\n', false],
  ['a list with bullets', '•\tapple\n•\tpear\n•\tplum\n', false],
  ['a list with numbers and tabs', '1\tapple\n2\tpear\n3\tplum\n', false],
  ['JSON', '["apple","pear","plum"]', false],
  ['words run across lines', 'apple, pear,\nplum\n', false],
])('%s is one list, with no name of its own', (_, text, isSpreadsheet) => {
  expect(read(text, {}, isSpreadsheet)).toEqual([[undefined, 'apple', 'pear', 'plum']]);
});

test.each([
  ['Ocean Life:', 'Ocean Life'],
  ['Name: ________\nTitle: The Sea', 'The Sea'],
  ['Date: 3 May', undefined],
  ['Words:', undefined],
])('%j above the only list names it %s', (heading, name) => {
  expect(read(`${heading}\nwhale\nshark\ncoral\n`)).toEqual([[name, 'whale', 'shark', 'coral']]);
});

test('a numbered list from a word processor is named by the line above it', () => {
  const text = 'My words for this week\r\n\r\n1.\tapple\r\n2.\tpear\r\n3.\tplum\r\n';
  expect(read(text, {}, false)).toEqual([['My words for this week', 'apple', 'pear', 'plum']]);
});

test('tabs make any file a table', () => {
  expect(read('Fruit\tSea life\napple\tcrab\npear\tsea lion\nplum\t\n', {}, false)).toEqual(THEMES);
});

test('`column chooses the words, with or without a theme column', () => {
  expect(read('theme,english,french\nPets,cat,chat\nPets,dog,chien', { column: 'French' })).toEqual([
    ['Pets', 'chat', 'chien'],
  ]);
  expect(read('Fruit,Pets\napple,cat\npear,dog', { column: 'Pets' })).toEqual([[undefined, 'cat', 'dog']]);
});

test('puzzles that share a title stay apart', () => {
  expect(read('Puzzle,Theme,Word\n1,Pets,cat\n2,Pets,dog\n')).toEqual([
    ['Pets', 'cat'],
    ['Pets', 'dog'],
  ]);
});

test('a row that starts with # is not lost as a comment', () => {
  expect(read('Dad,Pets\n#1 fan,cat\ntie,dog\n')).toEqual([
    ['Dad', '#1 fan', 'tie'],
    ['Pets', 'cat', 'dog'],
  ]);
});

test.each([
  ['Fruit,Pets\napple,cat\n,\nTools,Trees\nsaw,oak\n', 'Fruit apple|Pets cat|Tools saw|Trees oak'],
  ['Fruit:\napple\npear\n\nPets:\ncat\n', 'Fruit apple pear|Pets cat'],
  [
    'Title: Fruit\napple, pear\n\nTitle: Pets\ncat, dog\n\nTitle: Trees\noak, elm\n',
    'Fruit apple pear|Pets cat dog|Trees oak elm',
  ],
  ['Fruit,Pets\n,\napple,cat\npear,dog\n,\n', 'Fruit apple pear|Pets cat dog'],
  ['theme,word\n#Fruit,apple\nPets,cat\n', '#Fruit apple|Pets cat'],
  ['ShortOnes,LongOnes\nair,water\nsky,sound\n', 'ShortOnes air sky|LongOnes water sound'],
])('%j is the themes %s, with no warning', (text, expected) => {
  const warnings = [];
  const themes = read(text, { warn: (warning) => warnings.push(warning) });
  expect([themes.map((theme) => theme.join(' ')).join('|'), warnings]).toEqual([expected, []]);
});

test('each word keeps its line', () => {
  expect(readThemes('theme,word\nA,cat\n\nB,owl\nA,dog\n', 'a.csv').map(({ lines }) => lines)).toEqual([[2, 5], [4]]);
});

test.each([
  ['Fruit,apple\nFruit,pear\nFruit,plum\nPets,cat\n', /head the columns "theme" and "word"/, 1],
  ['Fruit,Pets\napple,cat\npear,dog,owl\n', /column 3 holds "owl" but has no theme/, 3],
  ['theme,word\n,cat\n', /"cat" has no theme/, 2],
  ['theme,english,french\nPets,cat,chat\n', /`column` one of "english" and "french"/, 1],
  ['Fruit,apple,pear\nPets,cat,dog\n', /each row seems to be a theme.*"theme" and "words"/, 1],
  ['1,apple\n2,pear\n3,plum\n', /which of the columns.*`column/, 1],
  ['theme,word\nPets,cat\nPets,#N/A\n', /"#N\/A" is a spreadsheet's error/, 3],
  ['Fruit,Pets\napple,cat\n#REF!,dog\n', /"#REF!" is a spreadsheet's error/, 3],
  ['theme,word\n', /holds no words/, undefined],
])('%j is refused with its cause', (text, message, line) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ message: expect.stringMatching(message), line }));
});
