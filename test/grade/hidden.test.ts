import { expect, test } from 'vitest';
import { classroom, has, TINY } from './support.js';

test.runIf(has('hidden tests', 'bwrap', 'ruby'))(
  'what a program says of a hidden test is not quoted to its author',
  async () => {
    const room = classroom(
      {
        'gem.rb': 'text = STDIN.read.split.join\nrequire text if text.include?("SEC")\nputs "0 0"\n',
        'status.own': 'text=$(cat)\ncase $text in *SEC*) echo $text >&2; exit 127;; esac\necho 0 0\n',
      },
      { 'open.in': '1\n3\nCAT\n1\nCAT\n', 'kept.in': '1\n6\nSECRET\n1\nSECRET\n' },
    );
    const config = { languages: { Own: { extensions: ['.own'], run: 'sh {}' } }, rubric: { hidden: ['kept'] } };
    room.write('config.json', JSON.stringify(config));
    await room.grade(['--config', room.path('config.json')]);
    expect(room.scores()).toEqual({ 'gem.rb': null, 'status.own': null });
    for (const name of ['gem.rb', 'status.own'])
      expect(room.read(`marks/feedback/${name}.txt`)).not.toContain('SECRET');
  },
);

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
