// Pairs of programs that are alike. Each becomes tokens and then fingerprints, and only those are kept for the whole
// class. What the starter or much of the class has is set aside, and the rest is counted pair by pair.
import { setImmediate } from 'node:timers/promises';
import { csvCell } from '../../formats/write/csv.js';
import type { SubmittedFile } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { hashesOf } from './fingerprints.js';
import { type Listing, sideBySide } from './listings.js';
import { type Fingerprinted, overlaps } from './overlaps.js';
import { type SourceText, sourcesOf } from './sources.js';
import { tokensOf } from './tokens.js';

export interface Comparable {
  readonly name: string;
  load(): Promise<readonly SubmittedFile[]>;
}

export interface SimilarPair {
  readonly names: readonly string[];
  /** For each of the two, the percentage of its own code that the other has too. */
  readonly shares: readonly number[];
  /** The higher of `shares`, so that padding a copy does not hide it. */
  readonly similarity: number;
  /** For each of the two, its code. Only the most alike pairs have it. */
  readonly listings?: readonly (readonly Listing[])[];
}

/**
 * A percentage, and fingerprints: about 100 tokens. docs/grading.md has the trial. Its solvers were in five languages,
 * and each was copied three times with new names, comments and literals and its functions shuffled. Padding was a
 * useless line after every fourth.
 */
const LEAST_SIMILARITY = 55;
const FEWEST_SHARED = 50;
const MOST_LISTED = 100;

/** Most alike first. `extensions` are those of the instructor's own languages. */
export async function findSimilar(
  submissions: readonly Comparable[],
  starter: readonly SubmittedFile[],
  extensions: readonly string[],
  signal: AbortSignal,
): Promise<SimilarPair[]> {
  const read = async (submission: Comparable): Promise<SourceText[]> => {
    await setImmediate();
    signal.throwIfAborted();
    try {
      return sourcesOf(await submission.load(), extensions);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  const programs: Fingerprinted[] = [];
  for (const submission of submissions) {
    const sources = await read(submission);
    programs.push({ language: sources.at(-1)?.syntax.name ?? '', hashes: hashesOf(tokensOf(sources)) });
  }
  // Every run of the starter, since which ones winnowing keeps depends on the code around them.
  const given = starter.flatMap((file) => [...hashesOf(tokensOf(sourcesOf([file], extensions)), 1)]);
  const { found, setAside } = overlaps(programs, given, FEWEST_SHARED);
  const alike = found
    .filter(({ shares }) => 100 * Math.max(...shares) >= LEAST_SIMILARITY)
    .sort((a, b) => Math.max(...b.shares) - Math.max(...a.shares) || b.shared - a.shared);
  const pairs: SimilarPair[] = [];
  for (const overlap of alike) {
    const [first, second] = overlap.between.map((index) => submissions[index]);
    const shares = overlap.shares.map((share) => Math.floor(100 * share));
    const listings =
      pairs.length < MOST_LISTED ? sideBySide([await read(first), await read(second)], setAside) : undefined;
    pairs.push({ names: [first.name, second.name], shares, similarity: Math.max(...shares), listings });
  }
  return pairs;
}

export function similarCsv(pairs: readonly SimilarPair[]): string {
  const rows = pairs.map(({ names, similarity, shares }) => [...names.map(csvCell), similarity, ...shares].join(','));
  return ['first,second,similarity,first_share,second_share', ...rows, ''].join('\n');
}
