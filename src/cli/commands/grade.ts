import { join } from 'node:path';
import { summaryLine } from '../../grade/reports/summary.js';
import { grade, gradeJob } from '../../jobs/grade/job.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Marks a class. SUBMISSIONS is a folder or a zip, such as Canvas and Moodle give, in which each entry\nis a program or a folder of answer files. The marks folder keeps every upload, override and setting,\nand each run marks the whole class from that. A flag such as --no-canvas unsets a setting.',
  ...gradeJob,
  examples: [
    ['submissions.zip --tests tests --out marks', 'Marks, feedback and a report'],
    ['submissions.zip --assignment generator --out marks', 'Programs that make puzzles, which need no tests'],
    ['late.zip --out marks', 'Add late work and resubmissions, with the same settings'],
    ['--out marks --config grading.yaml', 'Mark everyone again, by your rubric and overrides'],
    ['--out marks --canvas "Word search" --points 20', "A file for Canvas's gradebook"],
  ],
  async run(inputs, values, context, terminal) {
    const { marks, asked, unchanged } = await grade(inputs, values, context, terminal.queueTimers);
    if (!values.quiet) {
      if (marks.length > asked.length)
        terminal.tell(`Kept ${plural(marks.length - asked.length, 'student')} from earlier runs.`);
      terminal.tell(
        `${summaryLine(marks)}${unchanged > 0 ? ` (${grouped(unchanged)} unchanged)` : ''} in ${terminal.elapsed()}`,
      );
      terminal.tell(
        `Open ${join(values.out, 'report.html')}; the marks are in grades.csv and the feedback in feedback/ beside it.`,
      );
    }
    return asked.some(({ score, outdated }) => score === null || outdated === 'not run') ? 1 : 0;
  },
});
