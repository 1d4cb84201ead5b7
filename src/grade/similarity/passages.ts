// The passages that two programs share, line by line.
import { fingerprintsOf, RUN_TOKENS } from './fingerprints.js';
import type { SourceText } from './sources.js';
import { type Token, tokensOf } from './tokens.js';

/** The index of a source, a line of it from 0, and a passage from 1, which has the same number in the other program. */
export type SharedLine = readonly [file: number, line: number, passage: number];

/** The places that are tried for a run that is repeated. */
const MOST_PLACES = 16;

/** For each token of each program, its passage or 0. A passage grows from a shared fingerprint as far as both agree. */
function passages(left: readonly Token[], right: readonly Token[], setAside: ReadonlySet<number>): Uint16Array[] {
  const places = new Map<number, number[]>();
  for (const { hash, start } of fingerprintsOf(right)) {
    const starts = places.get(hash) ?? [];
    if (!setAside.has(hash) && starts.length < MOST_PLACES) places.set(hash, [...starts, start]);
  }
  const [inLeft, inRight] = [left, right].map(({ length }) => new Uint16Array(length));
  const agree = (a: number, b: number): boolean =>
    inLeft[a] === 0 && inRight[b] === 0 && left[a].text === right[b].text;
  let count = 0;
  for (const { hash, start, stop } of fingerprintsOf(left)) {
    const grown = (places.get(hash) ?? []).map((place) => {
      const shift = place - start;
      let [from, to] = [start, start];
      while (agree(to, to + shift)) to++;
      while (to > start && agree(from - 1, from - 1 + shift)) from--;
      return { from, to, shift };
    });
    const [longest] = grown.sort((a, b) => b.to - b.from - (a.to - a.from));
    if (!longest || longest.to - longest.from <= stop - start) continue;
    inLeft.fill(++count, longest.from, longest.to);
    inRight.fill(count, longest.from + longest.shift, longest.to + longest.shift);
  }
  return [inLeft, inRight];
}

/** The lines that are mostly shared. What was set aside is not, even within a passage. */
function markedLines(tokens: readonly Token[], passageOf: Uint16Array, setAside: ReadonlySet<number>): SharedLine[] {
  const isOwn = new Uint8Array(tokens.length);
  for (const { hash, start, stop } of fingerprintsOf(tokens)) if (!setAside.has(hash)) isOwn.fill(1, start, stop + 1);
  const marked: SharedLine[] = [];
  let start = 0;
  for (const [index, { file, line }] of tokens.entries()) {
    if (tokens[index + 1]?.line === line && tokens[index + 1].file === file) continue;
    const shared = passageOf.subarray(start, index + 1).filter((passage, at) => passage && isOwn[start + at]);
    if (shared.length > Math.min(RUN_TOKENS, (index + 1 - start) / 2))
      marked.push([file, line, shared[shared.length >> 1]]);
    start = index + 1;
  }
  return marked;
}

/** For each of two programs, its shared lines. */
export function sharedLines(
  programs: readonly (readonly SourceText[])[],
  setAside: ReadonlySet<number>,
): SharedLine[][] {
  const tokens = programs.map(tokensOf);
  return passages(tokens[0], tokens[1], setAside).map((passageOf, side) =>
    markedLines(tokens[side], passageOf, setAside),
  );
}
