// The library's core: a whole workload beside the command, and calls with one half prepared.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { packagePath } from '../../src/batch/package.js';
import { type Recipe, randomPuzzle } from '../../src/bench/workloads.js';
import { Random } from '../../src/generate/random.js';
import { prepareGrid, prepareWords, solve } from '../../src/index.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { type Puzzle, plainPuzzle, type Solution } from '../../src/puzzle/plain.js';
import { batchSeconds, inScratch, ON_ONE_CORE, type Part, raceOnBatch, table } from '../part.js';
import { inTurns, spread, spreadOfRatio } from '../samples.js';

const ROUNDS = 5;
const FILES = 2000;
const CALLS = 20;
const RUNS: readonly (readonly ['prepareGrid' | 'prepareWords', Recipe])[] = [
  ['prepareWords', { rows: 15, cols: 15, words: 60_000 }],
  ['prepareGrid', { rows: 1000, cols: 1000, words: 20 }],
];

/** A program of its own, so that it too pays for starting, reading and writing. */
const SCRIPT: string = `
  import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
  import { format, parse, solve } from '${pathToFileURL(packagePath('dist/lib/index.mjs'))}';
  const [folder, out] = process.argv.slice(2);
  for (const name of readdirSync(folder))
    writeFileSync(out + '/' + name.replace('.txt', '.ans'), format(solve(parse(readFileSync(folder + '/' + name)))));`;

async function besideCommand(scratch: string): Promise<string> {
  const script = join(scratch, 'solve.mjs');
  writeFileSync(script, SCRIPT);
  const timings = await raceOnBatch('wordy', FILES, ROUNDS, {
    library: `"${process.execPath}" "${script}" {in} {out}`,
    command: ON_ONE_CORE,
  });
  const [library, command] = timings.map((timing) => batchSeconds(timing, FILES));
  return `A script that calls \`parse\`, \`solve\` and \`format\` on ${grouped(FILES)} wordy files takes ${spreadOfRatio(library, command)} the time of \`solve --jobs 1\`.`;
}

function timeCalls(puzzles: readonly Puzzle[], call: (puzzle: Puzzle) => unknown): number {
  const start = performance.now();
  for (const puzzle of puzzles) call(puzzle);
  return (performance.now() - start) / 1000 / puzzles.length;
}

/** Every call gets a new list, or a new grid, and must give what `solve` does. */
function preparedRow(name: 'prepareGrid' | 'prepareWords', recipe: Recipe): string[] {
  const random = new Random(1, name);
  const draw = (changes: Partial<Recipe>): Puzzle => plainPuzzle(randomPuzzle(random, { ...recipe, ...changes }));
  const { grid, words } = draw({});
  const isGrid = name === 'prepareGrid';
  const next = (): Puzzle => (isGrid ? { ...draw({ rows: 15, cols: 15 }), grid } : { ...draw({ words: 0 }), words });
  const [byGrid, byWords] = isGrid ? [prepareGrid(grid)] : [undefined, prepareWords(words)];
  const call = (puzzle: Puzzle): Solution | undefined => byGrid?.solve(puzzle.words) ?? byWords?.solve(puzzle.grid);
  const puzzles = Array.from({ length: CALLS }, next);
  if (
    !isDeepStrictEqual(
      puzzles.map(call),
      puzzles.map((puzzle) => solve(puzzle)),
    )
  )
    throw new Error(`${name} and solve disagree`);
  const times = inTurns(ROUNDS, [() => timeCalls(puzzles, call), () => timeCalls(puzzles, solve)]);
  const size = `${grouped(recipe.rows)}×${grouped(recipe.cols)}`;
  return [`\`${name}\`: ${size}, ${grouped(recipe.words)} words`, ...times.map((each) => spread(each))];
}

export const part: Part = async (): Promise<string> => {
  const rows = RUNS.map(([name, recipe]) => preparedRow(name, recipe));
  return `${await inScratch(besideCommand)}\n\n${table(['A call', 'Prepared', '`solve`'], rows)}`;
};
