// A long run of `solve` on one job and on two, and what one small puzzle costs.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/batch/package.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { CLI, inScratch, measureCommand, type Part, peakOf, secondsOf, timeProgram } from '../part.js';
import { writePuzzleFiles } from '../puzzle-files.js';
import { inTurns, ratio, spread } from '../samples.js';

const FILES = 100_000;
const ROUNDS = 3;
const START_UP_ROUNDS = 15;

function longRun(scratch: string): string {
  const files = writePuzzleFiles(scratch, 'standard', FILES);
  const runs = inTurns(
    ROUNDS,
    [1, 2].map((jobs) => () => files.checked(() => measureCommand(files.solve(jobs)))),
  );
  const [one, two] = runs.map(secondsOf);
  return `${grouped(FILES)} standard files take ${spread(one)} on one job and ${spread(two)} on two: ${ratio(one, two)} the speed, in ${peakOf(runs[1])}.`;
}

function startUp(): string {
  const example = readFileSync(packagePath('data/puzzles/example.txt'), 'utf8');
  const [ours, bare] = inTurns(START_UP_ROUNDS, [
    () => timeProgram(process.execPath, [CLI, 'solve'], example),
    () => timeProgram(process.execPath, ['-e', '']),
  ]);
  return `One small puzzle takes ${spread(ours)}, of which Node's own start is ${spread(bare)}.`;
}

export const part: Part = async (): Promise<string> => `${await inScratch(longRun)}\n${startUp()}`;
