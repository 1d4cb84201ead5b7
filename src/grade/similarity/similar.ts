// Pairs and groups of programs that are alike. Each becomes tokens and then fingerprints, and only those are kept for
// the whole class. What the starter or much of the class has is set aside, and the rest is counted pair by pair.
import { checkAbort } from '../../batch/context.js';
import { csvCell } from '../../formats/write/csv.js';
import type { SubmittedFile } from '../../programs/files.js';
import { inNameOrder } from '../submissions/names.js';
import { fingerprintsOf, packedFingerprints, RUN_TOKENS, type Token, tokensOf } from './fingerprints.js';
import { type Fingerprinted, overlaps } from './overlaps.js';
import { type SourceText, sourcesOf } from './sources.js';

export interface Author {
  readonly name: string;
  /** Tells authors apart. Two programs of one author are never a pair. */
  readonly owner: string;
}

export interface Comparable extends Author {
  /** An upload that a newer one has replaced. */
  readonly isEarlier?: boolean;
  /** From another class. Two of those are never a pair. */
  readonly isOutside?: boolean;
  load(): readonly SubmittedFile[];
}

export interface PairSide extends Author, Pick<Comparable, 'isEarlier'> {
  /** The percentage of its own code that the other side has too. */
  readonly share: number;
  /** An index into the programs that were compared. */
  readonly program?: number;
  /** Only the pairs that the report shows side by side have these. */
  readonly lines?: readonly SharedLine[];
}

export interface SimilarPair {
  readonly sides: readonly PairSide[];
  /** The higher of the two shares, so that padding a copy does not hide it. */
  readonly similarity: number;
  /** From 1, for the largest. */
  readonly group: number;
  readonly isShown: boolean;
}

export interface Similarity {
  /** Most alike first. */
  readonly pairs: readonly SimilarPair[];
  /** Those whom a chain of pairs joins, largest first. */
  readonly groups: readonly (readonly Author[])[];
  /** How many authors had any source to compare, in the class and outside it. */
  readonly compared: { readonly inside: number; readonly outside: number };
  sourcesOf(program: number): SourceText[];
}

interface SimilarityOptions {
  readonly starter: readonly SubmittedFile[];
  /** Those of the instructor's own languages. */
  readonly extensions: readonly string[];
  /** Pairs that were found before, whose programs are not at hand. */
  readonly known?: readonly Pick<SimilarPair, 'sides'>[];
}

type RankedPair = Pick<SimilarPair, 'sides' | 'similarity'>;

const MOST_SHOWN = 500;

/** Joins the authors of each pair in turn. A pair is a `link` if no earlier ones had joined its two. */
function joinedIntoGroups(pairs: readonly RankedPair[]): { groups: Author[][]; links: Set<RankedPair> } {
  const groupOf = new Map<string, Author[]>();
  const links = new Set<RankedPair>();
  for (const pair of pairs) {
    const [small, large] = pair.sides
      .map(({ name, owner }) => groupOf.get(owner) ?? [{ name, owner }])
      .sort((a, b) => a.length - b.length);
    if (small === large) continue;
    links.add(pair);
    for (const author of small) large.push(author);
    for (const { owner } of [large[0], ...small]) groupOf.set(owner, large);
  }
  const groups = [...new Set(groupOf.values())].sort((a, b) => b.length - a.length);
  for (const group of groups) group.sort(inNameOrder);
  return { groups, links };
}

/** Most alike first, and for any two authors only their most alike programs. */
function bestPairs(all: readonly Pick<SimilarPair, 'sides'>[]): RankedPair[] {
  const earlier = ({ sides }: RankedPair): number => sides.filter(({ isEarlier }) => isEarlier).length;
  const ranked = all
    .map(({ sides }) => ({ sides, similarity: Math.max(...sides.map(({ share }) => share)) }))
    .sort((a, b) => b.similarity - a.similarity || earlier(a) - earlier(b));
  const best = new Map<string, RankedPair>();
  for (const pair of ranked) {
    const authors = JSON.stringify(pair.sides.map(({ owner }) => owner).sort());
    if (!best.has(authors)) best.set(authors, pair);
  }
  return [...best.values()];
}

