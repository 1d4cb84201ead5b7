// The options of `grade`, `check`, `worker`, `suite`, `handout` and `validate`.
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { BATCH, PUZZLES, READING } from './common.js';
import {
  byName,
  choice,
  converted,
  decimal,
  fields,
  file,
  lasting,
  list,
  nullable,
  repeatable,
  required,
  template,
  text,
  toggle,
  tristate,
  whole,
  withDefault,
} from './kinds.js';
import { SOLVING, SPELLING } from './matching.js';
import { amended, BadValue, briefly, type Option, type Options, under, type Values, type Where } from './option.js';
import { type Address, parseAddress } from './queue-address.js';
import { RULES_OPTION } from './rules.js';

const ASSIGNMENT_NAMES = ['solver', 'generator'] as const;
const MOST_WEIGHT = 1000;
const DEADLINE = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d?:\d\d)(:\d\d)? ?(Z|[+-]\d\d:\d\d)?)?$/;

export type AssignmentName = (typeof ASSIGNMENT_NAMES)[number];

/** The seed of the suite that students can make for themselves. */
export const PUBLIC_SEED = '1';

function extensionOf(ending: string, where: Where): string {
  if (/^\.?[\w+-]+$/.test(ending)) return ending.replace(/^\.?/, '.');
  throw new BadValue(where, `must be endings such as .scala, not ${quoted(ending)}`);
}

/**
 * The last moment of the day, the minute or the second that is named, in ISO 8601. Without a zone it is local time. It
 * ends with an offset only if a zone was named.
 */
function deadlineOf(given: string, where: Where): string {
  const [, day, minute = '23:59', second = ':59', zone = ''] = DEADLINE.exec(given.trim()) ?? [];
  const written = `${day}T${minute.padStart(5, '0')}${second}.999${zone.replace('Z', '+00:00')}`;
  const moment = new Date(written);
  // Dates roll over, so 30 February would pass for a day in March.
  if (moment.getTime() && new Date(day).toISOString().startsWith(day)) return zone ? written : moment.toISOString();
  throw new BadValue(where, `must be a date such as 2026-10-01 or "2026-10-01 17:00", not ${quoted(given)}`);
}

function queue(help: string): Option<string, Address | undefined> {
  const address = converted(text(`${help}: redis://host:6379, or rediss:// for TLS`), (url, { name }) =>
    parseAddress(url, name),
  );
  return amended(address, { variable: 'WORDSEARCH_QUEUE' });
}

const LANGUAGE = {
  extensions: list(converted(text("Endings of the language's source files"), extensionOf)),
  build: text('Shell command that builds the program; {} stands for the main source'),
  run: text('Shell command that runs the program; {} stands for the main source'),
  flags: text("For a built-in language, its compiler's flags in place of the usual ones"),
};

function checkedLanguage(language: Values<typeof LANGUAGE>, where: Where): Values<typeof LANGUAGE> {
  const { extensions, build, run, flags } = language;
  if (flags === undefined ? extensions && run : !extensions && !build && !run) return language;
  throw new BadValue(where, 'needs either extensions and run, or only flags for a built-in language');
}

const RUBRIC = {
  weights: converted(
    byName(decimal('How much each test counts, by its name (default: 1)', 0, MOST_WEIGHT)),
    (weights) => Object.fromEntries(weights),
  ),
  slips: decimal('Share of the credit for answers that are right but for their format', 0, 1),
  late: decimal('What the score of late work is multiplied by', 0, 1),
  hidden: list(text('Tests of which students learn only the result')),
};

const OVERRIDE = {
  score: decimal('Score in place of the one that the tests came to', 0, 100),
  note: text('Note to the student'),
};

const REPLIES = {
  arguments: withDefault(list(template("The program's arguments")), [], false),
  typed: withDefault(list(template('The lines that are typed to it')), [], false),
};

export type Replies = Values<typeof REPLIES>;
export type Rubric = Values<typeof RUBRIC>;
export type Override = Values<typeof OVERRIDE>;

/** What decides how a program is run. A queue's job carries these values, and its worker reads them again. */
export const RUN_SETTINGS = {
  assignment: withDefault(choice('What the programs do', ASSIGNMENT_NAMES), 'solver'),
  rules: RULES_OPTION,
  timeLimit: withDefault(decimal('CPU seconds for each test', 0.05, 600), 5),
  memoryLimit: withDefault(whole('MiB of memory for each test', 16, 16_384), 256),
  run: text('Shell command for submissions in a language that is not built in; {} stands for the source file'),
  languages: converted(
    byName(converted(fields('Languages of your own, or flags for built-in ones, by name', LANGUAGE), checkedLanguage)),
    (languages) => Object.fromEntries(languages),
  ),
};

const { assignment, rules, timeLimit, memoryLimit, run, languages } = RUN_SETTINGS;
const config = file(
  'YAML or JSON file that holds any of these flags, and the rules, a rubric, overrides and languages',
);
const sandbox = withDefault(
  tristate(say`Run programs under bubblewrap; ${option('sandbox', false)} lets them do whatever you can`),
  true,
);
const jobs = amended(BATCH.jobs, { help: 'Programs to run at once (default: the cores available)' });
const overrides = byName(
  nullable(fields("Scores and notes of your own, by the student's name or id; null withdraws one", OVERRIDE)),
);
const replies = converted(
  byName(
    nullable(fields("What to tell a program whose questions cannot be learned, by the student's name or id", REPLIES)),
  ),
  (byStudent) => Object.fromEntries(byStudent),
);

