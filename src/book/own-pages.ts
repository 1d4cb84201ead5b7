// The publisher's own pages: plain text, which flows over as many as it needs, and pictures.

import { type Font, type PageGraphic, type Picture, pictureIn } from '../draw/drawing.js';
import { breakLines, LEADING, lineAt } from '../draw/text.js';
import { FatalError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import type { Paragraphs } from '../text/paragraphs.js';
import type { Design } from './design.js';
import { bodyBottom, pageHeading } from './headings.js';

export type Insert = { readonly file: string } & ({ readonly picture: Picture } | { readonly text: Paragraphs });

/** As multiples of the type size. */
const MEASURE = 34;
const PARAGRAPH_SPACE = 0.75;

function textPages(design: Design, file: string, { heading, paragraphs }: Paragraphs): PageGraphic[][] {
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
