import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openClass } from '../../src/grade/submissions/class.js';
import { loadFiles } from '../../src/grade/submissions/load.js';
import { scratch } from '../support/command.js';
import { has, zipOf } from './support.js';

/** Each submission's name, with its files' paths or the reason why they cannot be had. */
async function contents(path) {
  const { submissions, close } = await openClass(path, { single: false, testNames: ['t1', 't2'], skipped: [] });
  const found = {};
  for (const { name, entries } of submissions)
    found[name] = await loadFiles(entries).then(
      (files) => files.map((file) => file.path),
      (error) => error.message,
    );
  close();
  return found;
}

const inZip = async (files, options) => contents(scratch({ 'all.zip': await zipOf(files, options) }).path('all.zip'));

test('a file, a folder and a zip are each one submission, in a folder or in a zip, without clutter', async () => {
  const files = {
    'a.py': '',
    'b/work/Main.java': '',
    'b/work/.git/config': '',
    'c.zip': await zipOf({ 'c/main.c': '', '__MACOSX/c/._main.c': '', 'c/.DS_Store': '' }),
    '__MACOSX/._a.py': '',
    'Thumbs.db': '',
  };
  const expected = { 'a.py': ['a.py'], b: ['Main.java'], 'c.zip': ['main.c'] };
  expect(await contents(scratch(files).dir)).toEqual(expected);
  expect(await inZip(files)).toEqual(expected);
  expect(
    await inZip(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`class/${name}`, bytes]))),
  ).toEqual(expected);
});

test("a zip of one student's project is not taken for a class", async () => {
  expect(await inZip({ 'a/main.py': '', 'a/grid.py': '' })).toEqual({ a: ['grid.py', 'main.py'] });
});

test("one person's answer files are one submission", async () => {
  expect(await inZip({ 't1.ans': '', 't2.out': '' })).toEqual({ 'all.zip': ['t1.ans', 't2.out'] });
});

test('a zip made on Windows keeps its folders', async () => {
  expect(await inZip({ 'a\\src\\x.py': '', 'a\\y.py': '', 'b.py': '' })).toEqual({
    a: ['src/x.py', 'y.py'],
    'b.py': ['b.py'],
  });
});

describe('platforms', () => {
  test("Canvas's files are grouped by student under their own names, and namesakes stay apart", async () => {
    expect(
      await inZip({
        'studentone_101_9001_Main-1.java': '',
        'studentone_101_9002_word_grid_2.java': '',
        'studentone_102_9003_a.py': '',
        'studenttwo_LATE_103_9004_hw.zip': await zipOf({ 'hw/a.py': '' }),
        'studentthree_104_text.html': '',
      }),
    ).toEqual({
      studentone_101: ['Main.java', 'word_grid_2.java'],
      studentone_102: ['a.py'],
      studenttwo: ['a.py'],
      studentthree: ['text.html'],
    });
  });

  test("Moodle's folders and flat files are understood", async () => {
    expect(
      await inZip({
        'Student Öne_11_assignsubmission_file_/a.py': '',
        'Student Two_12_assignsubmission_file/b.py': '',
        'Student Two_12_assignsubmission_onlinetext/onlinetext.html': '',
        'Student Three_13_assignsubmission_file_my_solver.c': '',
      }),
    ).toEqual({
      'Student Öne': ['a.py'],
      'Student Two': ['b.py', 'onlinetext.html'],
      'Student Three': ['my_solver.c'],
    });
  });
});

describe('an archive is kept within bounds', () => {
  test.each(['../escaped.py', '/escaped.py', 'a/../../escaped.py', '..\\escaped.py'])(
    'the entry %s spoils only its own submission',
    async (name) => {
      const folder = scratch({ 'class/bad.zip': await zipOf({ [name]: '' }), 'class/good.py': '' });
      const found = await contents(folder.path('class'));
      expect(found).toEqual({ 'bad.zip': expect.stringContaining('points outside'), 'good.py': ['good.py'] });
      expect(existsSync(folder.path('escaped.py'))).toBe(false);
    },
  );

  test('too many bytes, files or levels are refused', async () => {
    let nested = await zipOf({ 'a.py': '' });
    for (let level = 0; level < 3; level++) nested = await zipOf({ 'in.zip': nested });
    const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`many/${index}.py`, '']));
    const stored = Object.fromEntries(Object.keys(many).map((name) => [name, { compress: false }]));
    const big = await zipOf({ 'a.py': Buffer.alloc(33 * 2 ** 20) });
    expect(await inZip({ 'big.zip': big, 'deep.zip': nested, ...many }, stored)).toEqual({
      'big.zip': expect.stringContaining('over 32 MiB'),
      'deep.zip': expect.stringContaining('nested'),
      many: expect.stringContaining('over 2,000 files'),
    });
  });

  test('an entry that is larger than it claims is refused', async () => {
    const zip = await zipOf({ 'a.py': Buffer.alloc(2 ** 20) });
    zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);
    expect(await inZip({ 'liar.zip': zip, 'cut.zip': zip.subarray(0, 50) })).toEqual({
      'liar.zip': expect.stringContaining('cannot be unpacked'),
      'cut.zip': expect.stringContaining('is not a zip'),
    });
  });

  test.runIf(has('links in a class', 'symbolic links'))('links are never followed', async () => {
    const folder = scratch({ 'secret.ans': '0 0', 'class/a/main.py': '' });
    symlinkSync(folder.path('secret.ans'), folder.path('class/a/t1.ans'));
    symlinkSync(folder.path('secret.ans'), folder.path('class/b.py'));
    mkdirSync(folder.path('class/empty'));
    folder.write(
      'class/c.zip',
      await zipOf({ 't1.ans': '../secret.ans', 'a.py': '' }, { 't1.ans': { mode: 0o120777 } }),
    );
    expect(await contents(folder.path('class'))).toEqual({
      a: ['main.py'],
      'b.py': expect.stringContaining('is a link'),
      'c.zip': ['a.py'],
      empty: [],
    });
  });
});
