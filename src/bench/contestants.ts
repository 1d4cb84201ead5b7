// The two kinds of contestant in a race: a solver's command, and one of our own engines. Each checks every answer.

import { sum } from 'simple-statistics';
import type { Stopping } from '../batch/context.js';
import { puzzleText, writeInput } from '../formats/rules/input.js';
import { questionOf } from '../formats/rules/question.js';
import type { Finished } from '../programs/measure.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { someWords } from '../puzzle/words.js';
import type { Engine } from '../solve/engine.js';
import { ENGINES, type EngineName } from '../solve/engines.js';
import { faultOf, type Launch, launchesFor, run, type Setting, type SolverTrial, timedOut } from './launch.js';
import type { Contestant, Fault, Measurement } from './race.js';
import type { Solver } from './solvers.js';
import { mapTrials, pack, type Trial, trialOf } from './workloads.js';

/** The time that a program takes on this tiny puzzle counts as its start-up. */
const TRIVIAL: Puzzle = pack([...'CATDEFGHI'], { rows: 3, cols: 3 }, ['CAT']);

/** The solver gets the puzzles in the format of its rules, however their files were laid out. */
function launchesOf(solver: Solver, given: readonly Trial[], scratch: string): Launch[] {
  const { rules, exact, command } = solver;
  const trials = mapTrials(
    given,
    ({ name, puzzle, text = puzzleText(puzzle) }): SolverTrial => ({
      name,
      input: writeInput([text], rules),
      question: questionOf(puzzle, rules, exact),
    }),
  );
  if (command !== undefined) return launchesFor(solver, trials, scratch);
  // Ours is told by a flag whether words wrap, so one folder cannot hold both kinds.
  return [true, false]
    .map((wrap) => trials.filter(({ question }) => question.puzzle.wrap === wrap))
    .flatMap((alike) => (alike.length > 0 ? launchesFor(solver, alike, scratch) : []));
}

/** A solver's command. Each of its processes is timed from its start to its end. */
export function processContestant(solver: Solver, trials: readonly Trial[], setting: Setting): Contestant {
  const launches = launchesOf(solver, trials, setting.scratch);
  const [trivial] = launchesOf(
    solver,
    [trialOf('start-up', { ...TRIVIAL, wrap: trials[0].puzzle.wrap })],
    setting.scratch,
  );
  let hasStartUp = true;

  async function startUp(): Promise<number | undefined> {
    const finished = hasStartUp && (await run(trivial, setting));
    hasStartUp = finished && !finished.stopped && finished.ending === undefined;
    return finished && hasStartUp ? (finished.seconds * launches.length) / trials.length : undefined;
  }

  return {
    name: solver.name,
    async run(isWarmUp: boolean): Promise<Measurement | Fault> {
      const measured: Pick<Finished, 'seconds' | 'cpu' | 'peakBytes'>[] = [];
      for (const launch of launches) {
        const finished = await run(launch, setting, isWarmUp);
        const fault = await setting.blocking(() => faultOf(launch, finished, setting.timeLimit));
        if (fault) return fault;
        measured.push({ seconds: finished.seconds, cpu: finished.cpu, peakBytes: finished.peakBytes });
      }
      const [cpus, peaks] = [measured.flatMap(({ cpu }) => cpu ?? []), measured.flatMap((one) => one.peakBytes ?? [])];
      return {
        seconds: sum(measured.map(({ seconds }) => seconds)) / trials.length,
        cpu: cpus.length > 0 ? sum(cpus) / trials.length : undefined,
        peakBytes: peaks.length > 0 ? peaks.reduce((a, b) => Math.max(a, b)) : undefined,
        startUp: isWarmUp ? undefined : await startUp(),
      };
    },
  };
}

/** A quick engine goes through the puzzles again and again until this much time has passed. */
const LEAST_MS = 50;

/** Whether the engine ends within the limit. A search cannot be interrupted, so the words are tried a slice at a time. */
function isQuickEnough(engine: Engine, { puzzle }: Trial, timeLimit: number): boolean {
  const deadline = performance.now() + 1000 * timeLimit;
  for (let from = 0, size = 1; from < puzzle.words.count; ) {
    const start = performance.now();
    const to = Math.min(from + size, puzzle.words.count);
    engine.first({
      ...puzzle,
      words: someWords(
        puzzle.words,
        Array.from({ length: to - from }, (_, offset) => from + offset),
      ),
    });
    if (performance.now() > deadline) return false;
    if (performance.now() - start < LEAST_MS) size *= 2;
    from = to;
  }
  return true;
}

/** One of our engines, timed inside this process from a parsed puzzle to its places. */
export function engineContestant(
  name: EngineName,
  trials: readonly Trial[],
  timeLimit: number,
  blocking: Stopping['blocking'],
): Contestant {
  const engine = ENGINES[name];
  // The indexed engine's time is bounded by the size of its input.
  let unproven = name === 'indexed' ? [] : trials;
  function time(): Measurement | Fault {
    for (const trial of unproven) if (!isQuickEnough(engine, trial, timeLimit)) return timedOut(trial.name, timeLimit);
    unproven = [];
    let spent = 0;
    let solved = 0;
    while (spent < LEAST_MS) {
      for (const trial of trials) {
        const start = performance.now();
        const places = engine.first(trial.puzzle);
        spent += performance.now() - start;
        solved++;
        if (places.some((place, index) => place !== trial.places[index]))
          return { status: 'wrong', reason: `${trial.name}: the engines disagree` };
      }
    }
    return { seconds: spent / solved / 1000 };
  }
  return { name, run: () => blocking(time) };
}
