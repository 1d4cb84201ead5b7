// The report's table: a row for each submission, and a column for each test that any of them took.

import { html, type Markup } from '../../formats/write/markup.js';
import type { StudentMark } from '../gradebook.js';
import type { Mark, MarkedTest } from '../mark.js';
import { VERDICTS } from '../result.js';
import { percent } from './feedback.js';
import { anchorOf } from './overlay.js';
import { studentAnchor, studentLink } from './panels.js';
import { tagsOf } from './summary.js';
import { NOT_DONE } from './text.js';

type Column = Pick<MarkedTest, 'name' | 'aim' | 'weight' | 'hidden'>;

/** Today's tests come first. Marks from earlier results may have others. */
export function columnsOf(marks: readonly StudentMark[]): Column[] {
  const isOutdated = ({ outdated }: StudentMark): number => Number(outdated !== undefined);
  const ordered = marks.toSorted((a, b) => isOutdated(a) - isOutdated(b) || b.tests.length - a.tests.length);
  const columns = new Map<string, Column>();
  for (const test of ordered.flatMap(({ tests }) => tests)) if (!columns.has(test.name)) columns.set(test.name, test);
  return [...columns.values()];
}

export function tone({ verdict, credit, weight }: MarkedTest): string {
  return verdict === 'AC' ? 'good' : verdict === 'JE' || weight === 0 ? 'none' : credit > 0 ? 'part' : 'bad';
}

export function testAnchor({ student }: StudentMark, { name }: MarkedTest): string {
  return anchorOf('t', student, name);
}

function labelOf(test: MarkedTest): string {
  const { verdict, credit, summary } = test;
  if (verdict === 'AC') return '✓';
  return summary === NOT_DONE ? '–' : verdict === 'WA' && credit > 0 ? String(percent(test)) : verdict;
}

function cell(mark: StudentMark, test: MarkedTest | undefined): Markup {
  if (!test) return html`<td class="cell" data-value="-2">`;
  const { verdict, credit, details } = test;
  const anchor = details.length > 0 ? testAnchor(mark, test) : studentAnchor(mark);
  const content = verdict === 'AC' ? labelOf(test) : html`<a href="#${anchor}">${labelOf(test)}</a>`;
  return html`<td class="cell ${tone(test)}" data-value="${verdict === 'JE' ? -1 : credit.toFixed(3)}">${content}`;
}

/** Explains the labels that this class's table has. */
export function legend(marks: readonly Mark[]): Markup {
  const tests = marks.flatMap((mark) => mark.tests);
  const labels = new Set(tests.map(labelOf));
  const entry = (kind: string, label: string, meaning: string): Markup =>
    html`<li><span class="tag ${kind}">${label}</span>${meaning}`;
  const verdicts = Object.entries(VERDICTS).filter(([verdict]) => labels.has(verdict));
  return html`<ul id="legend" class="soft">${[
    entry('good', '✓', 'passed'),
    entry('part', '75', 'the percentage earned'),
    verdicts.map(([verdict, meaning]) => entry(verdict === 'JE' ? 'none' : 'bad', verdict, meaning)),
    labels.has('–') && entry('none', '–', NOT_DONE),
    tests.some(({ weight }) => weight === 0) && entry('none', 'grey', 'does not count'),
    new Set(marks.map((mark) => mark.tests.length)).size > 1 && html`<li>An empty cell does not apply.`,
  ]}</ul>`;
}

export function tableRow(mark: StudentMark, columns: readonly Column[]): Markup {
  const { name, id, members = [], language, score, note } = mark;
  const tags = tagsOf(mark);
  const tests = new Map(mark.tests.map((test) => [test.name, test]));
  const cells = columns.map((column) => cell(mark, tests.get(column.name)));
  const about = [name, id, ...members.flatMap(({ id, email }) => [id, email]), language, ...tags, note].join(' ');
  return html`<tr data-about="${about}"><th scope="row">${studentLink(mark)}<td class="number" data-value="${score ?? -1}"><b>${score?.toFixed(1) ?? '–'}</b>${cells}<td>${tags.map((tag) => html`<span class="tag none">${tag}</span>`)}${note}</tr>\n`;
}

export function tableHead(columns: readonly Column[]): Markup {
  const heads = columns.map(
    ({ name, aim, hidden }) =>
      html`<th class="test" title="${aim ?? name}"><button>${name}${hidden && ' (hidden)'}</button>`,
  );
  const weights =
    columns.some(({ weight }) => weight !== 1) &&
    html`<tr id="weights"><th colspan="2">Weight${columns.map(({ weight }) => html`<td class="cell">${weight}`)}<td>`;
  return html`<thead><tr><th aria-sort="ascending"><button>Submission</button><th class="number"><button>Score</button>${heads}<th><button>Notes</button></tr>${weights}</thead>`;
}

/** Each percentage is out of the submissions that took that test. */
export function tableFoot(marks: readonly Mark[], columns: readonly Column[]): Markup {
  const results = marks.flatMap(({ tests }) => tests).filter(({ verdict }) => verdict !== 'JE');
  const shares = columns.map((column) => {
    const taken = results.filter(({ name }) => name === column.name);
    const passed = taken.filter(({ verdict }) => verdict === 'AC');
    return html`<td class="cell">${taken.length > 0 && Math.floor((100 * passed.length) / taken.length)}`;
  });
  return html`<tfoot><tr><th colspan="2">Passed by, %${shares}<td></tfoot>`;
}
