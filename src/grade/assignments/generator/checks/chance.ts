// The checks `random` and `directions`. Each runs the program until bad luck is ruled out by the sums in `odds.ts`. A
// repeated placement is counted only once, since a program that is seeded by the clock repeats itself within a second.
import { DIRECTIONS, HEADINGS } from '../../../../puzzle/directions.js';
import { listed, plural } from '../../../../puzzle/phrasing.js';
import { type Attempt, sureWords, wholeWords } from '../attempt.js';
import { generatorInput, type PuzzleRequest } from '../dialogue.js';
import { LATER_SECONDS, STARTS_NEEDED, wordsNeeded } from '../odds.js';
import { mentionsIn, parseLocations } from '../read/locations.js';
import { clearestSquare } from '../read/output.js';
import { sightingsIn } from '../replay.js';
import type { Session } from '../session.js';
import { MOST_MADE_UP, madeUpWords, ordinaryWords, ROOM_FOR_TEN, roomFor, USUAL_COUNT } from '../words.js';
import { type CheckResult, failed, failedIn, PASSED, undecided } from './check-result.js';

/** The size given to a program that takes one, so that each run places many words. */
const ROOMY_SIZE = 30;
/** The length of the first list. A program with a fixed array of words is likely to have room for this many. */
const FIRST_COUNT = 20;
const MOST_RUNS = 300;
const MOST_HANGS = 5;
const MOST_WAITS = 40;
/** A weak generator may favour some directions for as long as its seed stays the same. */
const LEAST_WAITS = 3;

interface StartCell {
  readonly row: number;
  readonly col: number;
  readonly size: number;
}

/** Patterns in where words start, which show that a program does not choose both the row and the column at random. */
const START_BIASES: readonly { readonly where: string; holds(start: StartCell, first: StartCell): boolean }[] = [
  { where: 'in the same row', holds: ({ row }, first) => row === first.row },
  { where: 'in the same column', holds: ({ col }, first) => col === first.col },
  { where: 'in a column with the same number as its row', holds: ({ row, col }) => row === col },
  {
    where: 'at an edge of the square',
    holds: ({ row, col, size }) => Math.min(row, col) === 0 || Math.max(row, col) === size - 1,
  },
];

/** Where the words are, without the filler. */
function placementsOf({ output, words }: Attempt): string {
  const [parsed] = parseLocations(mentionsIn(output, words));
  const square = clearestSquare(output);
  if (output.key) return output.key.cells.join('');
  const long = words.filter(({ length }) => length === words[0].length);
  return JSON.stringify([parsed?.locations.map(({ row, col }) => [row, col]), square && sightingsIn(square, long)]);
}

/** Whether the words' places ever differ between runs on the same input. */
export async function varies(session: Session): Promise<boolean> {
  const [first] = session.readable;
  for (let second = 0; second <= LATER_SECONDS; second++) {
    if (second > 0) await session.nextSecond();
    if (placementsOf(await session.run(first.input, first.words)) !== placementsOf(first)) return true;
  }
  return false;
}

function startsIn(attempt: Attempt): StartCell[] {
  const square = clearestSquare(attempt.output);
  if (!square) return [];
  return sureWords(attempt, square).map(({ cells: [cell] }) => ({
    row: Math.floor(cell / square.size),
    col: cell % square.size,
    size: square.size,
  }));
}

/** Whether the words start all over the square. Only runs with a new seed count against a program. */
async function spread(session: Session): Promise<CheckResult> {
  const { size, readable } = session;
  if (size < ROOM_FOR_TEN) return PASSED;
  const starts = readable.flatMap(startsIn);
  for (let runs = 0, counted = 0; runs <= MOST_WAITS; runs++) {
    const bias = START_BIASES.find(({ holds }) => starts.every((start) => holds(start, starts[0])));
    if (!bias) return PASSED;
    if (counted >= STARTS_NEEDED) {
      const cause = `each of ${starts.length} words started ${bias.where}; choose the row and the column at random`;
      return failedIn(readable[0], cause);
    }
    await session.nextSecond();
    const more = startsIn(await session.ask({ size, words: ordinaryWords(size, runs) }));
    counted += more.length;
    starts.push(...more);
  }
  return undecided(`only ${plural(starts.length, 'word')} could be read whole, too few to tell`);
}

