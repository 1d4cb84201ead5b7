// Pictures and playable pages in bulk, from the built-in themes.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/batch/package.js';
import { grouped } from '../../src/puzzle/phrasing.js';
import { inScratch, measureCommand, type Part, peakOf, secondsOf, table } from '../part.js';
import { inTurns, spread } from '../samples.js';

const COUNT = 1000;
const ROUNDS = 3;
/** A picture comes with its key, and pages with an index and the script that keeps them offline. */
const FILES: Readonly<Record<string, number>> = { svg: 2 * COUNT, png: 2 * COUNT, html: COUNT + 2 };

function row(out: string, format: string): string[] {
  const flags = ['--count', String(COUNT), '--pick', '20', '--seed', '1', '--format', format, '--out', out];
  const [runs] = inTurns(ROUNDS, [
    () => {
      const measured = measureCommand(['generate', packagePath('data/themes'), ...flags]);
      if (readdirSync(out).length !== FILES[format]) throw new Error(`some ${format} files are missing`);
      rmSync(out, { recursive: true });
      return measured;
    },
  ]);
  return [format.toUpperCase(), spread(secondsOf(runs)), peakOf(runs)];
}

export const part: Part = () =>
  inScratch((folder) =>
    table(
      [`${grouped(COUNT)} puzzles and keys`, 'Time', 'Memory'],
      Object.keys(FILES).map((format) => row(join(folder, 'out'), format)),
    ),
  );
