import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { IS_WINDOWS } from '../../src/batch/paths.js';
import { onPath } from '../../src/programs/toolchain.js';
import { EXAMPLE, ROOT, scratch } from '../support/command.js';

/** Windows lets only an administrator make a symbolic link, or anyone in Developer Mode. */
function canLink() {
  const folder = mkdtempSync(join(tmpdir(), 'wordsearch-test-'));
  try {
    symlinkSync('nowhere', join(folder, 'link'));
    return readdirSync(folder).length > 0;
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What a system may lack, and the tools that it is not enough to find on the PATH. */
const works = {
  '/dev/full': () => !IS_WINDOWS && existsSync('/dev/full'),
  'any sign in a name': () => !IS_WINDOWS,
  'any byte in a name': () => process.platform === 'linux',
  signals: () => !IS_WINDOWS,
  'symbolic links': canLink,
  // On Windows it would be Git's or WSL's, which see other paths.
  bash: () => !IS_WINDOWS && onPath('bash').length > 0,
  bwrap: () => spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0,
  javac: () => spawnSync('javac', ['-version']).status === 0,
  // Only GNU's has this flag.
  time: () => spawnSync('time', ['--version']).status === 0,
};
const known = new Map();

/** Whether the tools are here. If not, it says what is skipped, or under CI on Linux fails. */
export function has(what, ...tools) {
  for (const tool of tools) if (!known.has(tool)) known.set(tool, works[tool]?.() ?? onPath(tool).length > 0);
  const missing = tools.filter((tool) => !known.get(tool)).join(', ');
  if (missing && process.env.CI && process.platform === 'linux')
    throw new Error(`CI must test ${what}, but cannot use ${missing}`);
  if (missing) process.stderr.write(`skipped: ${what} (cannot use ${missing})\n`);
  return !missing;
}

export const sample = (name) => readFileSync(join(ROOT, 'data/class', name), 'utf8');

/** One word, at 0 0, so that a program passes by printing that. */
export const TINY = '1\n3\nCAT\n1\nCAT\n';
export const PASSES = 'print("0 0")\n';

/** A zip of `files`. Names that yazl would refuse are patched in afterwards. */
export async function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  const disguise = (name) => name.replaceAll('..', '@@').replace(/^\//, '@').replaceAll('\\', '%');
  for (const [name, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), disguise(name), options[name]);
  zip.end();
  let bytes = (await buffer(zip.outputStream)).toString('latin1');
  for (const name of Object.keys(files)) if (disguise(name) !== name) bytes = bytes.replaceAll(disguise(name), name);
  return Buffer.from(bytes, 'latin1');
}

/** A scratch folder with `class/` and `tests/`, and ways to grade it and to read the outcome. */
export function classroom(submissions, tests = { 'example.in': EXAMPLE }) {
  const folder = scratch();
  for (const [name, content] of Object.entries(submissions)) folder.write(`class/${name}`, content);
  for (const [name, content] of Object.entries(tests)) folder.write(`tests/${name}`, content);
  const args = (flags, source = 'class', out = 'marks') => [
    'grade',
    source,
    '--tests',
    'tests',
    '--out',
    out,
    ...flags,
  ];
  const results = (out = 'marks') =>
    Object.fromEntries(JSON.parse(folder.read(`${out}/results.json`)).submissions.map((one) => [one.name, one]));
  return {
    ...folder,
    args,
    results,
    grade: (flags = [], env = {}) => folder.run(args(flags), { env }),
    scores: (out) => Object.fromEntries(Object.values(results(out)).map(({ name, score }) => [name, score])),
    verdicts: () =>
      Object.fromEntries(
        Object.values(results()).map(({ name, tests }) => [name, tests.map((one) => one.verdict).join(' ')]),
      ),
    /** A PATH on which there are only these tools. */
    pathWith(...tools) {
      mkdirSync(folder.path('bin'), { recursive: true });
      for (const tool of tools) symlinkSync(onPath(tool)[0], folder.path(`bin/${tool}`));
      return folder.path('bin');
    },
  };
}

/** How many processes have this text in their command line. */
export function processesNamed(text) {
  const commandLine = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && commandLine(pid).includes(text)).length;
}

/**
 * JavaScript that finds words from left to right in the puzzle `text`. That is enough for `TINY`, and for the grader's
 * first trial, which a program that only prints `0 0` is put through many times.
 */
export const SOLVE_FORWARDS = `const [rows, , ...rest] = text.trim().split(/\\s+/);
for (const word of rest.slice(+rows + 1)) {
  const row = rest.slice(0, rows).findIndex((letters) => letters.includes(word));
  console.log(row < 0 ? 'NOT FOUND' : row + ' ' + rest[row].indexOf(word));
}`;

/** A JavaScript program that passes `TINY` after a pause, under a name that `processesNamed` can find. */
export function slowProgram(name, milliseconds) {
  return `process.title = '${name}'; const text = require('fs').readFileSync(0, 'utf8');
setTimeout(() => { ${SOLVE_FORWARDS} }, ${milliseconds});`;
}

export function uniqueName() {
  return `ws${process.pid}x${process.hrtime.bigint() % 1000000n}`;
}
