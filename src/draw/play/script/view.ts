// Shows the state of the game on the page. Users' text goes in only as text.
import { cellsOf, type Place } from '../../../puzzle/place.js';
import type { Path } from '../../drawing.js';
import { pathData } from '../../path-data.js';
import { ringOf } from '../../rings.js';
import { CELL, type Game } from '../game.js';
import type { FoundWords } from './progress.js';

/** The golden angle, which keeps each ring's colour far from the last few. */
const HUE_STEP = 137.5;

export function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement('bdi'), { className, textContent: text });
}

export class View {
  readonly cells: readonly HTMLElement[] = Array.from(document.querySelectorAll<HTMLElement>('[role=gridcell]'));
  private readonly items: readonly HTMLElement[] = Array.from(element('words').querySelectorAll('li'));
  /** Each item's entry, if the list has one for its word. */
  private readonly entries: readonly (Element | null)[] = this.items.map((item) => item.firstElementChild);

  constructor(private readonly game: Game) {}

  /** A screen reader reads it out. */
  say(text: string): void {
    element('status').textContent = text;
  }

  describe(cell: number): string {
    return `${this.cells[cell].textContent}, row ${Math.floor(cell / this.game.cols) + 1}, column ${(cell % this.game.cols) + 1}`;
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
    this.items[word].classList.add('hinted');
    this.items[word].scrollIntoView({ block: 'nearest' });
  }

  show(progress: FoundWords): void {
    const { words, message } = this.game;
    const listed = words.filter(({ secret }) => !secret).length;
    const left = progress.left(false).length;
    this.showRings(progress);
    this.showList(progress);
    element('count').textContent = `${listed - left} of ${listed}`;
    element('ending').hidden = left > 0;
    element('message').textContent = left > 0 ? '' : (message?.text ?? 'You found every word.');
    for (const cell of message?.cells ?? []) this.cells[cell].classList.toggle('spelled', left === 0);
    if (left === 0) element('pane').scrollTop = 0;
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
        this.cells[cell].setAttribute('aria-description', `in ${label}`);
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
      const additions = isFound ? [...(isNamed ? [] : [span('answer', label)]), span('unseen', ', found')] : [];
      item.replaceChildren(...(entry ? [entry] : []), ...additions);
      item.classList.toggle('found', isFound);
      item.hidden = !entry && !isFound;
    });
  }
}
