import { handoutJob } from '../../jobs/grade/handout.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Writes what students get: assignment.md, which states the task and its marking; examples; and\ncheck.yaml, for "wordsearch check". None of them holds a seed, a hidden test or an override.',
  ...handoutJob,
  examples: [
    ['--out handout', 'The classic solver assignment'],
    ['--out handout --config grading.yaml', 'By your own rules, limits and rubric'],
    ['--out handout --assignment generator', 'A program that makes puzzles'],
  ],
  async run(inputs, values, context) {
    await handoutJob.run(inputs, values, context);
    return 0;
  },
});
