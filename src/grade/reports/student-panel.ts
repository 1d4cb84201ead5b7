// The report's panel for one student: how the score came about, what went wrong in each test, and the history.
import { sumSimple } from 'simple-statistics';
import { html, type Markup, type MarkupContent } from '../../formats/write/markup.js';
import type { StudentMark } from '../gradebook.js';
import { totalSeconds, wasTested } from '../mark.js';
import type { EventStamp } from '../record/events.js';
import type { HistoryRow } from '../record/history.js';
import type { Paragraph } from '../result.js';
import { testAnchor, tone } from './class-table.js';
import { aimLines, hintText, percent, scoreLine, testLines, verdictText } from './feedback.js';
import { overlay } from './overlay.js';
import { passedAll, studentAnchor } from './panels.js';
import { minuteOf, plainText, scoreText, sentence, spaced, wrappedText } from './text.js';

/** A cell in brackets, in a row of a drawing. */
const MARKED_LETTER = /(?<=^ +\d+ .*)(\[\S\])/mu;
const NO_SOURCE =
  'This mark is from an earlier release, which kept no source. Changed tests, limits or slips do not reach it.';

function preformatted(lines: readonly string[]): Markup {
  const pieces = plainText(lines).split(MARKED_LETTER);
  return html`<pre>${pieces.map((piece, index) => (index % 2 ? html`<mark>${piece}</mark>` : piece))}</pre>`;
}

/** The details as feedback shortens them. If anything was cut, the full text follows in a collapsed section. */
function paragraphs(details: readonly Paragraph[]): MarkupContent {
  const [short, whole] = [testLines({ details }), spaced(details)];
  const rest =
    String(short) !== String(whole) && html`<details><summary>Show it all</summary>${preformatted(whole)}</details>`;
  return whole.length > 0 && [preformatted(short), rest];
}

function scoreBreakdown({ tested, lateFactor, earned, score, overridden, override }: StudentMark): MarkupContent {
  const row = (label: MarkupContent, figure: number | null): Markup =>
    html`<tr><td>${label}<td class="number"><b>${scoreText(figure)}</b></tr>`;
  const giver = (event?: EventStamp): string => (event ? `${event.by}, ${minuteOf(event.time)}` : '');
  const rows = [
    row('The tests came to', tested),
    lateFactor !== undefined && tested !== null && row(`Late, × ${lateFactor}`, earned),
    overridden && row(`Replaced by an override (${giver(override?.scored)})`, score),
  ];
  const note =
    override?.note !== undefined && html`<p>Note to the student (${giver(override.noted)}): ${override.note}</p>`;
  return [rows.filter(Boolean).length > 1 && html`<table class="working">${rows}</table>`, note];
}

function testTable(mark: StudentMark): Markup {
  const total = sumSimple(mark.tests.map(({ weight }) => weight)) || 1;
  const rows = mark.tests.map((test) => {
    const { name, verdict, weight, credit, hidden, details } = test;
    const label =
      verdict !== 'AC' && details.length > 0 ? html`<a href="#${testAnchor(mark, test)}">${name}</a>` : name;
    const points = (share: number): string => ((100 * share * weight) / total).toFixed(1);
    return html`<tr><td>${label}${hidden && html` <span class="tag none">hidden</span>`}<td><span class="tag ${tone(test)}">${verdictText(test)}</span><td class="number">${percent(test)}%<td class="number">${weight}<td class="number">${points(credit)} of ${points(1)}</tr>`;
  });
  return html`<table class="tests"><thead><tr><th>Test<th>Result<th class="number">Credit<th class="number">Weight<th class="number">Points</thead>${rows}</table>`;
}

function results(mark: StudentMark): MarkupContent {
  const { problem, tests, keptFeedback } = mark;
  const title = problem?.verdict === 'CE' ? 'It does not compile' : 'Why the tests gave no score';
  const [first, ...more] = problem?.message.split('\n') ?? [];
  const cause = problem && [html`<h3>${title}</h3>`, paragraphs([[...wrappedText(first), ...more]])];
  if (!wasTested(mark)) return cause;
  const failures = tests
    .filter(({ verdict, details }) => verdict !== 'AC' && details.length > 0)
    .map(
      (test) =>
        html`<div class="${test.hidden && 'unprinted'}"><h3 id="${testAnchor(mark, test)}">${test.name} <span class="tag ${tone(test)}">${verdictText(test)}</span></h3><p class="soft">${aimLines(test).join(' ')}</p>${paragraphs(test.details)}</div>`,
    );
  const hasFailed = tests.some(({ verdict }) => verdict !== 'AC');
  return [
    cause,
    passedAll(mark) && html`<p>Every test${hasFailed && ' that counts'} passed.</p>`,
    testTable(mark),
    failures,
    keptFeedback && hasFailed && [html`<h3>Its feedback</h3>`, preformatted(keptFeedback.lines)],
  ];
}

function historyTable(history: readonly HistoryRow[]): Markup {
  const rows = history.map(({ time, by, event, from, to, detail }) => {
    const scores = [from, to].flatMap((score) => (score === undefined ? [] : scoreText(score))).join(' → ');
    return html`<tr><td>${minuteOf(time)}<td>${by}<td>${event} <b>${scores}</b><td>${detail}</tr>`;
  });
  return html`<h3>History</h3><table class="history">${rows}</table>`;
}

/** `history` is this student's. */
export function studentPanel(mark: StudentMark, history: readonly HistoryRow[]): Markup {
  const { name, language, id, late, main, remarks = [], concerns, outdated } = mark;
  const time = totalSeconds(mark) > 0 && `${totalSeconds(mark).toFixed(2)} s of CPU time`;
  const facts = [scoreLine(mark), language, time, id && `id ${id}`, late && 'late'].filter(Boolean);
  const graded = [main && `The file that was graded is ${main}.`, ...remarks, outdated === 'migrated' && NO_SOURCE];
  return overlay('student', studentAnchor(mark), name, facts.join(' · '), [
    concerns.map((concern) => html`<p class="concern">${sentence(`this student ${concern}`)}</p>`),
    scoreBreakdown(mark),
    html`<p class="soft">${graded.filter(Boolean).join(' ')}</p>`,
    mark.hints.map((hint) => html`<p><span class="tag part">${hint.name}</span>${hintText(hint)}</p>`),
    results(mark),
    historyTable(history),
  ]);
}
