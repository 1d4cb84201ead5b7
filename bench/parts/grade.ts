// Grading a class, against only compiling and running the same programs under xargs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { recognise } from '../../src/grade/recognise.js';
import { openClass } from '../../src/grade/submissions/class.js';
import { loadFiles } from '../../src/grade/submissions/load.js';
import { RUN_SETTINGS } from '../../src/options/grade.js';
import { readOptions } from '../../src/options/option.js';
import { type Mix, timeGrading, writeClass } from '../class.js';
import { inScratch, type Part, table, timeProgram } from '../part.js';
import { inTurns, ratio, spread } from '../samples.js';

const ROUNDS = 3;
/** Of 50 each. C programs, which run in no time, make any overhead show. */
const CLASSES: Readonly<Record<string, Mix>> = {
  'Five languages': {
    'correct.py': 5,
    'no-wrap.py': 5,
    'one-based.py': 5,
    'correct.c': 30,
    'correct.js': 3,
    'short-diagonals.cpp': 1,
    'correct-java': 1,
  },
  'Quick C programs': { 'correct.c': 50 },
};
const SETTINGS = readOptions(RUN_SETTINGS, {}, { values: 'typed' });

function shellWords(command: readonly string[]): string {
  return command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}

/** For each submission, a script that runs just the commands that the grader would. */
async function bareScripts(folder: string): Promise<string[]> {
  const { submissions } = await openClass(join(folder, 'class'), { single: false, testNames: [], skipped: [] });
  const scripts: string[] = [];
  for (const { name, entries } of submissions) {
    const found = recognise(await loadFiles(entries), [], SETTINGS, false);
    if (found.answers) throw new Error(`${name} is not a program`);
    const {
      files,
      builds: [compile = ['true']],
      command,
    } = found.program();
    const own = join(folder, 'bare', name);
    for (const { path, bytes } of files) {
      mkdirSync(dirname(join(own, path)), { recursive: true });
      writeFileSync(join(own, path), bytes);
    }
    const loop = `for test in ../../tests/*.in; do ${shellWords(command)} <"$test" >/dev/null; done`;
    writeFileSync(`${own}.sh`, `set -e; ${shellWords(['cd', own])}; ${shellWords(compile)}; ${loop}`);
    scripts.push(`${own}.sh`);
  }
  return scripts;
}

async function measure(folder: string, mix: Mix): Promise<string[]> {
  const jobs = String(availableParallelism());
  writeClass(folder, mix);
  const scripts = await bareScripts(folder);
  // The grader gives programs an empty environment too, and some variables slow an interpreter's start.
  const xargs = ['-i', 'PATH=/usr/bin:/bin', 'LANG=C.UTF-8', 'xargs', '-0', '-n', '1', '-P', jobs, 'sh'];
  // Whichever side ran first would otherwise pay for reading the toolchains from disk.
  const oneOfEach = new Map(scripts.map((script) => [script.replace(/.*\/\d+-/, ''), script]));
  timeProgram('env', xargs, [...oneOfEach.values()].join('\0'));
  const [bare, graded] = inTurns(ROUNDS, [
    () => timeProgram('env', xargs, scripts.join('\0')),
    () => timeGrading(folder, ['--tests', join(folder, 'tests'), '--jobs', jobs]),
  ]);
  return [spread(graded), spread(bare), ratio(graded, bare)];
}

export const part: Part = async (): Promise<string> => {
  const rows: string[][] = [];
  for (const [name, mix] of Object.entries(CLASSES))
    rows.push([name, ...(await inScratch((folder) => measure(folder, mix)))]);
  return table(['50 solvers', 'Graded', 'Only built and run', 'Ratio'], rows);
};
