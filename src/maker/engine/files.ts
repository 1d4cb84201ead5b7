// The files of a project, for the same readers that the command gives its disk to.

import type { Assets } from '../../draw/assets.js';
import type { Files } from '../../inputs/files.js';
import { InputError, type Problem } from '../../puzzle/errors.js';
import { foldedName } from '../../puzzle/file-names.js';
import type { Message } from '../../puzzle/message.js';
import type { Upload } from '../project.js';

/** By id. Readers keep what they have made of the same bytes, such as a font or an unpacked picture. */
const opened: Map<string, Uint8Array> = new Map();

export async function bytesOf({ id, content }: Upload): Promise<Uint8Array> {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  const bytes = opened.get(id) ?? new Uint8Array(await content.arrayBuffer());
  opened.set(id, bytes);
  return bytes;
}

/** A file may be dropped without the folders that a list names it by, or with more. The best match is taken. */
export function findUpload(uploads: readonly Upload[], path: string): Upload | undefined {
  const wanted = foldedName(path).split(/[/\\]/).reverse();
  const agreement = ({ name }: Upload): number => {
    const parts = foldedName(name).split('/').reverse();
    const differing = parts.findIndex((part, at) => at < wanted.length && part !== wanted[at]);
    // Of two that agree throughout, the one with the same folders is better.
    return differing === -1 ? wanted.length + 1 / (1 + Math.abs(parts.length - wanted.length)) : differing;
  };
  return uploads.filter((upload) => agreement(upload) > 0).sort((a, b) => agreement(b) - agreement(a))[0];
}

export function notDropped(path: string): InputError {
  return new InputError(`${path} is not here yet; drop it on this page`, { code: 'cannot-read' });
}

/** It also keeps what it is told, and which files were read. */
export class ProjectFiles implements Files {
  readonly warnings: Message[] = [];
  readonly problems: Problem[] = [];
  readonly used: Set<Upload> = new Set();
  readonly uploads: Upload[];

  constructor(
    uploads: readonly Upload[],
    readonly assets: Assets,
  ) {
    this.uploads = [...uploads];
  }

  readonly warn = (message: Message): void => void this.warnings.push(message);
  readonly fail = (problem: Problem): void => void this.problems.push(problem);
  readonly note = (): void => {};
  readonly blocking = async <T>(work: () => T): Promise<T> => work();
  readonly exists = (path: string): boolean => findUpload(this.uploads, path) !== undefined;
  readonly beside = (_: string, name: string): string => findUpload(this.uploads, name)?.name ?? name;

  async read(path: string): Promise<Uint8Array> {
    const upload = findUpload(this.uploads, path);
    if (!upload) throw notDropped('this file');
    this.used.add(upload);
    return bytesOf(upload);
  }
}