const wrap = amended(PUZZLES.wrap, {
  help: say`Let words wrap round the edges, or with ${option('wrap', false)} do not, whatever the rules say`,
});
export const OWN_PUZZLES = briefly('Puzzles of your own are read as "wordsearch solve" reads them, with', {
  words: PUZZLES.words,
  ...READING,
});

const MARKING = {
  rules,
  wrap,
  timeLimit,
  memoryLimit,
  exact: SOLVING.exact,
  allOrNothing: toggle('No credit for a test unless it is wholly right'),
  rubric: fields('Weights, hidden tests, and the credit for slips and late work', RUBRIC),
};

export const TESTS_HELP = 'Folder of test puzzles, such as "wordsearch suite" writes';

/** The settings of `grade` that a marks folder keeps until they are changed. */
export const LASTING_OPTIONS = {
  ...under('Common flags', {
    tests: file(`${TESTS_HELP} (required for the solver)`),
    assignment,
    roster: file('List of the class, to tell who handed in nothing'),
  }),
  ...under('Gradebooks', {
    canvas: text("Also write canvas.csv, for Canvas's gradebook to import as the assignment of this name"),
    moodle: file("Moodle's grading worksheet; it is filled in as moodle.csv, beside a zip of feedback"),
    points: decimal(
      'What the assignment is worth: required for Canvas, and for Gradescope unless it is 100',
      0.01,
      100_000,
    ),
  }),
  ...under('Similarity', {
    similarity: toggle('Also list programs that are alike; it changes no mark'),
    starter: file('Folder of code that was handed out, which does not count as alike'),
    compare: repeatable(file('Another class or marks folder, whose programs are compared too')),
  }),
  ...under('Marking', {
    ...MARKING,
    due: converted(text('Deadline, such as "2026-10-01 17:00", for downloads that tell when work came'), deadlineOf),
  }),
  ...under('Running programs', { run, languages, replies }),
  ...OWN_PUZZLES,
};

export type LastingValues = Values<typeof LASTING_OPTIONS>;

type LastingTable<Table> = {
  [Name in keyof Table]: Table[Name] extends Option<infer Type, infer Value>
    ? Option<Type | false, Value | null | undefined>
    : never;
};

function allLasting<Table extends Options>(table: Table): LastingTable<Table> {
  return Object.fromEntries(
    Object.entries(table).map(([name, entry]) => [name, lasting(entry)]),
  ) as LastingTable<Table>;
}

export const GRADE_OPTIONS = {
  ...under('Common flags', {
    out: required(file('Folder for the marks, the feedback and the report; it keeps all that it is given')),
    config,
    replace: toggle('Start afresh, and set aside what the folder holds'),
  }),
  ...allLasting(LASTING_OPTIONS),
  ...under('Gradebooks', {
    gradescope: file("Take SUBMISSIONS as one submission, and write Gradescope's results to this file"),
  }),
  ...under('Marking', { overrides, marker: text('Your name, for the history (default: your login)') }),
  ...under('Running programs', {
    sandbox: tristate(sandbox.help),
    rerun: toggle('Run every kept program again, though nothing seems to have changed'),
    queue: queue('Redis server whose workers run the programs'),
    jobs,
  }),
  quiet: BATCH.quiet,
};

export type GradeValues = Values<typeof GRADE_OPTIONS>;

export const CHECK_OPTIONS = {
  ...under('Common flags', {
    assignment,
    tests: file('Folder of test puzzles for the solver (default: the public suite)'),
    config,
  }),
  ...under('Marking', MARKING),
  ...under('Running the program', {
    run,
    languages,
    replies,
    sandbox: tristate('Run the program under bubblewrap (default: wherever that works)'),
  }),
  ...OWN_PUZZLES,
};

export type CheckValues = Values<typeof CHECK_OPTIONS>;

export const WORKER_OPTIONS = { queue: queue('Redis server to take work from'), sandbox, jobs, quiet: BATCH.quiet };

/** For a command that takes the assignment from the config of `grade`, and nothing else. */
export const FROM_CONFIG = {
  config: file('Config whose rules state the assignment, if it is not the classic one'),
  rules,
  wrap,
};

export const SUITE_OPTIONS = {
  out: required(file('Folder for the tests')),
  seed: text(`Any number or text; "check" uses ${PUBLIC_SEED} (default: the folder's last one, or else a new secret)`),
  ...FROM_CONFIG,
  quiet: toggle('Do not list the tests'),
};

export const VALIDATE_OPTIONS = { ...FROM_CONFIG, exact: SOLVING.exact, ...SPELLING };

export const HANDOUT_OPTIONS = {
  out: required(file('Folder for what students get')),
  assignment,
  config: file('The config that you grade with, for its rules, limits and rubric'),
  ...MARKING,
  run,
  languages,
  quiet: toggle('Do not list the files'),
};
