// Puzzles built to defeat an index, each beside an ordinary one with as many cells, words and letters.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack, randomPuzzle } from '../../src/bench/workloads.js';
import { answerFormat } from '../../src/formats/rules/answer-line.js';
import { judge } from '../../src/formats/rules/judge.js';
import { CLASSIC_RULES as rules } from '../../src/formats/rules/rules.js';
import { classicPuzzle } from '../../src/formats/write/generated.js';
import { Random } from '../../src/generate/random.js';
import type { Size } from '../../src/puzzle/grid.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import type { Puzzle } from '../../src/puzzle/puzzle.js';
import { wordLength } from '../../src/puzzle/words.js';
import { deepFirst } from '../../src/solve/deep-index.js';
import { CLI, inScratch, type Part, table, timeProgram } from '../part.js';
import { inTurns, spreadOfRatio } from '../samples.js';

interface Trap {
  readonly name: string;
  cell(row: number, col: number, random: Random): string;
  word(length: number, random: Random): string;
}

interface Scale extends Size {
  readonly words: number;
  readonly longest: number;
  readonly files: number;
}

const ROUNDS = 3;
const FIRST_CYRILLIC = 0x410;
const FIRST_HAN = 0x4e00;
const SCALES: readonly Scale[] = [
  { rows: 99, cols: 100, words: 200, longest: 100, files: 2000 },
  { rows: 999, cols: 1000, words: 10_000, longest: 1000, files: 1 },
];

function han(random: Random): string {
  return String.fromCharCode(FIRST_HAN + random.below(5000));
}

function cyrillic(random: Random): string {
  return String.fromCharCode(FIRST_CYRILLIC + random.below(32));
}

const TRAPS: readonly Trap[] = [
  { name: 'everything matches', cell: () => 'A', word: (length) => 'A'.repeat(length) },
  {
    name: 'periodic, words fail late',
    cell: (row, col) => 'AB'[(row + col) % 2],
    word: (length) => `${'AB'.repeat(length).slice(0, length - 2)}AA`,
  },
  {
    name: 'mostly one letter',
    cell: (_row, _col, random) => (random.below(50) === 0 ? 'B' : 'A'),
    word: (length, random) => Array.from({ length }, () => (random.below(50) === 0 ? 'B' : 'A')).join(''),
  },
  {
    name: 'Cyrillic',
    cell: (_row, _col, random) => cyrillic(random),
    word: (length, random) => Array.from({ length }, () => cyrillic(random)).join(''),
  },
  {
    name: '5,000 Han letters',
    cell: (_row, _col, random) => han(random),
    word: (length, random) => Array.from({ length }, () => han(random)).join(''),
  },
];

/** Writes the files, and gives a function that times a run on them. */
function timerOf(folder: string, puzzle: Puzzle, files: number): () => number {
  const text = classicPuzzle(puzzle);
  mkdirSync(folder);
  for (let index = 0; index < files; index++) writeFileSync(join(folder, `${index}.txt`), text);
  // Naive search would take hours here. The judge reads each start off the grid, and the deep index says what is absent.
  const places = new Int32Array(puzzle.words.count);
  deepFirst(puzzle, 0, places);
  return () => {
    const seconds = timeProgram(process.execPath, [CLI, 'solve', folder, '--out', `${folder}-out`, '--jobs', '1']);
    const answers = readFileSync(join(`${folder}-out`, '0.ans'), 'utf8');
    if (!judge({ puzzle, places, rules, format: answerFormat(rules), exact: true }, answers).faultless)
      throw new Error('wrong answers');
    return seconds;
  };
}

function slowdown(scratch: string, trap: Trap, scale: Scale): string {
  const random = new Random(trap.name);
  const cells = Array.from({ length: scale.rows * scale.cols }, (_, cell) =>
    trap.cell(Math.floor(cell / scale.cols), cell % scale.cols, random),
  );
  const words = Array.from({ length: scale.words }, () => trap.word(4 + random.below(scale.longest - 3), random));
  const hard = pack(cells, scale, words);
  const ordinary = randomPuzzle(random, { ...scale, lengths: words.map((_, index) => wordLength(hard.words, index)) });
  const [slow, usual] = inTurns(ROUNDS, [
    timerOf(join(scratch, 'hard'), hard, scale.files),
    timerOf(join(scratch, 'ordinary'), ordinary, scale.files),
  ]);
  return spreadOfRatio(slow, usual);
}

export const part: Part = async (): Promise<string> => {
  const rows = TRAPS.map(({ name }) => [name]);
  for (const [index, trap] of TRAPS.entries())
    for (const scale of SCALES) rows[index].push(await inScratch((scratch) => slowdown(scratch, trap, scale)));
  const headings = SCALES.map(({ files, rows, cols }) => `${grouped(files)} of ${grouped(rows)}×${grouped(cols)}`);
  return table(['Time against ordinary files', ...headings], rows);
};
