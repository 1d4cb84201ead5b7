// What must be true of any book, checked on the PDF alone.
import { expect } from 'vitest';
import { scratch } from '../support/command.js';
import { listedWords, readPdf, tintedCells } from './read-pdf.js';

const STEPS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };
const GUTTER_INCHES = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Infinity, 0.875],
];

/** Runs `book` in a scratch folder and reads the result. */
export async function makeBook(args, files = {}) {
  const folder = scratch(files);
  const result = await folder.run(['book', ...args, '--out', 'book.pdf', '--seed', '1']);
  expect(result.status, result.stderr).toBe(0);
  const pdf = await readPdf(folder.path('book.pdf'));
  const puzzles = pdf.pages.filter(({ prose }) => prose.some(({ text }) => /^Puzzle \d+$/.test(text)));
  const keyPages = pdf.pages.filter(({ prose }) => prose[0]?.text === 'Answers');
  return { ...pdf, ...result, folder, puzzles, keyPages };
}

/** Every place where a word reads, each as its direction and the pieces that the grid's edges cut it into. */
export function search({ cells, rows, cols }, word) {
  const letters = [...word.matchAll(/[\p{L}\p{N}]\p{M}*/gu)].map(([letter]) => letter);
  const found = new Map();
  for (let start = 0; start < rows * cols; start++) {
    if (cells[Math.floor(start / cols)][start % cols] !== letters[0]) continue;
    for (const [direction, [down, across]] of Object.entries(STEPS)) {
      const pieces = new Map();
      const reads = letters.every((letter, index) => {
        const [row, col] = [Math.floor(start / cols) + index * down, (start % cols) + index * across];
        const [turns, laps] = [Math.floor(row / rows), Math.floor(col / cols)];
        const cell = [row - turns * rows, col - laps * cols];
        pieces.set(`${turns} ${laps}`, [...(pieces.get(`${turns} ${laps}`) ?? []), cell.join()]);
        return cells[cell[0]][cell[1]] === letter;
      });
      const texts = [...pieces.values()].map((piece) => piece.sort().join(' '));
      if (reads) found.set(texts.toSorted().join(), { direction, pieces: texts });
    }
  }
  return [...found.values()];
}

/** Solves each printed grid for its printed words, and holds the key to that. Gives every word's place. */
export function expectTrueKeys({ puzzles, keyPages }, secret = []) {
  const keys = keyPages.flatMap((page) => page.grids.map((grid) => ({ page, grid })));
  expect(keys.length).toBe(puzzles.length);
  return puzzles.flatMap((page, index) => {
    const words = listedWords(page);
    expect(words.length).toBeGreaterThan(0);
    const places = [...words, ...secret].map((word) => {
      const found = search(page.grids[0], word);
      expect(found.length, `${word} on page ${page.number}`).toBe(1);
      return { ...found[0], puzzle: index + 1 };
    });
    const key = keys[index];
    expect(key.grid.cells).toEqual(page.grids[0].cells);
    expect(tintedCells(key.page, key.grid).sort()).toEqual(places.flatMap(({ pieces }) => pieces).sort());
    expect(key.page.prose.some(({ text }) => text.startsWith(`${index + 1}. `))).toBe(true);
    const pointer = /Answer on page (\d+)/.exec(page.text);
    if (pointer) expect(Number(pointer[1])).toBe(key.page.number);
    return places;
  });
}

function overlap(a, b) {
  return a.left + 0.02 < b.right && b.left + 0.02 < a.right && a.top < b.bottom && b.top < a.bottom;
}

function boxOf({ points, stroke = 0 }) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const half = stroke / 2;
  return {
    left: Math.min(...xs) - half,
    right: Math.max(...xs) + half,
    top: Math.min(...ys) - half,
    bottom: Math.max(...ys) + half,
  };
}

/** The printer's rules that one page breaks, and anything on it that collides. */
export function faultsOf(page, pageCount) {
  const gutter = 72 * GUTTER_INCHES.find(([pages]) => pageCount <= pages)[1];
  const [left, right] = page.number % 2 === 1 ? [Math.max(gutter, 36), 36] : [36, Math.max(gutter, 36)];
  const isOutside = (box) =>
    Math.min(box.left - left, page.width - right - box.right, box.top - 36, page.height - 36 - box.bottom) < -0.02;
  const frames = page.grids.map(({ left, top, right, bottom, cell }) => ({
    text: 'a grid',
    left: left - cell / 4,
    right: right + cell / 4,
    top: top - cell / 4,
    bottom: bottom + cell / 4,
  }));
  const things = [...page.prose, ...frames];
  const touching = page.texts.filter(
    (run, index) => run.block.length > 1 && index > 0 && overlap(run, page.texts[index - 1]),
  );
  const faults = [
    ...[...page.texts, ...page.paths.map(boxOf)]
      .filter(isOutside)
      .map(({ text }) => `${text ?? 'a line'} is in the margin`),
    ...page.texts.filter(({ size }) => size < 7).map(({ text }) => `${text} is too small`),
    ...page.paths.filter(({ stroke }) => stroke < 0.75).map(() => 'a line is too thin'),
    ...things.flatMap((a, index) =>
      things
        .slice(0, index)
        .filter((b) => overlap(a, b))
        .map((b) => `${a.text} overlaps ${b.text}`),
    ),
    ...touching.map(({ text }) => `${text} touches its neighbour`),
    ...[...page.colours].filter((colour) => !/^#(..)\1\1$/.test(colour)).map((colour) => `${colour} is not grey`),
    ...page.unknown.map((op) => `operator ${op} is not plain text or a plain path`),
    ...page.annotations.map(() => 'there is a link'),
  ];
  return faults.map((fault) => `page ${page.number}: ${fault}`);
}

export function expectPrintable({ pages, outline, source }) {
  expect(pages.flatMap((page) => faultsOf(page, pages.length))).toEqual([]);
  expect(outline).toBeNull();
  expect(source).not.toMatch(/\/(ExtGState|SMask|Annots|Type1)\b/);
  expect(source.match(/\/FontFile[23] /g).length).toBe(source.match(/\/Subtype \/Type0/g).length);
}
