// report.html: one file that fetches nothing, and whose policy lets no script run but its own.

import { createHash } from 'node:crypto';
import { html, Markup, type MarkupContent } from '../../formats/write/markup.js';
import { plural, printable } from '../../puzzle/phrasing.js';
import type { StudentMark } from '../gradebook.js';
import type { HistoryRow } from '../record/history.js';
import { byStudent } from '../record/uploads.js';
import type { PairSide, Similarity, SimilarPair } from '../similarity/similar.js';
import { columnsOf, legend, tableFoot, tableHead, tableRow } from './class-table.js';
import { anchorOf, overlay } from './overlay.js';
import { SCRIPT, STYLE } from './page-assets.js';
import { type Absentee, absentees, concernsAlert, figures, notGradedAlert, panels } from './panels.js';
import { studentPanel } from './student-panel.js';

// The report's groups and pairs of similar programs. Each program is in the page once, as data, and the page's script
// sets two of them side by side when a link asks for that.

const MOST_UNFOLDED = 3;
const CAUTION = 'Likeness is not proof of copying, and it changes no mark. Read both programs before you judge.';

function pairAnchor({ sides }: SimilarPair): string {
  return anchorOf('p', ...sides.map(({ owner }) => owner).sort());
}

function sideName({ name, isEarlier }: PairSide): string {
  return isEarlier ? `${name} (an earlier upload)` : name;
}

function pairRow(pair: SimilarPair): Markup {
  const link = pair.sides[0].lines
    ? html`<a href="#${pairAnchor(pair)}">Side by side</a>`
    : html`<span class="soft">found by an earlier release</span>`;
  return html`<tr><td class="number"><b>${pair.similarity}%</b>${pair.sides.map((side) => html`<td>${sideName(side)}`)}<td class="number">${link}</tr>`;
}

/** `students` is the size of the class. */
function pairList({ pairs, groups, compared: { inside, outside } }: Similarity, students: number): MarkupContent {
  const others = outside > 0 ? ` and ${outside} from other classes` : '';
  const left =
    students > inside
      ? ` The other ${plural(students - inside, 'submission has', 'submissions have')} no source to compare.`
      : '';
  const scope = `The programs of ${plural(inside, 'student')}${others} were compared.${left}`;
  if (pairs.length === 0)
    return html`<section class="card" id="similar"><h2>Similar programs</h2><p class="soft">${scope}${inside + outside > 1 && ' No two of those compared are unusually alike.'}</p></section>`;
  const shown = pairs.filter(({ isShown }) => isShown);
  const lists = groups.map((members, at) => {
    const names = members.length > 2 && `, of ${members.length}: ${members.map(({ name }) => name).join(', ')}`;
    const rows = shown.filter(({ group }) => group === at + 1).map(pairRow);
    const table = html`<table class="pairs">${rows}</table>`;
    // A large group's pairs are folded, so that the groups after it can be seen.
    const folded = html`<details><summary>${plural(rows.length, 'pair')}</summary>${table}</details>`;
    return html`<p class="group"><b>Group ${at + 1}</b>${names}</p>${rows.length > MOST_UNFOLDED ? folded : table}`;
  });
  const cut = shown.length < pairs.length && ` ${shown.length} pairs are shown here, and similar.csv lists them all.`;
  const title = `Similar programs: ${plural(pairs.length, 'pair')} in ${plural(groups.length, 'group')}`;
  return html`<section class="card" id="similar"><h2>${title}</h2><p class="soft">${scope} ${CAUTION}${cut}</p><div class="scroll">${lists}</div></section>`;
}

function data(id: string, value: unknown): Markup {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return html`<script type="application/json" id="${id}">${new Markup(json)}</script>\n`;
}

/** An empty comparison for each pair, with what the script fills it from. */
export function* comparisons({ pairs, sourcesOf }: Similarity): Iterable<Markup> {
  const programs = new Set<number>();
  for (const pair of pairs.filter(({ sides }) => sides[0].lines)) {
    const id = pairAnchor(pair);
    const sides = pair.sides.map(
      (side) =>
        html`<div><h3>${sideName(side)} <span class="soft">${side.share}% is shared</span></h3><div class="side" tabindex="0"><noscript>Showing the code needs JavaScript.</noscript></div></div>`,
    );
    const about = `${pair.similarity}% alike · A shared passage has the same colour and number on both sides. Click its number to find the other.`;
    yield overlay(
      'pair',
      id,
      pair.sides.map(({ name }) => name).join(' and '),
      about,
      html`<div class="sides">${sides}</div>`,
    );
    yield data(
      `${id}-data`,
      pair.sides.map(({ program, lines }) => ({ program, lines })),
    );
    for (const { program } of pair.sides) programs.add(program as number);
  }
  for (const program of programs) {
    const files = sourcesOf(program).map(({ path, text }) => ({
      path: printable(path),
      lines: text.trimEnd().replaceAll('\t', '    ').split('\n').map(printable),
    }));
    yield data(`program-${program}`, files);
  }
}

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
<meta http-equiv="MarkupContent-Security-Policy" content="${POLICY}">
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
