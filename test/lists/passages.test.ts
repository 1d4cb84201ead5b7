import { expect, test } from 'vitest';
import { readThemes } from '../../src/lists/read.js';
import { passageOf } from '../../src/puzzle/passage.js';
import { withSource } from '../../src/text/workbook.js';
import { workbook } from '../support/workbook.js';

const VERSE = 'The *owl* said "who",\nand the *mouse* ran.';
const CELL = `"${VERSE.replaceAll('"', '""')}"`;
const read = async (name, content) => withSource(Buffer.from(content), (source) => readThemes(source, name));

test.each([
  ['a.csv', `title,text\nNight,${CELL}\n`],
  ['a.csv', `Verse;Theme\r\n${CELL.replace('\n', '\r\n')};Night\r\n`],
  [
    'a.xlsx',
    workbook({
      One: [
        ['Title', 'Passage'],
        ['Night', VERSE],
      ],
    }),
  ],
  ['a.json', JSON.stringify([{ title: 'Night', text: VERSE }])],
  ['a.txt', `Night\n\n${VERSE}\n`],
  ['a.md', `# Night\n${VERSE}\n`],
])('a passage in %s gives its marked words, and keeps its lines', async (name, content) => {
  expect(await read(name, content)).toMatchObject([{ name: 'Night', text: VERSE, words: ['owl', 'mouse'] }]);
});

test.each([
  ['text\nThe *owl* flew.\nThe *cat* sat.', [{ words: ['owl'] }, { words: ['cat'] }]],
  ['theme,text\nHope,"An *owl*, at last"\n,A **cat**', [{ words: ['owl'] }, { name: 'Hope', words: ['cat'] }]],
  [
    'theme,word,fact\nOwls,beak,An *owl* hoots, at night\n,wing',
    [{ words: ['beak', 'wing', 'owl'], text: 'An *owl* hoots, at night' }],
  ],
  [
    'chapter,theme,word\nA,Birds,owl\n,Cats,lynx\nB,Birds,emu',
    [{ chapter: 'A' }, { chapter: 'A' }, { chapter: 'B', words: ['emu'] }],
  ],
  ['chapter,word\nOne,owl\nOne,emu\nTwo,cat', [{ name: 'One', words: ['owl', 'emu'] }, { name: 'Two' }]],
  ['verse,text,author\n16,An *owl* sat,Anon', [{ text: 'An *owl* sat\n— Anon', unusedColumns: ['verse'] }]],
  ['word,image\nowl,owl.png\nemu,emu.png', [{ unusedColumns: ['image'], pictureFile: undefined }]],
  ['text,translation\nowl,hibou\nemu,émeu', [{ words: ['owl', 'emu'] }]],
])('the table %j', async (content, themes) => {
  expect(await read('a.csv', content)).toMatchObject(themes);
});

test.each([
  ['title,text\nNight,The *owl and the *mouse* ran', /the star in "\*owl" has no partner/],
  ['title,text\nNight,The owl and the mouse ran off', /no word is marked under "text"/],
  ['title,text\nNight,The *owl*\nDay,The lark', /"The lark" has no words to find/],
  ['theme,text,word\nBees,They dance, and hum,hive', /put quotes round a cell/],
])('%j is refused', async (content, cause) => {
  await expect(read('a.csv', content)).rejects.toThrow(cause);
});

test.each(['- *owl*\n- *emu*\n', '- owl: a bird that is *very* wise\n- emu: a bird that *never* flies\n'])(
  'the list %j is no passage',
  async (content) => {
    expect(await read('a.md', content)).toMatchObject([{ words: ['owl', 'emu'] }]);
  },
);

test.each([
  ["A bee's hum; BEES can't be a *bee*line.", ['bee', 'can'], "A [bee]'s hum; BEES can't be a [bee]line."],
  ['Ice-cream, or ice, cream', ['ice', 'ice cream'], '[Ice-cream], or [ice], cream'],
  ["L'eau du café \\*", ['eau', 'CAFÉ'], "L'[eau] du [café] *"],
  ['我的小猫很可爱', ['小猫'], '我的[小猫]很可爱'],
  ['A *long* word', [], 'A long word'],
])('in %j the hidden words are picked out', (text, words, expected) => {
  const spans = passageOf(text, words, {}).flat();
  expect(spans.map((span) => (span.word === undefined ? span.text : `[${span.text}]`)).join('')).toBe(expected);
});

test.each([
  ['a.md', '# Year\n## Spring\n### Bees\n- hive\n### Nests\n- wren\n## Summer\n### Ponds\n- newt\n### Fruit\n- plum'],
  [
    'a.json',
    JSON.stringify({ Spring: { Bees: ['hive'], Nests: ['wren'] }, Summer: { Ponds: ['newt'], Fruit: ['plum'] } }),
  ],
])('the outline of %s gives chapters', async (name, content) => {
  const themes = await read(name, content);
  expect(themes.map(({ chapter, name }) => `${chapter} ${name}`)).toEqual([
    'Spring Bees',
    'Spring Nests',
    'Summer Ponds',
    'Summer Fruit',
  ]);
});
