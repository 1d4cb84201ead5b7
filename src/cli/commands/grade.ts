import { join } from 'node:path';
import { summaryLine } from '../../grade/reports/summary.js';
import { gradeJob } from '../../jobs/grade/job.js';
import { withGradeConfig } from '../../jobs/grade/options.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';
import { READING } from '../help.js';
import { withQueueVariable } from '../queue-variable.js';
import { elapsed, tell } from '../terminal.js';

export const command = defineCommand({
  about:
    'Marks a class. SUBMISSIONS is a folder or a zip, such as Canvas and Moodle give, in which each entry\nis a program or a folder of answer files. A second run regrades only what changed, and keeps the\nmarks of everyone else.',
  ...gradeJob,
  complete: async (request, context) => withQueueVariable(await withGradeConfig(request, context)),
  groups: {
    'Common flags': ['tests', 'out', 'assignment', 'config', 'roster', 'replace'],
    Gradebooks: ['canvas', 'moodle', 'gradescope', 'points'],
    Similarity: ['similarity', 'starter'],
    Marking: ['timeLimit', 'memoryLimit', 'exact', 'allOrNothing'],
    'Running programs': ['run', 'sandbox', 'queue', 'jobs'],
    'Your own test puzzles': ['words', 'wrap', ...READING],
  },
  examples: [
    ['submissions.zip --tests tests --out marks', 'Marks, feedback and a report'],
    ['submissions.zip --assignment generator --out marks', 'Programs that make puzzles, which need no tests'],
    [
      'late.zip --config grading.yaml --roster class.csv --similarity',
      'More marks into the same folder, by your rubric',
    ],
    ["submissions.zip --tests tests --out marks --canvas 'Word search' --points 20", "A file for Canvas's gradebook"],
  ],
  async run(inputs, values, context) {
    const { marks, fresh, unchanged } = await gradeJob.run(inputs, values, context);
    if (!values.quiet) {
      if (marks.length > fresh.length)
        tell(`Kept ${plural(marks.length - fresh.length, 'mark')} from earlier runs; --replace drops them.`);
      tell(`${summaryLine(marks)}${unchanged > 0 ? ` (${grouped(unchanged)} unchanged)` : ''} in ${elapsed()}`);
      tell(
        `Open ${join(values.out, 'report.html')}; the marks are in grades.csv and the feedback in feedback/ beside it.`,
      );
    }
    return fresh.some(({ score }) => score === null) ? 1 : 0;
  },
});
