// report.html: one file that fetches nothing, and whose policy lets no script run but its own.

import { createHash } from 'node:crypto';
import { html, Markup } from '../../formats/write/markup.js';
import { plural } from '../../puzzle/phrasing.js';
import type { StudentMark } from '../gradebook.js';
import type { HistoryRow } from '../record/history.js';
import { byStudent } from '../record/uploads.js';
import type { Similarity } from '../similarity/similar.js';
import { columnsOf, legend, tableFoot, tableHead, tableRow } from './class-table.js';
import { SCRIPT, STYLE } from './page-assets.js';
import { comparisons, pairList } from './pairs.js';
import { type Absentee, absentees, concernsAlert, figures, notGradedAlert, panels } from './panels.js';
import { studentPanel } from './student-panel.js';

interface ClassReport {
  readonly marks: readonly StudentMark[];
  /** How the class was marked, in a few words for each rule. */
  readonly about: readonly string[];
  readonly history: readonly HistoryRow[];
  /** Given if the programs were compared. */
  readonly similarity?: Similarity;
  readonly absent: readonly Absentee[];
  /** False if the programs were not all given the same work. */
  readonly ranksSpeed: boolean;
}

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;

/** The page in pieces, so that a large class's is never in memory whole. */
export function* reportPage({ marks, about, history, similarity, absent, ranksSpeed }: ClassReport): Iterable<string> {
  const columns = columnsOf(marks);
  const heading = [plural(marks.length, 'submission'), plural(columns.length, 'test'), ...about].join(' · ');
  const outdated = marks.filter((mark) => mark.outdated).length;
  const exception =
    outdated > 0 &&
    html`<p class="soft">${plural(outdated, 'mark comes', 'marks come')} from earlier results, tagged in the table, which may have had other tests and rules.</p>`;
  yield html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Word search marks</title><style>${new Markup(STYLE)}</style>
<main><header><div><h1>Word search marks</h1><p class="soft">${heading}</p>${exception}</div>${figures(marks)}</header>
${notGradedAlert(marks)}${concernsAlert(marks)}${absentees(absent)}${panels(marks, ranksSpeed)}${similarity && pairList(similarity, marks.length)}
<section class="card"><div class="bar"><h2>The class, test by test</h2>
<span class="soft">Click a heading to sort, and a name or a cell for the details.</span>
<input id="filter" type="search" placeholder="Filter by name or note" aria-label="Filter by name or note"></div>
${legend(marks)}<p id="matches" role="status"></p>
<div class="sheet"><table id="class">${tableHead(columns)}<tbody>\n`.source;
  for (const mark of marks) yield tableRow(mark, columns).source;
  yield html`</tbody>${tableFoot(marks, columns)}</table></div></section></main>\n`.source;
  const own = byStudent(history.map((row) => ({ ...row, student: row.student ?? '' })));
  for (const mark of marks) yield studentPanel(mark, own.get(mark.student) ?? []).source;
  for (const { source } of similarity ? comparisons(similarity) : []) yield source;
  yield `<script>${SCRIPT}</script></html>\n`;
}
