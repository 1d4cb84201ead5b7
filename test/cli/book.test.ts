import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBook } from '../book/checks.js';
import { listedWords } from '../book/read-pdf.js';
import { scratch } from '../support/command.js';

const PETS = 'cat\ndog\nrabbit\nhamster\ngoldfish\n';

async function bytesOf(folder, args) {
  const { status, stderr } = await folder.run(['book', ...args, '--out', 'out.pdf']);
  expect(status, stderr).toBe(0);
  return readFileSync(folder.path('out.pdf')).toString('latin1');
}

test('a seed gives the same bytes whatever the day, the place or --jobs, and another seed does not', async () => {
  const later = 'const D=Date;globalThis.Date=class extends D{constructor(...a){super(...(a.length?a:[4e12]))}}';
  const folder = scratch({ 'pets.txt': PETS, 'later.cjs': later });
  const args = ['pets.txt', '--count', '120', '--size', '8'];
  const first = await bytesOf(folder, [...args, '--seed', '7', '--jobs', '1']);
  const env = { TZ: 'Asia/Tokyo', LC_ALL: 'sv_SE.UTF-8', NODE_OPTIONS: '--require ./later.cjs' };
  await folder.spawn(['book', ...args, '--seed', '7', '--jobs', '2', '--out', 'later.pdf'], { env }).done;
  expect(readFileSync(folder.path('later.pdf'), 'latin1') === first).toBe(true);
  expect((await bytesOf(folder, [...args, '--seed', '8'])) === first).toBe(false);
});

test('an unseeded run tells the seed that makes it again, even when quiet', async () => {
  const folder = scratch({ 'pets.txt': PETS });
  const { stderr } = await folder.run(['book', 'pets.txt', '--out', 'first.pdf', '--quiet']);
  const again = await bytesOf(folder, ['pets.txt', '--seed', /seed (\d+)/.exec(stderr)[1]]);
  expect(again === readFileSync(folder.path('first.pdf'), 'latin1')).toBe(true);
});

test('a settings file holds any flag, names files from its own folder, and yields to what is typed', async () => {
  const settings = {
    lists: ['.'],
    out: 'made.pdf',
    title: 'Pets',
    'large-print': true,
    keysPerPage: 2,
    seed: 3,
    size: 9,
  };
  const folder = scratch({
    'job/book.json': JSON.stringify({ ...settings, directions: ['E', 'S'] }),
    'job/pets.txt': PETS,
  });
  const flags = ['job/pets.txt', '--title', 'Pets', '--keys-per-page', '2', '--seed', '3', '--directions', 'E,S'];
  expect((await folder.run(['book', '--config', 'job/book.json'])).status).toBe(0);
  const made = readFileSync(folder.path('job/made.pdf'), 'latin1');
  expect(made === (await bytesOf(folder, [...flags, '--size', '9', '--large-print']))).toBe(true);
  const rectangle = ['--rows', '8', '--cols', '10'];
  const overridden = await bytesOf(folder, ['--config', 'job/book.json', '--no-large-print', ...rectangle]);
  expect(overridden === (await bytesOf(folder, [...flags, ...rectangle]))).toBe(true);
});

test('a spreadsheet gives a puzzle for each of its themes', async () => {
  const book = await makeBook(['all.csv'], { 'all.csv': 'Fruit;Pets\napple;cat\npear;dog\nplum;\n' });
  expect(book.puzzles.map((page) => [page.prose[1].text, ...listedWords(page)])).toEqual([
    ['Fruit', 'APPLE', 'PEAR', 'PLUM'],
    ['Pets', 'CAT', 'DOG'],
  ]);
  expect(book.stderr).toContain('warning: the book has 8 pages, but Amazon KDP prints no fewer than 24');
});

test('a word too long for the page is left out with a warning, and the summary counts it', async () => {
  const book = await makeBook(['a.txt', '--trim', '5x8', '--large-print'], {
    'a.txt': `${PETS}counterrevolutionaries\n`,
  });
  expect(book.stderr).toMatch(/warning: a\.txt:6: "counterrevolutionaries" is too long/);
  expect(book.stderr).toContain('("A" 5 of 6 words); the rest could not be hidden');
});

test('the summary names the themes of a table, and the flag that brings in what was left out', async () => {
  const folder = scratch({ 'all.csv': 'Fruit,Pets\napple,cat\npear,dog\nplum,\n' });
  const { stderr } = await folder.run(['book', 'all.csv', '--count', '1', '--pick', '2', '--out', 'book.pdf']);
  expect(stderr).toContain('all.csv was read as 2 themes: "Fruit" and "Pets"');
  expect(stderr).toContain('1 list was not used whole ("Fruit" 2 of 3 words); --pick');
  expect(stderr).toContain('1 list was not used ("Pets"); raise --count');
});

