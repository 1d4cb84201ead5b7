// The generator assignment: a program hides the words of a file in a square. Its tests are checks, and always the same.
import { PUZZLES } from '../../../options/common.js';
import { badOption } from '../../../options/option.js';
import { InputError } from '../../../puzzle/errors.js';
import type { Assignment, Diagnosis, Handout, Judged, Test, TestOptions } from '../../assignment.js';
import { FILE } from '../../probe/ways.js';
import type { TestResult } from '../../result.js';
import type { Attempt } from './attempt.js';
import { emptyFile, missingFile, shortWord, sizeRange, tooLongWord } from './checks/bad-input.js';
import { directions, random } from './checks/chance.js';
import { type CheckResult, crashOrHang, failedIn, notDone, PASSED } from './checks/check-result.js';
import { englishFill, fill, placing } from './checks/placing.js';
import { centred, orientation, wordList } from './checks/presentation.js';
import { asksFor, describeDialogue, type ReplySlot, SIZE, SLOT_NAMES, takes } from './dialogue.js';
import { learnDialogue } from './learn.js';
import { Session } from './session.js';
import { handMarkingMessage } from './transcript.js';

interface GeneratorCheck extends Pick<Test, 'name' | 'optional'> {
  /** Completes "Tests that". */
  readonly claim: string;
  judge(session: Session): CheckResult | Promise<CheckResult>;
}

function asks(slot: ReplySlot): GeneratorCheck['judge'] {
  return ({ dialogue }) =>
    asksFor(dialogue, slot)
      ? PASSED
      : notDone(`${SLOT_NAMES[slot]} is ${takes(dialogue, slot) ? 'an argument' : 'a constant'}`);
}

const CHECKS: readonly GeneratorCheck[] = [
  {
    name: 'located',
    claim: 'each word is printed with the row and column at which it starts',
    judge: placing('located'),
  },
  { name: 'key', claim: 'the square is printed with its empty cells marked', judge: placing('key') },
  {
    name: 'fill',
    claim: "the finished square keeps the key's letters, and has a random letter in every other cell",
    judge: fill,
  },
  { name: 'random', claim: 'the words may start anywhere, and move from run to run', judge: random },
  { name: 'directions', claim: 'all eight directions occur', judge: directions },
  { name: 'centred', claim: 'the finished square is centred on the page', judge: centred },
  { name: 'size-range', claim: 'the sizes 0 and 51 are rejected, and 50 works', judge: sizeRange },
  { name: 'missing-file', claim: 'a missing file gets a message, and no crash', judge: missingFile },
  { name: 'empty-file', claim: 'an empty file gets a message, and no crash', judge: emptyFile },
  {
    name: 'short-word',
    claim: 'a word of one letter is rejected with a message, and the other words are placed',
    judge: shortWord,
  },
  {
    name: 'long-word',
    claim: 'a word longer than the side is rejected with a message, and one as long as the side is not',
    judge: tooLongWord,
  },
  {
    name: 'asks-size',
    optional: true,
    claim: 'the program asks for the size',
    judge: asks(SIZE),
  },
  {
    name: 'asks-file',
    optional: true,
    claim: "the program asks for the file's name",
    judge: asks(FILE),
  },
  { name: 'orientation', optional: true, claim: "each word's orientation is named, truly", judge: orientation },
  {
    name: 'word-list',
    optional: true,
    claim: 'the words follow the square, four a line, double spaced, in centred columns',
    judge: wordList,
  },
  { name: 'english-fill', optional: true, claim: 'the filler follows English letter frequencies', judge: englishFill },
];

export const GENERATOR_TESTS: readonly Test[] = CHECKS.map(({ name, claim, optional }) => ({
  name,
  aim: `that ${claim}`,
  optional,
  data: null,
}));

function checkNamed({ name }: Test): GeneratorCheck {
  const check = CHECKS.find((known) => known.name === name);
  if (!check) throw new Error(`the generator assignment has no check called ${name}`);
  return check;
}

function neverWorks(attempt: Attempt): TestResult {
  const when = 'whatever it was given';
  return { ...(crashOrHang(attempt, when) ?? failedIn(attempt, `${when}, the program printed nothing`)), seconds: 0 };
}

/** A failed check's `evidence` is its name, and those checks are the symptoms. */
function diagnose(results: readonly TestResult[]): Diagnosis {
  const failures = CHECKS.filter(({ name }) => results.some(({ evidence }) => evidence === name));
  return { hints: [], symptoms: failures.map(({ name, claim }) => ({ name, meaning: `It is not so that ${claim}.` })) };
}

/** The checks are fixed, and each is passed or failed, so the options about tests and answers are refused. */
async function tests(asked: TestOptions): Promise<readonly Test[]> {
  const solverOnly = ['tests', 'rules', 'exact', 'allOrNothing', ...Object.keys(PUZZLES)] as (keyof TestOptions)[];
  const given = solverOnly.find((name) => asked[name] !== undefined && (asked[name] !== false || name === 'wrap'));
  if (given) throw badOption(given, 'is for the solver assignment, and means nothing for the generator; leave it out');
  if (asked.rubric?.slips !== undefined)
    throw badOption('rubric', 'has slips, but the generator has no format to slip from; leave that out');
  return GENERATOR_TESTS;
}

export const generator: Assignment = {
  runName: 'run',
  ranksSpeed: false,
  tests,
  about: () => ['the generator assignment'],
  handout: async (values): Promise<Handout> => (await import('./handout.js')).generatorHandout(GENERATOR_TESTS, values),
  prepare(given): ReturnType<Assignment['prepare']> {
    const checks = given.map(checkNamed);
    return {
      async judgeProgram(run, { wanted, files, replies }, clock): Promise<Judged> {
        const learned = await learnDialogue(run, files, replies);
        if (!('dialogue' in learned)) return { tests: wanted.map(() => neverWorks(learned)) };
        const session = await Session.start(run, learned, clock);
        const results: TestResult[] = [];
        let charged = 0;
        let doubt: string | undefined;
        for (const { name, optional, judge } of wanted.map((index) => checks[index])) {
          const { isUndecided, ...outcome } = await judge(session);
          if (isUndecided && !optional) doubt = `it passes every other check, but for ${name} ${outcome.skipped}`;
          results.push({
            ...outcome,
            seconds: session.seconds - charged,
            evidence: outcome.verdict === 'AC' ? undefined : name,
          });
          charged = session.seconds;
        }
        // If a required check could not be decided and all the others passed, a person must decide on full marks.
        const isRequired = (position: number): boolean => !checks[wanted[position]].optional;
        if (doubt && !results.some(({ evidence }, position) => evidence && isRequired(position)))
          throw new InputError(handMarkingMessage(doubt, session.readable[0]));
        return { tests: results, remarks: [describeDialogue(learned.dialogue, learned.size)] };
      },
    };
  },
  diagnose,
};
