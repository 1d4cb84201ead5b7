// The project, which the browser keeps in IndexedDB. Every part of the page changes it through `change`.

import { type Project, TYPED_NAME, type Upload } from '../project.js';

/** `isReplaced` if the change did not come from the page's own fields, which must then be filled in again. */
type Listener = (before: Project | undefined, isReplaced: boolean) => void;

const DATABASE = 'wordsearch maker';
const TABLE = 'projects';
const KEY = 'present';

export function randomName(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function newProject(): Project {
  const typed = { id: randomName(), name: TYPED_NAME, content: '', corrections: {} };
  return { version: 1, kind: 'worksheet', sources: [typed], attachments: [], settings: {}, seed: randomName() };
}

/** A copy, which lasts when the file on disk is changed or moved. */
export async function uploadOf(file: File, name: string = file.name): Promise<Upload> {
  return { id: randomName() + randomName(), name, content: new Blob([await file.arrayBuffer()]) };
}

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  project: Project = newProject();
  /** It counts the changes. */
  revision: number = 0;
  /** Which save the project is from, in any tab. */
  private stamp: string = '';
  private database: IDBDatabase | undefined;
  private readonly otherTabs: BroadcastChannel = new BroadcastChannel(DATABASE);
  private readonly listeners: Listener[] = [];

  constructor(private readonly onUnsaved: () => void) {}

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Takes up the stored project, now and whenever another tab changes it. */
  async open(): Promise<void> {
    try {
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      this.database = await done(request);
    } catch {
      this.onUnsaved();
    }
    if (!(await this.load())) this.tell(undefined, true);
    this.otherTabs.onmessage = () => this.load();
    // A tab that was asleep has missed the news.
    document.addEventListener('visibilitychange', () => this.load());
  }

  change(changes: Partial<Project>, isReplaced: boolean = false): void {
    const before = this.project;
    this.project = { ...before, ...changes };
    this.stamp = randomName();
    const saving = this.database?.transaction(TABLE, 'readwrite');
    saving?.objectStore(TABLE).put({ stamp: this.stamp, project: this.project }, KEY);
    saving?.addEventListener('abort', this.onUnsaved);
    saving?.addEventListener('complete', () => this.otherTabs.postMessage(this.stamp));
    saving?.commit();
    this.tell(before, isReplaced);
  }

  /** A file of the same name is replaced. */
  attach(uploads: readonly Upload[]): Pick<Project, 'attachments'> {
    const others = this.project.attachments.filter(({ name }) => !uploads.some((upload) => upload.name === name));
    return { attachments: [...others, ...uploads] };
  }

  private async load(): Promise<boolean> {
    const { revision } = this;
    const stored = this.database && (await done(this.database.transaction(TABLE).objectStore(TABLE).get(KEY)));
    if (!stored || stored.stamp === this.stamp || this.revision !== revision) return false;
    [this.project, this.stamp] = [stored.project, stored.stamp];
    this.tell(undefined, true);
    return true;
  }

  private tell(before: Project | undefined, isReplaced: boolean): void {
    this.revision++;
    for (const listener of this.listeners) listener(before, isReplaced);
  }
}
