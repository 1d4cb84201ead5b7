// A ranking as bars: start-up and solving end to end, and a whisker from the quickest run to the slowest.
import { html, type Markup } from '../../formats/write/markup.js';
import { showRatio, showTime } from '../figures.js';
import { isTimed, type Standing } from '../ranking.js';
import { COLOURS, FOOT, GREY, HEIGHT, line, MARGIN, reckonedWidth, slide, TOP, text, WIDTH } from './slide.js';

/** Each has its own scale. */
export interface BarGroup {
  readonly heading: string;
  readonly standings: readonly Standing[];
}

const ROW = { least: 28, most: 84 };
const WIDEST_NAME = 340;
const FIGURES_WIDTH = 380;
const GAP = 14;
const START_UP = '#b9d5e6';

function bar(x: number, y: number, width: number, height: number, colour: string): Markup {
  return html`<rect x="${x.toFixed(1)}" y="${(y - height / 2).toFixed(1)}" width="${width.toFixed(1)}" height="${height.toFixed(1)}" fill="${colour}"/>\n`;
}

function result(standing: Standing, left: number, y: number, height: number, scale: number): Markup {
  if (!isTimed(standing))
    return text(left, y, `${standing.status}: ${standing.reason.split('. ')[0]}`, {
      colour: COLOURS[1],
      size: 16,
      room: WIDTH - MARGIN - left,
    });
  const { median, min, max, ratio, startUp = 0, tooCloseTo, note } = standing;
  const remark = note ? ', fails an edge case' : tooCloseTo ? ', too close to call' : '';
  return html`${[
    bar(left, y, scale * median, height, COLOURS[0]),
    bar(left, y, scale * Math.min(startUp, median), height, START_UP),
    line(
      [min, max].map((seconds) => [left + scale * seconds, y]),
      '#222',
      2,
    ),
    text(left + scale * max + GAP, y, `${showTime(median)} (${showRatio(ratio)}${remark})`),
  ]}`;
}

/** It grows taller than a slide only if the rows would not fit. */
export function barChart(title: string, footnote: string, groups: readonly BarGroup[]): string {
  const all = groups.flatMap(({ standings }) => standings);
  const rows = all.length + groups.length;
  const row = Math.min(ROW.most, Math.max(ROW.least, (HEIGHT - TOP - FOOT) / rows));
  const room = Math.min(
    WIDEST_NAME,
    all.reduce((widest, { name }) => Math.max(widest, reckonedWidth(name)), 0),
  );
  const left = MARGIN + room + GAP;
  let y = TOP - row / 2;
  const marks = groups.map(({ heading, standings }) => {
    const scale =
      (WIDTH - MARGIN - FIGURES_WIDTH - left) / Math.max(...standings.filter(isTimed).map(({ max }) => max));
    y += row;
    const head = text(MARGIN, y + row / 8, heading, { isBold: true, room: WIDTH - 2 * MARGIN });
    return [
      head,
      standings.map((standing) => {
        y += row;
        return [
          text(left - GAP, y, standing.name, { anchor: 'end', room }),
          result(standing, left, y, 0.62 * row, scale),
        ];
      }),
    ];
  });
  const key = Object.entries({ 'start-up': START_UP, solving: COLOURS[0] }).map(([name, colour], index) => {
    const x = WIDTH - MARGIN - 230 + 125 * index;
    return [bar(x, 54, 20, 20, colour), text(x + 28, 54, name, { colour: GREY })];
  });
  const hasStartUp = all.some((standing) => isTimed(standing) && standing.startUp);
  return slide(title, footnote, [hasStartUp && key, marks], Math.max(HEIGHT, Math.ceil(TOP + rows * row + FOOT)));
}
