// Who is raced: the user's solvers, and ours beside them.

import { packagePath } from '../batch/package.js';
import { IS_WINDOWS } from '../batch/paths.js';
import { CLASSIC_RULES, type Rules } from '../formats/rules/rules.js';
import type { BenchValues } from '../options/bench.js';
import { badOption } from '../options/option.js';
import { rulesOf } from '../options/rules.js';
import type { CommandLine } from '../programs/measure.js';
import { option, say } from '../puzzle/message.js';
import { plural, quoted } from '../puzzle/phrasing.js';

/** How a solver gets puzzles: one on standard input, one in a file that it is told of, or all of them in a folder. */
const MODES = ['stdin', 'file', 'folder'] as const;

export type Mode = (typeof MODES)[number];

/** Where one process finds its puzzles, which is a file or a folder, and the folder for any answer files. */
export interface Paths {
  readonly input: string;
  readonly out: string;
}

export interface Solver {
  readonly name: string;
  readonly mode: Mode;
  /** The command as the user wrote it. Ours has none. */
  readonly command?: string;
  /** The rules that it was written for. */
  readonly rules: Rules;
  /** Whether it must give a word's first start. */
  readonly exact: boolean;
  /** For puzzles that do or do not wrap. */
  commandLine(paths: Paths, wrap: boolean): CommandLine;
}

export const OUR_NAME = 'wordsearch solve';

/** `{}`, `{in}` or `{out}`, with any quotes that hold nothing else. `${in}` belongs to the shell. */
const PLACEHOLDER = /(["']?)(?<!\$)\{(in|out|)\}\1/g;
/** With more puzzles than this, starting Node for each would take most of the run, and nobody would do it. */
const MOST_FOR_A_PROCESS_EACH = 100;

function forShell(path: string): string {
  if (IS_WINDOWS) return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function modeOf(command: string): Mode {
  const used = new Set(Array.from(command.matchAll(PLACEHOLDER), ([, , name]) => name));
  if (used.size === 0) return 'stdin';
  if (used.size === 1 && used.has('')) return 'file';
  if (used.has('in') && used.has('out')) return 'folder';
  throw badOption('solver', `${quoted(command)} needs both {in} and {out}, for the folders of puzzles and of answers`);
}

/** A solver with no name is called by its command, with a number if that is taken. */
function namesOf({ solver: commands, name: given }: BenchValues): string[] {
  if (given.length > 0 && given.length !== commands.length) {
    const counts = `${plural(given.length, 'time')} for ${plural(commands.length, 'solver')}`;
    throw badOption('name', say`is given ${counts}; give one for each ${option('solver')}, in the same order`);
  }
  const taken = new Set([OUR_NAME, ...MODES.map((mode) => `${OUR_NAME} (${mode})`)]);
  return commands.map((command, index) => {
    let name = given[index] ?? command;
    if (given.length > 0 && taken.has(name)) throw badOption('name', `${quoted(name)} is taken; choose another`);
    for (let number = 2; taken.has(name); number++) name = `${command} (${number})`;
    taken.add(name);
    return name;
  });
}

export function usersSolvers(values: BenchValues): Solver[] {
  const names = namesOf(values);
  return values.solver.map((command, index) => {
    const mode = modeOf(command);
    const commandLine = ({ input, out }: Paths): string =>
      command.replace(PLACEHOLDER, (whole, _, name) =>
        // A folder's command may loop over it with `xargs` or `find`, which have a `{}` of their own.
        name === '' && mode === 'folder' ? whole : forShell(name === 'out' ? out : input),
      );
    return { name: names[index], mode, command, rules: rulesOf(values), exact: values.exact, commandLine };
  });
}

/**
 * Our solver, in each mode that the user's solvers use, and on the whole folder if there are several puzzles. It gets
 * the same puzzles as they do, but always in the classic format.
 */
export function ourSolvers(users: readonly Solver[], puzzles: number): Solver[] {
  const used = users.length > 0 ? users.map(({ mode }) => mode) : ['stdin'];
  const modes = MODES.filter((mode) =>
    mode === 'folder' ? used.includes(mode) || puzzles > 1 : used.includes(mode) && puzzles <= MOST_FOR_A_PROCESS_EACH,
  );
  return modes.map((mode, index) => ({
    name: index === 0 ? OUR_NAME : `${OUR_NAME} (${mode})`,
    mode,
    rules: CLASSIC_RULES,
    exact: false,
    commandLine: ({ input, out }, wrap) => [
      ...[process.execPath, packagePath('dist/lib/cli.js'), 'solve', wrap ? '--wrap' : '--no-wrap'],
      ...{ stdin: [], file: [input], folder: [input, '--out', out, '--quiet'] }[mode],
    ],
  }));
}
