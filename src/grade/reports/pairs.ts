// The report's groups and pairs of similar programs. Each program is in the page once, as data, and the page's script
// sets two of them side by side when a link asks for that.

import { type Content, html, Markup } from '../../formats/write/markup.js';
import { plural, printable } from '../../puzzle/phrasing.js';
import type { PairSide, Similarity, SimilarPair } from '../similarity/similar.js';
import { anchorOf, overlay } from './overlay.js';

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
export function pairList({ pairs, groups, compared: { inside, outside } }: Similarity, students: number): Content {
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
