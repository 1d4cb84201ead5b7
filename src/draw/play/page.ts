// The playable page: one file, with its style and script inside it. The grid and the list are there without the script.

import { safeJson } from '../../formats/write/json.js';
import { cellTexts, type Listing, listEntries, showsClues } from '../../formats/write/listing.js';
import { html, Markup } from '../../formats/write/markup.js';
import { messageLength } from '../../generate/settings.js';
import { BLANK } from '../../puzzle/alphabet.js';
import type { Grid, Size } from '../../puzzle/grid.js';
import type { Span } from '../../puzzle/passage.js';
import { tidy } from '../../puzzle/phrasing.js';
import { cellsOf, type Place } from '../../puzzle/place.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { isRightToLeft } from '../../puzzle/spelling.js';
import { someWords } from '../../puzzle/words.js';
import { indexed } from '../../solve/indexed.js';
import type { Assets } from '../assets.js';
import { base64, digestOf } from '../bytes.js';
import type { Captions } from '../captions.js';
import { CORNER_RADIUS, PADDING } from '../grid.js';
import { pathData } from '../path-data.js';
import { outlineOf } from '../paths.js';
import { isPagePhrase, type PagePhrase, phrase, type Wording } from '../wording/phrase.js';
import { BORDER, CELL, type Game, type GameWord } from './game.js';
import { assetText, type PageParts, pageHead } from './head.js';

/** A word that reads in more places than this may be ringed only in these. */
const MOST_PLACES = 50;

/** A solver may give the place where CAT reads inside CATFISH. The message lies round the place that it has to itself. */
function inOwnPlaces(size: Size, words: readonly GameWord[]): GameWord[] {
  const runs = words.map(({ places, length }) => cellsOf(size, places[0], length));
  return words.map((word) => {
    const isNested = (place: Place): boolean => {
      const cells = cellsOf(size, place, word.length);
      return runs.some((run) => run.length > cells.length && cells.every((cell) => run.includes(cell)));
    };
    const own = word.places.length > 1 ? word.places.find((place) => !isNested(place)) : undefined;
    return own === undefined ? word : { ...word, places: [...new Set([own, ...word.places])] };
  });
}

function gameOf(puzzle: Puzzle, { listed, secret }: Captions, wording: Wording, rightToLeft: boolean): Game {
  const { grid, wrap, message } = puzzle;
  const { rows, cols, cells } = grid;
  const all = [...listed, ...secret];
  const readings = Array.from(
    indexed.all({
      grid,
      wrap,
      words: someWords(
        puzzle.words,
        all.map(({ index }) => index),
      ),
    }),
    (places) => [...places.subarray(0, MOST_PLACES)],
  );
  const words = all.map(({ label, length, places, secret }, index) => ({
    label,
    length,
    places: [...new Set([places[0], ...readings[index]])],
    secret,
  }));
  const placed = message === undefined ? words : inOwnPlaces(grid, words);
  const used = new Set(placed.flatMap(({ places, length }) => cellsOf(grid, places[0], length)));
  const inReadingOrder = [...cells.keys()].map((cell) => (rightToLeft ? cell - 2 * (cell % cols) + cols - 1 : cell));
  const unused = inReadingOrder.filter((cell) => cells[cell] !== BLANK && !used.has(cell));
  return {
    id: `wordsearch ${base64(digestOf(JSON.stringify([[...cells], words])))}`,
    rows,
    cols,
    wrap,
    phrases: Object.fromEntries(Object.entries(wording).filter(([name]) => isPagePhrase(name))) as Game['phrases'],
    words: placed,
    message:
      message === undefined
        ? message
        : { text: tidy(message), cells: unused.slice(0, messageLength({ message, ...grid.alphabet.spelling })) },
  };
}

function board(grid: Grid, texts: readonly string[], lang: string, wording: Wording): Markup {
  const { rows, cols, cells } = grid;
  const first = cells.findIndex((code) => code !== BLANK);
  const cellAt = (cell: number): Markup =>
    cells[cell] === BLANK
      ? html`<div role="gridcell" tabindex="-1" aria-label="${phrase(wording, 'pageBlank')}" aria-disabled="true"></div>`
      : html`<div role="gridcell" tabindex="${cell === first ? 0 : -1}">${texts[cell]}</div>`;
  const rowAt = (row: number): Markup =>
    html`<div role="row">${Array.from({ length: cols }, (_, col) => cellAt(row * cols + col))}</div>\n`;
  const { borders, holes } = outlineOf(grid, { x: 0, y: 0, cell: CELL }, PADDING * CELL, CORNER_RADIUS * CELL);
  const view = [-BORDER, -BORDER, cols * CELL + 2 * BORDER, rows * CELL + 2 * BORDER].join(' ');
  return html`<div id="stage"><div id="board">
<svg viewBox="${view}" aria-hidden="true"><path id="frame" d="${pathData(borders)}"/><path fill="currentColor" d="${pathData(holes)}"/><g id="tints"></g><g id="borders"></g><path id="stroke"/></svg>
<div id="grid" role="grid" aria-label="${phrase(wording, 'pageGrid', { rows, cols })}" aria-describedby="keys" lang="${lang}" dir="ltr" translate="no">
${Array.from({ length: rows }, (_, row) => rowAt(row))}</div>
</div></div>`;
}

