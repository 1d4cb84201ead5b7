// Downloads whose names have times, through a term, and in marks folders from releases that did not know those names.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MarksRecord } from '../../src/grade/record/record.js';
import { recordBatch } from '../../src/grade/record/uploads.js';
import { HALF, handIn, RIGHT, term } from './term.js';

const blackboard = (day, answers) => ({
  [`HW_alee_attempt_2026-10-0${day}-13-00-00.txt`]: 'Name: Ann Lee (alee)\n',
  ...handIn(`HW_alee_attempt_2026-10-0${day}-13-00-00_`, answers),
});
const brightspace = (day, answers) => ({
  'index.html': '<html></html>',
  ...handIn(`7-555 - Ann Lee - Oct ${day}, 2026 100 PM/`, answers),
});

/** Records each file or folder as a student of that name, as 1.2.0 did, and marks them. */
async function recordedByName(room, files) {
  await room.batch('first', handIn('bo/', RIGHT));
  const submissions = new Map();
  for (const [path, text] of Object.entries(files)) {
    const [name, inside = name] = path.split('/');
    const entry = { path: inside, size: text.length, modified: Date.now(), read: async () => Buffer.from(text) };
    submissions.set(name, { name, entries: [...(submissions.get(name)?.entries ?? []), entry] });
  }
  const record = new MarksRecord(room.path('marks'), 'kim').load();
  await recordBatch(record, 'old', [...submissions.values()], new AbortController().signal);
  record.close();
  await room.again();
  return [...submissions.keys()];
}

/** Leaves only the outputs, which is all that 1.1.0 kept. */
function withoutRecord(room) {
  const { record: _, ...results } = JSON.parse(room.read('marks/results.json'));
  rmSync(room.path('marks/record'), { recursive: true });
  rmSync(room.path('marks/history.csv'));
  room.write('marks/results.json', JSON.stringify(results));
}

describe.each([
  ['blackboard', blackboard],
  ['brightspace', brightspace],
])('%s', (platform, attempt) => {
  test('the times order the attempts of all batches, and tell which are late', async () => {
    const room = term();
    room.write('late.yaml', 'rubric: { late: 0.9 }');
    room.receive('second', attempt(2, RIGHT), 1);
    await room.batch('second', {}, '--config', 'late.yaml', '--due', '2026-10-02 13:00');
    expect((await room.batch('first', attempt(1, HALF))).stderr).toContain('newer work');
    expect(room.scores()).toEqual({ 'Ann Lee': 100 });
    expect((await room.run(['grade', '--out', 'marks', '--due', '2026-10-02 13:00 +14:30'])).stderr).toContain(
      'without a zone',
    );
    await room.again('--due', '2026-10-02 12:59');
    expect(room.results()['Ann Lee']).toMatchObject({ platform, score: 90, late: true });
    await room.batch('third', attempt(3, HALF));
    expect(room.scores()).toEqual({ 'Ann Lee': 45 });
  });

  describe.each([
    ['a record', () => {}],
    ['outputs alone', withoutRecord],
  ])('a student who was stored by file names, in %s,', (_, age) => {
    const both = { ...attempt(1, HALF), ...attempt(2, RIGHT) };

    test('stays as marked, and becomes one student when the download is graded again', async () => {
      const room = term();
      await recordedByName(room, both);
      const before = room.scores();
      age(room);
      await room.again();
      expect(room.scores()).toEqual(before);
      room.receive('again', both, 1);
      await room.batch('again', {});
      expect(room.scores()).toEqual({ 'Ann Lee': 100, bo: 100 });
      expect(room.read('marks/history.csv')).toMatch(/Ann Lee,\w+,merge,.*was marked as a student/);
      expect((await room.again()).stdout).not.toContain('Changed');
      expect(room.scores()).toEqual({ 'Ann Lee': 100, bo: 100 });
    });

    test('is marked by a later attempt', async () => {
      const room = term();
      await recordedByName(room, both);
      age(room);
      await room.batch('late', attempt(3, HALF));
      expect(room.scores()).toEqual({ 'Ann Lee': 50, bo: 100 });
    });

    test('keeps the best override and every note', async () => {
      const room = term();
      const [first, second] = (await recordedByName(room, both)).filter((name) => !/\.(?:txt|html)$/.test(name));
      const overrides = { [first]: { score: 85, note: 'By hand' }, [second]: { score: 0, note: 'Twice' } };
      await room.configure('kim.yaml', JSON.stringify({ overrides }));
      age(room);
      await room.batch('again', both);
      expect((await room.configure('kim.yaml')).stderr).toContain(`${first} is now called Ann Lee`);
      expect(room.results()['Ann Lee']).toMatchObject({ score: 85, earned: 100, note: 'By hand; Twice' });
      await room.configure('kim.yaml', 'overrides: { Ann Lee: null }');
      expect(room.scores()).toEqual({ 'Ann Lee': 100, bo: 100 });
    });
  });
});

test.each([[() => {}], [withoutRecord]])('an earlier attempt does not replace a stored later one (%#)', async (age) => {
  const room = term();
  await recordedByName(room, brightspace(2, HALF));
  age(room);
  await room.batch('old', brightspace(1, RIGHT));
  expect(room.scores()).toEqual({ 'Ann Lee': 50, bo: 100 });
});

test('a later attempt without files does not replace work from another batch', async () => {
  const room = term();
  await room.batch('first', blackboard(1, RIGHT));
  await room.batch('second', blackboard(2, {}));
  expect(room.scores()).toEqual({ 'Ann Lee': 100 });
});
