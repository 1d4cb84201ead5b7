// What a marks folder keeps through a term, and what must never be lost.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { machineId } from '../../src/batch/exclusive.js';
import { gradeClass } from '../../src/node.js';
import { until } from '../support/command.js';
import { zipOf } from './support.js';
import { HALF, handIn, RIGHT, term } from './term.js';

const NONE = { '01-cat': '', '02-owl': '' };

describe('settings', () => {
  test('last, reach everyone, and keep every export whole after a late batch', async () => {
    const room = term();
    room.write('roster.txt', '1\n2\n3\n');
    const flags = ['--canvas', 'X', '--points', '20', '--roster', 'roster.txt'];
    await room.batch('first', handIn('ann_1_11_', HALF), ...flags);
    rmSync(room.path('roster.txt'));
    room.write('c.yaml', 'rubric: { weights: { owl: 3 }, late: 0.5, hidden: [owl] }');
    const { stdout } = await room.batch('late', handIn('bob_LATE_2_21_', RIGHT), '--config', 'c.yaml');
    expect(stdout).toMatch(/Changed +From +To +Because of\nann +50\.0 +25\.0 +a changed rubric\n$/);
    expect(room.read('marks/canvas.csv')).toContain('ann,1,,,,5\nbob,2,,,,10\n');
    expect(room.read('marks/missing.csv')).toBe('name,id\n3,3\n');

    const outputs = () => room.list('marks').map((file) => [file, room.read(`marks/${file}`)]);
    const before = outputs();
    for (const name of ['results.json', 'feedback', 'grades.csv'])
      rmSync(room.path(`marks/${name}`), { recursive: true });
    for (const name of ['first', 'late', 'tests', 'c.yaml']) rmSync(room.path(name), { recursive: true });
    expect((await room.again()).status).toBe(0);
    expect(outputs()).toEqual(before);
  });

  test('a new rubric replaces the last, but shows no hidden test unless it says so', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    await room.configure('c.yaml', 'rubric: { weights: { owl: 3 }, hidden: [owl] }');
    await room.configure('other.yaml', 'rubric: { slips: 0.5 }');
    expect(room.scores()).toEqual({ ann: 50 });
    expect(room.read('marks/feedback/ann.txt')).not.toMatch(/owl/i);
    await room.configure('other.yaml', 'rubric: { hidden: [] }');
    expect(room.read('marks/feedback/ann.txt')).toContain('OWL');
  });

  test('keep from feedback a likely cause that only a hidden test shows', async () => {
    const room = term();
    room.write('c.yaml', 'rubric: { hidden: [owl] }');
    await room.batch('first', handIn('ann/', { '01-cat': '', '02-owl': '2 1\n2 3\n' }), '--config', 'c.yaml');
    await room.configure('c.yaml', 'rubric: { weights: { cat: 0 } }');
    expect(room.results().ann.hints).toEqual(['one-based']);
    expect(room.read('marks/feedback/ann.txt')).not.toContain('one-based');
  });

  test('are unset with --no-, which removes the export', async () => {
    const room = term();
    await room.batch('first', handIn('ann_1_11_', HALF), '--canvas', 'X', '--points', '20', '--similarity');
    await room.again('--no-canvas', '--no-similarity');
    expect(room.list('marks').filter((file) => /canvas|similar/.test(file))).toEqual([]);
  });

  test.each([
    [['--canvas', 'X'], 2, '--canvas needs --points'],
    [['--assignment', 'generator'], 1, 'marks for the solver assignment'],
    [['--replace'], 2, 'give one folder'],
    [['nowhere', '--all-or-nothing', '--replace', '--tests', 'tests'], 1, 'no such file'],
  ])('a wrong call changes nothing: %j', async (flags, status, message) => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    const before = room.list();
    expect(await room.again(...flags)).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(room.list()).toEqual(before);
  });

  test('--replace starts afresh, and what it sets aside is a marks folder still', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF), '--canvas', 'X', '--points', '20');
    await room.batch('second', handIn('bob/', RIGHT), '--replace');
    expect([room.scores(), existsSync(room.path('marks/canvas.csv'))]).toEqual([{ bob: 100 }, false]);
    const out = `marks/set-aside/${readdirSync(room.path('marks/set-aside'))}`;
    expect((await room.run(['grade', '--out', out])).stdout).toMatch(/ann +50\.0/);
  });
});

