// What is done for one input of `proofread`, on a worker or in place.

import type { Step } from '../../batch/lane.js';
import { borrowInput } from '../../batch/read.js';
import { offensiveWords, withOwn } from '../../formats/read/offensive-lists.js';
import type { ReadOptions } from '../../formats/read/options.js';
import { eachPuzzle } from '../../formats/read/puzzles.js';
import { describeFinding } from '../../formats/write/findings.js';
import { proofread } from '../../generate/proofread.js';
import type { Offensive } from '../../generate/settings.js';
import { located } from '../../puzzle/errors.js';
import { displayName } from '../../puzzle/file-names.js';
import { type Message, messageText } from '../../puzzle/message.js';
import { grouped } from '../../puzzle/phrasing.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { adviceOnMissing } from '../../solve/advice.js';
import { indexed } from '../../solve/indexed.js';
import type { Source } from '../../text/source.js';
import { withSource } from '../../text/workbook.js';
import { fileWarnings, LONGEST_HELD, type LongReport, longReport } from '../file-report.js';

export interface ProofreadSettings {
  readonly read: ReadOptions;
  /** Whose offensive words to look for. Without them, English and the language that a puzzle records. */
  readonly languages?: readonly string[];
  /** The user's own offensive words. */
  readonly own: readonly string[];
  readonly strict: boolean;
  readonly stdin?: Uint8Array;
}

export interface ProofreadResult {
  puzzles: number;
  /** How many of the puzzles have a fault. */
  faulty: number;
  readonly faults: Message[];
  readonly warnings: Message[];
}

/** By the user's words and then the published ones, both together, which the checks prepare once. */
const joined: WeakMap<readonly string[], Map<Offensive, Offensive>> = new WeakMap();

function offensiveFor({ grid }: Puzzle, { languages, own }: ProofreadSettings): Offensive {
  const { language } = grid.alphabet.spelling;
  const published = languages ? offensiveWords(languages) : offensiveWords(language ? [language] : [], true);
  const known = joined.get(own) ?? new Map<Offensive, Offensive>();
  const all = known.get(published) ?? withOwn(published, own);
  joined.set(own, known.set(published, all));
  return all;
}

/** Each puzzle with its name in messages, which has a number if there are several. */
function* named(puzzles: Iterable<Puzzle>, file: string): Iterable<[string, Puzzle]> {
  let count = 0;
  let last: Puzzle | undefined;
  for (const puzzle of puzzles) {
    if (last) yield [`${file}: puzzle ${grouped(count)}`, last];
    last = puzzle;
    count++;
  }
  if (last) yield [count > 1 ? `${file}: puzzle ${grouped(count)}` : file, last];
}

/** Each puzzle's faults, found as they are taken. The result has the counts and warnings once all have been. */
export function proofreadLazily(
  input: string,
  source: Source,
  settings: ProofreadSettings,
): { result: ProofreadResult; faults: Iterable<Message[]> } {
  const { read } = settings;
  const file = displayName(input);
  const { warnings, addWarning, warn } = fileWarnings(file);
  const result: ProofreadResult = { puzzles: 0, faulty: 0, faults: [], warnings };

  function* check(): Iterable<Message[]> {
    for (const [where, puzzle] of named(eachPuzzle(source, { ...read, warn }), file)) {
      const findings = proofread(puzzle, {
        offensive: offensiveFor(puzzle, settings),
        strict: settings.strict,
      });
      const faults: Message[] = [];
      for (const finding of findings) {
        const message = located(where, describeFinding(puzzle.grid, finding));
        if (finding.isFault) faults.push(message);
        else addWarning(message);
      }
      if (findings.some(({ kind }) => kind === 'missing'))
        for (const advice of adviceOnMissing(puzzle, indexed.first(puzzle), indexed))
          addWarning(located(where, advice));
      result.puzzles++;
      if (faults.length > 0) result.faulty++;
      yield faults;
    }
  }

  return { result, faults: check() };
}

function proofreadFile(input: string, source: Source, settings: ProofreadSettings): ProofreadResult | LongReport {
  const { result, faults } = proofreadLazily(input, source, settings);
  let length = 0;
  for (const own of faults) {
    for (const fault of own) {
      result.faults.push(fault);
      length += messageText(fault).length;
    }
    if (length > LONGEST_HELD && result.puzzles > 1)
      return longReport(input, source, eachPuzzle(source, settings.read));
  }
  return result;
}

export function proofreadStep(settings: ProofreadSettings): Step<string, ProofreadResult | LongReport> {
  return (input) => withSource(borrowInput(input, settings.stdin), (source) => proofreadFile(input, source, settings));
}
