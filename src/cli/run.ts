// Finds the command that the arguments name, and runs it. Each is built as a bundle of its own, and loaded only then.
import { packageVersion } from '../batch/package.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Command } from './command.js';
import { flushSignals } from './interrupt.js';
import type { Terminal } from './terminal.js';

interface CommandInfo {
  readonly name: string;
  readonly operands: string;
  readonly does: string;
  load(): Promise<{ command: Command }>;
}

const GROUPS: Readonly<Record<string, readonly CommandInfo[]>> = {
  'For teachers and publishers': [
    {
      name: 'maker',
      operands: '',
      does: 'Write a web page that makes puzzles and books, with no terminal',
      load: () => import('./commands/maker.js'),
    },
    {
      name: 'book',
      operands: '[lists..]',
      does: 'Make a PDF: a book to sell, or worksheets for a class',
      load: () => import('./commands/book.js'),
    },
    {
      name: 'generate',
      operands: '[lists..]',
      does: 'Make puzzles as pictures, pages to play on, or text',
      load: () => import('./commands/generate.js'),
    },
    {
      name: 'proofread',
      operands: '[inputs..]',
      does: 'Check puzzles for missing, repeated and offensive words',
      load: () => import('./commands/proofread.js'),
    },
  ],
  'For instructors of programming': [
    {
      name: 'handout',
      operands: '',
      does: 'Write an assignment for students, with examples',
      load: () => import('./commands/handout.js'),
    },
    {
      name: 'suite',
      operands: '',
      does: 'Write test puzzles with answers, for grading',
      load: () => import('./commands/suite.js'),
    },
    {
      name: 'grade',
      operands: '[SUBMISSIONS]',
      does: 'Mark a class and write its feedback',
      load: () => import('./commands/grade.js'),
    },
    {
      name: 'worker',
      operands: '',
      does: 'Grade for a queue, on another machine',
      load: () => import('./commands/worker.js'),
    },
    {
      name: 'validate',
      operands: 'IN ANS FEEDBACK_DIR',
      does: 'Check one output for a contest judge',
      load: () => import('./commands/validate.js'),
    },
  ],
  'For their students': [
    {
      name: 'check',
      operands: 'PATH',
      does: 'Try your own program on the public tests',
      load: () => import('./commands/check.js'),
    },
  ],
  'For engineers': [
    {
      name: 'solve',
      operands: '[inputs..]',
      does: 'Find the words in puzzles',
      load: () => import('./commands/solve.js'),
    },
    {
      name: 'bench',
      operands: '[inputs..]',
      does: 'Time and check solvers side by side',
      load: () => import('./commands/bench.js'),
    },
  ],
};
const COMMANDS: readonly CommandInfo[] = Object.values(GROUPS).flat();

function overview(): string {
  const lineOf = ({ name, operands, does }: CommandInfo): string => `  ${`${name} ${operands}`.padEnd(30)}${does}\n`;
  const groups = Object.entries(GROUPS).map(([users, commands]) => `${users}:\n${commands.map(lineOf).join('')}`);
  return `Usage: wordsearch COMMAND [flags]

Solves, generates and grades word search puzzles in bulk.

${groups.join('\n')}
Examples:
  wordsearch maker
  wordsearch book my-lists --out book.pdf
  wordsearch grade submissions.zip --tests tests --out marks
  wordsearch check solver.py
  wordsearch solve "puzzles/**/*.txt" --out answers

"wordsearch COMMAND --help" gives a command's flags, and "wordsearch --version" the version.
`;
}

async function dispatch([name, ...args]: readonly string[], terminal: Terminal): Promise<number> {
  if (name === 'help' && args.length > 0) return dispatch([args[0], '--help'], terminal);
  const entry = COMMANDS.find((command) => command.name === name);
  if (entry) return (await entry.load()).command(entry.name, entry.operands, args, terminal);
  terminal.watchOutput();
  if (['--help', '-h', 'help', '--version'].includes(name)) {
    terminal.host.stdout.write(name === '--version' ? `${packageVersion()}\n` : overview());
    return 0;
  }
  const names = COMMANDS.map((command) => command.name).join(', ');
  if (name === undefined) terminal.host.stderr.write(overview());
  else terminal.tell(`wordsearch: ${quoted(name)} is not a command; start with one of ${names}`);
  return 2;
}

/** Does what `wordsearch ...args` does, and gives its exit status. It needs no process of its own. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const status = await dispatch(args, terminal);
  await flushSignals();
  terminal.status = status;
  return terminal.status;
}
