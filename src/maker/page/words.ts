// How each list was read: its themes, words and clues, which can be corrected in place. A list in doubt is a question.

import { plural } from '../../puzzle/phrasing.js';
import type { Reading } from '../engine/cards.js';
import {
  addedRow,
  type Card,
  correctedField,
  correctedRows,
  correctionKey,
  isBlank,
  type Row,
  readingKey,
  type Source,
  type ThemeField,
} from '../project.js';
import { ask, button, element, make } from './dom.js';
import { fileButton } from './drop.js';
import type { Engine } from './engine.js';
import { notices, type Pointers, problemText, sentence } from './messages.js';
import type { Store } from './store.js';

const FIELD_LABELS: Readonly<Record<ThemeField, string>> = {
  title: 'Theme',
  chapter: 'Chapter',
  text: 'Text',
  picture: 'Picture',
};
/** Longer lists are shown this many at a time. */
const AT_A_TIME = 200;
const WORDS_IN_SUMMARY = 30;

/** The first items, and a button that adds more. */
function inBatches<Item>(
  parent: HTMLElement,
  items: readonly Item[],
  draw: (item: Item) => HTMLElement,
  after?: () => void,
): void {
  parent.append(...items.slice(0, AT_A_TIME).map(draw));
  const rest = items.slice(AT_A_TIME);
  if (rest.length === 0) after?.();
  else {
    const more = button(`Show more (${rest.length} left)`, () => {
      more.remove();
      inBatches(parent, rest, draw, after);
    });
    parent.append(more);
  }
}

/** One source on the page. It is known by its id, as others may be removed. */
class SourceView {
  readonly box: HTMLElement = make('div', { className: 'source' });
  private readonly ways: HTMLElement = make('div', { className: 'ways' });

  constructor(
    private readonly store: Store,
    private readonly engine: Engine,
    private readonly shown: Source,
    private readonly isTyped: boolean,
    { cards, warnings, problem }: Reading,
  ) {
    const name = isTyped ? 'How your words were read' : shown.name;
    const another = { labelOf: () => 'Read it another way', go: () => this.offerWays() };
    const pointers: Pointers = new Map([
      ['column', another],
      ['encoding', another],
    ]);
    const remove =
      !isTyped &&
      Object.assign(
        button('Remove', () => this.remove(), 'link'),
        { ariaLabel: `Remove ${name}` },
      );
    const canVary = !problem && !cards[0]?.isFinished;
    this.box.append(
      make(
        'header',
        {},
        make('h3', {}, make('bdi', {}, name)),
        canVary && button(another.labelOf(), another.go, 'link'),
        remove,
      ),
      ...notices(warnings.map(problemText), pointers, 'warning'),
      this.ways,
    );
    inBatches(this.box, cards, (card) => this.cardView(card));
    if (!problem) return;
    const isQuestion =
      typeof problem.sentence !== 'string' && problem.sentence.some((part) => typeof part !== 'string');
    const said = make('p', { className: isQuestion ? 'question' : 'problem', role: 'alert' });
    this.ways.before(said);
    // The ways to read it take the place of the advice about flags.
    const text = problemText(problem);
    const [cause] =
      typeof text === 'string'
        ? [text]
        : text
            .filter((part) => typeof part === 'string')
            .join('')
            .split('; ');
    said.append(
      ...sentence(
        isQuestion ? cause.replace(/\bgloss(es)?\b/g, (_, many) => (many ? 'clues' : 'clue')) : text,
        pointers,
      ),
    );
    if (isQuestion || shown.column || shown.encoding) this.offerWays();
  }

  private get source(): Source {
    const { sources } = this.store.project;
    return this.isTyped ? sources[0] : (sources.find(({ id }) => id === this.shown.id) ?? this.shown);
  }

  private changed(changes: Partial<Source>): { sources: Source[] } {
    return {
      sources: this.store.project.sources.map((each) => (each === this.source ? { ...each, ...changes } : each)),
    };
  }

  private corrected(key: string, text: string): { sources: Source[] } {
    return this.changed({ corrections: { ...this.source.corrections, [key]: text } });
  }

  private async remove(): Promise<void> {
    if (!(await ask(`Remove ${this.shown.name}, with any corrections that you made to it?`, 'Remove'))) return;
    this.store.change({ sources: this.store.project.sources.filter((each) => each !== this.source) });
    element('typed').focus();
  }

  private async offerWays(): Promise<void> {
    const offers = await this.engine.call('offers', this.source);
    const buttons = offers.map(({ way: { column, encoding, titleLine }, label, sample }) => {
      const choose = button('', () => {
        this.ways.replaceChildren();
        this.store.change(this.changed({ column, encoding, titleLine }));
        element('sources').focus();
      });
      choose.append(make('b', {}, label), make('small', { dir: 'auto' }, sample));
      return choose;
    });
    const question =
      offers.length > 0
        ? 'Which of these is right?'
        : 'It cannot be read in any other way. Mend it, and give it again.';
    this.ways.replaceChildren(make('fieldset', {}, make('legend', {}, question), ...buttons));
  }

