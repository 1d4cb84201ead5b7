// The generator beside @blex41/word-search: rate, faults and density. Then the wait for a refusal, and time and memory in a long batch.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../../src/batch/package.js';
import { wordsToKeepOut } from '../../src/formats/read/offensive-lists.js';
import { generatePuzzle, NoRoomError } from '../../src/generate/generate.js';
import { type Finding, proofread } from '../../src/generate/proofread.js';
import { Random } from '../../src/generate/random.js';
import type { Offensive } from '../../src/generate/settings.js';
import { type Grid, makeGrid } from '../../src/puzzle/grid.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { makeWords } from '../../src/puzzle/words.js';
import { inScratch, measureCommand, type Part, peakOf, secondsOf, table } from '../part.js';
import { inTurns, roughly, spread, spreadOfRatio } from '../samples.js';

/** Gives the grid, or nothing if it declines to make one. */
type Maker = (words: readonly string[], side: number, seed: number) => (() => Grid) | undefined;

const PEER = '@blex41/word-search';
const load: NodeJS.Require = createRequire(import.meta.url);
const Peer: new (options: object) => { grid: string[][] } = load(PEER);
const offensive: Offensive = wordsToKeepOut();

const ORDINARY = { words: 20, side: 15, lists: 200, rounds: 5 };
const DENSE = { words: 30, letters: 240, lists: 12, sides: [15, 17, 19] };
/** The peer slows down as the grid fills, so the rate is taken for all the words and for the long ones alone. */
const LONG_WORD = 7;
const FAULTS = ['missing', 'repeated', 'offensive'] as const;
const TOO_SMALL = { sides: [12, 14], rounds: 3 };
const BATCH = { words: 10, count: 100_000, rounds: 3 };
/** Each round lasts at least this long, so that both makers are timed in their stride. */
const ROUND_MS = 500;

const MAKERS: Readonly<Record<string, Maker>> = {
  ours(words: readonly string[], side: number, seed: number): (() => Grid) | undefined {
    try {
      const { grid } = generatePuzzle(words, { rows: side, cols: side, offensive }, seed).puzzle;
      return () => grid;
    } catch (error) {
      if (error instanceof NoRoomError) return undefined;
      throw error;
    }
  },
  peer(words: readonly string[], side: number): () => Grid {
    const { grid } = new Peer({ rows: side, cols: side, dictionary: [...words], maxWords: words.length });
    return () => makeGrid(grid);
  },
};

function themeWords(): string[] {
  const folder = packagePath('data/themes');
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'));
  return [...new Set(lines.filter((word) => /^[a-z]+$/i.test(word)).map((word) => word.toUpperCase()))].sort();
}

function drawLists(pool: readonly string[], lists: number, words: number, letters?: number): string[][] {
  const random = new Random('generate');
  const drawn: string[][] = [];
  while (drawn.length < lists) {
    const list = [...new Set(Array.from({ length: words }, () => random.pick(pool)))];
    if (list.length === words && (letters === undefined || list.join('').length === letters)) drawn.push(list);
  }
  return drawn;
}

/** For each list, the kinds of fault in its puzzle. A puzzle that was not made lacks its words. */
function faults(make: Maker, lists: readonly string[][], side: number): Finding['kind'][][] {
  return lists.map((list, seed) => {
    const grid = make(list, side, seed)?.();
    if (!grid) return ['missing'];
    const findings = proofread(
      { grid, words: makeWords(list, grid.alphabet), wrap: false },
      { offensive, strict: true },
    );
    return findings.filter(({ isFault }) => isFault).map(({ kind }) => kind);
  });
}

function percent(count: number, total: number): string {
  return `${Math.round((100 * count) / total)}%`;
}

function perSecond(make: Maker, lists: readonly string[][]): number {
  const start = performance.now();
  let made = 0;
  for (; performance.now() - start < ROUND_MS; made++) make(lists[made % lists.length], ORDINARY.side, made);
  return (1000 * made) / (performance.now() - start);
}

function rateRows(pool: readonly string[], label: string): string[][] {
  const lists = drawLists(pool, ORDINARY.lists, ORDINARY.words);
  const makers = Object.entries(MAKERS);
  const found = makers.map(([, make]) => faults(make, lists, ORDINARY.side));
  if (found[0].flat().length > 0) throw new Error('a generated puzzle has a fault');
  const rates = inTurns(
    ORDINARY.rounds,
    makers.map(
      ([, make]) =>
        () =>
          perSecond(make, lists),
    ),
  );
  return makers.map(([name], maker) => [
    `${label}, ${name}`,
    spread(rates[maker], roughly),
    ...FAULTS.map((kind) => percent(found[maker].filter((each) => each.includes(kind)).length, lists.length)),
  ]);
}

function densityTable(pool: readonly string[]): string {
  const lists = drawLists(pool, DENSE.lists, DENSE.words, DENSE.letters);
  const placed = (make: Maker, side: number): string =>
    percent(faults(make, lists, side).filter((kinds) => !kinds.includes('missing')).length, lists.length);
  return table(
    [`${DENSE.words} words of ${DENSE.letters} letters, all placed`, ...DENSE.sides.map((side) => `${side}×${side}`)],
    Object.entries(MAKERS).map(([name, make]) => [name, ...DENSE.sides.map((side) => placed(make, side))]),
  );
}

/** A refusal names a size that works, which takes a search. That must not cost many times a puzzle of that size. */
function refusals(pool: readonly string[]): string {
  const lists = drawLists(pool, DENSE.lists, DENSE.words, DENSE.letters);
  const timeAt = (side: number) => (): number => {
    const start = performance.now();
    for (const [seed, list] of lists.entries()) MAKERS.ours(list, side, seed);
    return performance.now() - start;
  };
  const [tightest] = DENSE.sides;
  const [made, ...refused] = inTurns(TOO_SMALL.rounds, [tightest, ...TOO_SMALL.sides].map(timeAt));
  const ratios = TOO_SMALL.sides.map((side, index) => `${spreadOfRatio(refused[index], made)} at ${side}×${side}`);
  return `Refusing a smaller grid is quicker than filling ${tightest}×${tightest} with those lists. The time is ${ratios.join(', and ')}.`;
}

function longBatch(pool: readonly string[], folder: string): string {
  const list = join(folder, 'words.txt');
  writeFileSync(list, pool.join('\n'));
  const flags = ['--count', String(BATCH.count), '--pick', String(BATCH.words), '--seed', '1', '--format', 'json'];
  const [runs] = inTurns(BATCH.rounds, [() => measureCommand(['generate', list, ...flags])]);
  return `The command makes ${grouped(BATCH.count)} puzzles of ${BATCH.words} words in ${spread(secondsOf(runs))} and ${peakOf(runs)}.`;
}

export const part: Part = async () => {
  const pool = themeWords();
  const long = pool.filter(({ length }) => length >= LONG_WORD);
  const rates = table(
    [`${ORDINARY.words} words in ${ORDINARY.side}×${ORDINARY.side}`, 'Puzzles a second', ...FAULTS],
    [...rateRows(pool, 'any words'), ...rateRows(long, 'long words')],
  );
  const peer = `The peer is ${PEER} ${load(`${PEER}/package.json`).version}.`;
  const batch = await inScratch((folder) => longBatch(pool, folder));
  return [rates, densityTable(long), refusals(long), `${peer} ${batch}`].join('\n\n');
};
