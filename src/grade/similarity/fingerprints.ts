// Hashes of runs of tokens, chosen by Dolos's winnowing so that any long enough shared passage has one in common.
import { type Fingerprint, WinnowFilter } from '@dodona/dolos-core';
import type { Token } from './tokens.js';

/** Tokens in a run: about a line. */
export const RUN_TOKENS = 10;
/** One run is kept of every so many that follow one another. */
const WINDOW = 2;

export function fingerprintsOf(tokens: readonly Token[], window: number = WINDOW): Fingerprint[] {
  return new WinnowFilter(RUN_TOKENS, window).fingerprints(tokens.map(({ text }) => text));
}

/** What is kept of a program while a class is compared. */
export interface Fingerprints {
  /** Each once, so that a line repeated eight times is no more evidence than one. */
  readonly hashes: Uint32Array;
  /** Three numbers for every fingerprint: its hash, its first line and its last. Only lines with tokens are counted. */
  readonly spans: Uint32Array;
}

export function packedFingerprints(tokens: readonly Token[], window?: number): Fingerprints {
  let count = 0;
  const isNewLine = ({ file, line }: Token, at: number): boolean =>
    at > 0 && (file !== tokens[at - 1].file || line !== tokens[at - 1].line);
  const lines = tokens.map((token, at) => (isNewLine(token, at) ? ++count : count));
  const all = fingerprintsOf(tokens, window);
  return {
    hashes: Uint32Array.from(new Set(all.map(({ hash }) => hash))),
    spans: Uint32Array.from(all.flatMap(({ hash, start, stop }) => [hash, lines[start], lines[stop]])),
  };
}
