import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar/header';
import { describe, expect, test } from 'vitest';
import { openClass } from '../../src/grade/submissions/class.js';
import { loadFiles } from '../../src/grade/submissions/load.js';
import { scratch } from '../support/command.js';
import { has, PASSES, zipOf } from './support.js';

/** Each submission by name, with its files' texts or the reason why they cannot be had. */
async function opened(path, options = {}) {
  const { submissions, close } = await openClass(path, { single: false, testNames: ['t1'], skipped: [], ...options });
  const found = {};
  for (const { entries, ...student } of submissions)
    found[student.name] = await loadFiles(entries).then(
      (files) => ({ ...student, files: Object.fromEntries(files.map(({ path, bytes }) => [path, String(bytes)])) }),
      (error) => error.message,
    );
  close();
  return found;
}

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const inFolder = (files, options) => opened(scratch(under('work', files)).path('work'), options);
const inZip = async (files) => opened(scratch({ 'work.zip': await zipOf(files) }).path('work.zip'));
const filesCalled = (names) => Object.fromEntries(names.map((name) => [name, PASSES]));
const namesIn = async (found) => Object.keys(await found);

function tarOf(files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.from(content);
    const header = new Header({ path, size: body.length, type: 'File', mode: 0o644 });
    header.encode();
    return [header.block, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

const JAVA = (name, body = '') => `class ${name} { public static void main(String[] a) { ${body} } }`;
const C = 'int main(void) { return find(); }';

describe('a class or one student', () => {
  test.each([
    ['imports', { 'run.py': 'import grid, sys\nfrom search import find', 'grid.py': PASSES, 'search.py': '' }],
    ['a package', { 'run.py': 'from puzzle.grid import Grid', 'puzzle/grid.py': '' }],
    ['require', { 'a.js': 'require("./grid.js"); require("./b")', 'grid.js': '', 'b.js': '' }],
    [
      'classes',
      { 'Run.java': JAVA('Run', 'new Grid();'), 'Grid.java': 'class Grid { Cell c; }', 'Cell.java': 'class Cell {}' },
    ],
    ['a header', { 'a.c': `#include "grid.h"\n${C}`, 'grid.h': '', 'grid.c': '#include "grid.h"' }],
    ['a function', { 'a.c': `int find(void);\n${C}`, 'b.c': 'int find(void) { return 0; }' }],
    ['a project', { 'Cargo.toml': '', 'src/main.rs': '', 'README.md': '' }],
    ['tests and notes', { 'main.py': PASSES, 'make_tests.py': PASSES, 'report.pdf': '' }],
    ['a file that it opens', { 'a.py': 'print(open("words.txt").read())', 'words.txt': '' }],
  ])('%s make one student, in a folder or a zip', async (_, files) => {
    expect(await namesIn(inFolder(files))).toEqual(['work']);
    expect(await namesIn(inZip(files))).toEqual(['work.zip']);
    expect(await namesIn(inZip(under('mine', files)))).toEqual(['mine']);
  });

  test.each([
    [{ 'a.py': PASSES, 'b.py': PASSES, 'main.py': PASSES }],
    [{ 'a.py': `import time\nb = 1\n${PASSES}`, 'b.py': PASSES, 'time.py': PASSES }],
    [{ 'A.java': `${JAVA('A', 'new Grid();')} class Grid {}`, 'B.java': 'class Grid {}' }],
    [{ 'a.py': PASSES, 'b.pdf': '' }],
    [{ 'a.py': PASSES, 'b.py': PASSES, Makefile: '' }],
  ])('%j is a class', async (files) => {
    expect(await namesIn(inFolder(files))).toEqual(Object.keys(files));
    expect(await namesIn(inZip(under('class', files)))).toEqual(Object.keys(files));
  });

  test('what could be either is refused, unless it is known to be one', async () => {
    const files = { 'a.py': 'import grid', 'grid.py': '', 'b.py': PASSES };
    await expect(inFolder(files)).rejects.toThrow(/a\.py, b\.py.*For one student/);
    expect(await namesIn(inFolder(files, { single: true }))).toEqual(['work']);
    expect(await namesIn(inFolder(under('mine', files)))).toEqual(['mine']);
  });

  test('in a class, a file that needs its neighbour gets no score', async () => {
    const found = await inFolder({ 'a.py': 'import grid', 'grid.py': '', 'b.py': PASSES, 'c.py': PASSES });
    expect(found).toMatchObject({ 'a.py': expect.stringContaining('uses grid.py'), 'b.py': { name: 'b.py' } });
  });
});

describe('platforms', () => {
  test.each([
    ['team_7_106_9008_main.py', 'team_7', '106', 'main.py'],
    ['team_7_LATE_106_9008_1_a.py', 'team_7', '106', '1_a.py'],
    ['team_7_106_text.html', 'team_7', '106', 'text.html'],
    ['12_107_9009_main.py', '12', '107', 'main.py'],
    ['leeann_LATE_103_9003_ws_2026_10_15.py', 'leeann', '103', 'ws_2026_10_15.py'],
    ['leeann_103_9003_2026_10_15.py', 'leeann', '103', '2026_10_15.py'],
    ['leeann_103_9003_20261015_a.py', 'leeann', '103', '20261015_a.py'],
  ])('%s is by %s', async (upload, name, id, file) => {
    for (const others of [{}, { 'other_1_9001_a.py': '' }])
      expect((await inFolder({ [upload]: '', ...others }))[name]).toMatchObject({ id, files: { [file]: '' } });
  });

  test.each([
    [['2026_10_15_a.py']],
    [['essay_2026_10_15_a.py']],
    [['hw_1_2026_10_15.py']],
    [['solver_2026_01_15_final.py', 'student_01.py']],
    [['ann_20261015_1300_main.py', 'bob_20261015_1410_main.py']],
    [['ann_101_3_main.py', 'bob_101_3_main.py']],
  ])("%j have no ids of Canvas's", async (names) => {
    expect(await namesIn(inFolder(filesCalled(names)))).toEqual(names);
  });

  test.each([
    ['student01_LATE_5_6_a_7_8_b.py', { student01: { id: '5', late: true } }],
    ['anon_aB3xZ_6_a.py', { anon_aB3xZ: { platform: 'canvas' } }],
  ])('%s is by %j', async (name, students) => {
    expect(await inFolder({ [name]: '' })).toMatchObject(students);
  });

  test("Canvas's endings come off, and the later of two uploads is graded", async () => {
    const { one } = await inFolder({
      'one_1_999_main-1.py': 'old',
      'one_1_1000_main.py': 'new',
      'one_1_1001_grid-0b9f3c1e-7a52-4d68-9c10-5e2f8a7b6d43.py': 'grid',
      'one_1_1002_words-2.txt': 'words',
    });
    expect(one.files).toEqual({ 'main.py': 'new', 'grid.py': 'grid', 'words.txt': 'words', 'words-2.txt': 'words' });
    expect(one.remarks).toEqual([expect.stringMatching(/1000\), was graded.*999/)]);
  });

  test("Moodle's default group shows that the ids are groups'", async () => {
    expect(
      await inZip({ 'Default group_assignsubmission_file/a.py': '', 'Red_5_assignsubmission_file/a.py': '' }),
    ).toMatchObject({
      'Default group': { isGroup: true },
      Red: { id: '5', isGroup: true },
    });
  });

  test("Gradescope's export names its students, and its metadata is no submission", async () => {
    const metadata =
      'submission_1:\n  :submitters:\n  - :name: Student One\n    :sid: 007\n    :email: one@example.edu\n';
    const files = { 'submission_metadata.yml': metadata, 'submission_1/a.py': '', 'submission_2/a.py': '' };
    const found = await inZip(under('assignment_9_export', files));
    expect(Object.keys(found)).toEqual(['Student One', 'submission_2']);
    expect(found['Student One']).toMatchObject({ id: '007', files: { 'a.py': '' } });
    expect(await namesIn(inFolder({ 'submission_metadata.yml': '', 'a.py': '' }))).toEqual(['a.py']);
  });
});

describe('Blackboard', () => {
  const attempt = (user, day, files, title = 'Word Search', word = 'attempt') =>
    Object.fromEntries(
      Object.entries(files).map(([end, text]) => [`${title}_${user}_${word}_2026-10-0${day}-13-00-05${end}`, text]),
    );

  test("an attempt's files are one submission, in a folder or a zip, and the receipt only names it", async () => {
    const receipt = `Name: Ann Lee (alee)\r\nAssignment: Word Search\r\n\r\nFiles:\r
\tOriginal filename: word grid.py\r\n\tFilename: Word Search_alee_attempt_2026-10-01-13-00-05_word20grid.py\r\n`;
    const files = {
      ...attempt('alee', 1, { '.txt': receipt, '_main.py': 'main', '_word20grid.py': 'grid', '_t1.txt': 'answers' }),
      ...attempt('bray', 2, { '_hw.zip': await zipOf({ 'hw/a.py': 'a' }) }),
    };
    const expected = {
      'Ann Lee': {
        name: 'Ann Lee',
        id: 'alee',
        day: 1,
        files: { 'main.py': 'main', 'word grid.py': 'grid', 't1.txt': 'answers' },
      },
      bray: { name: 'bray', id: 'bray', day: 2, files: { 'a.py': 'a' } },
    };
    for (const found of [await inFolder(files), await inZip(files), await inZip(under('gradebook', files))]) {
      expect(Object.keys(found)).toEqual(Object.keys(expected));
      for (const [name, { day, ...student }] of Object.entries(expected))
        expect(found[name]).toEqual({
          ...student,
          platform: 'blackboard',
          submitted: +new Date(2026, 9, day, 13, 0, 5),
        });
    }
  });

  test.each([
    [
      'an underscore in a username',
      { ...attempt('a_lee', 1, { '_a.py': '' }), ...attempt('bray', 1, { '_a.py': '' }) },
      ['a_lee', 'bray'],
    ],
    ['that, alone', attempt('a_lee', 1, { '.txt': 'Name: A (a_lee)', '_a.py': '' }, 'hw_3'), ['a_lee']],
    ["numbers that look like Canvas's", attempt('1234567', 1, { '_a.py': '' }, 'hw_3'), ['1234567']],
    ['a group', attempt('Red Team', 1, { '.txt': 'Name: Ann Lee (alee)', '_a.py': '' }), ['Red Team']],
    ['another language', attempt('alee', 1, { '.txt': 'Naam: A (alee)', '_a.py': '' }, 'hw', 'poging'), ['alee']],
    [
      'another word, and no receipt',
      { ...attempt('x', 1, { '_a.py': '' }, 'hw', 'ann'), ...attempt('x', 1, { '_a.py': '' }, 'hw', 'bob') },
      [undefined, undefined],
    ],
  ])('%s', async (_, files, ids) => {
    expect(Object.values(await inFolder(files)).map(({ id }) => id)).toEqual(ids);
  });

  test('the latest attempt with work is graded, and a receipt alone is no work', async () => {
    const found = await inFolder({
      ...attempt('alee', 1, { '.txt': '', '_old.py': 'old' }),
      ...attempt('alee', 2, { '.txt': '', '_new.py': 'new' }),
      ...attempt('alee', 3, { '.txt': '', '_report.pdf': '' }),
      ...attempt('alee', 4, { '.txt': '' }),
      ...attempt('bray', 1, { '.txt': '0 0' }),
    });
    expect(found.alee.files).toEqual({ 'new.py': 'new' });
    expect(found.alee.submitted).toBe(+new Date(2026, 9, 2, 13, 0, 5));
    expect(found.alee.remarks).toEqual([expect.stringMatching(/Of 4 attempts.*report\.pdf and old\.py/)]);
    expect(found.bray).toContain('no file was handed in');
  });
});

describe('Brightspace', () => {
  test('folders and loose files are gathered by id, the latest attempt counts, and the index is no one', async () => {
    const files = {
      'index.html': '',
      '1001-555 - Jane Doe - Oct 9, 2026 1130 PM/old.py': '',
      '1001-555 - Jane Doe - Oct 10, 2026 905 AM/a.py': 'new',
      '1002-555 - Al Wu - Oct 1, 2026 101 PM - main.py': '',
      '1002-555 - Al Wu - Oct 1, 2026 101 PM - grid - v2.py': '',
      '1003-555 - Al Wu - Oct 1, 2026 101 PM.zip': await zipOf({ 'z.py': '' }),
      '77-555 - Red - Bo Ng - Oct 1, 2026 101 PM/old.py': '',
      '77-555 - Red - Cy Ho - Oct 1, 2026 102 PM/g.py': '',
    };
    for (const found of [await inFolder(files), await inZip(under('Download', files))])
      expect(Object.values(found).map(({ name, id, files }) => [name, id, Object.keys(files)])).toEqual([
        ['Al Wu_1002', '1002', ['grid - v2.py', 'main.py']],
        ['Al Wu_1003', '1003', ['z.py']],
        ['Jane Doe', '1001', ['a.py']],
        ['Red - Cy Ho', '77', ['g.py']],
      ]);
  });

  test.each([
    ['Oct 1, 2026 1205 AM', [9, 1, 0, 5]],
    ['Oct 1, 2026 1205 PM', [9, 1, 12, 5]],
    ['Sept. 30, 2026 0741 PM', [8, 30, 19, 41]],
    ['Oct 1, 2026 9_05 AM', [9, 1, 9, 5]],
    ['Oct 1, 2026 905\u202fPM', [9, 1, 21, 5]],
    ['01 March, 2026 130 PM', [2, 1, 13, 30]],
    ['1 oktober 2026 2026', [9, 1, 20, 26]],
    ['3 de mayo de 2026 005', [4, 3, 0, 5]],
    ['2 févr. 2026 14 h 30', [1, 2, 14, 30]],
    ['2026-10-01 1430', [9, 1, 14, 30]],
    ['1-10-2026 1430', undefined],
  ])('%s is %j', async (when, time) => {
    const { 'Jane Doe': found } = await inFolder({ [`1-5 - Jane Doe - ${when}/a.py`]: '' });
    expect(found.submitted).toBe(time && +new Date(2026, ...time));
  });

  test('attempts that cannot be put in order stop the run', async () => {
    const files = filesCalled(['1-5 - Jane Doe - 1-10-2026 1430/a.py', '1-5 - Jane Doe - 2-9-2026 1430/a.py']);
    await expect(inFolder(files)).rejects.toThrow(/1-10-2026.*2-9-2026.*dates cannot be read/);
  });
});

describe('GitHub Classroom', () => {
  test.each([
    [['hw-1-submissions/hw-1-mary-ann/a.py'], ['mary-ann']],
    [
      ['hw-submissions/hw-al/a.py', 'hw-submissions/hw-alan/a.py'],
      ['al', 'alan'],
    ],
    [
      ['word-search-al/README.md', 'word-search-al-b/README.md'],
      ['al', 'al-b'],
    ],
    [
      ['student-01/README.md', 'student-02/README.md'],
      [undefined, undefined],
    ],
    [
      ['ann-lee/a.py', 'ann-wu/a.py'],
      [undefined, undefined],
    ],
  ])('%j have the logins %j', async (paths, ids) => {
    for (const found of [await inFolder(filesCalled(paths)), await inZip(filesCalled(paths))])
      expect(Object.values(found).map(({ id }) => id)).toEqual(ids);
  });
});

describe('names of an unknown pattern', () => {
  test.each([
    [['alee_2026-10-01_main.py', 'alee_2026-10-01_finder.py', 'bray_2026-10-01_a.py']],
    [['alee_20261001T1300_run.py', 'alee_20261001T1300_grid.py', 'bray_20261001T1200_a.py']],
    [['88123 - Ann Lee - run.py', '88123 - Ann Lee - grid.py', '88124 - Bob Ray - a.py']],
    [['88123_a.py', '88123_report.pdf', '88124_a.py']],
    [['main_88123.py', 'grid_88123.py', 'main_88124.py']],
    [['sub-88123-t1.ans', 'sub-88123-t2.ans', 'sub-88124-t1.ans']],
    [['alee 2026-10-01 13.00/a.py', 'alee 2026-10-02 09.00/a.py', 'bray 2026-10-01 12.00/a.py']],
    [['Ann Lee (Oct 1, 2026).zip', 'Ann Lee (Oct 2, 2026).zip', 'Bob Ray (Oct 2, 2026).zip']],
  ])('%j stop the run', async (paths) => {
    const message = await inFolder(filesCalled(paths)).then(String, (error) => error.message);
    expect(message).toMatch(/pattern that is not known.*one folder for each student/);
    expect(paths.map((path) => message.includes(path.split('/')[0]))).toEqual([true, true, false]);
  });

  test('so does a file that imports another of the same student, unless no marks depend on it', async () => {
    const files = { 'ann_run.py': `import grid\n${PASSES}`, 'ann_grid.py': PASSES, 'bob_run.py': PASSES };
    await expect(inFolder(files)).rejects.toThrow(/"ann_grid.py" and "ann_run.py" seem to be one student's/);
    expect(await namesIn(inFolder(files, { allowsAnyNames: true }))).toHaveLength(3);
  });

  test("an import between two files does not make the assignment's name a student's", async () => {
    const files = { ...filesCalled(['hw_b.py', 'hw_c.py', 'hw_grid.py']), 'hw_a.py': `import grid\n${PASSES}` };
    expect(await namesIn(inFolder(files))).toHaveLength(4);
  });

  test.each([
    [['alice.py', 'bob.py', 'main.py']],
    [['hw3_alice.py', 'hw3_bob.py', 'hw3_main.py']],
    [['alice_solver.py', 'bob_solver.py', 'cy_main.py']],
    [['s001/a.py', 's002/a.py']],
    [['1234567.pdf', '1234567.zip', '1234568.zip']],
    [['1234567_main.py', '1234568_main.py']],
    [['lee_1234567.py', 'lee_1234568.py', 'wu_1234569.py']],
    [['40123_ann.py', '40123_bob.py', '40124_cy.py']],
    [['cs1010_ann.py', 'cs1010_main.py', 'cs2020_cy.py']],
    [['2026-10-01_ann_lee.py', '2026-10-01_ann_wu.py', '2026-10-02_cy_ho.py']],
    [['hw_2026-10-01-13-00_ann.py', 'hw_2026-10-01-13-00_bob.py', 'hw_2026-10-01-13-01_cy.py']],
    [['88123_ann_2026-10-01/a.py', '88124_bob_2026-10-01/a.py']],
    [['upload_2026-10-01-13-00/a.py', 'upload_2026-10-01-14-00/a.py']],
  ])('%j are a class', async (paths) => {
    expect(await namesIn(inFolder(filesCalled(paths)))).toEqual(paths.map((path) => path.split('/')[0]));
  });
});

describe('archives', () => {
  test('a flipped bit spoils only its own submission', async () => {
    const zip = await zipOf({ 'a.py': 'print(1)', 'b.py': 'print(2)' }, { 'a.py': { compress: false } });
    zip[zip.indexOf('print(1)')] ^= 1;
    const spoilt = expect.stringContaining('a.py is damaged');
    expect(await opened(scratch({ 'all.zip': zip }).path('all.zip'))).toMatchObject({
      'a.py': spoilt,
      'b.py': { files: {} },
    });
    expect(await inZip({ 'in.zip': zip, 'c.py': '' })).toMatchObject({ 'in.zip': spoilt, 'c.py': { files: {} } });
  });

  test.runIf(has('links in a tar', 'tar', 'symbolic links'))(
    'a tar is a class, a submission or part of one, and its links are not followed',
    async () => {
      const long = `${'long'.repeat(40)}.py`;
      const folder = scratch({
        'class/a.tgz': gzipSync(tarOf({ 'hw/a.py': 'a', 'hw/b.py': 'b'.repeat(70_000), 'hw/c.py': 'c' })),
        'class/b.zip': await zipOf({ 'in.tar': tarOf({ 'b.py': 'b' }) }),
        [`class/c/${long}`]: 'c',
      });
      symlinkSync('../a.tgz', folder.path('class/c/t1.ans'));
      execFileSync('tar', ['czf', 'all.tar.gz', './class'], { cwd: folder.dir });
      expect(Object.values(await opened(folder.path('all.tar.gz'))).map(({ files }) => files)).toEqual([
        { 'a.py': 'a', 'b.py': 'b'.repeat(70_000), 'c.py': 'c' },
        { 'b.py': 'b' },
        { [long]: 'c' },
      ]);
    },
  );

  test('a tar that is damaged, too large or escapes is refused', async () => {
    const tar = tarOf({ 'a.py': PASSES, 'b.py': PASSES });
    const flipped = gzipSync(tar, { level: 0 });
    flipped[flipped.indexOf('print')] ^= 1;
    const zeros = gzipSync(Buffer.alloc(2 ** 20));
    const expected = {
      'cut.tar': [tar.subarray(0, 1024), 'cut short'],
      'text.tgz': ['hello', 'not a tar'],
      'flipped.tgz': [flipped, 'cannot be opened'],
      'out.tar': [tarOf({ '../a.py': '' }), 'points outside'],
      'bomb.tgz': [Buffer.concat([gzipSync(tar), ...Array(130).fill(zeros)]), 'the limit'],
    };
    const found = await inFolder(Object.fromEntries(Object.entries(expected).map(([name, [bytes]]) => [name, bytes])));
    for (const [name, [, cause]] of Object.entries(expected)) expect(found[name]).toContain(cause);
  });
});
