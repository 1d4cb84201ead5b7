// Our own engines as contestants, timed inside this process from a parsed puzzle to its places.
import type { Stopping } from '../batch/context.js';
import { someWords } from '../puzzle/words.js';
import type { Engine } from '../solve/engine.js';
import { ENGINES, type EngineName } from '../solve/engines.js';
import type { Contestant, Fault, Run } from './race.js';
import { type Trial, timedOut } from './trial.js';

/** A quick engine goes through the puzzles again and again until this much time has passed. */
const LEAST_MS = 50;

/** A search cannot be stopped halfway, so this tries it first on ever longer slices of the list. */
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

export function engineContestant(
  name: EngineName,
  trials: readonly Trial[],
  timeLimit: number,
  blocking: Stopping['blocking'],
): Contestant {
  const engine = ENGINES[name];
  // The indexed engine's time is bounded by the size of its input.
  let unproven = name === 'indexed' ? [] : trials;
  function run(): Run | Fault {
    for (const trial of unproven) if (!isQuickEnough(engine, trial, timeLimit)) return timedOut(trial, timeLimit);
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
  return { name, run: () => blocking(run) };
}
