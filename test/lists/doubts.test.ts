// A list gives the words that its writer meant, or is refused with the flag or edit that settles it.
import { expect, test } from 'vitest';
import { readThemes } from '../../src/lists/read.js';
import { InputError } from '../../src/puzzle/errors.js';
import { withSource } from '../../src/text/workbook.js';
import { scratch } from '../support/command.js';
import { workbook } from '../support/workbook.js';

/** As `Theme: word=clue|word`, with a line for each theme, or the refusal behind its line. */
async function read(file, content, column?) {
  try {
    const themes = await withSource(Buffer.from(content), (source) => readThemes(source, file, { column }));
    const entries = ({ words, clues }) => words.map((word) => (clues.has(word) ? `${word}=${clues.get(word)}` : word));
    return themes.map((theme) => `${theme.name ? `${theme.name}: ` : ''}${entries(theme).join('|')}`).join('\n');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.line}! ${error.message}`;
  }
}

test.each([
  ['a.txt', 'Mallet: soft head, for chisels\nFile: rough bar\n', 'Mallet=soft head, for chisels|File=rough bar'],
  ['a.txt', 'Lernwörter Woche 5\nHaus\nBaum\nHund\n', 'Lernwörter Woche 5: Haus|Baum|Hund'],
  ['a.txt', 'Pets\n\ndog\ncat\n\nFarm Tools\n\nrake\nhoe\n', 'Pets: dog|cat\nFarm Tools: rake|hoe'],
  ['a.txt', 'alarm clock\n\nbed\nbook\n\nchair\ncloset\n', 'alarm clock|bed|book|chair|closet'],
  [
    'a.csv',
    'Spring,Autumn,Winter\nLamb,Leaf,Snow\nBud,Nut,Ice\n',
    'Spring: Lamb|Bud\nAutumn: Leaf|Nut\nWinter: Snow|Ice',
  ],
  ['a.csv', 'pets,trees\ndog,oak\ncat,elm\n', 'pets: dog|cat\ntrees: oak|elm'],
  ['a.csv', 'Food,Europe\nfig,France\nham,Spain\n', 'Food: fig|ham\nEurope: France|Spain'],
  ['a.md', '# Pets\n\ndog\ncat\nhen\n\n# Fruit\n\n- fig\n', 'Pets: dog|cat|hen\nFruit: fig'],
  ['a.txt', 'Baum ~ tree\nHaus ~ house\n', 'Baum=tree|Haus=house'],
  ['a.txt', 'кот cat\nдом small house\nлес wood\n', 'кот=cat|дом=small house|лес=wood'],
  ['a.txt', 'owl (2)\nrook\nkite (red)\n', 'owl|rook|kite=red'],
  ['a.txt', 'Year 3 Spellings - Week 1\nisland\nknight\nwrong\n', 'Year 3 Spellings - Week 1: island|knight|wrong'],
  ['a.txt', '#separator:tab\n#html:true\n#tags column:3\nchat\t<b>cat</b>\tpets\n', 'chat=cat'],
  [
    'a.csv',
    'word,clue\noslo,The capital is:\nsharp,The sign # in music\n',
    'oslo=The capital is:|sharp=The sign # in music',
  ],
  [
    'a.md',
    '# Term\n\n## Birds\n\nLearn these by Friday.\n\n- owl\n- **rook**\n\n## Fish\n\n1. cod\n',
    'Birds: owl|rook\nFish: cod',
  ],
  ['a.md', '- [Birds](#birds)\n\n## Birds\n\n- owl\n- [rook](https://example.com)\n', 'Birds: owl|rook'],
  [
    'a.json',
    '{"bookTitle":"B","pages":[{"title":"Sea","words":["cod"]},{"title":"Sky","words":["owl"]}]}',
    'Sea: cod\nSky: owl',
  ],
])('%s %j is read', async (file, text, expected) => expect(await read(file, text)).toBe(expected));

test.each([
  'ice cream\napple pie\nfish and chips\n',
  'Mission: Impossible\nJaws\nSpider-Man\nThe Lion King\nUp\n',
  'Spider-Man: Homecoming\nThor: Ragnarok\nAvengers: Endgame\nIron Man\n',
  'Toy Story 2\nShrek 2\nApollo 13\n',
  'Jaws\nAlien\n2001: A Space Odyssey\n',
  'pencil\nruler\nspelling test\nlesson\n',
  'Look before you leap.\nHaste makes waste.\nTime is money.\nBetter late than never.\n',
  'Ada Lovelace\nAlan Turing\nGrace Hopper\nJ. R. R. Tolkien\n',
  'A stitch in time saves nine\nLook before you leap\nBetter late than never\n',
  'ကြောင်\nခွေး\n',
])('the plain list %j needs no flag', async (text) =>
  expect(await read('a.txt', text)).toBe(text.trim().replaceAll('\n', '|')),
);

test.each([
  ['a.txt', 'gato\tcat\nperro\tdog\n', /^1! .*`column`/, '1', 'gato=cat|perro=dog'],
  ['a.csv', 'Fruit,Pets\nFig,Cat\nPear,Dog\n', /^1! .*"themes"/, 'themes', 'Fruit: Fig|Pear\nPets: Cat|Dog'],
  ['a.csv', 'town;size\nbath;94\nely;20\n', /^1! .*`column`/, '1', 'bath|ely'],
  ['a.txt', 'Harry Potter\n\nRon\nDobby\n', /^1! .*title/, 'none', 'Harry Potter|Ron|Dobby'],
  [
    'a.txt',
    'NASA\nrocket\nmoon\n\nESA\ncrater\nlander\n',
    /^1! .*headings/,
    'none',
    'NASA|rocket|moon|ESA|crater|lander',
  ],
  ['a.txt', 'hear / here\nsee / sea\n', /^1! .*two words/, 'all', 'hear|here|see|sea'],
  [
    'a.txt',
    'cat\n  a pet\ndog\n  it barks\nfish\n  it swims\n',
    /^1! .*pairs/,
    '1',
    'cat=a pet|dog=it barks|fish=it swims',
  ],
  ['a.txt', 'Peru - Lima\nChad - Ndjamena\n', /^1! .*gloss/, 'none', 'Peru - Lima|Chad - Ndjamena'],
  ['a.txt', 'uno: one\ndos:two\ntres: three\nseis: six\n', /^2! /, '1', 'uno=one|dos=two|tres=three|seis=six'],
  ['a.txt', 'sí\tyes\nvale\t"all right", fine\n', /^1! /, '1', 'sí=yes|vale="all right", fine'],
  ['a.txt', 'Mots à trouver\nCHAT\nCHIEN\n', /^1! .*title/, 'none', 'Mots à trouver|CHAT|CHIEN'],
  ['a.txt', 'cat\ndog\n\nwww.example.com\n', /^4! .*footer/, 'none', 'cat|dog|www.example.com'],
  ['a.md', '# A\n- owl\n# B\n- Keep lists short\n', /^4! .*sentence/, 'none', 'A: owl\nB: Keep lists short'],
])('%s %j is in doubt until a flag settles it', async (file, text, refusal, column, expected) => {
  expect(await read(file, text)).toMatch(refusal);
  expect(await read(file, text, column)).toBe(expected);
});

test("a workbook's hidden sheets and rows are left out", async () => {
  const sheets = { Pets: [['cat'], ['secret'], ['dog']], Pupils: [['Ann'], ['x'], ['Bob']] };
  expect(await read('a.xlsx', workbook(sheets, ['Pupils', 2]))).toBe('cat|dog');
});

test('cells are read as Excel shows them', async () => {
  const clues = [0.5, 0.3125, 2.5].map((number, at) => [['half', 'early', 'price'][at], { number, style: at + 1 }]);
  expect(await read('a.xlsx', workbook({ S: [['word', 'clue'], ...clues] }))).toBe(
    'half=50%|early=7:30 AM|price=$2.50',
  );
});

test('a formula with no value is named', async () =>
  expect(await read('a.xlsx', workbook({ S: [['cat'], [{ formula: 'A1' }], ['dog']] }))).toMatch(/^2! .*A2/));

test('a workbook is read beside a text of its name, and a list that both hold is used once', async () => {
  const sheet = workbook({ S: [['cat'], ['dog']] });
  const folder = scratch({
    'in/a.xlsx': sheet,
    'in/a.txt': 'owl\nhen\n',
    'in/b.xlsx': sheet,
    'in/b.csv': 'cat\ndog\n',
  });
  expect((await folder.run(['generate', 'in', '--out', 'out', '--format', 'json'])).status).toBe(0);
  expect(folder.list('out')).toEqual(['a-xlsx.json', 'a.json', 'b.json']);
});
