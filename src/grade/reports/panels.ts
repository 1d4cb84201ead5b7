// The top of the report: what needs attention, the scores, the mistakes and the fastest programs.

import { html, type Markup, type MarkupContent } from '../../formats/write/markup.js';
import { plural } from '../../puzzle/phrasing.js';
import type { StudentMark } from '../gradebook.js';
import { countedTests, type Mark, passedCount, totalSeconds } from '../mark.js';
import { ANSWER_FILES, headline } from '../result.js';
import { anchorOf } from './overlay.js';
import { commonMistakes, statistics } from './summary.js';

/** Tens, and one for full marks alone. */
const BANDS = 11;
const TALLEST_BAR = 160;

export interface Absentee {
  readonly name: string;
  readonly id?: string;
}

/** A score of 100 does not prove this, since it may be an override. */
export function passedAll(mark: Mark): boolean {
  return mark.tests.length > 0 && passedCount(mark) === countedTests(mark).length;
}

export function studentAnchor({ student }: StudentMark): string {
  return anchorOf('s', student);
}

export function studentLink(mark: StudentMark): Markup {
  return html`<a href="#${studentAnchor(mark)}">${mark.name}</a>`;
}

export function figures(marks: readonly Mark[]): Markup {
  const { scores, mean, median, perfect } = statistics(marks);
  const shown = { StudentMark: scores.length, Mean: mean, Median: median, 'Full marks': perfect };
  const items = Object.entries(shown).map(
    ([label, value]) => html`<div><dt>${label}</dt><dd>${Number.isNaN(value) ? '–' : value}</dd></div>`,
  );
  return html`<dl>${items}</dl>`;
}

function alert(id: string, title: string, items: readonly Markup[]): MarkupContent {
  return (
    items.length > 0 &&
    html`<section class="card alert" id="${id}"><h2>${title}</h2><div class="scroll">${items}</div></section>`
  );
}

export function notGradedAlert(marks: readonly StudentMark[]): MarkupContent {
  const items = marks
    .filter(({ score }) => score === null)
    .map((mark) => html`<p>${studentLink(mark)}: ${headline(mark.problem?.message)}</p>`);
  return alert('ungraded', `${plural(items.length, 'submission')} not graded`, items);
}

export function concernsAlert(marks: readonly StudentMark[]): MarkupContent {
  const items = marks
    .filter(({ concerns }) => concerns.length > 0)
    .map((mark) => html`${mark.concerns.map((concern) => html`<p>${studentLink(mark)} ${concern}.</p>`)}`);
  return alert('concerns', `${plural(items.length, 'mark needs', 'marks need')} a look`, items);
}

export function absentees(absent: readonly Absentee[]): MarkupContent {
  const items = absent.map(({ name, id }) => html`<li>${name}${id && html` <span class="soft">${id}</span>`}`);
  return (
    items.length > 0 &&
    panel(
      `${plural(items.length, 'student')} handed in nothing`,
      html`<div class="scroll"><ul id="absent">${items}</ul></div>`,
    )
  );
}

function panel(title: string, body: MarkupContent): Markup {
  return html`<section class="card"><h2>${title}</h2>${body}</section>`;
}

function listOr(empty: string, id: string, rows: readonly Markup[]): Markup {
  return rows.length > 0
    ? html`<div class="scroll"><table id="${id}">${rows}</table></div>`
    : html`<p class="soft">${empty}</p>`;
}

function distribution(marks: readonly Mark[]): Markup {
  const counts: number[] = Array(BANDS).fill(0);
  for (const score of statistics(marks).scores) counts[Math.floor(score / 10)]++;
  const bars = counts.map((count, band) => {
    const height = Math.ceil((TALLEST_BAR * count) / Math.max(1, ...counts));
    return html`<div><b>${count || ''}</b><i style="height:${height}px"></i><span>${band * 10}${band < BANDS - 1 && '+'}</span></div>`;
  });
  return html`<div id="distribution">${bars}</div>`;
}

function mistakes(marks: readonly Mark[]): Markup {
  const found = commonMistakes(marks);
  const rows = found.map(
    ({ name, meaning, count }) =>
      html`<tr title="${meaning}"><td>${name}<td class="share"><i style="width:${Math.ceil((100 * count) / found[0].count)}%"></i><td class="number">${count}</tr>`,
  );
  return listOr('No known mistake was found.', 'mistakes', rows);
}

function speeds(marks: readonly StudentMark[]): Markup {
  const rows = marks
    .map((mark) => ({ mark, seconds: totalSeconds(mark) }))
    .filter(({ mark }) => passedAll(mark) && mark.language !== ANSWER_FILES)
    .sort((a, b) => a.seconds - b.seconds)
    .map(
      ({ mark, seconds }, rank) =>
        html`<tr><td class="number soft">${rank + 1}<td>${studentLink(mark)}<td class="soft">${mark.language}<td class="number">${seconds.toFixed(2)} s</tr>`,
    );
  return listOr('No program passed every test.', 'speeds', rows);
}

export function panels(marks: readonly StudentMark[], ranksSpeed: boolean): Markup {
  return html`<div class="panels">${[
    panel('Score distribution', distribution(marks)),
    panel('Commonest mistakes', mistakes(marks)),
    ranksSpeed && panel('Fastest correct programs, by CPU time', speeds(marks)),
  ]}</div>`;
}
