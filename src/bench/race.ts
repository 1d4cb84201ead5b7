// Times contestants side by side. They take turns, so that a change in the machine's load affects them all alike.

/** Why a contestant is out of the race. */
export interface Fault {
  readonly status: 'wrong' | 'crashed' | 'timed-out';
  readonly reason: string;
}

/** One pass over the puzzles. Times are the seconds that a puzzle took on average. */
export interface Measurement {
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
  run(isWarmUp: boolean): Promise<Measurement | Fault>;
}

export interface Rounds {
  readonly warmup: number;
  readonly runs: number;
  /** Seconds that may be filled with more than `runs` rounds, if they are quick. That narrows the intervals. */
  readonly spare?: number;
  /** After those rounds, more are run for as long as this holds, up to `RUNNING_ON`. */
  needsMore?(sofar: readonly RaceResult[]): boolean;
}

/** All that a contestant did. */
export interface RaceResult {
  readonly name: string;
  readonly warmUps: Measurement[];
  readonly runs: Measurement[];
  fault?: Fault;
}

const MOST_FITTED_RUNS = 40;
/**
 * Rounds are added a `step` at a time, since every look at the result is one more chance to be misled by noise. They
 * stop at the `most`, or when the added ones have taken `seconds` and there are at least the `fewest`.
 */
const RUNNING_ON = { step: 5, fewest: 15, most: 150, seconds: 60 } as const;

/**
 * Runs each contestant once, starting with number `first`. That changes every round, so that nobody always goes first.
 */
async function playRound(
  contestants: readonly Contestant[],
  entries: readonly RaceResult[],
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
  { warmup, runs, spare = 0, needsMore }: Rounds,
  advance: () => void = () => {},
): Promise<RaceResult[]> {
  const entries: RaceResult[] = contestants.map(({ name }) => ({ name, warmUps: [], runs: [] }));
  for (let round = 0; round < warmup; round++) {
    await playRound(contestants, entries, round, 'warmUps');
    advance();
  }
  let total = runs;
  for (let round = 0, shown = 0; round < total; round++) {
    const start = performance.now();
    await playRound(contestants, entries, warmup + round, 'runs');
    // The number of rounds depends only on how long the first took. Stopping at a clear lead would mistake noise for
    // one.
    const fitting = Math.floor((1000 * spare) / (performance.now() - start));
    if (round === 0) total = Math.max(runs, Math.min(MOST_FITTED_RUNS, fitting));
    for (; shown < Math.floor(((round + 1) * runs) / total); shown++) advance();
  }
  const deadline = performance.now() + 1000 * RUNNING_ON.seconds;
  const hasTime = (): boolean => total < RUNNING_ON.fewest || performance.now() < deadline;
  while (total < RUNNING_ON.most && hasTime() && needsMore?.(entries))
    for (let added = 0; added < RUNNING_ON.step && hasTime(); added++)
      await playRound(contestants, entries, warmup + total++, 'runs');
  return entries;
}
