// Sorts what is wrong with an output into kinds, so that feedback can show each kind once.
import { type Judgement, rightCount } from '../../../formats/rules/judge.js';
import { falsehoodOf, type Question } from '../../../formats/rules/question.js';
import { crossesEdge, NOT_FOUND } from '../../../puzzle/place.js';
import { wordLength } from '../../../puzzle/words.js';
import type { WrongWord } from './explain.js';

/** A fault of the printing, which spoils many words in one way and hides how good the search is. */
export type PrintingFault = 'format' | 'numbering' | 'repeats' | 'silence';

/** Whether reading the numbers in another way makes every start true, and more words right. */
export function isRenumbered([asPrinted, ...others]: readonly Judgement[]): boolean {
  return others.some(
    (other) =>
      rightCount(other) > rightCount(asPrinted) &&
      other.answers.every(({ claim }, word) => other.right[word] || claim.kind === 'absent'),
  );
}

export function faultOf(question: Question, { word, answer }: WrongWord): string {
  const { puzzle, places } = question;
  if (!answer) return 'unanswered';
  if (places[word] === NOT_FOUND) return 'invented';
  if (answer.claim.kind !== 'absent') return `false ${falsehoodOf(question, word, answer.claim)}`;
  const length = wordLength(puzzle.words, word);
  if (length === 1) return 'missed letter';
  return crossesEdge(puzzle.grid, places[word], length) ? 'missed wrapping' : 'missed';
}
