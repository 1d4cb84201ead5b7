import { suiteJob } from '../../jobs/grade/suite.js';
import { plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Writes test puzzles (NAME.in) and their answers (NAME.ans), each aimed at a mistake that solvers\nmake. Every seed tests the same things with other letters.',
  ...suiteJob,
  examples: [
    ['--out tests', 'Tests that students cannot reproduce'],
    ['--out public --seed 1', 'The public tests, which "check" uses'],
    ['--out tests --config grading.yaml', "For your course's own rules and formats"],
  ],
  async run(inputs, values, context, terminal) {
    const { tests, seed } = await suiteJob.run(inputs, values, context);
    if (!values.quiet) terminal.tell(`${plural(tests, 'test')} with answers in ${values.out}, from the seed ${seed}`);
    return 0;
  },
});
