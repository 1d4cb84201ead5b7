// The files of a call to `wordsearch-batch/print`, which are all in memory: the caller's, and the package's own.

import type { Asset } from '../draw/assets.js';
import type { Files } from '../inputs/files.js';
import { badChoice } from '../library/arguments.js';
import { type Options, readOptions, type Values } from '../options/option.js';
import { publicError } from '../public-error.js';
import { fatal, InputError, type Problem } from '../puzzle/errors.js';
import { messageText, option, say } from '../puzzle/message.js';
import { fromBase64 } from '../solve/wasm.js';
import { isObject } from '../text/json-records.js';

export interface HeldFiles extends Files {
  /** Adds a file that the library wrote for its own readers. */
  hold(name: string, text: string): void;
  /** Must be over before `assets` is asked for these. */
  load(...names: Asset[]): Promise<void>;
}

interface Given {
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  readonly requireAll?: boolean;
  warn?(message: string): void;
}

/** build.mjs makes a module of each, which is the one way to ship a file that Node and every bundler understand. */
const PACKED: Readonly<Partial<Record<Asset, () => Promise<{ default: string }>>>> = {
  'fonts/SourceSans3-Regular.ttf': () => import('asset:fonts/SourceSans3-Regular.ttf'),
  'fonts/SourceSans3-Regular.json': () => import('asset:fonts/SourceSans3-Regular.json'),
  'fonts/SourceSans3-Semibold.ttf': () => import('asset:fonts/SourceSans3-Semibold.ttf'),
  'fonts/SourceSans3-Semibold.json': () => import('asset:fonts/SourceSans3-Semibold.json'),
  'fonts/SourceSans3-Black.ttf': () => import('asset:fonts/SourceSans3-Black.ttf'),
  'fonts/SourceSans3-Black.json': () => import('asset:fonts/SourceSans3-Black.json'),
  'play.js': () => import('asset:play.js'),
  'play.css': () => import('asset:play.css'),
  'resvg.wasm': () => import('asset:resvg.wasm'),
};

const loaded: Map<Asset, Uint8Array> = new Map();
const assets = (name: Asset): Uint8Array => loaded.get(name) as Uint8Array;

async function load(...names: Asset[]): Promise<void> {
  const one = async (name: Asset): Promise<void> => {
    const packed = await PACKED[name]?.();
    if (packed && !loaded.has(name)) loaded.set(name, fromBase64(packed.default));
  };
  await Promise.all(names.map(one));
}

/** Checks the options, and does `work` with their files. The first fault in any of those ends it. */
export async function withHeldFiles<Table extends Options, Result>(
  table: Table,
  options: Given,
  work: (values: Values<Table>, files: HeldFiles) => Promise<Result>,
): Promise<Result> {
  try {
    if (!isObject(options)) throw badChoice('options', 'an object', options);
    const { files, requireAll, warn }: Given = options;
    const held = new Map(Object.entries(files ?? {}));
    const exists = (name: string): boolean => held.has(name);
    return await work(readOptions(table, options, { values: 'loose', exists }), {
      assets,
      load,
      exists,
      hold: (name, text) => void held.set(name, text),
      beside: (_, name) => name,
      async read(name): Promise<Uint8Array> {
        const content = held.get(name);
        if (content === undefined) throw new InputError(say`add it to ${option('files')}`, { code: 'cannot-read' });
        return typeof content === 'string' ? new TextEncoder().encode(content) : content;
      },
      blocking: async (step) => step(),
      refusesWords: !warn && requireAll !== false,
      warn: (message) => warn?.(messageText(message).replace(/^(themes\[\d+\]):1:/, '$1:')),
      note() {},
      fail(problem: Problem): void {
        throw fatal({ ...problem, line: undefined });
      },
    });
  } catch (error) {
    throw publicError(error);
  }
}
