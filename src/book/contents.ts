// The table of contents, in one column or two, on as many pages as it needs.

import { type Font, GREYS, type Graphic, type Path } from '../draw/drawing.js';
import { straightLine } from '../draw/paths.js';
import { breakLines, lineAt, sizesBetween, type TextBlock, textWidth } from '../draw/text.js';
import { phrase } from '../draw/wording/phrase.js';
import { FatalError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Design } from './design.js';
import { bodyBottom, pageHeading } from './headings.js';
import { PRINT_RULES } from './print-rules.js';

/** As multiples of the type size. */
const ROW_HEIGHT = { least: 1.45, most: 1.9 } as const;
const COLUMN = { gap: 2, narrowest: 14, widest: 26 } as const;
const SPACE = 0.55;
const DOT_PITCH = 0.36;
const DOT_WIDTH = 1;

/** The space above a chapter's name, in rows. */
const CHAPTER_SPACE = 0.5;

/** A puzzle, or without a number the start of a chapter or of the answers. */
export interface Entry {
  readonly title: string;
  readonly number?: number;
  /** Counted from the end of the front matter. */
  readonly page: number;
}

interface ContentsRow {
  readonly entry: Entry;
  readonly title: TextBlock;
  /** In rows. It is left out at the top of a column. */
  readonly above: number;
}

export interface Contents {
  /** Each page's columns, and each column's rows. */
  readonly pages: readonly (readonly (readonly ContentsRow[])[])[];
  readonly hasChapters: boolean;
  readonly size: number;
  readonly rowHeight: number;
  readonly across: number;
  readonly columnWidth: number;
  /** The room for a puzzle's number, before the title. */
  readonly indent: number;
}

function linesIn(rows: readonly ContentsRow[]): number {
  return rows.reduce((sum, { title, above }, at) => sum + title.lines.length + (at > 0 ? above : 0), 0);
}

function inColumns(rows: readonly ContentsRow[], depth: number): ContentsRow[][] {
  const columns: ContentsRow[][] = [];
  let used = Infinity;
  for (const [at, row] of rows.entries()) {
    // A chapter's name stays with its first puzzle.
    const needed = row.above + linesIn(rows.slice(at, at + (row.entry.number ? 1 : 2)));
    if (used + needed > depth) {
      columns.push([]);
      used = -row.above;
    }
    columns[columns.length - 1].push(row);
    used += row.above + row.title.lines.length;
  }
  return columns;
}

function arrange(design: Design, entries: readonly Entry[], size: number, across: number): Contents | undefined {
  const { metrics, width } = design;
  const figures = (count: number): number => textWidth(metrics, '0'.repeat(count), { weight: 'semibold', size });
  const digits = String(entries.findLast(({ number }) => number)?.number).length;
  const hasChapters = entries.slice(0, -1).some(({ number }) => !number);
  const columnWidth = Math.min(COLUMN.widest * size, (width - (across - 1) * COLUMN.gap * size) / across);
  const indent = figures(digits) + SPACE * size;
  const room = columnWidth - indent - figures(String(3 * entries.length + 10).length) - SPACE * size;
  const height = bodyBottom(design) - pageHeading(design, '').bottom;
  const deepest = Math.floor(height / (ROW_HEIGHT.least * size));
  const rows: ContentsRow[] = [];
  for (const entry of entries) {
    const weight = entry.number ? 'regular' : hasChapters ? 'bold' : 'semibold';
    const title = breakLines(metrics, entry.title, { weight, size }, room);
    if (!title || title.lines.length > deepest) return undefined;
    rows.push({ entry, title, above: hasChapters && !entry.number ? CHAPTER_SPACE : 0 });
  }
  // The columns are made as level as they can be without taking another page.
  const slots = across * Math.ceil(inColumns(rows, deepest).length / across);
  let depth = Math.ceil(linesIn(rows) / slots);
  while (inColumns(rows, depth).length > slots) depth++;
  const columns = inColumns(rows, depth);
  const pages = Array.from({ length: Math.ceil(columns.length / across) }, (_, page) =>
    columns.slice(page * across, (page + 1) * across),
  );
  const rowHeight = Math.min(ROW_HEIGHT.most * size, height / Math.max(...columns.map(linesIn)));
  return { pages, hasChapters, size, rowHeight, across, columnWidth, indent };
}

export function layOutContents(design: Design, entries: readonly Entry[]): Contents {
  const { width, sizes, least } = design;
  const usual = Math.max(least, Math.min(sizes.body, sizes.note + 1.5));
  for (const size of sizesBetween(usual, PRINT_RULES.smallestText)) {
    const single = arrange(design, entries, size, 1);
    const hasRoomForTwo = width >= (2 * COLUMN.narrowest + COLUMN.gap) * size;
    const double = hasRoomForTwo && single?.pages.length !== 1 ? arrange(design, entries, size, 2) : undefined;
    const best = double && double.pages.length < (single?.pages.length ?? Infinity) ? double : single;
    if (best) return best;
  }
  const longest = entries.map(({ title }) => title).reduce((a, b) => (b.length > a.length ? b : a));
  throw new FatalError(
    say`the title ${quoted(longest)} does not fit the contents; shorten it or choose a larger ${option('trim')}`,
    { code: 'no-fit' },
  );
}

/** One page of the contents. `front` counts the pages of the front matter. */
export function contentsPage(design: Design, contents: Contents, page: number, front: number): Graphic[] {
  const { metrics, width } = design;
  const { size, rowHeight, across, columnWidth, indent, hasChapters } = contents;
  const { graphics, bottom: top } = pageHeading(design, phrase(design.wording, 'contents'));
  const [plain, strong]: Font[] = [
    { weight: 'regular', size },
    { weight: 'semibold', size },
  ];
  const pitch = DOT_PITCH * size;
  const leaders: Path[] = [];
  const margin = (width - across * columnWidth - (across - 1) * COLUMN.gap * size) / 2;
  contents.pages[page].forEach((rows, column) => {
    const left = margin + column * (columnWidth + COLUMN.gap * size);
    let middle = top - rowHeight / 2;
    for (const [at, { entry, title, above }] of rows.entries()) {
      if (at > 0) middle += above * rowHeight;
      const number = { x: left + indent - SPACE * size, align: 'right' } as const;
      if (entry.number) graphics.push(lineAt(metrics, String(entry.number), strong, middle + rowHeight, number));
      const x = hasChapters && !entry.number ? left : left + indent;
      let end = 0;
      for (const text of title.lines) {
        middle += rowHeight;
        graphics.push(lineAt(metrics, text, title, middle, { x }));
        end = x + textWidth(metrics, text, title);
      }
      const folio = lineAt(metrics, String(front + entry.page), plain, middle, {
        x: left + columnWidth,
        align: 'right',
      });
      graphics.push(folio);
      // Dots start on a multiple of their pitch, so that they line up from row to row.
      const [from, to] = [(Math.ceil(end / pitch) + 1) * pitch, folio.x - pitch];
      if (to - from > pitch)
        leaders.push(straightLine([from, folio.baseline - DOT_WIDTH / 2], [to, folio.baseline - DOT_WIDTH / 2]));
    }
  });
  return [
    ...graphics,
    { kind: 'paths', paths: leaders, stroke: { width: DOT_WIDTH, colour: GREYS.soft, dash: [pitch, 0] } },
  ];
}
