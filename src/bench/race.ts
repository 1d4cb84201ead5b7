// Times contestants side by side. They take turns, so that a change in the machine's load meets all alike.

/** Why a contestant is out of the race. */
export interface Fault {
  readonly status: 'wrong' | 'crashed' | 'timed-out';
  readonly reason: string;
}

/** One pass over the puzzles. Times are the seconds that a puzzle took on average. */
export interface Run {
  readonly seconds: number;
  readonly cpu?: number;
  /** The time for a puzzle with next to nothing in it. */
  readonly startUp?: number;
  /** Measured only in a warm-up, since measuring it takes time. */
  readonly peakBytes?: number;
}

export interface Contestant {
  readonly name: string;
  /** Solves every puzzle and checks the answers. */
  run(isWarmUp: boolean): Promise<Run | Fault>;
}

export interface Rounds {
  readonly warmup: number;
  readonly runs: number;
  /** Seconds in which to fit more than `runs`, if they are quick, for narrower intervals. */
  readonly spare?: number;
}

/** All that a contestant did. */
export interface Entry {
  readonly name: string;
  readonly warmUps: Run[];
  readonly runs: Run[];
  fault?: Fault;
}

const MOST_FITTED_RUNS = 40;

/** Each plays once, and `first` moves on every round, so that nobody always follows the same rival. */
async function playRound(
  contestants: readonly Contestant[],
  entries: readonly Entry[],
  first: number,
  kind: 'warmUps' | 'runs',
): Promise<void> {
  for (let turn = 0; turn < entries.length; turn++) {
    const index = (first + turn) % entries.length;
    const result = entries[index].fault ?? (await contestants[index].run(kind === 'warmUps'));
    if ('status' in result) entries[index].fault = result;
    else entries[index][kind].push(result);
  }
}

/** `advance` is called `warmup + runs` times, however many runs are fitted in. */
export async function race(
  contestants: readonly Contestant[],
  { warmup, runs, spare = 0 }: Rounds,
  advance: () => void = () => {},
): Promise<Entry[]> {
  const entries: Entry[] = contestants.map(({ name }) => ({ name, warmUps: [], runs: [] }));
  for (let round = 0; round < warmup; round++) {
    await playRound(contestants, entries, round, 'warmUps');
    advance();
  }
  let total = runs;
  for (let round = 0, shown = 0; round < total; round++) {
    const start = performance.now();
    await playRound(contestants, entries, warmup + round, 'runs');
    // The number is settled before any result is seen: stopping at a clear lead would find one in noise.
    const fitting = Math.floor((1000 * spare) / (performance.now() - start));
    if (round === 0) total = Math.max(runs, Math.min(MOST_FITTED_RUNS, fitting));
    for (; shown < Math.floor(((round + 1) * runs) / total); shown++) advance();
  }
  return entries;
}
