// Grading a class of Python programs for the generator assignment.
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/batch/package.js';
import { type Mix, timeGrading } from '../class.js';
import { inScratch, type Part } from '../part.js';
import { inTurns, spread } from '../samples.js';

const ROUNDS = 3;
const MIX: Mix = {
  'correct-sheet.py': 50,
  'four-directions.py': 15,
  'left-justified.py': 15,
  'missing-file-traceback.py': 15,
  'hangs-on-long-word.py': 5,
};

export const part: Part = () =>
  inScratch((folder) => {
    const samples = Object.entries(MIX).flatMap(([name, count]) => Array<string>(count).fill(name));
    const submissions = join(folder, 'class');
    for (const [index, sample] of samples.entries()) {
      cpSync(packagePath(`data/generators/${sample}`), join(submissions, `${index}-${sample}`));
      // Identical files could share their results.
      appendFileSync(join(submissions, `${index}-${sample}`), `# ${index}\n`);
    }
    const [seconds] = inTurns(ROUNDS, [() => timeGrading(folder, ['--assignment', 'generator'])]);
    return `${samples.length} generators in Python, of which one in twenty hangs, are graded in ${spread(seconds)}.`;
  });
