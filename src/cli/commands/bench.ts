import { benchJob } from '../../jobs/bench/job.js';
import { say } from '../../puzzle/message.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    "Tries your solvers on the grading suite's edge cases, then times them beside ours, taking turns.\nEvery answer is checked. One that is wrong, crashes or runs out of time is marked and not ranked.",
  ...benchJob,
  examples: [
    ['--solver "python3 solver.py"', 'Your solver against ours, on seeded puzzles'],
    ['--solver "./batch {in} {out}" --count 10000', 'One process for a whole folder, beside ours'],
    ['puzzles --solver ./fast --solver ./simple --by-file --format csv', 'Two of yours, on each of your own puzzles'],
    ['--solver ./fast --sweep size=10,30,100 --chart growth.svg', 'How its time grows'],
    [
      '--solver ./fast --name fast --baseline before.json --check',
      'Fail if it is wrong, or slower than in a saved report',
    ],
  ],
  async run(inputs, values, context, terminal) {
    const { failed, objections } = await benchJob.run(inputs, values, context);
    for (const objection of objections) terminal.tell(say`check failed: ${objection}`);
    return failed || objections.length > 0 ? 1 : 0;
  },
});
