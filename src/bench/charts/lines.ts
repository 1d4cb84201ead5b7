// Times against a value that grows, on logarithmic axes, so that a power of the value is a straight line.
import { html, type Markup } from '../../formats/write/markup.js';
import { grouped } from '../../puzzle/phrasing.js';
import { showTime } from '../figures.js';
import { COLOURS, FOOT, GREY, HEIGHT, line, MARGIN, RULE, reckonedWidth, slide, TOP, text, WIDTH } from './slide.js';

export interface Series {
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

function trace({ isDashed }: Series, index: number, points: readonly (readonly number[])[]): Markup {
  return line(points, COLOURS[index % COLOURS.length], 3.5, isDashed ? '9 6' : 'none');
}

function panel(label: string, index: number, series: readonly Series[], [left, right]: number[], y: Scale): Markup {
  const values = [...new Set(series.flatMap(({ points }) => points[index].map(([value]) => value)))].sort(
    (a, b) => a - b,
  );
  const x = logarithmic(values[0], values[values.length - 1], left + INSET, right - INSET);
  let taken = -Infinity;
  const ticks = values.map((value) => {
    const half = reckonedWidth(grouped(value)) / 2;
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
    return [trace(one, number, points), dots];
  });
  return html`${ticks}${text((left + right) / 2, BOTTOM + 54, label, { anchor: 'middle', colour: GREY })}${traces}`;
}

/** In the order of the lines' right ends. */
function legend(series: readonly Series[], left: number): Markup[] {
  const end = ({ points }: Series): number => points.at(-1)?.at(-1)?.[1] ?? 0;
  const step = Math.min(LEGEND.row, (BOTTOM - TOP) / series.length);
  return series
    .toSorted((a, b) => end(b) - end(a))
    .map((one, row) => {
      const [x, y] = [left + LEGEND.swatch, TOP + 10 + row * step];
      const swatch = trace(one, series.indexOf(one), [
        [left, y],
        [x - 10, y],
      ]);
      const detail = one.detail && text(x, y + 22, one.detail, { size: 16, colour: GREY });
      return html`${swatch}${text(x, y, one.name, { room: LEGEND.widest })}${detail}`;
    });
}

/** A panel for each of `labels`, side by side on one scale of time. */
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
    ...series.flatMap(({ name, detail = '' }) => [reckonedWidth(name), reckonedWidth(detail, 16)]),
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
        RULE,
        1,
      ),
    ),
  ]);
  const panels = labels.map((label, index) => panel(label, index, series, spans[index], y));
  return slide(title, footnote, [rules, panels, legend(series, right + LEGEND.gap)]);
}
