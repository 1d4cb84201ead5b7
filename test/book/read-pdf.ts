// Reads a book back as a printer would see it, knowing nothing of how it was laid out.
import { readFileSync } from 'node:fs';
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** How far ink reaches above and below the baseline, as shares of the type size. */
const ASCENT = 0.75;
const DESCENT = 0.22;
const CAP_MIDDLE = 0.33;
/** By pdf.js's code for a path step, how many numbers follow it. */
const OPERANDS = [2, 2, 6, 4, 0];
const KNOWN = new Set(
  `dependency transform beginText endText setFont setTextMatrix moveText showText setTextRise constructPath
  setLineWidth setLineCap setLineJoin setDash setFillRGBColor setStrokeRGBColor`
    .split(/\s+/)
    .map((name) => OPS[name]),
);

function subpaths(data, place) {
  const paths = [];
  for (let at = 0; at < data.length; at += 1 + (OPERANDS[data[at]] ?? 0)) {
    const count = OPERANDS[data[at]];
    if (data[at] === 0) paths.push({ points: [], curves: 0, closed: false });
    if (count === 0) paths.at(-1).closed = true;
    else paths.at(-1).points.push(place(data[at + count - 1], data[at + count]));
    if (count === 6) paths.at(-1).curves++;
  }
  return paths;
}

async function readPage(page) {
  const [, , width, height] = page.view;
  const { fnArray, argsArray } = await page.getOperatorList();
  const read = {
    number: page.pageNumber,
    width,
    height,
    texts: [],
    paths: [],
    pictures: [],
    colours: new Set(),
    unknown: [],
  };
  const state = { matrix: [1, 0, 0, 1, 0, 0], x: 0, y: 0, size: 0, lineWidth: 1, dashed: false, fill: '', block: [] };
  const saved = [];
  const place = (x, y) => {
    const [a, b, c, d, e, f] = state.matrix;
    return [a * x + c * y + e, height - (b * x + d * y + f)];
  };
  fnArray.forEach((op, index) => {
    const args = argsArray[index];
    if (!KNOWN.has(op)) read.unknown.push(op);
    if (op === OPS.transform) state.matrix = Util.transform(state.matrix, args);
    else if (op === OPS.save) saved.push(state.matrix);
    else if (op === OPS.restore) state.matrix = saved.pop();
    else if (op === OPS.paintImageXObject)
      read.pictures.push({ pixels: args.slice(1), corners: [place(0, 1), place(1, 0)] });
    else if (op === OPS.beginText) state.block = [];
    else if (op === OPS.setFont) state.size = args[1];
    else if (op === OPS.setTextMatrix) [state.x, state.y] = [...(args.length === 1 ? args[0] : args)].slice(4);
    else if (op === OPS.moveText) state.x += args[0];
    else if (op === OPS.setLineWidth) state.lineWidth = args[0];
    else if (op === OPS.setDash) state.dashed = args[0].length > 0;
    else if (op === OPS.setFillRGBColor || op === OPS.setStrokeRGBColor) read.colours.add(args[0]);
    else if (op === OPS.constructPath) {
      const stroke = args[0] === OPS.stroke ? state.lineWidth : undefined;
      read.paths.push(...subpaths(args[1][0], place).map((path) => ({ ...path, stroke, dashed: state.dashed })));
    } else if (op === OPS.showText) {
      const { size, block } = state;
      const [left, baseline] = place(state.x, state.y);
      const advance = args[0].reduce((sum, glyph) => sum + (glyph.width ?? -glyph), 0);
      const text = args[0].map((glyph) => glyph.unicode ?? '').join('');
      const box = { left, right: left + (advance * size) / 1000, top: baseline - ASCENT * size };
      const end = place(state.x + (advance * size) / 1000, state.y);
      const run = { text, size, end, baseline, ...box, bottom: baseline + DESCENT * size, block };
      block.push(run);
      read.texts.push(run);
    }
  });
  const prose = read.texts.filter(({ block }) => block.length === 1);
  const blocks = [...new Set(read.texts.map(({ block }) => block))];
  return {
    ...read,
    prose,
    text: prose.map(({ text }) => text).join(' '),
    grids: blocks.filter((block) => block.length > 1).map(gridOf),
    annotations: await page.getAnnotations(),
  };
}

/** Letters that were set together, as rows and columns. */
function gridOf(letters) {
  const centres = letters.map(({ left, right, baseline, size }) => [(left + right) / 2, baseline - CAP_MIDDLE * size]);
  const steps = centres.slice(1).map(([x], index) => x - centres[index][0]);
  const least = Math.min(...steps.filter((step) => step > 1));
  const [x, y] = [0, 1].map((axis) => Math.min(...centres.map((centre) => centre[axis])));
  const span = Math.max(...centres.map((centre) => centre[0])) - x;
  const cell = span / Math.round(span / least);
  const cellAt = ([atX, atY]) => [Math.round((atY - y) / cell) + 0, Math.round((atX - x) / cell) + 0];
  const [rows, cols] = [0, 1].map((axis) => Math.max(...centres.map((centre) => cellAt(centre)[axis])) + 1);
  const cells = Array.from({ length: rows }, () => Array(cols).fill('.'));
  centres.map(cellAt).forEach(([row, col], index) => {
    cells[row][col] = letters[index].text;
  });
  const box = {
    left: x - cell / 2,
    top: y - cell / 2,
    right: x + (cols - 0.5) * cell,
    bottom: y + (rows - 0.5) * cell,
  };
  return { cells, rows, cols, cell, size: letters[0].size, centres, cellAt, ...box };
}

export async function readPdf(path) {
  const bytes = readFileSync(path);
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++)
    pages.push(await readPage(await document.getPage(number)));
  const [outline, { info }] = await Promise.all([document.getOutline(), document.getMetadata()]);
  await document.destroy();
  return { pages, outline, info, source: bytes.toString('latin1') };
}

function contains({ points }, [x, y]) {
  const crossings = points.filter(([x1, y1], index) => {
    const [x2, y2] = points[(index + 1) % points.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** For each tinted area on a grid, the cells that it covers, as sorted `row,col` texts. */
export function tintedCells(page, grid) {
  return page.paths
    .filter(({ stroke }) => stroke === undefined)
    .map((path) => grid.centres.filter((centre) => contains(path, centre)).map((centre) => grid.cellAt(centre).join()))
    .filter((cells) => cells.length > 0)
    .map((cells) => cells.sort().join(' '));
}

/** A puzzle page's words: the text after each tick box, with any lines that run on below it. */
export function listedWords(page) {
  const [grid] = page.grids;
  const boxes = page.paths.filter(({ curves, points }) => curves === 4 && points.every(([, y]) => y > grid.bottom));
  const below = page.prose.filter(({ top }) => top > grid.bottom);
  const words = [];
  below.forEach((run, index) => {
    const hasBox = boxes.some(
      ({ points: [[x, y]] }) => y > run.top && y < run.baseline && run.left > x && run.left - x < 1.5 * run.size,
    );
    if (hasBox) words.push(run.text);
    else if (run.left === below[index - 1]?.left && run.size === below[index - 1].size)
      words.push(`${words.pop()} ${run.text}`);
  });
  return words;
}
