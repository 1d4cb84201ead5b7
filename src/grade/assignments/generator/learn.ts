// Learns a generator's dialogue from what it does. Prompts may be in any words, so only a menu is read.
//
// 1. Each order of replies is tried, unless the instructor has stated it. The file that is named and the file that the
//    program may open by itself hold different words, so the output shows which was read. A second size shows whether
//    the size was used.
// 2. The order of which it uses most is taken, without the replies that it has no use for.
// 3. Each ending is tried, until it prints all that it should and ends well.
import type { Replies } from '../../../options/grade.js';
import type { SubmittedFile } from '../../../programs/files.js';
import { InputError } from '../../../puzzle/errors.js';
import type { RunProgram } from '../../assignment.js';
import { type FileName, fileNameKey, type InputClues, isForOutput, mentionedIn, readClues } from '../../probe/clues.js';
import { type Menu, menuIn } from '../../probe/menu.js';
import { obstacleIn, STATE_REPLIES } from '../../probe/obstacles.js';
import { crashed, hung, inputError, printedBy, ranOutOfInput, Trials } from '../../probe/trials.js';
import { FILE, GIVEN } from '../../probe/ways.js';
import { type Attempt, attempt, shows, squareSize } from './attempt.js';
import {
  COUNT,
  type Dialogue,
  generatorInput,
  pathsOf,
  type ReplySlot,
  SIZE,
  slotsIn,
  takes,
  wordFiles,
} from './dialogue.js';
import { isPredictable } from './odds.js';
import { mentionsIn } from './read/locations.js';
import { handMarkingMessage } from './transcript.js';
import { PROBE_WORDS, USUAL_COUNT } from './words.js';

export interface LearnedDialogue {
  readonly dialogue: Dialogue;
  /** The size of its ordinary runs: its own, if that is a constant. */
  readonly size: number;
  /** Another that it takes, if it takes any. */
  readonly otherSize?: number;
  /** How many words it was given. */
  readonly words: number;
}

type ReplyOrder = Pick<Dialogue, 'args' | 'typed'> & Partial<Pick<Dialogue, 'ending'>>;

const FIRST_SIZE = 15;
const OTHER_SIZES = [12, 18];
/**
 * The first trials have this many words, which fit the smallest square. A program may insist on more, so later trials
 * have ten.
 */
const FEW_WORDS = 3;
const MOST_RUNS = 70;
const MOST_FIXED_NAMES = 4;
/**
 * A second size, typed after the size and the file's name. A program that wants the name first, and asks until it gets
 * a good one, makes a square of this size and so reveals its order.
 */
const LATE_SIZE = 13;
const SIZE_FIRST: ReplyOrder = { args: [], typed: [SIZE, FILE, String(LATE_SIZE)] };
const FILE_FIRST: ReplyOrder = { args: [], typed: [FILE, SIZE] };
const WITH_ARGUMENTS: readonly ReplyOrder[] = [
  { args: [FILE, SIZE], typed: [] },
  { args: [SIZE, FILE], typed: [] },
  { args: [FILE], typed: [SIZE] },
  { args: [SIZE], typed: [FILE] },
];
/** For one more question: the other side of the square, "Press Enter", yes or no, a choice, or how many words. */
const WITH_EXTRAS: readonly ReplyOrder[] = [
  [SIZE, SIZE, FILE],
  [FILE, SIZE, SIZE],
  ...['y', '1', COUNT].flatMap((extra) =>
    [FILE_FIRST.typed, FILE_FIRST.typed.toReversed()].flatMap((typed) =>
      (extra === COUNT ? [1, 2] : [0, 1]).map((at) => typed.toSpliced(at, 0, extra)),
    ),
  ),
].map((typed) => ({ args: [], typed }));
/**
 * Replies to a program's last questions. "No" is tried first, since "yes" to "Again?" starts another puzzle. Two empty
 * lines follow, since a program that reads word by word leaves a line end unread before "Press Enter".
 */
