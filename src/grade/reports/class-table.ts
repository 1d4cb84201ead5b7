// The report's table: a row for each submission, and a column for each test that any of them took.

import { html, type Markup } from '../../formats/write/markup.js';
import type { Mark, MarkedTest } from '../mark.js';
import { percent } from './feedback.js';
import { studentLink } from './panels.js';
import { mistakeNames } from './summary.js';
import { NOT_DONE } from './text.js';

type Column = Pick<MarkedTest, 'name' | 'aim'>;

/** Marks that are kept from an earlier run may have other tests, and one that the instructor gave may have none. */
export function columnsOf(marks: readonly Mark[]): Column[] {
  const fullestFirst = marks.toSorted((a, b) => b.tests.length - a.tests.length);
  return [...new Map(fullestFirst.flatMap(({ tests }) => tests.map((test) => [test.name, test] as const))).values()];
}

export function tone({ verdict, credit, weight }: MarkedTest): string {
  return verdict === 'AC' ? 'good' : verdict === 'JE' || weight === 0 ? 'none' : credit > 0 ? 'part' : 'bad';
}

function cell(result: MarkedTest, anchor: string): Markup {
  const { verdict, credit, summary } = result;
  const label = summary === NOT_DONE ? '–' : verdict === 'WA' && credit > 0 ? percent(result) : verdict;
  const content = verdict === 'AC' ? '✓' : html`<a href="#${anchor}">${label}</a>`;
  return html`<td class="cell ${tone(result)}" data-value="${verdict === 'JE' ? -1 : credit.toFixed(3)}">${content}`;
}

export function tableRow(mark: Mark, index: number, columns: readonly Column[]): Markup {
  const { name, id, language, score, late, overridden, note, problem, tests } = mark;
  const tags = [
    ...mistakeNames(mark),
    score === null && 'not graded',
    late && 'late',
    overridden && 'overridden',
  ].filter(Boolean);
  const places = new Map(tests.map((test, place) => [test.name, place]));
  const cells = columns.map((column) => {
    const place = places.get(column.name);
    if (place === undefined) return html`<td class="cell" data-value="-2">`;
    return cell(tests[place], problem ? `s${index}` : `s${index}t${place}`);
  });
  return html`<tr data-about="${[name, id, language, ...tags, note].join(' ')}"><th scope="row">${studentLink(mark, index)}<td class="number" data-value="${score ?? -1}"><b>${score?.toFixed(1) ?? '–'}</b>${cells}<td>${tags.map((tag) => html`<span class="tag none">${tag}</span>`)}${note}</tr>\n`;
}

export function tableHead(columns: readonly Column[]): Markup {
  const heads = columns.map(({ name, aim }) => html`<th class="test" title="${aim ?? name}"><button>${name}</button>`);
  return html`<thead><tr><th aria-sort="ascending"><button>Submission</button><th class="number"><button>Score</button>${heads}<th><button>Notes</button></thead>`;
}

/** Each share is of those who took the test. */
export function tableFoot(marks: readonly Mark[], columns: readonly Column[]): Markup {
  const results = marks.flatMap(({ tests }) => tests).filter(({ verdict }) => verdict !== 'JE');
  const shares = columns.map((column) => {
    const taken = results.filter(({ name }) => name === column.name);
    const passed = taken.filter(({ verdict }) => verdict === 'AC');
    return html`<td class="cell">${taken.length > 0 && Math.floor((100 * passed.length) / taken.length)}`;
  });
  return html`<tfoot><tr><th colspan="2">Passed by, %${shares}<td></tfoot>`;
}
