import { checkJob } from '../../jobs/grade/check.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Runs your own program on the public tests and shows the feedback that grading would give. PATH is a\nsource file, a folder or a zip. The status is 0 if it is faultless, and otherwise 1.',
  ...checkJob,
  examples: [
    ['solver.py', 'One file'],
    ['my-project --config check.yaml', 'A folder of sources, by the rules of your course'],
    ['puzzle.c --assignment generator', 'A program that makes puzzles'],
  ],
  run: async (inputs, values, context) => ((await checkJob.run(inputs, values, context)).score === 100 ? 0 : 1),
});
