// Shows the state of the game on the page. Users' text goes in only as text.

import { cellsOf, type Place } from '../../../puzzle/place.js';
import type { Path } from '../../drawing.js';
import { pathData } from '../../path-data.js';
import { ringOf } from '../../rings.js';
import type { PagePhrase } from '../../wording/phrase.js';
import { CELL, type Game } from '../game.js';
import type { FoundWords } from './progress.js';

/** The golden angle, which keeps each ring's colour far from the last few. */
const HUE_STEP = 137.5;
/** In pixels. Smaller cells are hard to read and to touch, so they can be zoomed. */
const SMALL_CELL = 28;

/** A sentence in pieces. Each blank's text stands apart, so that a Hebrew word cannot reorder an English sentence. */
export type Sentence = readonly (string | Node)[];

export function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement('bdi'), { className, textContent: text });
}

function spaced(sentences: readonly Sentence[]): Sentence {
  return sentences.flatMap((sentence, index) => (index > 0 ? [' ', ...sentence] : sentence));
}

/** For a screen reader alone. */
export function unseen(text: string): Sentence {
  return [span('unseen', text)];
}

export class View {
  readonly cells: readonly HTMLElement[] = Array.from(document.querySelectorAll<HTMLElement>('[role=gridcell]'));
  private readonly items: readonly HTMLElement[] = Array.from(element('words').querySelectorAll('li'));
  /** Each item's entry, if the list has one for its word. */
  private readonly entries: readonly (Element | null)[] = this.items.map((item) => item.firstElementChild);

  constructor(private readonly game: Game) {
    this.fitColumns();
    element('pane').addEventListener('scroll', () => this.showMore());
    element('more').addEventListener('click', () =>
      element('pane').scrollBy({ top: 0.7 * element('pane').clientHeight, behavior: 'smooth' }),
    );
    new ResizeObserver(() => this.refit()).observe(element('pane'));
  }

  phrase(name: PagePhrase, blanks: Readonly<Record<string, string | number | Sentence>> = {}): Sentence {
    return this.game.phrases[name].split(/\{(\w+)\}/).flatMap((part, index) => {
      const value = blanks[part];
      return index % 2 === 0 ? [part] : typeof value === 'object' ? value : [span('', String(value))];
    });
  }

  /** A screen reader reads it out. */
  say(...sentences: readonly Sentence[]): void {
    element('status').replaceChildren(...spaced(sentences));
  }

  describe(cell: number): Sentence {
    const [row, col] = [Math.floor(cell / this.game.cols) + 1, (cell % this.game.cols) + 1];
    return this.phrase('pageCell', { letter: this.cells[cell].textContent ?? '', row, col });
  }

  /** What is still to find. */
  outcome(progress: FoundWords): Sentence[] {
    const [listed, secret] = [progress.left(false).length, progress.left(true).length];
    if (listed > 0) return [this.phrase('pageLeft', { number: listed })];
    return secret > 0
      ? [this.phrase('pageFoundListed'), this.phrase('pageSecretsLeft', { number: secret })]
      : [this.phrase('pageFoundAll')];
  }

  /** In pixels on the screen, however the page is pinched. */
  cellWidth(): number {
    return this.cells[0].getBoundingClientRect().width * (visualViewport?.scale ?? 1);
  }

  /** Gives whether the grid is now zoomed. */
  toggleZoom(): boolean {
    const isZoomed = element('stage').classList.toggle('zoomed');
    element('zoom').setAttribute('aria-pressed', String(isZoomed));
    return isZoomed;
  }

  select(cell: number | undefined): void {
    element('grid').querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    if (cell !== undefined) this.cells[cell].setAttribute('aria-selected', 'true');
  }

  /** The ring that follows a finger. */
  trace(line?: { place: Place; length: number }): void {
    element('stroke').setAttribute('d', line ? pathData(this.ring(line.place, line.length).areas) : '');
  }

  hint(word: number | undefined, cells: readonly number[]): void {
    for (const old of Array.from(document.querySelectorAll('.hinted'))) old.classList.remove('hinted');
    for (const cell of cells) this.cells[cell].classList.add('hinted');
    if (word === undefined) return;
    this.cells[cells[cells.length - 1]].scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.items[word].classList.add('hinted');
    this.items[word].scrollIntoView({ block: 'nearest' });
  }

  show(progress: FoundWords): void {
    const { words, message } = this.game;
    const listed = words.filter(({ secret }) => !secret).length;
    const left = progress.left(false).length;
    this.showRings(progress);
    this.showList(progress);
    element('count').replaceChildren(...this.phrase('pageCount', { found: listed - left, total: listed }));
    element('ending').hidden = left > 0;
    element('message').textContent = left > 0 ? '' : (message?.text ?? '');
    element('outcome').replaceChildren(...(left > 0 ? [] : spaced(this.outcome(progress))));
    for (const cell of message?.cells ?? []) this.cells[cell].classList.toggle('spelled', left === 0);
    if (left === 0) element('pane').scrollTop = 0;
    this.showMore();
  }

  /** The list's columns are as wide as its longest word, so that none is broken. */
  private fitColumns(): void {
    const list = element('words');
    list.classList.add('measured');
    const ems = list.offsetWidth / Number.parseFloat(getComputedStyle(list).fontSize);
    list.classList.remove('measured');
    list.style.setProperty('--longest', `${ems + 0.2}em`);
  }

  private refit(): void {
    element('zoom').hidden = this.cells[0].offsetWidth >= SMALL_CELL && !element('stage').classList.contains('zoomed');
    this.showMore();
  }

  /** Only the puzzle's own words and text are worth scrolling to. */
  private showMore(): void {
    const last = document.getElementById('text') ?? element('words');
    element('more').hidden = last.getBoundingClientRect().bottom <= element('pane').getBoundingClientRect().bottom + 1;
  }

  private ring(place: Place, length: number): ReturnType<typeof ringOf> {
    return ringOf(this.game, { x: 0, y: 0, cell: CELL }, place, length);
  }

  private showRings({ found }: FoundWords): void {
    const layers = [element('tints'), element('borders')];
    for (const layer of layers) layer.replaceChildren();
    for (const cell of this.cells) cell.removeAttribute('aria-description');
    for (const [word, place] of found) {
      const { length, secret, label } = this.game.words[word];
      const { areas, borders } = this.ring(place, length);
      [areas, borders].forEach((paths: Path[], layer) => {
        const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
        path.setAttribute('d', pathData(paths));
        path.classList.toggle('secret', secret);
        path.style.setProperty('--hue', String((50 + word * HUE_STEP) % 360));
        layers[layer].append(path);
      });
      for (const cell of cellsOf(this.game, place, length))
        this.cells[cell].setAttribute('aria-description', `${label}: ${this.game.phrases.pageIsFound}`);
    }
  }

  private showList({ found }: FoundWords): void {
    for (const bold of Array.from(document.querySelectorAll<HTMLElement>('#text b')))
      bold.classList.toggle('found', found.has(Number(bold.dataset.word)));
    this.items.forEach((item, word) => {
      const { label } = this.game.words[word];
      const entry = this.entries[word];
      const isFound = found.has(word);
      const isNamed = entry?.textContent === label || entry?.textContent?.startsWith(`${label}: `);
      const additions = isFound
        ? [...(isNamed ? [] : [span('answer', label)]), ...unseen(`, ${this.game.phrases.pageIsFound}`)]
        : [];
      item.replaceChildren(...(entry ? [entry] : []), ...additions);
      item.classList.toggle('found', isFound);
      item.hidden = !entry && !isFound;
    });
  }
}
