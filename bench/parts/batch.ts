// Whole runs of `solve` beside the native peers, on two threads each.
import type { WorkloadName } from '../../src/options/bench.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { CLI, inScratch, type Part, table, timeProgram } from '../part.js';
import { buildPeers } from '../peers.js';
import { type PuzzleFiles, writePuzzleFiles } from '../puzzle-files.js';
import { inTurns, ratio, spread } from '../samples.js';

const ROUNDS = 5;
const THREADS = 2;

/** As editors leave files: with a blank line at the end, with spaces after the lines, or with CRLF. */
function untidy(text: string, index: number): string {
  return [`${text}\n`, text.replaceAll('\n', ' \n'), text.replaceAll('\n', '\r\n')][index % 3];
}

const RUNS: readonly (readonly [WorkloadName, number, typeof untidy?])[] = [
  ['standard', 10_000],
  ['standard', 50_000],
  ['standard', 10_000, untidy],
  ['wordy', 2000],
  ['dictionary', 50],
  ['small', 50_000],
  ['binary', 500],
  ['near-miss', 100],
];

function measure(files: PuzzleFiles, peers: readonly string[]): string[] {
  const commands = [
    [process.execPath, CLI, ...files.solve(THREADS)],
    ...peers.map((peer) => [peer, files.folder, files.out, String(THREADS)]),
  ];
  const timers = commands.map(([program, ...args]) => {
    return () => files.checked(() => timeProgram(program, args));
  });
  const [ours, ...theirs] = inTurns(ROUNDS, timers);
  return [spread(ours), ...theirs.flatMap((times) => [spread(times), ratio(times, ours)])];
}

export const part: Part = async (): Promise<string> => {
  const peers = buildPeers();
  const programs = peers.flatMap(({ program }) => program ?? []);
  const rows: string[][] = [];
  for (const [name, count, save] of RUNS) {
    const figures = await inScratch((scratch) => measure(writePuzzleFiles(scratch, name, count, save), programs));
    rows.push([`${grouped(count)} ${save ? 'untidy' : name}`, ...figures]);
  }
  const header = ['Files', 'Ours', ...peers.flatMap(({ name, program }) => (program ? [name, 'Our speed'] : []))];
  return `${table(header, rows)}\n\n${peers.map(({ name, remark }) => `${name}: ${remark}.`).join(' ')}`;
};
