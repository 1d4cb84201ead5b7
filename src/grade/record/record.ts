// The record of a marks folder: all that has happened, in order. It is only ever added to.
//
//   record/000001.json …   Entries. Each holds some events and a digest, which also covers the entry before it.
//   record/files/          Uploads, results and tests, each named by its digest.
//   record/length          How many entries there must be, so that the loss of the last ones shows.
//
// A file reaches the disk before the entry that names it, and an entry before the length that counts it. So a kill or
// a power cut loses only what was not yet committed, and anything else that is amiss is damage.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { statOf } from '../../batch/paths.js';
import { causeOf, isLocked, readFault } from '../../batch/system-errors.js';
import { writeDurably } from '../../batch/write.js';
import { FatalError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { digest } from '../digest.js';
import { afterMerge, type EventStamp, type RecordEvent, type Recorded } from './events.js';

interface RecordEntry {
  readonly version: number;
  readonly digest: string;
  /** Those that it adds to the record. */
  readonly files: readonly string[];
  readonly events: readonly Recorded[];
}

export const RECORD = 'record';
const RECORD_VERSION = 1;
const FILES = 'files';
const LENGTH = 'length';
const ENTRY_NAME = /^\d{6,}(?=\.json$)/;
const FILE_NAME = /^[\da-f]+\.[a-z]+$/;
const NAME_DIGITS = 24;
/** How much may wait for a commit during long work. */
const MOST_WAITING = { milliseconds: 1000, bytes: 2 ** 24 };

export function damaged(file: string, cause: string): FatalError {
  return new FatalError(
    say`the record of these marks is damaged: ${cause}; restore it from a copy, or add ${option('replace')} to set it aside and start afresh`,
    { code: 'would-overwrite', file, values: { output: file } },
  );
}

function digestOf(previous: string, { files, events }: Pick<RecordEntry, 'files' | 'events'>): string {
  return digest(previous, JSON.stringify([files, events]));
}

function contentsOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if (isLocked(error))
      throw new FatalError(`this cannot be read: ${readFault(error)}`, { code: 'cannot-read', file: path });
    throw damaged(path, `this cannot be read (${causeOf(error)})`);
  }
}

function parseEntry(path: string): RecordEntry {
  const text = String(contentsOf(path));
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw damaged(path, 'this is cut short or garbled');
  }
}

export class MarksRecord {
  private readonly folder: string;
  private readonly marker: string;
  /** As they read after every merge. */
  private readonly events: Recorded[] = [];
  private waitingEvents: Recorded[] = [];
  private readonly files: Set<string> = new Set();
  private readonly waitingFiles: Map<string, Uint8Array> = new Map();
  private isClosed: boolean = false;
  private committed = { entries: 0, digest: '', at: performance.now() };

  /** An empty record for the marks folder `out`, to which `marker` adds. */
  constructor(out: string, marker: string) {
    this.folder = join(out, RECORD);
    this.marker = marker;
  }

  /** Reads what is on disk, and checks every entry and file. Throws if any is damaged or missing. */
  load(): this {
    const lengthFile = join(this.folder, LENGTH);
    const counted = statOf(lengthFile) ? Number(contentsOf(lengthFile)) || 0 : 0;
    const names = statOf(this.folder)?.isDirectory() ? readdirSync(this.folder) : [];
    const last = names.reduce((most, name) => Math.max(most, Number(ENTRY_NAME.exec(name)?.[0] ?? 0)), counted);
    while (this.committed.entries < last) {
      const path = this.nextEntry();
      const entry = parseEntry(path);
      if (entry.version > RECORD_VERSION)
        throw new FatalError('a later release has added to these marks; upgrade wordsearch', { file: path });
      if (entry.digest !== digestOf(this.committed.digest, entry)) throw damaged(path, 'this has been changed');
      for (const name of entry.files) this.read(name);
      for (const event of entry.events) this.append(event);
      this.noteCommitted(entry);
    }
    return this;
  }

  get folders(): string[] {
    return [this.folder, join(this.folder, FILES)];
  }

  get isEmpty(): boolean {
    return this.events.length === 0;
  }

