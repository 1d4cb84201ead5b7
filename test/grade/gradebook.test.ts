// The instructor's rules, and the files that `grade` must leave alone.
import { existsSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/command.js';
import { classroom, sample } from './support.js';
import { HALF, handIn, RIGHT, TESTS, term } from './term.js';

describe('a config', () => {
  test('gives flags, weights, slips, a late factor, hidden tests and overrides', async () => {
    const room = classroom(
      {
        ...handIn('half_1_11_', HALF),
        ...handIn('tardy_LATE_2_12_', RIGHT),
        ...handIn('commas_3_13_', { '01-cat': '(0, 0)\nNOT FOUND\n', '02-owl': '(1, 0)\n(1, 2)\n' }),
        'essay_7_14_essay.pdf': '',
      },
      TESTS,
    );
    room.write(
      'course/grading.yaml',
      `submissions: ../class\ntests: ../tests\nout: ../marks\nall-or-nothing: no\ncanvas: 1.10\npoints: 100
rubric: { weights: { owl: 3 }, slips: 0.8, late: 0.9, hidden: [02-owl] }
overrides:\n  7: { score: 85, note: read by hand }\n  nobody: { score: 1 }\n`,
    );
    const { status, stderr } = await room.run(['grade', '--config', 'course/grading.yaml']);
    expect([status, stderr]).toEqual([0, expect.stringContaining('no submission is called "nobody"')]);
    expect(room.scores()).toEqual({ half: 25, tardy: 90, commas: 80, essay: 85 });
    expect(room.results().essay).toMatchObject({ overridden: true, earned: null, note: 'read by hand' });
    expect(room.read('marks/canvas.csv')).toMatch(/Section,1\.10\n.*essay,7,,,,85\n/s);
    expect(room.read('marks/feedback/essay.txt')).toMatch(/^essay\nScore: 85 .*read by hand/s);
    expect(room.read('marks/feedback/essay.txt')).not.toContain('no mark yet');
    expect(room.read('marks/feedback/tardy.txt')).toContain('the score of 100 was multiplied by 0.9');
    expect(room.read('marks/feedback/half.txt')).not.toMatch(/owl/i);
    expect(room.read('marks/report.html')).toContain('Word 1, OWL');
  });

  test.each([
    ['rubric:\n  slips: 0.5\n  late: 90%\n', 2, /c\.yaml:3: rubric\.late must be a number from 0 to 1, not "90%"/],
    ['rubric:\n  wieghts: { cat: 2 }\n', 2, /c\.yaml:2: rubric\.wieghts is not a setting/],
    ['rubric: { weights: { dog: 2 } }', 2, /names the test "dog", but there are only 01-cat and 02-owl/],
    ['languages:\n  Zig: { extensions: .zig }\n', 2, /c\.yaml:2: languages\.Zig needs either extensions and run/],
    ['overrides:\n  a: { score: 5 }\n  a: { score: 6 }\n', 1, /c\.yaml:3: this is not valid YAML/],
    ['canvas: X', 2, /--canvas needs --points/],
    ['due: 2026-02-30', 2, /c\.yaml:1: --due must be a date/],
    ['\ntime-limit: soon\n', 2, /c\.yaml:2: --time-limit must be a number/],
  ])('%j is refused before anything is graded', async (text, status, message) => {
    const room = classroom(handIn('a/', RIGHT), TESTS);
    room.write('c.yaml', text);
    expect(await room.grade(['--config', 'c.yaml'])).toMatchObject({ status, stderr: expect.stringMatching(message) });
    expect(existsSync(room.path('marks'))).toBe(false);
  });
});

test('a mistake is named only from tests that count, and missing answer files are one', async () => {
  const room = classroom(
    { 'a/01-cat.out': RIGHT['01-cat'], ...handIn('b/', { ...RIGHT, '02-owl': '2 1\n2 3\n' }) },
    TESTS,
  );
  const notes = async (rubric) => {
    room.write('c.yaml', `rubric: ${rubric}`);
    return (await room.grade(['--config', 'c.yaml'])).stdout.match(/(?<=^[ab] .*\/\d *)(?! ).*/gm);
  };
  expect(await notes('{ weights: { cat: 0 } }')).toEqual(['missing answer files', 'one-based']);
  expect(await notes('{ weights: { owl: 0 } }')).toEqual(['', '']);
});

test.each([
  ['--gradescope', 'class/a/essay.pdf', '--out', 'marks'],
  ['--gradescope', 'tests/01-cat.in', '--out', 'marks'],
  ['--roster', 'old/grades.csv', '--out', 'old'],
  ['--out', 'class/a'],
])('%s %s may not replace an input', async (...flags) => {
  const room = classroom({ 'a/essay.pdf': 'mine', 'b/essay.pdf': 'mine' }, TESTS);
  room.write('old/grades.csv', 'name\na\n');
  const before = room.list().map(room.read);
  expect((await room.run(['grade', 'class', '--tests', 'tests', ...flags])).status).toBe(2);
  expect(room.list().map(room.read)).toEqual(before);
});

test("the roster and Moodle's files come from the whole folder's marks", async () => {
  const room = term();
  const rows = ['One,11', 'Two,12', 'Three,13']
    .map((row) => row.split(','))
    .map(([name, id]) => `Participant ${id},Student ${name},Submitted,,20.00,Yes,-,-,`);
  const header =
    'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments';
  room.write('sheet.csv', [header, ...rows, ''].join('\n'));
  const flags = ['--moodle', 'sheet.csv', '--roster', 'sheet.csv'];
  await room.batch('first', handIn('Student One_11_assignsubmission_file/', HALF), ...flags);
  const { stdout } = await room.batch('late', handIn('Student Two_12_assignsubmission_file/', RIGHT));
  expect(stdout).toMatch(/Student Three +- +- +handed in nothing/);
  expect(room.read('marks/missing.csv')).toBe('name,id\nStudent Three,13\n');
  expect(room.read('marks/moodle.csv')).toMatch(
    /One"?,Submitted,10(\.00)?,.*Two"?,Submitted,20(\.00)?,.*Three"?,Submitted,,/s,
  );
  expect(Object.keys(unzipSync(readFileSync(room.path('marks/moodle-feedback.zip'))))).toHaveLength(2);
});

describe('check', () => {
  test('needs no set-up and no sandbox, writes nothing, and ends with 0 only if faultless', async () => {
    const room = classroom({ 'right.js': sample('correct.js'), 'project/wrong.js': 'console.log("NOT FOUND")' });
    const before = room.list();
    const right = await room.run(['check', 'class/right.js'], { env: { PATH: room.pathWith() } });
    expect(right).toMatchObject({ status: 0, stdout: expect.stringContaining('Score: 100'), stderr: '' });
    const wrong = await room.run(['check', 'class/project', '--tests', 'tests']);
    expect(wrong).toMatchObject({ status: 1, stdout: expect.stringMatching(/wrong\.js.*SCALA/s) });
    expect(room.list()).toEqual(before);
  });

  test('says why something cannot be checked', async () => {
    expect(await scratch({ 'notes.pdf': '' }).run(['check', 'notes.pdf'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('notes.pdf: this could not be checked: it holds no program'),
    });
  });
});
