// What heads and foots the pages.

import { type Font, GREYS, type Graphic, type Stroke } from '../draw/drawing.js';
import { roundedBox, straightLine } from '../draw/paths.js';
import { LEADING, lineAt, textWidth } from '../draw/text.js';
import { type Design, isRightHand } from './design.js';
import { PRINT_RULES } from './print-rules.js';

export const RULE: Stroke = { width: PRINT_RULES.thinnestLine, colour: GREYS.ink };

/** As multiples of the type size. */
const BADGE = { height: 1.65, padding: 1, clearance: 0.7 } as const;
const FOOTER_HEIGHT = 2.3;

export function bannerHeight({ sizes }: Design): number {
  return sizes.note * BADGE.height;
}

/** A label in a black capsule on a rule across the page, which ends in `aside` if there is room for it. */
export function banner(design: Design, top: number, label: string, aside?: string): Graphic[] {
  const { metrics, width, sizes } = design;
  const font: Font = { weight: 'semibold', size: sizes.note };
  const height = bannerHeight(design);
  const middle = top + height / 2;
  const clearance = BADGE.clearance * font.size;
  const badgeWidth = textWidth(metrics, label, font) + 2 * BADGE.padding * font.size;
  const left = (width - badgeWidth) / 2;
  const asideWidth = aside === undefined ? 0 : textWidth(metrics, aside, font) + clearance;
  const ends = [RULE.width, width - Math.max(RULE.width, asideWidth)];
  const rules = [
    [ends[0], left - clearance],
    [left + badgeWidth + clearance, ends[1]],
  ].filter(([from, to]) => to - from > clearance);
  return [
    { kind: 'paths', paths: rules.map(([from, to]) => straightLine([from, middle], [to, middle])), stroke: RULE },
    { kind: 'paths', paths: [roundedBox(left, top, badgeWidth, height, height / 2)], fill: GREYS.ink },
    lineAt(metrics, label, font, middle, { x: width / 2, align: 'centre', colour: GREYS.paper }),
    ...(aside !== undefined && asideWidth <= left
      ? [lineAt(metrics, aside, font, middle, { x: width, align: 'right' })]
      : []),
  ];
}

/** Where a page's body must end to stay clear of the footer. */
export function bodyBottom({ height, sizes }: Design): number {
  return height - FOOTER_HEIGHT * sizes.note;
}

/** The width that the footer leaves for a remark, beside any page number. */
export function remarkWidth({ metrics, width, sizes }: Design): number {
  return width - textWidth(metrics, '00000', { weight: 'semibold', size: sizes.note });
}

/** The page number at the outer edge, and a remark at the inner. */
export function footer(
  design: Design,
  page: number,
  remark?: string,
  remarkSize: number = design.sizes.note,
): Graphic[] {
  const { metrics, width, height, sizes, worksheet } = design;
  const middle = height - (sizes.note * LEADING) / 2;
  const [left, right] = [{ x: 0, align: 'left' } as const, { x: width, align: 'right' } as const];
  const [inner, outer] = worksheet || isRightHand(page) ? [left, right] : [right, left];
  const number = lineAt(metrics, String(page), { weight: 'semibold', size: sizes.note }, middle, outer);
  if (!remark) return [number];
  const font: Font = { weight: 'regular', size: remarkSize };
  return [lineAt(metrics, remark, font, middle, { ...inner, colour: design.palette.soft }), number];
}

/** The heading of a page of front matter, and the height at which the page's body starts. */
export function pageHeading({ metrics, width, sizes }: Design, text: string): { graphics: Graphic[]; bottom: number } {
  const font: Font = {
    weight: 'black',
    size: Math.max(PRINT_RULES.smallestText, Math.min(sizes.title, width / metrics.widthOf(text, 'black'))),
  };
  const y = 1.7 * sizes.title;
  const rule: Graphic = {
    kind: 'paths',
    paths: [straightLine([RULE.width, y], [width - RULE.width, y])],
    stroke: RULE,
  };
  const title = lineAt(metrics, text, font, 0.75 * sizes.title, { x: width / 2, align: 'centre' });
  return { graphics: [title, rule], bottom: y + 0.6 * sizes.title };
}