const FILES = {
  'pets.txt': PETS,
  'empty.txt': '',
  'han.txt': 'cat\n熊猫\n',
  'long.txt': 'cat\ncounterrevolutionaries\n',
  'title.csv': `theme,word\n${'Very Long '.repeat(40)},cat\n`,
  'typo.json': '{"titel": "Pets"}',
  'value.json': '{"count": "many"}',
  'later.json': '{"version": 2}',
  'book.pdf': 'an earlier book',
};

test.each([
  [['han.txt'], 1, /han\.txt:2: the font Source Sans 3 has no "熊" \(U\+718A\).*--font/],
  [['pets.txt', '--title', 'Pets 🐾'], 2, /--title: the font .* \(U\+1F43E\)/],
  [['pets.txt', '--font', 'pets.txt'], 1, /pets\.txt: this is not a font/],
  [
    ['pets.txt', 'empty.txt', 'gone.txt'],
    1,
    /empty\.txt: the file holds no words.*\ngone\.txt: cannot be read.*\n.*2 lists/,
  ],
  [['long.txt', '--size', '10', '--require-all'], 1, /long\.txt:2: .* is too long/],
  [['title.csv', '--trim', '5x8'], 1, /the title is too long for the 5x8 page; shorten it/],
  [['pets.txt', '--size', '40', '--large-print'], 1, /grid of 40×40 does not fit .* large print; lower --size/],
  [
    ['pets.txt', '--size', '22', '--trim', '6x9', '--keys-per-page', '6'],
    1,
    /does not fit 6 to the 6x9 page; lower --keys-per-page/,
  ],
  [['--pick', '40', '--trim', '5x8', '--large-print'], 1, /does not fit the 5x8 page in large print; lower .*--pick/],
  [
    ['pets.txt', '--rows', '1', '--cols', '8', '--pick', '5'],
    1,
    /pets\.txt: puzzle 1, "Pets": cannot fit 5 words .* works/,
  ],
  [
    ['--count', '1', '--pick', '24', '--size', '6', '--trim', '4x6', '--keys-per-page', '6'],
    1,
    /need more room than a grid of 6×6, and .* does not fit 6 to the 4x6 page; lower --keys-per-page, or lower --pick/,
  ],
  [['--pick', '40', '--shape', 'heart', '--large-print'], 1, /in large print; lower --pick, or/],
  [['--size', '3'], 1, /^wordsearch: the grid is too small .*; raise --size\n$/],
  [['--trim', '148x210'], 2, /--trim must be .*170x240mm/],
  [['--keys-per-page', '3'], 2, /one of 1, 2, 4, 6/],
  [['--difficulty', 'hard-easy'], 2, /rising range/],
  [['--config', 'typo.json'], 2, /typo\.json: "titel" is not a setting/],
  [['--config', 'value.json'], 2, /value\.json: --count must be a whole number/],
  [['--config', 'later.json'], 1, /later\.json: .*version 2/],
])('%j is refused with its cause, and the earlier book is kept', async (args, expected, message) => {
  const folder = scratch(FILES);
  const { status, stderr } = await folder.run(['book', ...args, '--out', 'book.pdf', '--seed', '1']);
  expect(stderr).toMatch(message);
  expect(status).toBe(expected);
  expect(folder.read('book.pdf')).toBe(FILES['book.pdf']);
  expect(folder.list()).toEqual(Object.keys(FILES).sort());
});

test('the book never replaces a list or a folder', async () => {
  const folder = scratch({ 'lists/pets.pdf': PETS });
  expect((await folder.run(['book', 'lists/pets.pdf', '--out', 'lists/pets.pdf'])).stderr).toContain(
    'would replace the input',
  );
  expect((await folder.run(['book', 'lists/pets.pdf', '--out', 'lists'])).stderr).toContain('is a folder');
  expect(folder.read('lists/pets.pdf')).toBe(PETS);
});

test('a book is not written under the name of a picture', async () => {
  const folder = scratch();
  expect(await folder.run(['book', '--out', 'pic.png'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.pdf'),
  });
  expect(folder.list()).toEqual([]);
});

test('a volume that mostly repeats an earlier one gets a warning', async () => {
  const folder = scratch({ 'a.txt': 'apple\npear\nplum\nfig\n' });
  const series = async (volumes) =>
    (await folder.run(['book', 'a.txt', '--pick', '2', '--volumes', volumes, '--out', '{n}.pdf'])).stderr;
  expect(await series('2')).not.toContain('most words');
  expect(await series('3')).toContain('warning: most words in volume 3 are in an earlier one');
});
