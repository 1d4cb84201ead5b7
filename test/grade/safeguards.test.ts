// Ways in which a mark could come out wrong without anyone being told.
import { expect, test } from 'vitest';
import { classroom, has, TINY } from './support.js';

function onGradescope(program, totalPoints) {
  const room = classroom({ 'main.js': program }, { 'tiny.in': TINY });
  room.write('submission_metadata.json', JSON.stringify({ assignment: { total_points: totalPoints } }));
  return { ...room, mark: (...flags) => room.run(room.args(['--gradescope', 'results/results.json', ...flags])) };
}

test.runIf(has('Gradescope', 'bwrap'))('Gradescope is not given a score out of 100 for work worth 20', async () => {
  const room = onGradescope('console.log("0 0")', '20.0');
  expect(await room.mark()).toMatchObject({ status: 2, stderr: expect.stringMatching(/needs --points: .* worth 20/) });
  await room.mark('--points', '15');
  expect(JSON.parse(room.read('results/results.json')).score).toBe(15);
});

test.runIf(has('Gradescope', 'bwrap'))('on Gradescope, right answers in the wrong format get feedback', async () => {
  const solver = `const [rows, , ...rest] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
    for (const word of rest.slice(+rows + 1)) {
      const row = rest.findIndex((line) => line.includes(word));
      console.log(row < rows ? '(' + row + ', ' + rest[row].indexOf(word) + ')' : 'not found');
    }`;
  const room = onGradescope(solver, '100.0');
  expect((await room.mark()).status).toBe(0);
  expect(JSON.parse(room.read('results/results.json'))).toMatchObject({
    score: 0,
    output: expect.stringContaining('The search is right'),
  });
});

const answeredBy = (...names) =>
  classroom(Object.fromEntries(names.map((name) => [`${name}/tiny.ans`, '0 0\n'])), { 'tiny.in': TINY });

test('two submissions of one person on the roster are pointed out', async () => {
  const room = answeredBy('Bob Ray', 'ray_bob', 'Ann Lee');
  room.write('roster.txt', 'Bob Ray\nAnn Lee\n');
  const { stderr } = await room.run(room.args(['--roster', 'roster.txt']));
  expect(stderr).toMatch(/Bob Ray and ray_bob seem to be one student's/);
});

test('a new rubric says what it drops of the old one', async () => {
  const room = answeredBy('ann', 'bob');
  room.write('first.yaml', 'rubric: { late: 0.9, slips: 0.5 }');
  room.write('second.yaml', 'rubric: { slips: 0.8 }');
  await room.run(room.args(['--config', 'first.yaml']));
  expect((await room.run(room.args(['--config', 'second.yaml']))).stderr).toContain('leaves out its "late"\n');
});

test('an override finds a name whose accent the disk stores apart', async () => {
  const room = answeredBy('José'.normalize('NFD'), 'bob');
  room.write('grading.yaml', 'overrides: { José: { score: 70 } }');
  await room.run(room.args(['--config', 'grading.yaml']));
  expect(Object.values(room.scores())).toEqual([100, 70]);
});