  private summaryOf(card: Card): HTMLElement[] {
    const rows = correctedRows(this.source, card).filter(({ word }) => word.trim() !== '');
    const words = [...rows.map(({ word }) => word), ...card.marked];
    const clues = rows.filter(({ clue }) => clue).length;
    const facts = [
      card.isFinished && 'finished grid',
      plural(words.length, 'word'),
      clues > 0 && plural(clues, 'clue'),
      card.secret.length > 0 && plural(card.secret.length, 'secret word'),
      ...(['text', 'picture'] as const).map((field) => correctedField(this.source, card, field) && `a ${field}`),
      ...Object.values(card.own),
    ];
    const title = (['chapter', 'title'] as const)
      .map((field) => correctedField(this.source, card, field))
      .filter(Boolean);
    return [
      make('b', { dir: 'auto' }, title.join(' › ')),
      make('span', {}, facts.filter(Boolean).join(', ')),
      make('small', { dir: 'auto' }, words.slice(0, WORDS_IN_SUMMARY).join(' · ')),
    ];
  }

  private cardView(card: Card): HTMLElement {
    const summary = make('summary', {}, ...this.summaryOf(card));
    const view = make('details', { className: 'card' }, summary);
    view.oninput = () => summary.replaceChildren(...this.summaryOf(card));
    view.addEventListener('toggle', () => view.append(this.editorOf(card)), { once: true });
    return view;
  }

  private editorOf(card: Card): HTMLElement {
    if (card.isFinished)
      return make(
        'p',
        {},
        `A book or a worksheet prints this grid as it is: ${card.entries.map(({ word }) => word).join(', ')}.`,
      );
    const fieldOf = (field: ThemeField): HTMLElement => {
      const input = field === 'text' ? make('textarea', { rows: 3 }) : make('input', { type: 'text' });
      Object.assign(input, { value: correctedField(this.source, card, field), dir: 'auto' });
      input.oninput = () => this.store.change(this.corrected(correctionKey(card, field), input.value));
      const chooser =
        field === 'picture' &&
        fileButton('File…', 'Choose a picture', false, (uploads) => {
          input.value = uploads[0].name;
          this.store.change({
            ...this.store.attach(uploads),
            ...this.corrected(correctionKey(card, field), input.value),
          });
        });
      return make('div', { className: `entry ${field}` }, make('label', {}, FIELD_LABELS[field], input), chooser);
    };
    const table = make('div', { className: 'rows' });
    const rowOf = (row: Row, number: number): HTMLElement => {
      const cells = (['word', 'clue'] as const).map((field) => {
        const label = field === 'word' ? 'Word' : 'Clue';
        const input = make('input', {
          type: 'text',
          value: row[field],
          placeholder: label,
          ariaLabel: `${label} ${number}`,
          dir: 'auto',
        });
        input.oninput = () => this.store.change(this.corrected(correctionKey(card, field, row.key), input.value));
        return input;
      });
      return make('div', {}, ...cells);
    };
    const rows = correctedRows(this.source, card);
    /** There is always an empty row at the end, for another word. */
    const addEmptyRow = (count: number): void => {
      const row = rowOf(addedRow(count - card.entries.length), count + 1);
      row.addEventListener('input', () => addEmptyRow(count + 1), { once: true });
      table.append(row);
    };
    inBatches(
      table,
      [...rows.entries()],
      ([index, row]) => rowOf(row, index + 1),
      () => addEmptyRow(rows.length),
    );
    const [title, ...others] = (Object.keys(FIELD_LABELS) as ThemeField[]).map(fieldOf);
    const help = 'Clear a word to leave it out. Words that are marked *so* in the text are hidden too.';
    return make('div', { className: 'editor' }, title, table, make('small', {}, help), ...others);
  }
}

export class Words {
  /** By how each source is read. A view is kept while that holds, so that a correction does not lose the focus. */
  private views: Map<string, HTMLElement> = new Map();

  constructor(
    private readonly store: Store,
    private readonly engine: Engine,
  ) {}

  async show(afresh: boolean): Promise<void> {
    const { sources, attachments } = this.store.project;
    const keys = sources.map(readingKey);
    element('attachments').textContent =
      attachments.length > 0 ? `Other files: ${attachments.map(({ name }) => name).join(', ')}` : '';
    if (afresh) this.views.clear();
    if (keys.join() === [...this.views.keys()].join()) return;
    const readings = await this.engine.call('read', sources);
    this.views = new Map(
      sources.map((source, index) => [
        keys[index],
        this.views.get(keys[index]) ??
          (isBlank(source)
            ? make('div')
            : new SourceView(this.store, this.engine, source, index === 0, readings[index]).box),
      ]),
    );
    element('sources').replaceChildren(...this.views.values());
  }
}
