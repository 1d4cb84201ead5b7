// A report as a chart: a 16:9 SVG with a title and a footnote. Its text stays text, so that it can be edited on a slide.

import { html, type Markup, type MarkupContent } from '../formats/write/markup.js';
import { grouped } from '../puzzle/phrasing.js';
import { showGrowth, showRatio, showTime } from './figures.js';
import { isTimed, type Standing } from './ranking.js';
import { type Report, workloadHeading } from './report.js';
import { SWEEPS, timingsOf } from './sweep.js';

const WIDTH = 1280;
const HEIGHT = 720;
const MARGIN = 48;
/** The heights kept for the title and for the footnote. */
const TOP = 104;
const FOOT = 56;
const FONT_SIZE = 19;
const GREY = '#666';
const GRID_LINE_COLOUR = '#ddd';
/** Okabe and Ito's colours, which colour-blind people can tell apart. */
const COLOURS: readonly string[] = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000'];

/** The viewer chooses the font, so widths are only estimated, as this share of the type size for each character. */
const CHARACTER_WIDTH = 0.56;

interface TextStyle {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly size?: number;
  readonly colour?: string;
  readonly isBold?: boolean;
  /** The width allowed. A wider text has its middle replaced by an ellipsis. */
  readonly room?: number;
}

function estimatedWidth(words: string, size: number = FONT_SIZE): number {
  return [...words].length * CHARACTER_WIDTH * size;
}

function shortened(words: string, most: number): string {
  const characters = [...words.replace(/\s+/g, ' ')];
  if (characters.length <= most) return characters.join('');
  const half = Math.floor((most - 1) / 2);
  return `${characters.slice(0, half).join('')}…${characters.slice(-half).join('')}`;
}

/** `y` is the middle of the line. */
function text(x: number, y: number, words: string, style: TextStyle = {}): Markup {
  const { anchor = 'start', size = FONT_SIZE, colour = '#222', isBold, room = Infinity } = style;
  const shown = shortened(words, Math.round(room / (CHARACTER_WIDTH * size)));
  return html`<text x="${x.toFixed(1)}" y="${(y + 0.35 * size).toFixed(1)}" font-size="${size}" fill="${colour}" text-anchor="${anchor}"${isBold && html` font-weight="bold"`}>${shown}</text>\n`;
}

function line(points: readonly (readonly number[])[], colour: string, width: number, dashes: string = 'none'): Markup {
  const list = points.map((point) => point.map((value) => value.toFixed(1)).join()).join(' ');
  return html`<polyline points="${list}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>\n`;
}