export async function findSimilar(
  programs: readonly Comparable[],
  { starter, extensions, known = [] }: SimilarityOptions,
  signal: AbortSignal,
): Promise<Similarity> {
  const read = (program: number): SourceText[] => sourcesOf(programs[program].load(), extensions);
  const prints: Fingerprinted[] = [];
  for (const [index, { owner }] of programs.entries()) {
    await checkAbort(signal);
    const sources = read(index);
    prints.push({ owner, language: sources.at(-1)?.syntax.name ?? '', ...packedFingerprints(tokensOf(sources)) });
  }
  // Hash every run of tokens in the starter code, since which runs winnowing keeps depends on the code around them.
  const given = starter.flatMap((file) => [...packedFingerprints(tokensOf(sourcesOf([file], extensions)), 1).hashes]);
  const { alike, setAside } = overlaps(prints, given);
  const fresh = alike
    .filter(({ between: [a, b] }) => programs[a].owner !== programs[b].owner)
    .filter(({ between }) => !between.every((program) => programs[program].isOutside))
    .map(({ between, shares }) => ({
      sides: between.map((program, side): PairSide => {
        const { name, owner, isEarlier } = programs[program];
        return { name, owner, isEarlier, program, share: Math.floor(100 * shares[side]) };
      }),
    }));
  const found = bestPairs([...fresh, ...known]);
  const { groups, links } = joinedIntoGroups(found);
  const numbers = new Map(groups.flatMap((group, at) => group.map(({ owner }) => [owner, at + 1] as const)));
  const groupOf = ({ sides }: RankedPair): number => numbers.get(sides[0].owner) ?? 0;
  // The pairs that link a group are shown first, small groups before large, so that one large group cannot use up the
  // limit.
  const byNeed = [...[...links].sort((a, b) => groupOf(b) - groupOf(a)), ...found.filter((pair) => !links.has(pair))];
  const shown = new Set(byNeed.slice(0, MOST_SHOWN));
  const pairs: SimilarPair[] = [];
  for (const pair of found) {
    const isShown = shown.has(pair);
    const both = isShown ? pair.sides.flatMap(({ program }) => program ?? []) : [];
    if (both.length > 0) await checkAbort(signal);
    const lines = both.length > 0 ? sharedLines(both.map(read), setAside) : [];
    const sides = pair.sides.map((side, at) => ({ ...side, lines: lines[at] }));
    pairs.push({ ...pair, sides, group: groupOf(pair), isShown });
  }
  const authors = (outside: boolean): number =>
    new Set(
      programs.flatMap(({ owner, isOutside = false }, at) =>
        isOutside === outside && prints[at].language ? owner : [],
      ),
    ).size;
  return { pairs, groups, compared: { inside: authors(false), outside: authors(true) }, sourcesOf: read };
}

export function* similarCsv({ pairs }: Similarity): Iterable<string> {
  yield 'first,second,similarity,first_share,second_share,group\n';
  for (const { sides, similarity, group } of pairs)
    yield `${[...sides.map(({ name }) => csvCell(name)), similarity, ...sides.map(({ share }) => share), group].join(',')}\n`;
}

// The passages that two programs share, line by line, for the report to show side by side.

/** The index of a source, a line of it from 0, and a passage from 1, which has the same number in the other program. */
type SharedLine = readonly [file: number, line: number, passage: number];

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
function sharedLines(programs: readonly (readonly SourceText[])[], setAside: ReadonlySet<number>): SharedLine[][] {
  const tokens = programs.map(tokensOf);
  return passages(tokens[0], tokens[1], setAside).map((passageOf, side) =>
    markedLines(tokens[side], passageOf, setAside),
  );
}
