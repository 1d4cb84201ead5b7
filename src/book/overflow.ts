// Why a puzzle does not fit its page. Each remedy points only to options that can help.

import { arrangeWords } from '../draw/word-columns.js';
import type { SizeSettings } from '../generate/size.js';
import { FatalError, type Problem } from '../puzzle/errors.js';
import type { Size } from '../puzzle/grid.js';
import { type Message, option, say } from '../puzzle/message.js';
import type { Passage } from '../puzzle/passage.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import type { Design } from './design.js';
import { type KeysPerPage, layOutKey } from './key-page.js';
import type { PuzzleTexts } from './puzzle.js';
import { fitTitle, layOutPuzzle } from './puzzle-page.js';
import { isSizeChosen } from './spec.js';

const LARGER_TRIM: Message = say`choose a larger ${option('trim')}`;

function fewerWords({ requireAll }: SizeSettings): Message {
  return requireAll ? say`split the list or leave out ${option('requireAll')}` : say`lower ${option('pick')}`;
}

function inPuzzle({ number, title }: PuzzleTexts, problem: Message): Message {
  return say`puzzle ${number}, ${quoted(title)}: ${problem}`;
}

function gridOf({ rows, cols }: Size): string {
  return `a grid of ${rows}×${cols}`;
}

/** How many of its text's first words a puzzle has room for. */
function wordsThatFit(design: Design, puzzle: PuzzleTexts): number {
  const words = puzzle.passage.flatMap((spans, line) =>
    spans.flatMap((span) => span.text.split(/(?<= )(?=\S)/).map((text) => ({ ...span, text, line }))),
  );
  const cutTo = (count: number): Passage =>
    Array.from({ length: words[count - 1].line + 1 }, (_, line) =>
      words.slice(0, count).filter((word) => word.line === line),
    );
  let [fitting, tooMany] = [0, words.length];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (layOutPuzzle(design, { ...puzzle, passage: cutTo(middle) })) fitting = middle;
    else tooMany = middle;
  }
  return words.slice(0, fitting).filter(({ text }) => /\p{L}/u.test(text)).length;
}

/** A grid whose size the book chose is already as small as its words allow. */
function whatOverflows(design: Design, perPage: KeysPerPage, puzzle: PuzzleTexts, settings: SizeSettings): Message {
  const { metrics, least, width, trim, largePrint, typeSize } = design;
  const { title, labels, size } = puzzle;
  const page = `the ${trim.name} page${typeSize ? ` in ${typeSize} pt` : largePrint ? ' in large print' : ''}`;
  const smallerType = typeSize ? say`lower ${option('typeSize')}` : say`leave out ${option('largePrint')}`;
  const larger = typeSize || largePrint ? say`${LARGER_TRIM} or ${smallerType}` : LARGER_TRIM;
  const smaller = isSizeChosen(settings) ? say`lower ${option('size')}` : fewerWords(settings);
  const wide = labels.find((label) => !arrangeWords(metrics, [label], typeSize ?? least, width));
  const plain = { ...puzzle, passage: [], picture: undefined };
  const bare = { ...plain, labels: ['A'], instructions: [], hints: [], reveals: [] };
  if (!fitTitle(design, title)) return say`the title is too long for ${page}; shorten it, or ${larger}`;
  if (wide !== undefined) return say`${quoted(wide)} is too wide for ${page}; shorten it, or ${larger}`;
  if (!layOutPuzzle(design, bare)) return say`${gridOf(size)} does not fit ${page}; ${smaller}, or ${larger}`;
  if (!layOutPuzzle(design, puzzle)) {
    const [first] = puzzle.passage.map((spans) => spans.map(({ text }) => text).join(''));
    const unlisted = labels.length > 0 ? say`add ${option('list', 'none')}, ` : '';
    if (first !== undefined && layOutPuzzle(design, { ...puzzle, passage: [] }))
      return say`the text ${quoted(first)} is too long for ${page}; cut it to about ${plural(wordsThatFit(design, puzzle), 'word')}, ${unlisted}${smaller}, or ${larger}`;
    if (layOutPuzzle(design, plain))
      return say`there is no room for the picture on ${page}; leave it out, ${smaller}, or ${larger}`;
    const notes = puzzle.hints.length > 0 ? say`, the hints for ${option('secret')} or ${option('message')}` : '';
    const less = isSizeChosen(settings) ? say`${smaller} or ${option('pick')}` : smaller;
    return say`${plural(labels.length, 'word')}${notes} and ${gridOf(size)} do not fit ${page}; ${less}, or ${larger}`;
  }
  const fewer = perPage > 1 ? say`lower ${option('keysPerPage')}` : LARGER_TRIM;
  if (layOutKey(design, perPage, bare))
    return say`the answers to ${option('list')}, ${option('message')} and ${option('secret')} do not fit below the key; shorten them, or ${fewer}`;
  return say`the key of ${gridOf(size)} does not fit ${perPage} to the ${trim.name} page; ${fewer}, or ${smaller}`;
}

export function overflowError(
  design: Design,
  perPage: KeysPerPage,
  puzzle: PuzzleTexts,
  settings: SizeSettings,
): FatalError {
  const sentence = inPuzzle(puzzle, whatOverflows(design, perPage, puzzle, settings));
  return new FatalError(sentence, { code: 'no-fit', values: { puzzle: puzzle.number } });
}

/**
 * Why a puzzle's grid could not be made. A larger size that the generator names is passed on only if the pages hold
 * it.
 */
export function gridFailure(design: Design, perPage: KeysPerPage, puzzle: PuzzleTexts, failure: Problem): Problem {
  const { rows, cols } = failure.values;
  const saying = (sentence: Message): Problem => ({ ...failure, sentence: inPuzzle(puzzle, sentence) });
  if (failure.code !== 'no-room' || rows === undefined) return saying(failure.sentence);
  const larger = { ...puzzle, size: { rows: Number(rows), cols: Number(cols) } };
  if (layOutPuzzle(design, larger) && layOutKey(design, perPage, larger))
    return saying(
      say`${failure.sentence} for this puzzle${puzzle.labels.length > 1 ? say`, or ${fewerWords({})}` : ''}`,
    );
  const cause = say`the words need more room than ${gridOf(puzzle.size)}, and ${whatOverflows(design, perPage, larger, {})}`;
  return { ...saying(cause), code: 'no-fit', values: { puzzle: puzzle.number } };
}
