import { PRINT_RULES } from '../../book/print-rules.js';
import { bookJob } from '../../jobs/book/job.js';
import type { BookResult } from '../../jobs/book/write.js';
import type { BookValues } from '../../options/book.js';
import type { Message } from '../../puzzle/message.js';
import { firstFew, grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

type Volume = BookResult['volumes'][number];

function coverLine({ cover, pages, hasSpineText }: Volume, values: BookValues): string {
  const [width, height] = [cover.width, cover.height].map((side) => Math.round(side * PRINT_RULES.dotsAnInch));
  const size = `${cover.width} × ${cover.height} in with bleed (${width} × ${height} pixels at ${PRINT_RULES.dotsAnInch} dpi)`;
  const plain = values.cover !== undefined && !hasSpineText ? ', with no room for text' : '';
  const paper = values.spine ? '' : ` on ${values.paper} paper`;
  return `cover for ${pages} pages${paper}: ${size}, spine ${cover.spine} in${plain}`;
}

function overlapOf({ words, repeated }: Volume): string {
  return `overlap ${Math.round((100 * repeated) / words)}% (${grouped(repeated)} of ${plural(words, 'word')} are in an earlier volume)`;
}

function summaryLines(
  { volumes, lock, lockFiles, seed, isSeedUsed, remarks }: BookResult,
  values: BookValues,
  time: string,
): Message[] {
  const made = ({ out, puzzles, pages }: Volume): string =>
    `${out}: ${plural(puzzles, values.worksheet ? 'worksheet' : 'puzzle')} on ${plural(pages, 'page')}`;
  const isSeries = volumes.length > 1;
  return [
    ...remarks,
    ...(lock
      ? [
          `${firstFew(lockFiles, 2)}: ${grouped(lock.kept)} kept, ${grouped(lock.changed)} changed, ${grouped(lock.added)} new${lock.kept > 0 ? '; --fresh makes new grids' : ''}`,
        ]
      : []),
    ...new Set(values.worksheet ? [] : volumes.map((volume) => coverLine(volume, values))),
    ...(isSeries ? volumes.map((volume) => `${made(volume)}, ${overlapOf(volume)}`) : []),
    `${isSeries ? plural(volumes.length, 'volume') : made(volumes[0])} of ${values.trim.name}, ${isSeedUsed ? `seed ${seed}, ` : ''}in ${time}`,
  ];
}

export const command = defineCommand({
  about:
    'Makes a print-ready PDF: front matter, one puzzle a page, and answer keys. A list is a file whose\nname is its theme, a folder or quoted pattern of them, or a CSV with a column for each theme or\nwith "theme" and "word" columns. Finished puzzles are printed as they are. With no list, the\nbuilt-in themes are used.',
  ...bookJob,
  examples: [
    ['--out book.pdf', 'A book from the built-in themes'],
    ['themes/ --out book.pdf --title "Garden Word Search" --trim 8.5x11 --large-print', 'One puzzle for each list'],
    ['themes.csv --out book.pdf --count 100 --trim 6x9 --difficulty easy-expert', 'A book that grows harder'],
    ['spelling.txt --out class.pdf --worksheet --count 30', 'The same words in a different grid for each pupil'],
    ['themes/ --out book.pdf --cover cover.pdf --fresh', 'With its cover, and new grids in place of the locked ones'],
    ['temas/ --volumes 10 --out "libro-{n}.pdf" --wording es', 'A series in Spanish'],
    ['--config book.json', 'Build a book again from its settings'],
  ],
  async run(inputs, values, context, terminal) {
    const summary = await bookJob.run(inputs, values, context);
    if (!values.quiet) summaryLines(summary, values, terminal.elapsed()).forEach(context.note);
    else if (values.seed === undefined && summary.isSeedUsed) terminal.tell(`seed ${summary.seed}`);
    return 0;
  },
});
