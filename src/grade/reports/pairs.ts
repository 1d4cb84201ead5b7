// The report's list of similar programs, and each pair side by side.

import { type Content, html, type Markup } from '../../formats/write/markup.js';
import { plural } from '../../puzzle/phrasing.js';
import type { Listing } from '../similarity/listings.js';
import type { SimilarPair } from '../similarity/similar.js';
import { overlay } from './overlay.js';

const MOST_ROWS = 500;
/** The characters of HTML that all pairs' code may take. */
const ROOM = 4_000_000;
/** The style has as many colours. */
const COLOURS = 4;
const CAUTION = 'Likeness is not proof of copying, and it changes no mark. Read both programs before you judge.';

function listing({ path, lines }: Listing, pair: number, side: number, linked: Set<number>): Markup {
  const rows = lines.map(({ number, text, passage }, index) => {
    const gap = number > (lines[index - 1]?.number ?? 0) + 1 && html`<tr><th>⋮<td>`;
    const code = text.replaceAll('\t', '    ');
    if (passage === undefined) return html`${gap}<tr><th>${number}<td>${code}`;
    const link =
      !linked.has(passage) &&
      html`<a id="p${pair}-${side}-${passage}" href="#p${pair}-${1 - side}-${passage}" title="Show this passage in the other program">${passage}</a>`;
    linked.add(passage);
    return html`${gap}<tr class="shared c${passage % COLOURS}"><th>${number}<td>${link}${code}`;
  });
  return html`<table class="code"><caption>${path}</caption>${rows}</table>`;
}

function comparison({ names, shares, similarity, listings = [] }: SimilarPair, pair: number): Markup {
  const sides = listings.map((files, side) => {
    const linked = new Set<number>();
    return html`<div><h3>${names[side]} <span class="soft">${shares[side]}% is shared</span></h3><div class="side" tabindex="0">${files.map((file) => listing(file, pair, side, linked))}</div></div>`;
  });
  const about = `${similarity}% alike · A shared passage has the same colour and number on both sides. Click its number to find the other. Long programs are cut short.`;
  return overlay('pair', `p${pair}`, names.join(' and '), about, html`<div class="sides">${sides}</div>`);
}

/** Of the first pairs, as many as there is room for. */
export function comparisons(pairs: readonly SimilarPair[]): Markup[] {
  const shown: Markup[] = [];
  let room = ROOM;
  for (const [index, pair] of pairs.entries()) {
    if (!pair.listings) break;
    const markup = comparison(pair, index);
    room -= markup.source.length;
    if (room < 0) break;
    shown.push(markup);
  }
  return shown;
}

/** The first `compared` pairs lead to their `comparisons`. */
export function pairList(pairs: readonly SimilarPair[], compared: number): Content {
  if (pairs.length === 0)
    return html`<section class="card"><h2>Similar programs</h2><p class="soft">No two programs are unusually alike.</p></section>`;
  const rows = pairs
    .slice(0, MOST_ROWS)
    .map(
      ({ names, similarity }, index) =>
        html`<tr><td class="number"><b>${similarity}%</b><td>${names[0]}<td>${names[1]}<td class="number">${index < compared && html`<a href="#p${index}">Side by side</a>`}</tr>`,
    );
  const cut = compared < pairs.length && ` Code is shown for the first ${compared}, and similar.csv lists them all.`;
  return html`<section class="card"><h2>${plural(pairs.length, 'pair')} of similar programs</h2><p class="soft">${CAUTION}${cut}</p><div class="scroll"><table id="pairs">${rows}</table></div></section>`;
}