describe('the newest upload counts', () => {
  const gradescope = (answers, time) => ({
    ...handIn('submission_1/', answers),
    'submission_metadata.yml': `submission_1:\n  :submitters:\n  - :name: ann\n    :sid: '7'\n  :created_at: ${time}\n`,
  });
  const KINDS = {
    'by Canvas file ids, whatever the dates': [handIn('ann_1_11_', HALF), 9, handIn('ann_1_12_', RIGHT), 1],
    "by Gradescope's times, whatever the dates": [
      gradescope(HALF, '2026-04-26 17:34:00.861687000 Z'),
      9,
      gradescope(RIGHT, '2026-04-26 11:00:00.000000000 -07:00'),
      1,
    ],
    'by the dates of files': [handIn('ann/', HALF), 1, handIn('ann/', RIGHT), 2],
  };
  const ORDERS = ['old new', 'new old', 'old new old', 'new old new old'];

  test.each(Object.keys(KINDS).flatMap((kind) => ORDERS.map((order) => [kind, order])))(
    '%s: %s',
    async (kind, order) => {
      const room = term();
      const [older, olderDay, newer, newerDay] = KINDS[kind];
      room.receive('old', older, olderDay);
      room.receive('new', newer, newerDay);
      for (const batch of order.split(' ')) await room.batch(batch, {});
      expect(room.scores()).toEqual({ ann: 100 });
      expect(room.read('marks/history.csv').match(/,upload,/g)).toHaveLength(2);
    },
  );

  test('by the dates in a zip, even under one name', async () => {
    const room = term();
    for (const [answers, day] of [
      [RIGHT, 2],
      [HALF, 1],
    ]) {
      const files = handIn('Ann Lee_5_assignsubmission_file/', answers);
      const dates = Object.fromEntries(Object.keys(files).map((name) => [name, { mtime: new Date(2020, 0, day) }]));
      room.write('all.zip', await zipOf(files, dates));
      await room.batch('all.zip', {});
    }
    expect(room.scores()).toEqual({ 'Ann Lee': 100 });
    expect(room.read('marks/history.csv')).toContain('older upload,,,"it earns 50, but a newer upload counts"');
  });

  test('when each batch is unpacked into the same folder', async () => {
    const room = term();
    for (const [answers, day] of [
      [RIGHT, 2],
      [HALF, 1],
    ]) {
      room.receive('class', handIn('ann/', answers), day);
      await room.grade();
    }
    expect(room.scores()).toEqual({ ann: 100 });
  });

  test.each(['123', '132', '321', '1231'])('when a student goes back to earlier work: %s', async (order) => {
    const room = term();
    for (const day of order) {
      const files = handIn('ann/', day === '2' ? HALF : RIGHT);
      const dates = Object.fromEntries(Object.keys(files).map((name) => [name, { mtime: new Date(2020, 0, +day) }]));
      room.write(`${day}.zip`, await zipOf({ ...files, ...handIn('bob/', RIGHT) }, dates));
      await room.batch(`${day}.zip`, {});
    }
    expect(room.scores()).toEqual({ ann: 100, bob: 100 });
    expect(room.read('marks/history.csv').match(/bob,,upload/g)).toHaveLength(1);
  });

  test('when the first batch is copied, which gives it new dates', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    await room.batch('late', handIn('ann/', RIGHT));
    expect((await room.batch('copy', handIn('ann/', HALF))).stderr).toMatch(/newer work .* ann \(100, not 50\)/);
    expect(room.scores()).toEqual({ ann: 100 });
  });

  test('when a folder is edited, changed back, or loses a file', async () => {
    const room = term();
    for (const [answers, day, score] of [
      [HALF, 1, 50],
      [RIGHT, 2, 100],
      [HALF, 3, 50],
    ]) {
      room.receive('class', handIn('ann/', answers), day);
      await room.grade();
      expect(room.scores()).toEqual({ ann: score });
    }
    room.receive('class', { 'ann/01-cat.out': `${RIGHT['01-cat']}\n` }, 4);
    await room.grade();
    rmSync(room.path('class/ann/01-cat.out'));
    expect((await room.grade()).stdout).toMatch(/ann +50\.0 +0\.0 +a newer upload/);
  });

  test('and each is kept, under the name that the history gives', async () => {
    const room = term();
    await room.batch('first', { ...handIn('ann/', HALF), 'ann/__proto__': 'notes' });
    await room.batch('late', handIn('ann/', RIGHT));
    const [first] = room.read('marks/history.csv').match(/record\/files\/\w+\.zip/g);
    const files = unzipSync(readFileSync(room.path(`marks/${first}`)));
    expect(Object.values(files).map((bytes) => String(Buffer.from(bytes)))).toEqual([...Object.values(HALF), 'notes']);
  });

  test('and follows an id through a change of name, while namesakes stay apart', async () => {
    const room = term();
    await room.batch('first', { ...handIn('one_1_11_', HALF), ...handIn('two_2_12_', HALF) });
    await room.batch('late', { ...handIn('renamed_LATE_2_21_', RIGHT), ...handIn('one_3_22_', RIGHT) });
    expect(room.scores()).toEqual({ one: 50, one_3: 100, renamed: 100 });
    expect(room.list('marks/feedback')).toEqual(['one.txt', 'one_3.txt', 'renamed.txt']);
  });
});

