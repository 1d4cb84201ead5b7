// Counts the fingerprints that each pair of programs shares, after setting aside those that prove nothing. Dolos's own
// index is not used: it keeps an object for every occurrence, and its time grows with the square of a line's repeats.
//
// Code is set aside if many students wrote it, so copies of one another must first be found and counted as one. A ring
// of copiers and a class that built on one handout both share much code, but two things tell them apart. Nearly the
// whole class has a handout, so code that only some have is evidence however many they are. And those who build on a
// handout add passages of their own, where a copier adds only a line here and there.
import type { Fingerprints } from './fingerprints.js';

export interface Fingerprinted extends Fingerprints {
  /** Whose it is. A student may have several uploads. */
  readonly owner: string;
  readonly language: string;
}

/**
 * Two programs are alike if they share at least `fewest` fingerprints, about 100 tokens, and at least this `share` of
 * the smaller program.
 *
 * The share comes from a trial on 18 short solvers in five languages, six public and twelve model-written. None of their
 * 153 pairs passed 37%. Each was copied three times, with new names, comments and literals and its functions shuffled.
 * All 54 copies reached 76%, or 57% with a useless line after every fourth.
 */
const ALIKE = { fewest: 50, share: 0.55 };
/**
 * An outright copy shares this much of the larger program. Solvers that were written independently share less than half
 * as much.
 */
const WHOLE = 0.75;
/** Code may be a handout if more than this part of those who use its language have it. */
const NEARLY_ALL = 2 / 3;
/** A program has work of its own if this many lines are not common code. Isolated lines do not count. */
const FEWEST_OWN_LINES = 10;

/** Whether two sorted lists have `needed` values in common. It stops as soon as that is settled either way. */
function shareAtLeast(needed: number, a: Uint32Array, b: Uint32Array): boolean {
  let [inA, inB, shared] = [0, 0, 0];
  while (shared < needed && shared + Math.min(a.length - inA, b.length - inB) >= needed) {
    const difference = a[inA] - b[inB];
    if (difference === 0) shared++;
    if (difference <= 0) inA++;
    if (difference >= 0) inB++;
  }
  return shared >= needed;
}

/** For each language, the hashes that nearly all its programs have. */
function possibleHandouts(programs: readonly Fingerprinted[]): Map<string, Set<number>> {
  const handouts = new Map<string, Set<number>>();
  for (const language of new Set(programs.map((program) => program.language))) {
    const own = programs.filter((program) => program.language === language);
    const counts = new Map<number, number>();
    for (const { hashes } of own) for (const hash of hashes) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    const widespread = [...counts].filter(([, count]) => count > NEARLY_ALL * own.length);
    handouts.set(language, new Set(widespread.map(([hash]) => hash)));
  }
  return handouts;
}

/** Whether the program has passages that none of the `common` fingerprints touch. */
function hasOwnWork({ spans }: Fingerprints, common: ReadonlySet<number>): boolean {
  const isOwn = new Uint8Array((spans.at(-1) ?? 0) + 1).fill(1);
  for (let at = 0; at < spans.length; at += 3)
    if (common.has(spans[at])) isOwn.fill(0, spans[at + 1], spans[at + 2] + 1);
  return isOwn.filter((own, line) => own && (isOwn[line - 1] || isOwn[line + 1])).length >= FEWEST_OWN_LINES;
}

/** For each program, the index of the first that it copies, or else its own. `starter` code does not count. */
function originalsOf(programs: readonly Fingerprinted[], starter: ReadonlySet<number>): number[] {
  const handouts = possibleHandouts(programs);
  const whole = programs.map(({ hashes }) => hashes.filter((hash) => !starter.has(hash)).sort());
  const rare = whole.map((hashes, at) => hashes.filter((hash) => !handouts.get(programs[at].language)?.has(hash)));
  const isCopy = (a: number, b: number): boolean =>
    shareAtLeast(Math.max(1, WHOLE * Math.max(whole[a].length, whole[b].length)), whole[a], whole[b]) ||
    shareAtLeast(Math.max(ALIKE.fewest, ALIKE.share * Math.min(rare[a].length, rare[b].length)), rare[a], rare[b]);
  const originals: number[] = [];
  return programs.map((_, index) => {
    const original = originals.find((other) => isCopy(other, index));
    if (original === undefined) originals.push(index);
    return original ?? index;
  });
}

