// The publisher's own pages: plain text, which flows over as many as it needs, and pictures.
import type { Font, PageGraphic, Picture } from '../draw/drawing.js';
import { pictureIn } from '../draw/drawing.js';
import { breakLines, LEADING, lineAt } from '../draw/text.js';
import { FatalError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import type { Design } from './design.js';
import { bodyBottom, pageHeading } from './headings.js';

export interface OwnText {
  readonly heading?: string;
  /** Each paragraph's lines, every one of which starts a new line in print. */
  readonly paragraphs: readonly (readonly string[])[];
}

export type Insert = { readonly file: string } & ({ readonly picture: Picture } | { readonly text: OwnText });

const LONGEST_HEADING = 60;
/** A line this long, whose sentence goes on in the next, was wrapped by a text editor. The two are joined. */
const WRAPPED_LINE = 55;
/** As multiples of the type size. */
const MEASURE = 34;
const PARAGRAPH_SPACE = 0.75;

/** Blank lines part the paragraphs. A short first one that is no sentence is the heading. */
export function readOwnText(text: string): OwnText {
  const paragraphs = text
    .normalize()
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => {
      const lines = paragraph.split('\n').map((line) => line.replace(/[ \t]+/g, ' ').trim());
      const isItem = (line: string): boolean => /^([-*•]|\d+[.)]) /.test(line);
      const breaks = lines.map((line, at) =>
        at > 0 && lines[at - 1].length >= WRAPPED_LINE && !isItem(line) ? ' ' : '\n',
      );
      return lines
        .map((line, at) => breaks[at] + line)
        .join('')
        .trimStart()
        .split('\n');
    });
  const [[first, ...more], ...rest] = paragraphs;
  const isHeading = more.length === 0 && rest.length > 0 && first.length <= LONGEST_HEADING && !/[.,;:]$/.test(first);
  return isHeading ? { heading: first.replace(/^#+ /, ''), paragraphs: rest } : { paragraphs };
}

function textPages(design: Design, file: string, { heading, paragraphs }: OwnText): PageGraphic[][] {
  const { metrics, width, sizes } = design;
  const font: Font = { weight: 'regular', size: sizes.body };
  const measure = Math.min(width, MEASURE * font.size);
  const leading = LEADING * font.size;
  const head = heading === undefined ? { graphics: [], bottom: 0 } : pageHeading(design, heading);
  const pages: PageGraphic[][] = [head.graphics];
  let top = head.bottom;
  for (const paragraph of paragraphs) {
    const anchor = isRightToLeft(paragraph)
      ? ({ x: (width + measure) / 2, align: 'right' } as const)
      : { x: (width - measure) / 2 };
    for (const text of paragraph) {
      const block = breakLines(metrics, text, font, measure);
      if (!block)
        throw new FatalError(
          say`a word of ${quoted(text)} is too wide for the page; break it, or choose a larger ${option('trim')}`,
          { code: 'no-fit', file },
        );
      for (const line of block.lines) {
        if (top + leading > bodyBottom(design)) {
          pages.push([]);
          top = 0;
        }
        pages[pages.length - 1].push(lineAt(metrics, line, font, top + leading / 2, anchor));
        top += leading;
      }
    }
    top += PARAGRAPH_SPACE * font.size;
  }
  return pages;
}

export function ownPages(design: Design, inserts: readonly Insert[]): PageGraphic[][] {
  const frame = { x: 0, y: 0, width: design.width, height: bodyBottom(design) };
  return inserts.flatMap((insert) =>
    'text' in insert ? textPages(design, insert.file, insert.text) : [[pictureIn(insert.picture, frame, 'whole')]],
  );
}