/** Every word has an item, to show it once it is found. */
function wordList({ listed, secret }: Captions, listing: Listing, lang: string, rightToLeft: boolean): Markup {
  const entries = listEntries(listed, listing);
  const items = [...listed, ...secret].map((_, index) =>
    index < entries.length ? html`<li><bdi>${entries[index]}</bdi></li>\n` : html`<li hidden></li>\n`,
  );
  const kind = showsClues(listing) && listed.some(({ clue }) => clue) ? 'clues' : 'words';
  return html`<ul id="words" class="${kind}" lang="${lang}" dir="${rightToLeft ? 'rtl' : 'ltr'}" translate="no">\n${items}</ul>`;
}

function passageText({ passage }: Captions, lang: string): Markup | string {
  const spanOf = ({ text, word }: Span): Markup =>
    word === undefined ? html`${text}` : html`<b data-word="${word}">${text}</b>`;
  const lines = passage.map((spans) => html`<p dir="auto">${spans.map(spanOf)}</p>\n`);
  return lines.length > 0 ? html`<div id="text" lang="${lang}" translate="no">\n${lines}</div>\n` : '';
}

export function pageParts(assets: Assets, name: 'play.js' | 'play-index.js'): PageParts {
  const script = assetText(assets, name);
  return { script, scriptDigest: base64(digestOf(script)), style: assetText(assets, 'play.css') };
}

export function playablePage(
  puzzle: Puzzle,
  captions: Captions,
  { wording, ...listing }: Listing & { readonly wording: Wording },
  parts: PageParts,
): string {
  const { grid } = puzzle;
  const title = captions.name;
  const lang = grid.alphabet.spelling.language ?? wording.language;
  const rightToLeft = isRightToLeft(captions.listed.map(({ label }) => label));
  const data = safeJson(gameOf(puzzle, captions, wording, rightToLeft)).replaceAll('<', '\\u003c');
  const hidden = [...captions.listed, ...captions.secret].map(({ places, length }) => ({ place: places[0], length }));
  const style = `${parts.style}\n:root{--rows:${grid.rows};--cols:${grid.cols}}`;
  const text = (name: PagePhrase): string => phrase(wording, name);
  return html`${pageHead('wordsearch', wording.language, title, { ...parts, style })}
<body class="play">
<header><a id="back" hidden aria-label="${text('pageBack')}" title="${text('pageBack')}"></a><h1 dir="auto">${title}</h1><button id="zoom" type="button" aria-pressed="false" hidden>${text('pageZoom')}</button><button id="hint" type="button">${text('pageHint')}</button></header>
<main>
${board(grid, cellTexts(grid, listing, hidden), lang, wording)}
<aside>
<p id="say"><span id="status" role="status" dir="auto">${text('pageStart')}</span><span id="count" dir="auto"></span></p>
<div id="pane" tabindex="0" role="region" aria-label="${text('pageList')}">
<section id="ending" hidden><h2>${text('pageWellDone')}</h2><p id="message" dir="auto" lang="${lang}"></p><p id="outcome" dir="auto"></p></section>
${captions.hints.map((hint) => html`<p class="note" dir="auto">${hint}</p>\n`)}${wordList(captions, listing, lang, rightToLeft)}
${passageText(captions, lang)}<p id="keys" class="note" dir="auto">${text('pageKeys')}</p>
<button id="restart" type="button">${text('pageRestart')}</button>
</div>
<button id="more" type="button" tabindex="-1" aria-hidden="true" hidden>${text('pageMore')}</button>
</aside>
</main>
<dialog id="ask" aria-labelledby="question"><p id="question" dir="auto">${text('pageAskRestart')}</p><button id="keep" type="button">${text('pageCancel')}</button><button id="clear" type="button">${text('pageRestart')}</button></dialog>
<script type="application/json" id="game">${new Markup(data)}</script>
<script>${new Markup(parts.script)}</script>
</body>
</html>
`.source;
}
