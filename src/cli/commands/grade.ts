import { join } from 'node:path';
import { summaryLine } from '../../grade/reports/summary.js';
import { grade, gradeJob } from '../../jobs/grade/job.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Marks a class. SUBMISSIONS is a folder or a zip, such as Canvas and Moodle give, in which each entry\nis a program or a folder of answer files. A second run regrades only what changed, and keeps the\nmarks of everyone else.',
  ...gradeJob,
  examples: [
    ['submissions.zip --tests tests --out marks', 'Marks, feedback and a report'],
    ['submissions.zip --assignment generator --out marks', 'Programs that make puzzles, which need no tests'],
    [
      'late.zip --config grading.yaml --roster class.csv --similarity',
      'More marks into the same folder, by your rubric',
    ],
    ["submissions.zip --tests tests --out marks --canvas 'Word search' --points 20", "A file for Canvas's gradebook"],
  ],
  async run(inputs, values, context, terminal) {
    const { marks, fresh, unchanged } = await grade(inputs, values, context, terminal.queueTimers);
    if (!values.quiet) {
      if (marks.length > fresh.length)
        terminal.tell(`Kept ${plural(marks.length - fresh.length, 'mark')} from earlier runs; --replace drops them.`);
      terminal.tell(
        `${summaryLine(marks)}${unchanged > 0 ? ` (${grouped(unchanged)} unchanged)` : ''} in ${terminal.elapsed()}`,
      );
      terminal.tell(
        `Open ${join(values.out, 'report.html')}; the marks are in grades.csv and the feedback in feedback/ beside it.`,
      );
    }
    return fresh.some(({ score }) => score === null) ? 1 : 0;
  },
});
