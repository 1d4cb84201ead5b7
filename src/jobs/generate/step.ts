// What is done for one puzzle of `generate`, on a worker or in place.

import { stemOf } from '../../batch/paths.js';
import type { Step } from '../../batch/worker.js';
import { writeSafely } from '../../batch/write.js';
import type { PictureSettings, Renderer } from '../../draw/render.js';
import { formatGenerated, type Presentation, PUZZLE_EXTENSIONS } from '../../formats/write/generated.js';
import { type Deal, type DealOptions, dealWords } from '../../generate/deal.js';
import { generatePuzzle } from '../../generate/generate.js';
import type { PuzzleSettings } from '../../generate/settings.js';
import type { Shape } from '../../generate/shapes.js';
import { STDIN } from '../../puzzle/file-names.js';
import { type Puzzle, withClues } from '../../puzzle/puzzle.js';
import { startRenderer } from '../pictures.js';
import type { UsableList } from './lists.js';

/** The whole batch. A puzzle is known by its index in it, so that nothing is held for each one. */
export interface GeneratePlan {
  readonly lists: readonly UsableList[];
  readonly dealing: DealOptions;
  readonly settings: PuzzleSettings;
  /** The puzzles take them in turn. */
  readonly shapes: readonly (Shape | undefined)[];
  readonly presentation: Presentation;
  /** For the formats that are drawn. */
  readonly picture?: PictureSettings;
  /** By list, where its files go, less number and extension. Without it, the text is returned. */
  readonly stems?: readonly string[];
}

export interface GenerateResult {
  readonly words: number;
  readonly warnings: readonly string[];
  readonly content?: string | Uint8Array;
}

/** A puzzle's files. They are numbered, to one width, only where some list gives several. */
export function outputsOf({ lists, dealing, presentation, stems = [] }: GeneratePlan, index: number): string[] {
  const rounds = Math.ceil(dealing.count / lists.length);
  const number = String(Math.floor(index / lists.length) + 1).padStart(String(rounds).length, '0');
  const path = `${stems[index % lists.length]}${rounds > 1 ? `-${number}` : ''}`;
  return PUZZLE_EXTENSIONS[presentation.format].map((extension) => path + extension);
}

/** Every thread deals the whole batch and skips what is not its own, so that threads need not agree on anything. */
function dealer({ lists, dealing }: GeneratePlan): (index: number) => Deal {
  const words = lists.map((list) => list.words);
  let deals = dealWords(words, dealing);
  let last: Deal | undefined;
  return (index) => {
    if (last && last.index > index) deals = dealWords(words, dealing);
    while (last?.index !== index) last = deals.next().value as Deal;
    return last;
  };
}

function drawn(render: Renderer, puzzle: Puzzle, places: Int32Array, count: number): (string | Uint8Array)[] {
  const solved = { puzzle, answers: Array.from(places, (place) => [place]) };
  return (['puzzle', 'key'] as const).slice(0, count).map((use) => render(solved, use));
}

export function generateStep(plan: GeneratePlan): Step<number, GenerateResult> {
  const dealAt = dealer(plan);

  function make(index: number, render?: Renderer): GenerateResult {
    const deal = dealAt(index);
    const { theme, words } = plan.lists[deal.list];
    const { file, name = file === STDIN ? undefined : stemOf(file), clues, text, own } = theme;
    const settings = { ...plan.settings, shape: plan.shapes[index % plan.shapes.length], ...own };
    // Rejected words were told when the list was read. They are passed on, since a larger size must hold them too.
    const given = deal.words === words && plan.shapes.length === 1 ? theme.words : deal.words;
    const { puzzle: bare, places, warnings } = generatePuzzle(given, settings, deal.seed, () => {});
    const puzzle = { ...withClues(bare, clues), text, title: render ? theme.title : name };
    const outputs = plan.stems && outputsOf(plan, index);
    const contents = render
      ? drawn(render, puzzle, places, outputs?.length ?? 1)
      : formatGenerated(puzzle, places, plan.presentation);
    const result = { words: places.length, warnings };
    if (!outputs) return { ...result, content: contents[0] };
    for (const [at, path] of outputs.entries()) writeSafely(path, contents[at]);
    return result;
  }

  const starting = plan.picture && startRenderer(plan.picture);
  return starting ? async (index) => make(index, await starting) : make;
}
