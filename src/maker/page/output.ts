// The preview, and the downloads.

import type { Preview } from '../engine/main.js';
import type { Download, Made, Outcome } from '../engine/run.js';
import { activeSeed, type Kind } from '../project.js';
import { button, element, make } from './dom.js';
import { Engine, Stopped } from './engine.js';
import type { Store } from './store.js';

const ACTIONS: Readonly<Record<Kind, string>> = {
  worksheet: 'Download the worksheet',
  picture: 'Download the picture',
  page: 'Download the page',
  book: 'Download the book',
};
const TYPES: Readonly<Record<string, string>> = {
  pdf: 'application/pdf',
  png: 'image/png',
  svg: 'image/svg+xml',
  html: 'text/html',
  zip: 'application/zip',
};

export function linkTo({ name, label, content }: Download): HTMLAnchorElement {
  const type = TYPES[name.slice(name.lastIndexOf('.') + 1)] ?? 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  return make('a', { href, download: name, title: name }, label);
}

export class PreviewPane {
  /** The page that the user turned to, if any. */
  wanted: number | undefined;
  private shown: Preview | undefined;

  constructor(private readonly onTurn: () => void) {
    element('previous').onclick = () => this.turnBy(-1);
    element('enlarge').onclick = () => {
      const isEnlarged = element('sheet').classList.toggle('enlarged');
      element('enlarge').ariaPressed = String(isEnlarged);
      element('sheet').tabIndex = isEnlarged ? 0 : -1;
    };
    element('next').onclick = () => this.turnBy(1);
  }

  /** Without a preview, the last one stays, dimmed. */
  show(preview: Preview | undefined, kind: Kind, isEmpty: boolean): void {
    element('output').classList.toggle('empty', isEmpty);
    element('sheet').classList.toggle('stale', !preview);
    element('download').textContent = ACTIONS[kind];
    element<HTMLButtonElement>('download').disabled = !preview;
    element('summary').textContent = preview ? `${preview.summary}.` : '';
    if (isEmpty) element('sheet').replaceChildren();
    if (!preview) return;
    const { content, label, marks, page, pages } = preview;
    element('enlarge').hidden = kind === 'page';
    element('place').textContent = label;
    element('previous').ariaDisabled = String(page === 0);
    element('next').ariaDisabled = String(page === pages - 1);
    if (String(marks) !== String(this.shown?.marks))
      element('marks').replaceChildren(
        // The first puzzle is followed as pages come and go before it.
        ...marks.map(([name, at]) => button(name, () => this.turnTo(name === 'Puzzle' ? undefined : at), 'link')),
      );
    const old = element('sheet').querySelector('img')?.src;
    if (content !== this.shown?.content || !element('sheet').firstChild) {
      element('sheet').replaceChildren(kind === 'page' ? playable(content) : picture(content, label));
      if (old) URL.revokeObjectURL(old);
    }
    this.shown = preview;
  }

  private turnTo(page: number | undefined): void {
    this.wanted = page;
    this.onTurn();
  }

  private turnBy(step: number): void {
    const page = (this.shown?.page ?? 0) + step;
    if (page >= 0 && page < (this.shown?.pages ?? 0)) this.turnTo(page);
  }
}

function picture(svg: string, label: string): HTMLElement {
  const src = URL.createObjectURL(new Blob([svg], { type: TYPES.svg }));
  return make('img', { src, alt: `Preview: ${label}`, decoding: 'sync' });
}

function playable(page: string): HTMLElement {
  const frame = make('iframe', { title: 'Preview of the page to play' });
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = page;
  return frame;
}

/** Files are made on a worker of their own, which can be stopped without a wait. */
export class Downloads {
  private readonly engine: Engine = new Engine((share) => Object.assign(element('progress'), { value: share }));

  /** `report` is told of the warnings and problems. */
  constructor(
    private readonly store: Store,
    private readonly report: (outcome: Outcome<Made>) => void,
  ) {
    element('download').onclick = () => this.make();
    element('stop').onclick = () => this.engine.stop();
  }

  /** The files no longer match the project. */
  clear(): void {
    for (const { href } of Array.from(element('files').querySelectorAll('a'))) URL.revokeObjectURL(href);
    element('files').replaceChildren();
  }

  private setBusy(isBusy: boolean): void {
    element('progress').removeAttribute('value');
    element('making').hidden = !isBusy;
    element('actions').hidden = isBusy;
    element(isBusy ? 'stop' : 'download').focus();
  }

  private async make(): Promise<void> {
    const { project } = this.store;
    this.clear();
    this.setBusy(true);
    try {
      const outcome = await this.engine.call('make', project);
      const { downloads = [], lock } = outcome.result ?? {};
      // If the project was changed meanwhile, the lock is only among the files.
      if (lock && this.store.project === project)
        this.store.change({ lock: { text: lock, kind: project.kind, seed: activeSeed(project) } });
      this.report(outcome);
      if (downloads.length > 0) this.offer(downloads);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      element('files').replaceChildren(make('p', {}, 'Stopped. Nothing was made.'));
    } finally {
      this.setBusy(false);
    }
  }

  private offer(downloads: readonly Download[]): void {
    const [links, parts] = [false, true].map((wanted) =>
      downloads.filter(({ isPart = false }) => isPart === wanted).map(linkTo),
    );
    const keep = 'Keep the project, and drop it here to go on with it another day. It holds:';
    element('files').replaceChildren(
      make('p', { className: 'links' }, make('b', {}, 'Ready:'), ...links),
      parts.length > 0 ? make('p', { className: 'parts' }, keep, ...parts) : '',
    );
    links[0].click();
  }
}
