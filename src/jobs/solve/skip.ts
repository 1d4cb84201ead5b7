// `--skip-existing`: an input is skipped only if its answers would come out as they are.
//
// That is known by solving it and comparing, which for a classic file is as quick as any other test. Slower work is
// also noted in a log, with digests of all that went in and came out, so that the next run need not do it again.

import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { type Mirror, outputNamer } from '../../batch/outputs.js';
import { packageVersion } from '../../batch/package.js';
import { statOf } from '../../batch/paths.js';
import { chunksOf } from '../../batch/read.js';
import { changing, writeIfChanged } from '../../batch/write.js';
import { type Answerer, numberedOutputs, SKIPPED, type SolvedLog } from './settings.js';

const LOG_NAME = '.solved';
/** A line that a killed run cut short does not match. */
const ENTRY = /([\w-]{43}) (\d{1,7}) ([\w-]{43})$/gm;

function digestOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('base64url');
}

function digestOfFiles(paths: readonly string[]): string | undefined {
  if (!paths.every((path) => statOf(path)?.isFile())) return undefined;
  return digestOf(paths.map((path) => digestOf(chunksOf(path))));
}

export function readSolvedLog(out: string, settings: unknown): SolvedLog {
  const file = join(out, LOG_NAME);
  const text = statOf(file)?.isFile() ? readFileSync(file, 'latin1') : '';
  const entries = new Map<string, [number, string]>();
  for (const [, key, count, digest] of text.matchAll(ENTRY)) entries.set(key, [Number(count), digest]);
  return { file, settings: digestOf([packageVersion(), serialize(settings)]), entries };
}

/** Gives `SKIPPED` for an input whose files were all right already. */
export function skippingExisting<Result>(
  answer: Answerer<Result>,
  mirror: Mirror,
  log: SolvedLog | undefined,
): Answerer<Result | typeof SKIPPED> {
  const outputOf = outputNamer(mirror);
  return async (input, bytes) => {
    const key = log && digestOf([log.settings, `${input}\0`, bytes]);
    const known = key && log.entries.get(key);
    if (known && known[1] === digestOfFiles(numberedOutputs(outputOf(input), known[0]))) return SKIPPED;
    const outputs: string[] = [];
    let hasChanged = false;
    const result = await answer(input, bytes, (path, content) => {
      outputs.push(path);
      if (writeIfChanged(path, content)) hasChanged = true;
    });
    if (log) changing(log.file, () => appendFileSync(log.file, `${key} ${outputs.length} ${digestOfFiles(outputs)}\n`));
    return hasChanged || outputs.length === 0 ? result : SKIPPED;
  };
}