function slide(title: string, footnote: string, marks: MarkupContent, height: number = HEIGHT): string {
  const room = WIDTH - 2 * MARGIN;
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
${text(MARGIN, 54, title, { size: 32, isBold: true, room })}${marks}${text(MARGIN, height - FOOT / 2, footnote, { size: 15, colour: GREY, room })}</svg>
`.source;
}

/** Bars under one heading. Each group has its own scale. */
interface BarGroup {
  readonly heading: string;
  readonly standings: readonly Standing[];
}

const BAR_ROW = { least: 28, most: 84 };
const WIDEST_NAME = 340;
const FIGURES_WIDTH = 380;
const BAR_GAP = 14;
const START_UP_COLOUR = '#b9d5e6';

function rectangle(x: number, y: number, width: number, height: number, colour: string): Markup {
  return html`<rect x="${x.toFixed(1)}" y="${(y - height / 2).toFixed(1)}" width="${width.toFixed(1)}" height="${height.toFixed(1)}" fill="${colour}"/>\n`;
}

function standingBar(standing: Standing, left: number, y: number, height: number, scale: number): Markup {
  if (!isTimed(standing))
    return text(left, y, `${standing.status}: ${standing.reason.split('. ')[0]}`, {
      colour: COLOURS[1],
      size: 16,
      room: WIDTH - MARGIN - left,
    });
  const { median, min, max, ratio, startUp = 0, tooCloseTo, note } = standing;
  const remark = note ? ', fails an edge case' : tooCloseTo ? ', too close to call' : '';
  return html`${[
    rectangle(left, y, scale * median, height, COLOURS[0]),
    rectangle(left, y, scale * Math.min(startUp, median), height, START_UP_COLOUR),
    line(
      [min, max].map((seconds) => [left + scale * seconds, y]),
      '#222',
      2,
    ),
    text(left + scale * max + BAR_GAP, y, `${showTime(median)} (${showRatio(ratio)}${remark})`),
  ]}`;
}

/**
 * A ranking as bars: start-up and solving end to end, and a whisker from the quickest run to the slowest. It grows taller
 * than a slide only if the rows would not fit.
 */
function barChart(title: string, footnote: string, groups: readonly BarGroup[]): string {
  const all = groups.flatMap(({ standings }) => standings);
  const rows = all.length + groups.length;
  const row = Math.min(BAR_ROW.most, Math.max(BAR_ROW.least, (HEIGHT - TOP - FOOT) / rows));
  const room = Math.min(
    WIDEST_NAME,
    all.reduce((widest, { name }) => Math.max(widest, estimatedWidth(name)), 0),
  );
  const left = MARGIN + room + BAR_GAP;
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
          text(left - BAR_GAP, y, standing.name, { anchor: 'end', room }),
          standingBar(standing, left, y, 0.62 * row, scale),
        ];
      }),
    ];
  });
  const key = Object.entries({ 'start-up': START_UP_COLOUR, solving: COLOURS[0] }).map(([name, colour], index) => {
    const x = WIDTH - MARGIN - 230 + 125 * index;
    return [rectangle(x, 54, 20, 20, colour), text(x + 28, 54, name, { colour: GREY })];
  });
  const hasStartUp = all.some((standing) => isTimed(standing) && standing.startUp);
  return slide(title, footnote, [hasStartUp && key, marks], Math.max(HEIGHT, Math.ceil(TOP + rows * row + FOOT)));
}

interface Series {
  readonly name: string;
  /** A second line for the legend. */
  readonly detail?: string;
  readonly isDashed?: boolean;
  /** For each panel, its values and their seconds. */
  readonly points: readonly (readonly (readonly [number, number])[])[];
}

type Scale = (value: number) => number;

const AXIS_WIDTH = 76;
const BOTTOM: number = HEIGHT - FOOT - 72;
const PANEL_GAP = 44;
const INSET = 24;
const TICK_GAP = 8;
const LEGEND = { gap: 32, swatch: 44, row: 62, widest: 290 };

function logarithmic(least: number, most: number, from: number, to: number): Scale {
  return (value) => from + ((to - from) * Math.log(value / least)) / (Math.log(most / least) || 1);
}

function seriesLine({ isDashed }: Series, index: number, points: readonly (readonly number[])[]): Markup {
  return line(points, COLOURS[index % COLOURS.length], 3.5, isDashed ? '9 6' : 'none');
}

function panel(label: string, index: number, series: readonly Series[], [left, right]: number[], y: Scale): Markup {
  const values = [...new Set(series.flatMap(({ points }) => points[index].map(([value]) => value)))].sort(
    (a, b) => a - b,
  );
  const x = logarithmic(values[0], values[values.length - 1], left + INSET, right - INSET);
  let taken = -Infinity;
  const ticks = values.map((value) => {
    const half = estimatedWidth(grouped(value)) / 2;
    if (x(value) - half < taken) return false;
    taken = x(value) + half + TICK_GAP;
    return text(x(value), BOTTOM + 22, grouped(value), { anchor: 'middle' });
  });
  const traces = series.map((one, number) => {
    const points = one.points[index].map(([value, seconds]) => [x(value), y(seconds)]);
    const dots = points.map(
      ([cx, cy]) =>
        html`<circle cx="${cx.toFixed(1)}" cy="${cy.toFixed(1)}" r="6" fill="${COLOURS[number % COLOURS.length]}"/>\n`,
    );
    return [seriesLine(one, number, points), dots];
  });
  return html`${ticks}${text((left + right) / 2, BOTTOM + 54, label, { anchor: 'middle', colour: GREY })}${traces}`;
}

/** The legend lists the series in the order of their lines' right ends, the highest first. */
function legend(series: readonly Series[], left: number): Markup[] {
  const end = ({ points }: Series): number => points.at(-1)?.at(-1)?.[1] ?? 0;
  const step = Math.min(LEGEND.row, (BOTTOM - TOP) / series.length);
  return series
    .toSorted((a, b) => end(b) - end(a))
    .map((one, row) => {
      const [x, y] = [left + LEGEND.swatch, TOP + 10 + row * step];
      const swatch = seriesLine(one, series.indexOf(one), [
        [left, y],
        [x - 10, y],
      ]);
      const detail = one.detail && text(x, y + 22, one.detail, { size: 16, colour: GREY });
      return html`${swatch}${text(x, y, one.name, { room: LEGEND.widest })}${detail}`;
    });
}

/**
 * Times against a value that grows, on logarithmic axes, so that a power of the value is a straight line. There is a panel
 * for each of `labels`, side by side on one scale of time.
 */
export function lineChart(
  title: string,
  footnote: string,
  labels: readonly string[],
  series: readonly Series[],
): string {
  const times = series.flatMap(({ points }) => points.flat().map(([, seconds]) => Math.log10(seconds)));
  const [low, high] = [Math.floor(Math.min(...times)), Math.ceil(Math.max(...times))];
  const y = logarithmic(10 ** low, 10 ** high, BOTTOM, TOP);
  const names = Math.max(
    ...series.flatMap(({ name, detail = '' }) => [estimatedWidth(name), estimatedWidth(detail, 16)]),
  );
  const left = MARGIN + AXIS_WIDTH;
  const right = WIDTH - MARGIN - Math.min(LEGEND.widest, names) - LEGEND.swatch - LEGEND.gap;
  const pitch = (right - left + PANEL_GAP) / labels.length;
  const spans = labels.map((_, index) => [left + index * pitch, left + (index + 1) * pitch - PANEL_GAP]);
  const rules = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)).map((seconds) => [
    text(left - 12, y(seconds), showTime(seconds).replace(/\.0+ /, ' '), { anchor: 'end' }),
    spans.map((span) =>
      line(
        span.map((x) => [x, y(seconds)]),
        GRID_LINE_COLOUR,
        1,
      ),
    ),
  ]);
  const panels = labels.map((label, index) => panel(label, index, series, spans[index], y));
  return slide(title, footnote, [rules, panels, legend(series, right + LEGEND.gap)]);
}

/** Lines for a sweep, and otherwise bars. */
export function chartOf({ machine, workloads, sweep }: Report): string {
  if (sweep && sweep.growth.length > 0) {
    const series = sweep.growth.map((growth) => ({
      name: growth.kind === 'engines' ? `${growth.name} engine` : growth.name,
      detail: `solving: ${showGrowth(sweep.of, growth.exponent)}`,
      isDashed: growth.kind === 'engines',
      points: [timingsOf(growth, sweep.values, workloads).map(([value, { median }]) => [value, median] as const)],
    }));
    const footnote = `Medians. Solid lines are whole processes, start-up included. ${machine}.`;
    return lineChart('Time for one puzzle', footnote, [SWEEPS[sweep.of].label], series);
  }
  // With no solver to rank beside ours, the race of interest is that of the engines.
  const kind = workloads[0].processes.length > 1 || workloads[0].engines.length === 0 ? 'processes' : 'engines';
  const isEverRanked = ({ name }: Standing): boolean =>
    workloads.some((workload) => workload[kind].some((standing) => standing.name === name && isTimed(standing)));
  const groups = [
    ...workloads.map((workload) => ({
      heading: workloadHeading(workload),
      standings: workload[kind].filter(isEverRanked),
    })),
    { heading: 'Not ranked', standings: workloads[0][kind].filter((standing) => !isEverRanked(standing)) },
  ].filter(({ standings }) => standings.length > 0);
  return barChart(
    'Time for one puzzle',
    `Medians, with a line from the quickest run to the slowest. ${machine}.`,
    groups,
  );
}