export async function random(session: Session): Promise<CheckResult> {
  if (await session.once(varies)) return spread(session);
  const cause = `the words were in the same places in ${LATER_SECONDS + 2} runs, over ${LATER_SECONDS} seconds; seed the generator once, from the clock`;
  return failedIn(session.readable[0], cause);
}

/**
 * Lists of made-up words. They grow for as long as the program can place them, so that a program with a fixed seed
 * still shows new placements.
 */
class GrowingWordLists {
  private size: number;
  private count: number;
  private isGrowing: boolean = true;
  /** The lists of which it has made a square, the longest last. */
  private readonly worked: PuzzleRequest[] = [];
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    this.size = session.otherSize ? ROOMY_SIZE : session.size;
    this.count = Math.min(FIRST_COUNT, Math.max(session.leastWords, roomFor(this.size)));
  }

  /** False if there is no longer list to give. */
  grow(): boolean {
    if (!this.isGrowing || this.count >= MOST_MADE_UP) return false;
    this.count = Math.min(MOST_MADE_UP, this.count + Math.min(this.count, roomFor(this.size)));
    return true;
  }

  async run(): Promise<Attempt> {
    const { session, size, count, worked } = this;
    const request = { size, words: madeUpWords(size, count) };
    const isNew = count !== worked.at(-1)?.words.length;
    const made = await (isNew && worked.length > 0
      ? session.guess(generatorInput(session.dialogue, request), request.words)
      : session.ask(request));
    if (session.hasSquare(made, size)) {
      if (isNew) worked.push(request);
    } else if (isNew || worked.length > 1) {
      // A program that avoids overlaps may have found room for a long list only by luck.
      if (!isNew) worked.pop();
      const shorter = worked.at(-1);
      this.isGrowing = !shorter;
      this.size = shorter?.size ?? session.size;
      this.count = shorter?.words.length ?? Math.min(USUAL_COUNT, Math.max(session.leastWords, roomFor(this.size)));
    }
    return made;
  }
}

export async function directions(session: Session): Promise<CheckResult> {
  const lists = new GrowingWordLists(session);
  const placements = new Set<string>();
  const counts = DIRECTIONS.map(() => 0);
  let [waits, hangs, repeats] = [0, 0, false];
  for (let runs = 0; runs < MOST_RUNS && waits <= MOST_WAITS && hangs < MOST_HANGS; runs++) {
    const made = await lists.run();
    const square = clearestSquare(made.output);
    if (made.ran.breach) hangs++;
    if (!square) continue;
    const seen = wholeWords(made, square);
    const fresh = seen.filter(({ word, cells }) => !placements.has(`${word} ${cells}`));
    for (const { word, cells, direction } of fresh) {
      placements.add(`${word} ${cells}`);
      counts[direction]++;
    }
    const missing = HEADINGS.filter((_, direction) => counts[direction] === 0);
    if (missing.length === 0) return PASSED;
    const isRepeat = 2 * fresh.length < seen.length || fresh.length === 0;
    repeats ||= isRepeat;
    const isEnough = missing.length < DIRECTIONS.length && placements.size >= wordsNeeded(missing.length);
    if (!isEnough && (!isRepeat || lists.grow())) continue;
    const canWait = repeats && (await session.once(varies));
    if (isEnough && (!canWait || waits >= LEAST_WAITS)) {
      const table = HEADINGS.map(
        (heading, direction) => `  ${heading.padEnd(15)}${String(counts[direction]).padStart(4)}`,
      );
      const cause = `of ${plural(placements.size, 'word')} in ${plural(runs + 1, 'run')}, none ran ${listed(
        missing.map((one) => `"${one}"`),
        'disjunction',
      )}`;
      return failed(cause, ['The words in each direction:', ...table]);
    }
    if (!canWait) break;
    waits++;
    await session.nextSecond();
  }
  return undecided(`only ${plural(placements.size, 'different placement')} could be seen, too few to tell`);
}
