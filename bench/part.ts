// What the benchmarks share.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/batch/package.js';
import { isTimed, type Timing } from '../src/bench/ranking.js';
import type { Report } from '../src/bench/report.js';
import { OUR_NAME } from '../src/bench/solvers.js';
import type { WorkloadName } from '../src/options/bench.js';

export { median } from 'simple-statistics';

/** Measures one thing, checking every result, and gives its tables as Markdown. */
export type Part = () => Promise<string>;

export interface Measured {
  readonly seconds: number;
  readonly peakMiB: number;
}

export const CLI: string = packagePath('dist/lib/cli.js');

/** Our solver on one core, as a solver of folders. */
export const ON_ONE_CORE: string = `"${process.execPath}" "${CLI}" solve {in} --out {out} --jobs 1`;

/** In KiB, from Linux. The figure that Node gives would be at least that of the process which started it. */
const REPORT_MEMORY = `process.on('exit', () =>
  fs.writeSync(3, /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]))`;

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const rule = header.map((_, column) => (column === 0 ? '---' : '---:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The wall time of a program that must succeed. */
export function timeProgram(program: string, args: readonly string[], input: string = ''): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { input, stdio: ['pipe', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return (performance.now() - start) / 1000;
}

/** The wall time and peak memory of `wordsearch ...args`, which must succeed. */
export function measureCommand(args: readonly string[]): Measured {
  const script = `${REPORT_MEMORY};require(process.argv[1])`;
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['-e', script, CLI, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`wordsearch ${args.join(' ')} failed: ${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, peakMiB: Number(String(output[3])) / 1024 };
}

/**
 * Runs `wordsearch bench` on a batch of seeded puzzles. Each of `solvers` is a name and a command for a folder, and must
 * be right. Gives their timings in that order, and then ours.
 */
export async function raceOnBatch(
  workload: WorkloadName,
  count: number,
  runs: number,
  solvers: Readonly<Record<string, string>>,
): Promise<Timing[]> {
  const flags = Object.entries(solvers).flatMap(([name, command]) => ['--solver', command, '--name', name]);
  const args = [CLI, 'bench', `--workload=${workload}`, `--count=${count}`, `--runs=${runs}`, ...flags];
  const printed = await inScratch((TMPDIR) =>
    execFileSync(process.execPath, [...args, '--check', '--format=json'], { env: { ...process.env, TMPDIR } }),
  );
  const { workloads }: Report = JSON.parse(String(printed));
  const timings = workloads[0].processes.filter(isTimed);
  return [...Object.keys(solvers), OUR_NAME].flatMap((name) => timings.filter((timing) => timing.name === name));
}

/** The seconds that each run took for a whole batch. */
export function batchSeconds({ samples }: Timing, count: number): number[] {
  return samples.map((seconds) => seconds * count);
}

export function secondsOf(runs: readonly Measured[]): number[] {
  return runs.map(({ seconds }) => seconds);
}

export function peakOf(runs: readonly Measured[]): string {
  return `${Math.round(Math.max(...runs.map(({ peakMiB }) => peakMiB)))} MiB`;
}

/** Runs `work` in a scratch folder, in memory where possible, to keep the disk's noise out of ratios. */
export async function inScratch<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'wordsearch-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
