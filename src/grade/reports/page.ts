// report.html: one file that fetches nothing, and whose policy lets no script run but its own.

import { createHash } from 'node:crypto';
import { type Content, html, Markup } from '../../formats/write/markup.js';
import { plural } from '../../puzzle/phrasing.js';
import { type Mark, totalSeconds } from '../mark.js';
import type { SimilarPair } from '../similarity/similar.js';
import { columnsOf, tableFoot, tableHead, tableRow, tone } from './class-table.js';
import { aimLines, hintText, outcome, problemLines, remarkLines, scoreLine, testLines } from './feedback.js';
import { overlay } from './overlay.js';
import { SCRIPT, STYLE } from './page-assets.js';
import { comparisons, pairList } from './pairs.js';
import { type Absentee, absentees, figures, notGraded, panels, passedAll } from './panels.js';
import { plainText } from './text.js';

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;
/** A cell in brackets, in a row of a drawing. */
const MARKED_LETTER = /(?<=^ +\d+ .*)(\[\S\])/mu;

function preformatted(lines: readonly string[]): Content {
  const pieces = plainText(lines).split(MARKED_LETTER);
  return (
    lines.length > 0 &&
    html`<pre>${pieces.map((piece, index) => (index % 2 ? html`<mark>${piece}</mark>` : piece))}</pre>`
  );
}

function details(mark: Mark, index: number): Markup {
  const time = totalSeconds(mark) > 0 && `${totalSeconds(mark).toFixed(2)} s of CPU time`;
  const facts = [scoreLine(mark), mark.language, time, mark.id && `id ${mark.id}`, mark.late && 'late'].filter(Boolean);
  const hints = mark.hints.map((hint) => html`<p><span class="tag part">${hint.name}</span>${hintText(hint)}</p>`);
  const failures = mark.tests.map(
    (result, test) =>
      result.verdict !== 'AC' &&
      html`<h3 id="s${index}t${test}">${result.name} <span class="tag ${tone(result)}">${outcome(result)}</span></h3><p class="soft">${aimLines(result).join(' ')}</p>${preformatted(testLines(result))}`,
  );
  const remarks = html`<p class="soft">${remarkLines(mark).join(' ')}</p>`;
  const tag = mark.overridden && html`<span class="tag none">overridden</span>`;
  const note = html`<p>${tag}${mark.note && `Instructor’s note: ${mark.note}`}</p>`;
  const body = mark.problem
    ? preformatted(problemLines(mark))
    : [passedAll(mark) && html`<p>Every test${failures.some(Boolean) && ' that counts'} passed.</p>`, failures];
  return overlay('student', `s${index}`, mark.name, facts.join(' · '), [remarks, note, hints, body]);
}

/**
 * The page in pieces, so that a large class's is never in memory whole. `conditions` says how it was graded, and
 * `pairs` is given if the programs were compared. `ranksSpeed` is false if they were not all given the same work.
 */
export function* reportPage(
  marks: readonly Mark[],
  conditions: readonly string[],
  pairs?: readonly SimilarPair[],
  absent: readonly Absentee[] = [],
  ranksSpeed: boolean = true,
): Iterable<string> {
  const columns = columnsOf(marks);
  const compared = comparisons(pairs ?? []);
  const about = [plural(marks.length, 'submission'), plural(columns.length, 'test'), ...conditions].join(' · ');
  yield html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Word search marks</title><style>${new Markup(STYLE)}</style>
<main><header><div><h1>Word search marks</h1><p class="soft">${about}</p></div>${figures(marks)}</header>
${notGraded(marks)}${absentees(absent)}${panels(marks, ranksSpeed)}${pairs && pairList(pairs, compared.length)}
<section class="card"><div class="bar"><h2>The class, test by test</h2>
<span class="soft">A number is the percentage earned. Click a heading to sort, and a name or a cell for the details.</span>
<input id="filter" type="search" placeholder="Filter by name or note" aria-label="Filter by name or note"></div>
<div class="sheet"><table id="class">${tableHead(columns)}<tbody>\n`.source;
  for (const [index, mark] of marks.entries()) yield tableRow(mark, index, columns).source;
  yield html`</tbody>${tableFoot(marks, columns)}</table></div></section></main>\n`.source;
  for (const [index, mark] of marks.entries()) yield details(mark, index).source;
  for (const { source } of compared) yield source;
  yield `<script>${SCRIPT}</script></html>\n`;
}
