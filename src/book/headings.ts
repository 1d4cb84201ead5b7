// What heads and foots the pages.

import { type Font, GREYS, type Graphic, type Stroke } from '../draw/drawing.js';
import { diamond, roundedBox, straightLine } from '../draw/paths.js';
import { LEADING, lineAt, type TextAnchor, textWidth } from '../draw/text.js';
import { type Design, isRightHand, type Layout } from './design.js';
import { PRINT_RULES } from './print-rules.js';

export const RULE: Stroke = { width: PRINT_RULES.thinnestLine, colour: GREYS.ink };

/** As multiples of the type size. */
const BADGE = { height: 1.65, padding: 1, clearance: 0.7 } as const;
const DIAMOND = 0.3;
const FOOTER_HEIGHT = 2.3;

export function bannerHeight({ sizes }: Design): number {
  return sizes.note * BADGE.height;
}

/** A banner's label in its setting, and the places that are left for a remark on each side of it. */
interface Setting {
  readonly graphics: readonly Graphic[];
  readonly remarks: readonly [before: TextAnchor, after: TextAnchor];
  readonly room: number;
  /** Where the rules on either side of the label stop, if it has any. */
  readonly gap?: readonly [from: number, to: number];
}

type Setter = (design: Design, top: number, label: string, font: Font) => Setting;

function centred({ width }: Design, graphics: readonly Graphic[], taken: number): Setting {
  const room = (width - taken) / 2;
  return { graphics, remarks: [{ x: 0 }, { x: width, align: 'right' }], room, gap: [room, width - room] };
}

const SETTINGS: Readonly<Record<Layout, Setter>> = {
  /** A black capsule. */
  classic(design, top, label, font): Setting {
    const { metrics, width } = design;
    const height = bannerHeight(design);
    const own = textWidth(metrics, label, font) + 2 * BADGE.padding * font.size;
    const graphics: Graphic[] = [
      { kind: 'paths', paths: [roundedBox((width - own) / 2, top, own, height, height / 2)], fill: GREYS.ink },
      lineAt(metrics, label, font, top + height / 2, { x: width / 2, align: 'centre', colour: GREYS.paper }),
    ];
    return centred(design, graphics, own + 2 * BADGE.clearance * font.size);
  },
  /** A black bar across the page. */
  modern(design, top, label, font): Setting {
    const { metrics, width } = design;
    const [height, inset, colour] = [bannerHeight(design), BADGE.clearance * font.size, GREYS.paper];
    const own = textWidth(metrics, label, font) + 3 * inset;
    return {
      graphics: [
        { kind: 'paths', paths: [roundedBox(0, top, width, height, 0)], fill: GREYS.ink },
        lineAt(metrics, label, font, top + height / 2, { x: inset, colour }),
      ],
      remarks: [
        { x: width / 2, align: 'centre', colour },
        { x: width - inset, align: 'right', colour },
      ],
      room: width - 2 * own,
    };
  },
  /** Between two diamonds. */
  framed(design, top, label, font): Setting {
    const { metrics, width } = design;
    const middle = top + bannerHeight(design) / 2;
    const reach = textWidth(metrics, label, font) / 2 + BADGE.padding * font.size;
    const paths = [-reach, reach].map((offset) => diamond([width / 2 + offset, middle], DIAMOND * font.size));
    const text = lineAt(metrics, label, font, middle, { x: width / 2, align: 'centre' });
    return centred(
      design,
      [{ kind: 'paths', paths, fill: GREYS.ink }, text],
      2 * (reach + BADGE.clearance * font.size),
    );
  },
};

/** A label across the page. A remark stands `before` it and another `after` it, where there is room for them. */
export function banner(design: Design, top: number, label: string, before: string = '', after: string = ''): Graphic[] {
  const { metrics, width, sizes, layout } = design;
  const font: Font = { weight: 'semibold', size: sizes.note };
  const middle = top + bannerHeight(design) / 2;
  const clearance = BADGE.clearance * font.size;
  const { graphics, remarks, room, gap } = SETTINGS[layout](design, top, label, font);
  const texts = [before, after].map((text) => (textWidth(metrics, text, font) <= room ? text : ''));
  const [left, right] = texts.map((text) => (text ? textWidth(metrics, text, font) + clearance : RULE.width));
  const rules = gap
    ? [
        [left, gap[0]],
        [gap[1], width - right],
      ].filter(([from, to]) => to - from > clearance)
    : [];
  return [
    { kind: 'paths', paths: rules.map(([from, to]) => straightLine([from, middle], [to, middle])), stroke: RULE },
    ...graphics,
    ...texts.flatMap((text, side) => (text ? lineAt(metrics, text, font, middle, remarks[side]) : [])),
  ];
}

/** Where titles stand. */
export function titleAnchor({ titles, width }: Design): TextAnchor {
  return { x: titles === 'left' ? 0 : width / 2, align: titles };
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
  const { metrics, width, height, sizes, worksheet, omit } = design;
  const middle = height - (sizes.note * LEADING) / 2;
  const [left, right] = [{ x: 0, align: 'left' } as const, { x: width, align: 'right' } as const];
  const [inner, outer] = worksheet || isRightHand(page) ? [left, right] : [right, left];
  const number = omit.includes('page-numbers')
    ? []
    : [lineAt(metrics, String(page), { weight: 'semibold', size: sizes.note }, middle, outer)];
  if (!remark) return number;
  const font: Font = { weight: 'regular', size: remarkSize };
  return [lineAt(metrics, remark, font, middle, { ...inner, colour: design.palette.soft }), ...number];
}

/** The heading of a page of front matter, and the height at which the page's body starts. */
export function pageHeading(design: Design, text: string): { graphics: Graphic[]; bottom: number } {
  const { metrics, width, sizes } = design;
  const font: Font = {
    weight: 'heading',
    size: Math.max(PRINT_RULES.smallestText, Math.min(sizes.title, width / metrics.widthOf(text, 'heading'))),
  };
  const y = 1.7 * sizes.title;
  const rule: Graphic = {
    kind: 'paths',
    paths: [straightLine([RULE.width, y], [width - RULE.width, y])],
    stroke: RULE,
  };
  const title = lineAt(metrics, text, font, 0.75 * sizes.title, titleAnchor(design));
  return { graphics: [title, rule], bottom: y + 0.6 * sizes.title };
}