describe('an override', () => {
  async function withOverride() {
    const room = term();
    await room.batch('first', { ...handIn('ann_1_11_', NONE), ...handIn('bob_2_12_', NONE) });
    await room.configure('kim.yaml', 'overrides: { ann: { score: 70, note: By hand } }', '--marker', 'Kim');
    return room;
  }

  test("outlasts another marker's config, and goes only when it is withdrawn", async () => {
    const room = await withOverride();
    await room.configure('lee.yaml', 'overrides: { 2: { score: 10 } }', '--marker', 'Lee');
    await room.configure('kim.yaml', 'quiet: no');
    expect(room.scores()).toEqual({ ann: 70, bob: 10 });
    const { stdout } = await room.configure('lee.yaml', 'overrides: { ann: null }', '--marker', 'Lee');
    expect(stdout).toMatch(/ann +70\.0 +0\.0 +the override being withdrawn/);
    expect(room.read('marks/history.csv')).toMatch(
      /^\d{4}-.*Z,Kim,ann,1,override,,,.*70.*By hand.*\n.*Kim,ann,1,mark,0,70,an override by Kim\n[\s\S]*Lee,ann,1,withdrawal/m,
    );
  });

  test.each([
    ['{ score: 80 }', 80],
    ['null', 0],
  ])('that became %s is not undone when the first config is run again', async (change, score) => {
    const room = await withOverride();
    await room.configure('lee.yaml', `overrides: { ann: ${change} }`, '--marker', 'Lee');
    expect((await room.configure('kim.yaml')).stderr).toMatch(/override for ann is .* as Lee left it/);
    expect(room.scores().ann).toBe(score);
    room.write('moved/kim.yaml', room.read('kim.yaml'));
    await room.configure('moved/kim.yaml');
    expect(room.scores().ann).toBe(score);
    await room.configure('kim.yaml', 'overrides: { ann: { score: 70, note: Agreed } }');
    expect(room.scores().ann).toBe(70);
  });

  test("keeps its score under another marker's note, but not when its own config drops the score", async () => {
    const room = await withOverride();
    await room.configure('lee.yaml', 'overrides: { ann: { note: Seen } }');
    expect(room.results().ann).toMatchObject({ score: 70, note: 'Seen' });
    await room.configure('kim.yaml', 'overrides: { ann: { score: 75 } }');
    expect(room.results().ann).toMatchObject({ score: 75, note: 'Seen' });
    await room.configure('kim.yaml', 'overrides: { ann: { note: By hand } }');
    expect(room.results().ann).toMatchObject({ score: 0, note: 'By hand' });
  });

  test('is listed for a look, with both figures, from when newer work comes until it is given again', async () => {
    const room = await withOverride();
    const listed = /ann.* has the override 70, but newer work has come since and earns 100/;
    expect((await room.batch('late', handIn('ann_1_21_', RIGHT), '--config', 'kim.yaml')).stderr).toMatch(listed);
    expect((await room.configure('lee.yaml', 'overrides: { ann: { note: Seen } }')).stderr).toMatch(listed);
    for (const file of ['report.html', 'grades.csv']) expect(room.read(`marks/${file}`)).toMatch(listed);
    expect((await room.configure('kim.yaml', 'overrides: { ann: { score: 70, note: Still } }')).stderr).not.toMatch(
      listed,
    );
  });

  test('of late work is not said to have been multiplied', async () => {
    const room = term();
    room.write('c.yaml', 'rubric: { late: 0.9 }\noverrides: { ann: { score: 100 } }');
    await room.batch('first', handIn('ann_LATE_1_11_', RIGHT), '--config', 'c.yaml');
    expect(room.results().ann).toMatchObject({ score: 100, earned: 90 });
    for (const file of ['feedback/ann.txt', 'results.json', 'report.html'])
      expect(room.read(`marks/${file}`)).not.toContain('multiplied');
  });
});