export interface Overlap {
  /** Indexes into the programs. */
  readonly between: readonly [number, number];
  readonly shared: number;
  /** The part of each program's own fingerprints that the other has too. */
  readonly shares: readonly [number, number];
}

/** A passage is never set aside as common if this many programs or fewer have it, however small the class. */
const SMALLEST_RING = 5;

/** Each hash with the programs that have it, in rising order. */
function* holdersByHash(programs: readonly Fingerprinted[]): Iterable<[number, number[]]> {
  const { length } = programs;
  const keys = new Float64Array(programs.reduce((sum, { hashes }) => sum + hashes.length, 0));
  let filled = 0;
  for (const [index, { hashes }] of programs.entries())
    for (const hash of hashes) keys[filled++] = hash * length + index;
  keys.sort();
  for (let at = 0; at < keys.length; ) {
    const hash = Math.floor(keys[at] / length);
    const holders: number[] = [];
    while (keys[at] < (hash + 1) * length) holders.push(keys[at++] % length);
    yield [hash, holders];
  }
}

function tally(programs: readonly Fingerprinted[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { language } of programs) counts.set(language, (counts.get(language) ?? 0) + 1);
  return counts;
}

/**
 * The hashes that too many writers have for them to prove anything. `writerOf` gives the index of the program that
 * stands for each. It is judged within a language, whose idioms are common even if few of the class use it.
 */
function commonHashes(programs: readonly Fingerprinted[], writerOf: readonly number[]): number[] {
  const writersAmong = (indexes: readonly number[]): Map<string, number> => {
    const byOwner = new Map(indexes.map((index) => [programs[index].owner, writerOf[index]]));
    return tally([...new Set(byOwner.values())].map((index) => programs[index]));
  };
  const writers = writersAmong([...programs.keys()]);
  const isMany = ([language, count]: [string, number]): boolean =>
    count > Math.max(SMALLEST_RING, 2 * Math.sqrt(writers.get(language) ?? 0));
  const common: number[] = [];
  for (const [hash, holders] of holdersByHash(programs))
    if (holders.length > SMALLEST_RING && [...writersAmong(holders)].some(isMany)) common.push(hash);
  return common;
}

/** Copies count as one writer, or a program would become common by being copied often enough. */
function writersOf(programs: readonly Fingerprinted[], starter: ReadonlySet<number>): number[] {
  const originals = originalsOf(programs, starter);
  const seemsCommon = new Set([...starter, ...commonHashes(programs, originals)]);
  // Copies padded with junk lines may not match one another, but have no work of their own. So all such programs in a
  // language count as one writer.
  const firstWithout = new Map<string, number>();
  return programs.map((program, index) => {
    if (hasOwnWork(program, seemsCommon)) return originals[index];
    if (!firstWithout.has(program.language)) firstWithout.set(program.language, index);
    return firstWithout.get(program.language) ?? index;
  });
}

/**
 * The pairs that are alike, those that share most first, and the hashes set aside: the starter's and the common ones.
 */
export function overlaps(
  programs: readonly Fingerprinted[],
  starter: Iterable<number>,
): { alike: Overlap[]; setAside: ReadonlySet<number> } {
  const setAside = new Set(starter);
  for (const hash of commonHashes(programs, writersOf(programs, setAside))) setAside.add(hash);
  // `shared[b][a]` for a < b. Where they are equal, it is how many fingerprints the program has left.
  const shared = programs.map((_, index) => new Uint16Array(index + 1));
  for (const [hash, holders] of holdersByHash(programs)) {
    if (setAside.has(hash)) continue;
    for (const b of holders) for (const a of holders) if (a <= b) shared[b][a]++;
  }
  const alike: Overlap[] = [];
  for (const [b, row] of shared.entries())
    for (const [a, count] of row.entries())
      if (a < b && count >= Math.max(ALIKE.fewest, ALIKE.share * Math.min(shared[a][a], row[b])))
        alike.push({ between: [a, b], shared: count, shares: [count / shared[a][a], count / row[b]] });
  return { alike: alike.sort((a, b) => b.shared - a.shared), setAside };
}
