// `wordsearch bench` on whole folders, with the native peers as its solvers.
import { availableParallelism } from 'node:os';
import type { WorkloadName } from '../../src/options/bench.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { batchSeconds, type Part, raceOnBatch, table } from '../part.js';
import { buildPeers } from '../peers.js';
import { ratio, spread } from '../samples.js';

const ROUNDS = 5;
const BATCHES: readonly (readonly [WorkloadName, number])[] = [
  ['standard', 10_000],
  ['standard', 50_000],
  ['wordy', 2000],
  ['dictionary', 50],
  ['small', 50_000],
  ['binary', 500],
  ['near-miss', 100],
];

export const part: Part = async (): Promise<string> => {
  const peers = buildPeers();
  const solvers = Object.fromEntries(
    peers.flatMap(({ name, program }) =>
      program ? [[name, `"${program}" {in} {out} ${availableParallelism()}`]] : [],
    ),
  );
  const rows: string[][] = [];
  for (const [workload, count] of BATCHES) {
    const theirs = (await raceOnBatch(workload, count, ROUNDS, solvers)).map((timing) => batchSeconds(timing, count));
    const ours = theirs.pop() as number[];
    const figures = theirs.flatMap((times) => [spread(times), ratio(times, ours)]);
    rows.push([`${grouped(count)} ${workload}`, spread(ours), ...figures]);
  }
  const header = ['Files', 'Ours', ...Object.keys(solvers).flatMap((name) => [name, 'Our speed'])];
  return `${table(header, rows)}\n\n${peers.map(({ name, remark }) => `${name}: ${remark}.`).join(' ')}`;
};