describe('lateness', () => {
  const HEADING = 'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission)';
  const moodle = (names) =>
    Object.assign({}, ...names.map((name, at) => handIn(`${name}_${at + 1}_assignsubmission_file/`, RIGHT)));

  test("comes from Moodle's worksheet, which allows for extensions, or from its times and --due", async () => {
    const room = term();
    const rows = [
      'Ann,Submitted for grading -  - ,,20.00,Yes,"Friday, 12 June 2026, 4:59 PM"',
      'Bob,Submitted for grading - 3 mins 31 secs late -  - ,,20.00,Yes,"Friday, 12 June 2026, 5:03 PM"',
      'Cy,"Submitted for grading - Extension granted until: Wednesday, 17 June 2026, 5:00 PM",,20.00,Yes,"Monday, 15 June 2026, 9:00 AM"',
    ];
    room.write('sheet.csv', [HEADING, ...rows.map((row, at) => `Participant ${at + 1},${row}`)].join('\n'));
    room.write('c.yaml', 'rubric: { late: 0.5 }');
    expect((await room.batch('first', moodle(['Ann', 'Bob', 'Cy']), '--config', 'c.yaml')).stderr).toMatch(
      /lateness cannot apply to Ann, Bob and Cy.*--moodle/,
    );
    expect((await room.again('--moodle', 'sheet.csv')).stdout).toMatch(/Bob +100\.0 +50\.0 +being late/);
    expect(room.scores()).toEqual({ Ann: 100, Bob: 50, Cy: 100 });
    await room.again('--due', '2026-06-12 16:00');
    expect(room.scores()).toEqual({ Ann: 50, Bob: 50, Cy: 100 });
    await room.again('--due', '2026-06-12');
    expect(room.scores()).toEqual({ Ann: 100, Bob: 100, Cy: 100 });
    expect((await room.batch('late', handIn('Ann_1_assignsubmission_file/', HALF))).stderr).toMatch(
      /lateness cannot apply to Ann, who/,
    );
    room.write('second.csv', room.read('sheet.csv').replace('12 June 2026, 4:59', '19 June 2026, 4:59'));
    for (const sheet of ['second.csv', 'sheet.csv']) {
      await room.again('--moodle', sheet);
      expect(room.scores().Ann).toBe(25);
    }
  });

  test('comes from a worksheet in German', async () => {
    const room = term();
    room.write(
      'sheet.csv',
      `ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden
Teilnehmer/in1,Ann,Zur Bewertung abgegeben - Bewertet,Labor - 2,,"10,00",Ja
Teilnehmer/in2,Bob,Zur Bewertung abgegeben – 2 Stunden später,Labor - 2,,"10,00",Ja`,
    );
    await room.batch('first', moodle(['Ann', 'Bob']), '--moodle', 'sheet.csv');
    expect(Object.values(room.results()).map(({ late }) => late)).toEqual([undefined, true]);
  });

  test("comes from Gradescope's times, to the end of the deadline's minute", async () => {
    const room = term();
    const entry = (number, time) =>
      `submission_${number}:\n  :submitters:\n  - :name: s${number}\n  :created_at: 2026-04-26 ${time}.861687000 Z\n`;
    const files = { ...handIn('submission_1/', RIGHT), ...handIn('submission_2/', RIGHT) };
    files['submission_metadata.yml'] = entry(1, '17:00:59') + entry(2, '17:01:00');
    room.write('c.yaml', 'rubric: { late: 0.5 }\ndue: 2026-04-26 10:00 -07:00');
    expect((await room.batch('first', files, '--config', 'c.yaml')).stderr).not.toContain('warning');
    expect(room.scores()).toEqual({ s1: 100, s2: 50 });
  });

  test('is said not to follow --due where the download has no times', async () => {
    const { stderr } = await term().batch('first', handIn('ann_1_11_', RIGHT), '--due', '2001-01-01');
    expect(stderr).toContain('--due cannot apply to ann');
  });
});

