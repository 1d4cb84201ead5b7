// A worksheet, and whole books from the built-in themes: the time for 100 puzzles, and how time and memory grow to 1,000.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/batch/package.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { inScratch, measureCommand, type Part, peakOf, secondsOf, table } from '../part.js';
import { spread } from '../samples.js';

const COUNTS = [100, 1000];
const RUNS = 5;

/** The number of pages, once the book is seen to hold every puzzle in order and a key for each. */
async function checkedPages(bytes: Buffer, count: number): Promise<number> {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = document.numPages;
  let [puzzles, keys] = [0, 0];
  for (let number = 1; number <= pages; number++) {
    const { items } = await (await document.getPage(number)).getTextContent();
    for (const item of items) {
      if (!('str' in item)) continue;
      if (item.str === `Puzzle ${puzzles + 1}`) puzzles++;
      if (item.str.startsWith(`${keys + 1}. `)) keys++;
    }
  }
  await document.destroy();
  if (puzzles !== count || keys !== count)
    throw new Error(`a book of ${count} has ${puzzles} puzzles and ${keys} keys`);
  return pages;
}

async function measure(folder: string, count: number): Promise<string[]> {
  const [out, cover] = [join(folder, `${count}.pdf`), join(folder, 'cover.pdf')];
  const runs = Array.from({ length: RUNS }, () => {
    const measured = measureCommand([
      'book',
      '--count',
      String(count),
      '--seed',
      '1',
      '--out',
      out,
      '--cover',
      cover,
      '--no-lock',
    ]);
    return { ...measured, bytes: readFileSync(out) };
  });
  const [{ bytes }] = runs;
  if (runs.some((run) => !run.bytes.equals(bytes))) throw new Error('one seed gave two different books');
  const pages = await checkedPages(bytes, count);
  return [`${grouped(count)} puzzles, ${grouped(pages)} pages and a cover`, spread(secondsOf(runs)), peakOf(runs)];
}

function worksheetRow(folder: string): string[] {
  const args = ['book', packagePath('data/themes/birds.txt'), '--worksheet', '--out', join(folder, 'sheet.pdf')];
  const runs = Array.from({ length: RUNS }, () => measureCommand(args));
  return ['One worksheet and its key', spread(secondsOf(runs)), peakOf(runs)];
}

export const part: Part = () =>
  inScratch(async (folder) => {
    const rows = [worksheetRow(folder)];
    for (const count of COUNTS) rows.push(await measure(folder, count));
    return table(['PDF', 'Time', 'Memory'], rows);
  });