const ENDINGS: readonly (readonly string[])[] = [
  ...[
    ['n', 'n'],
    ['y', 'n', 'n'],
    ['yes', 'no', 'no'],
    ['', 'y', 'n'],
    ['y', 'y', 'n'],
    [],
    ['no', 'no'],
    ['q'],
    ['quit'],
  ].map((replies) => [...replies, '', '']),
  [],
];
const USES_ARGUMENTS = /\bargv\b|\bargs\s*[[.(]|argparse|\bos\.Args|CommandLine|\$\{?[1@]/i;
const FLAG = /["'](--?[a-z][\w-]{0,20})["']/g;

function withFlags({ code }: InputClues): ReplyOrder[] {
  const flags = Array.from(code.matchAll(FLAG), ([, flag]) => flag);
  const named = (slot: ReplySlot, pattern: RegExp): string[] => [
    ...flags.filter((flag) => pattern.test(flag)).slice(0, 1),
    slot,
  ];
  const args = [...named(FILE, /^-[fiw]$|file|word|input/), ...named(SIZE, /^-[sn]$|size|dim|side/)];
  return args.length > 2 ? [{ args, typed: [] }] : [];
}

/** Takes each of the menu's other choices, so as to see the puzzle, and quits. */
function menuEnding({ others, quit = '' }: Menu): string[] {
  return [...others, quit, quit, '', ''];
}

/** Makes a puzzle by the menu's first choice. */
function menuOrders(menu: Menu): ReplyOrder[] {
  const ending = menuEnding(menu);
  return [[FILE, SIZE], [SIZE, FILE], [FILE], [SIZE], []].map((typed) => ({
    args: [],
    typed: [menu.start, ...typed],
    ending,
  }));
}

/** What follows the last file, size or count is the ending. */
function statedOrder({ arguments: args, typed }: Replies): ReplyOrder {
  const end = typed.findLastIndex((reply) => slotsIn([reply]).length > 0) + 1;
  return { args, typed: typed.slice(0, end), ending: [...typed.slice(end), '', ''] };
}

function without(dialogue: Dialogue, slot: ReplySlot): Dialogue {
  const used = (replies: readonly string[]): string[] => replies.filter((reply) => !reply.includes(slot));
  return { ...dialogue, args: used(dialogue.args), typed: used(dialogue.typed) };
}

/** How many of the file's name and the size it takes from us. */
function slotsUsed({ dialogue }: LearnedDialogue): number {
  return Number(takes(dialogue, FILE)) + Number(takes(dialogue, SIZE));
}

function isSilent({ ran }: Attempt): boolean {
  return printedBy(ran).trim() === '';
}

class Learner {
  private readonly trials: Trials;
  private readonly clues: InputClues;
  private readonly files: readonly SubmittedFile[];
  private readonly names: FileName[];
  private readonly tried: Attempt[] = [];
  /** Other paths at which the word file is placed. A program may add `.txt` to the name that it is given. */
  private elsewhere: string[] = [`${GIVEN}.txt`];
  private byLine: boolean;
  private words: number = FEW_WORDS;

  constructor(run: RunProgram, files: readonly SubmittedFile[]) {
    this.trials = new Trials(run, MOST_RUNS);
    this.clues = readClues(files);
    this.files = files;
    this.byLine = this.clues.readsAhead;
    this.names = this.clues.names.filter(({ name }, at) => at === 0 || !isForOutput(name));
  }

  async learn(stated?: Replies): Promise<LearnedDialogue | Attempt> {
    const usual = stated
      ? [statedOrder(stated)]
      : [
          SIZE_FIRST,
          FILE_FIRST,
          ...(USES_ARGUMENTS.test(this.clues.code) ? [...withFlags(this.clues), ...WITH_ARGUMENTS] : []),
        ];
    let found = await this.bestOf(usual, this.names[0]);
    if (!found) this.words = USUAL_COUNT;
    const menu = !stated && this.menu();
    if (menu) found ??= await this.bestOf(menuOrders(menu), this.names[0]);
    // Its messages may have named a file by now. One that fails only now and then gets a second chance too.
    for (let next = 0; !found && next < Math.min(Math.max(1, this.names.length), MOST_FIXED_NAMES); next++)
      found = await this.bestOf(usual, this.names[next]);
    // The file that it names may be one that it needs as it is, such as a banner.
    if (this.names.length > 0) found ??= await this.bestOf(usual);
    if (!stated) found ??= await this.bestOf(WITH_EXTRAS, this.names[0]);
    // One that takes all of its input at once may be unable to wait for it.
    if (!found && this.byLine) {
      this.byLine = false;
      found = await this.bestOf(usual, this.names[0]);
    }
    if (!found) return this.failure(stated !== undefined);
    return stated ? found : this.withEnding(found);
  }

  private menu(): Menu | undefined {
    return menuIn(printedBy(this.tried[0].ran));
  }

  private probeWords(file: keyof typeof PROBE_WORDS): string[] {
    return PROBE_WORDS[file].slice(0, this.words);
  }

  private async try(dialogue: Dialogue, size: number): Promise<Attempt> {
    const named = wordFiles(dialogue, pathsOf({ ...dialogue, fixed: undefined }), this.probeWords('named'));
    const files = [...named, ...wordFiles(dialogue, dialogue.fixed?.paths ?? [], this.probeWords('fixed'))];
    const spare = dialogue.ending.length + Number(dialogue.typed === SIZE_FIRST.typed);
    const input = { ...generatorInput(dialogue, { size, words: this.probeWords('named') }), files, spare };
    const made = await attempt((one) => this.trials.run(one), input, this.probeWords('named'));
    this.tried.push(made);
    return made;
  }

  private noteNames({ ran }: Attempt): void {
    for (const name of mentionedIn(printedBy(ran))) {
      const isKnown = [GIVEN, ...this.elsewhere].includes(name) || this.names.some(({ paths }) => paths.includes(name));
      if (isKnown || !/[a-z]{2}/i.test(fileNameKey(name).replace(/\.\w+$/, ''))) continue;
      if (name.includes(GIVEN)) this.elsewhere = [...this.elsewhere, name];
      else this.names.push({ name, paths: [name] });
    }
  }

  private isLowerCase(): boolean {
    const own = this.files.find(({ path }) => this.names[0]?.paths.includes(path));
    const text = Buffer.from(own?.bytes ?? []).toString();
    return /[a-z]/.test(text) && !/[A-Z]/.test(text);
  }

  private async bestOf(orders: readonly ReplyOrder[], fixed?: FileName): Promise<LearnedDialogue | undefined> {
    let best: LearnedDialogue | undefined;
    for (const order of orders) {
      if (this.trials.isSpent || (best && slotsUsed(best) === 2)) break;
      const { elsewhere } = this;
      const found = await this.examine({
        ending: ENDINGS[0],
        ...order,
        fixed,
        elsewhere,
        byLine: this.byLine,
        isLowerCase: this.isLowerCase(),
      });
      if (found && (!best || slotsUsed(found) > slotsUsed(best))) best = found;
    }
    return best;
  }

  /** What the program uses of these replies, if it makes a square of our words. */
  private async examine(offered: Dialogue): Promise<LearnedDialogue | undefined> {
    const first = await this.try(offered, FIRST_SIZE);
    const { words } = this;
    const size = squareSize(first);
    const isNamed = shows(first, this.probeWords('named'));
    if (size === undefined || !(isNamed || shows(first, this.probeWords('fixed')))) return void this.noteNames(first);
    const hasLateSize = offered.typed === SIZE_FIRST.typed;
    let dialogue = hasLateSize ? { ...offered, typed: offered.typed.slice(0, -1) } : offered;
    if (hasLateSize && size === LATE_SIZE && isNamed) return this.examine({ ...offered, ...FILE_FIRST });
    dialogue = isNamed ? { ...dialogue, fixed: undefined } : without(dialogue, FILE);
    if (size === FIRST_SIZE) {
      for (const otherSize of OTHER_SIZES)
        if (squareSize(await this.try(dialogue, otherSize)) === otherSize) return { dialogue, size, otherSize, words };
    }
    // Its size is a constant. Check that it still works without that reply, which it may have used for something else.
    const constant = without(dialogue, SIZE);
    return squareSize(await this.try(constant, FIRST_SIZE)) === size ? { dialogue: constant, size, words } : undefined;
  }

  private async withEnding(learned: LearnedDialogue): Promise<LearnedDialogue> {
    const words = this.probeWords(learned.dialogue.fixed ? 'fixed' : 'named');
    const menu = this.menu();
    const byMenu = menu ? [menuEnding(menu), [menu.quit ?? '', '', '']] : [];
    let best = { learned, merit: -1 };
    for (const ending of [...byMenu, ...ENDINGS]) {
      const dialogue = { ...learned.dialogue, ending };
      const { ran, output } = await this.try(dialogue, learned.size);
      const hasNumbers = mentionsIn(output, words).some(({ before, below }) => /\d/.test(before + below));
      // A program may take a stray reply as the letters to fill with, which makes the filler predictable.
      const isFilled =
        output.finished && !isPredictable(output.finished.cells.filter((cell, at) => cell !== output.key?.cells[at]));
      const merits = [output.key, output.finished, isFilled, hasNumbers, !crashed(ran) && !hung(ran)];
      // A program that keeps asking for files would take any reply as a file's name, so for it no ending is best.
      const merit = merits.filter(Boolean).length + (ending.length === 0 && ranOutOfInput(ran) ? 0.5 : 0);
      if (merit > best.merit) best = { learned: { ...learned, dialogue }, merit };
      if (merit === merits.length || this.trials.isSpent) break;
    }
    return best.learned;
  }

  /** The run that shows best that the program does not work. Throws if the fault may be in how it was run or read. */
  private failure(isStated: boolean): Attempt {
    const { tried } = this;
    const broken = tried.filter(({ ran }) => crashed(ran) || hung(ran));
    // A program that has asked a question, and then hangs, may be waiting for a reply that it has not had.
    const own = broken.find((one) => (hung(one.ran) ? isSilent(one) : !inputError(one.ran)));
    const fullest = tried.toSorted(
      (a, b) =>
        Number(hung(a.ran)) - Number(hung(b.ran)) ||
        b.output.lines.length - a.output.lines.length ||
        b.ran.stdout.length - a.ran.stdout.length,
    )[0];
    const withSquare = tried.find(squareSize);
    const obstacle = obstacleIn(this.clues, (own ?? fullest).ran);
    const neverWorks = !withSquare && tried.every((one) => broken.includes(one) || isSilent(one));
    const proof = own ?? (broken.length === 0 ? tried[0] : undefined);
    const menu = this.menu();
    if (neverWorks && proof && !obstacle && !menu) return proof;
    if (withSquare)
      throw new InputError(handMarkingMessage("its square was not seen to hold the test's words", withSquare));
    if (neverWorks && obstacle) throw new InputError(handMarkingMessage(`it could not be run: ${obstacle}`, fullest));
    if (isStated)
      throw new InputError(handMarkingMessage('with the replies in the config, no square could be read', fullest));
    const isLost = menu || tried.every(({ ran }) => hung(ran) || inputError(ran));
    const questions = menu ? `its menu ("${menu.shown}")` : 'its questions';
    throw new InputError(
      isLost
        ? handMarkingMessage(`no way through ${questions} was found`, fullest, STATE_REPLIES)
        : handMarkingMessage('no square could be read in its output', fullest),
    );
  }
}

/**
 * Learns how to talk to the program. If it crashes, hangs or prints nothing on every input, gives one such run instead.
 */
export function learnDialogue(
  run: RunProgram,
  files: readonly SubmittedFile[],
  stated?: Replies,
): Promise<LearnedDialogue | Attempt> {
  return new Learner(run, files).learn(stated);
}