  /** The events of one kind, or of every kind, oldest first. */
  all<Kind extends RecordEvent['kind']>(kind?: Kind): Recorded<Kind>[] {
    return this.events.filter((event): event is Recorded<Kind> => kind === undefined || event.kind === kind);
  }

  /** The event to which another refers. */
  event<Kind extends RecordEvent['kind']>(number: number): Recorded<Kind> {
    return this.events[number] as Recorded<Kind>;
  }

  /** Adds an event, which the next commit stores. It is the marker's and happens now, unless `stamp` says otherwise. */
  add<One extends RecordEvent>(event: One, stamp?: Omit<EventStamp, 'number'>): One & EventStamp {
    const recorded = {
      ...event,
      number: this.events.length,
      time: new Date().toISOString(),
      by: this.marker,
      ...stamp,
    };
    this.append(recorded);
    this.waitingEvents.push(recorded);
    return recorded;
  }

  /** Adds a file, which the next commit stores, and gives its name. */
  keep(bytes: Uint8Array, extension: string): string {
    const name = `${digest(bytes).slice(0, NAME_DIGITS)}.${extension}`;
    if (!this.files.has(name)) this.waitingFiles.set(name, bytes);
    return name;
  }

  keepJson(value: unknown): string {
    return this.keep(Buffer.from(JSON.stringify(value)), 'json');
  }

  /** Where a file is, from the marks folder. */
  static pathOf(name: string): string {
    return `${RECORD}/${FILES}/${name}`;
  }

  read(name: string): Uint8Array {
    const path = join(this.folder, FILES, name);
    if (!FILE_NAME.test(name)) throw damaged(this.folder, 'it names a file that is not its own');
    const bytes = this.waitingFiles.get(name) ?? contentsOf(path);
    if (!name.startsWith(digest(bytes).slice(0, NAME_DIGITS))) throw damaged(path, 'this has been changed');
    return bytes;
  }

  readJson<Value>(name: string): Value {
    return JSON.parse(new TextDecoder().decode(this.read(name)));
  }

  /** Stores all that has been added, in `folders`, which must exist. Throws if another run has got past the lock. */
  commit(): void {
    const added = { files: [...this.waitingFiles.keys()], events: this.waitingEvents };
    if (this.isClosed || added.events.length + added.files.length === 0) return;
    const entry = { version: RECORD_VERSION, digest: digestOf(this.committed.digest, added), ...added };
    if (this.committed.entries === 0) writeDurably(dirname(this.folder), []);
    writeDurably(join(this.folder, FILES), this.waitingFiles);
    if (statOf(this.nextEntry()))
      throw new FatalError('another run has added to these marks meanwhile; run this again', { file: this.folder });
    writeDurably(this.folder, [[this.nextName(), JSON.stringify(entry)]]);
    this.waitingFiles.clear();
    this.waitingEvents = [];
    this.noteCommitted(entry);
    writeDurably(this.folder, [[LENGTH, String(this.committed.entries)]]);
  }

  /** Commits if much is waiting. Work of many steps calls this after each, since a commit waits for the disk. */
  commitIfDue(): void {
    const bytes = [...this.waitingFiles.values()].reduce((sum, { length }) => sum + length, 0);
    if (bytes > MOST_WAITING.bytes || performance.now() - this.committed.at > MOST_WAITING.milliseconds) this.commit();
  }

  /** Commits for the last time. Work that ends after a run was stopped must not write once the lock is gone. */
  close(): void {
    this.commit();
    this.isClosed = true;
  }

  private append(event: Recorded): void {
    if (event.kind === 'merge')
      for (const [number, earlier] of this.events.entries()) this.events[number] = afterMerge(earlier, event);
    this.events.push(event);
  }

  private nextName(): string {
    return `${String(this.committed.entries + 1).padStart(6, '0')}.json`;
  }

  private nextEntry(): string {
    return join(this.folder, this.nextName());
  }

  private noteCommitted({ files, digest }: RecordEntry): void {
    for (const name of files) this.files.add(name);
    this.committed = { entries: this.committed.entries + 1, digest, at: performance.now() };
  }
}