describe('the folder', () => {
  test('counts both of two runs at the same time', async () => {
    const room = term();
    const names = ['a', 'b', 'c'];
    for (const name of names) room.receive(name, handIn(`${name}/`, RIGHT));
    const runs = await Promise.all(names.map((name) => room.spawn(room.args([], name)).done));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(room.scores()).toEqual({ a: 100, b: 100, c: 100 });
  });

  test('makes a run wait for a live one, and not for a dead one', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    room.write('marks/.lock', `${machineId()} ${process.pid} x`);
    const waiting = room.start(['grade', '--out', 'marks']);
    await until(() => waiting.seen.stderr.includes('Waiting for another run'));
    room.write('marks/.lock', `${machineId()} ${spawnSync(process.execPath, ['--version']).pid} x`);
    expect((await waiting.done).status).toBe(0);
    expect(existsSync(room.path('marks/.lock'))).toBe(false);
  });

  test('is refused, and left as it is, if any part of the record is missing, cut or changed', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    await room.configure('c.yaml', 'overrides: { ann: { score: 70 } }');
    cpSync(room.path('marks'), room.path('good'), { recursive: true });
    const grades = room.read('marks/grades.csv');
    const damages = [
      (path) => rmSync(room.path(path), { recursive: true }),
      (path) => truncateSync(room.path(path), 0),
      (path) => room.write(path, room.read(path).replace(/(?<="time":")2|work|"tests"|grid/, '3')),
    ];
    const parts = room.list('marks/record').filter((name) => name !== 'length');
    for (const [damage, part] of [...damages.flatMap((one) => parts.map((part) => [one, part])), [damages[0], '']]) {
      damage(`marks/record/${part}`);
      const { status, stderr } = await room.again();
      expect([status, stderr], part).toEqual([1, expect.stringMatching(/record.*damaged.*--replace/)]);
      expect(room.read('marks/grades.csv')).toBe(grades);
      cpSync(room.path('good'), room.path('marks'), { recursive: true });
    }
  });

  test('is refused if its record is an older copy, or has gone with results.json', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    cpSync(room.path('marks/record'), room.path('copy'), { recursive: true });
    await room.batch('late', handIn('bob/', RIGHT));
    rmSync(room.path('marks/record'), { recursive: true });
    cpSync(room.path('copy'), room.path('marks/record'), { recursive: true });
    expect((await room.again()).stderr).toMatch(/results\.json: this is newer than the record/);
    for (const name of ['record', 'results.json']) rmSync(room.path(`marks/${name}`), { recursive: true });
    expect((await room.batch('late', {})).stderr).toMatch(/record: .* missing or empty/);
  });

  test('opens after a kill at any commit, with the outputs of the run before', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    cpSync(room.path('marks'), room.path('before'), { recursive: true });
    await room.batch('late', handIn('ann/', RIGHT));
    cpSync(room.path('marks/record'), room.path('after'), { recursive: true });
    const added = room.list('after').filter((name) => !existsSync(room.path(`before/record/${name}`)));
    // Files reach the disk before the entries that name them.
    for (const entry of added.sort((a, b) => b.startsWith('files') - a.startsWith('files'))) {
      cpSync(room.path(`after/${entry}`), room.path(`before/record/${entry}`));
      rmSync(room.path('marks'), { recursive: true });
      cpSync(room.path('before'), room.path('marks'), { recursive: true });
      expect(await room.batch('late', {}), entry).toMatchObject({
        status: 0,
        stderr: expect.not.stringContaining('edited'),
      });
      expect(room.scores()).toEqual({ ann: 100 });
    }
  });

  test('sets aside what was edited by hand, and leaves files of other names alone', async () => {
    const room = term();
    await room.batch('first', handIn('ann/', HALF));
    for (const file of ['grades.csv', 'feedback/ann.txt', 'feedback/mine.txt']) room.write(`marks/${file}`, 'mine');
    expect((await room.again()).stderr).toMatch(/feedback\/ann\.txt and grades\.csv had been edited/);
    expect(room.list('marks/set-aside').map((file) => room.read(`marks/set-aside/${file}`))).toEqual(['mine', 'mine']);
    expect(room.read('marks/grades.csv')).toContain('ann,,50');
    expect(room.read('marks/feedback/mine.txt')).toBe('mine');
    expect((await room.again()).stderr).not.toContain('edited');
  });
});

test('the library marks again with no batch, and tells what changed', async () => {
  const room = term();
  await room.batch('first', handIn('ann/', HALF));
  const { changes } = await gradeClass([], {
    out: room.path('marks'),
    overrides: { ann: { score: 70 } },
    marker: 'Kim',
  });
  expect(changes).toEqual([{ name: 'ann', from: 50, to: 70, why: 'an override by Kim' }]);
});
