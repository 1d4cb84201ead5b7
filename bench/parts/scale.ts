// A long run of `solve` on one core and on all, and what one small puzzle costs.

import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/batch/package.js';
import { showBytes } from '../../src/bench/figures.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { batchSeconds, CLI, ON_ONE_CORE, type Part, raceOnBatch, timeProgram } from '../part.js';
import { inTurns, ratio, spread } from '../samples.js';

const FILES = 100_000;
const ROUNDS = 3;
const START_UP_ROUNDS = 15;

async function longRun(): Promise<string> {
  const timings = await raceOnBatch('standard', FILES, ROUNDS, { oneJob: ON_ONE_CORE });
  const [one, all] = timings.map((timing) => batchSeconds(timing, FILES));
  const memory = showBytes(timings[1].peakBytes ?? Number.NaN);
  return `${grouped(FILES)} standard files take ${spread(one)} on one core and ${spread(all)} on all: ${ratio(one, all)} the speed, in ${memory}.`;
}

function startUp(): string {
  const example = readFileSync(packagePath('data/puzzles/example.txt'), 'utf8');
  const [ours, bare] = inTurns(START_UP_ROUNDS, [
    () => timeProgram(process.execPath, [CLI, 'solve'], example),
    () => timeProgram(process.execPath, ['-e', '']),
  ]);
  return `One small puzzle takes ${spread(ours)}, of which Node's own start is ${spread(bare)}.`;
}

export const part: Part = async (): Promise<string> => `${await longRun()}\n${startUp()}`;
