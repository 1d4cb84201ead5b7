// What is done for one puzzle of `generate`, on a worker or in place.

import type { Step } from '../../batch/lane.js';
import { stemOf } from '../../batch/paths.js';
import { writeSafely } from '../../batch/write.js';
import { withKey } from '../../draw/captions.js';
import type { PictureSettings, Renderer } from '../../draw/render.js';
import { formatGenerated, type Presentation, PUZZLE_EXTENSIONS } from '../../formats/write/generated.js';
import { type Batch, puzzleMaker } from '../../inputs/lists.js';
import { STDIN } from '../../puzzle/file-names.js';
import { startRenderer } from '../pictures.js';

/** The whole batch. A puzzle is known by its index in it, so that nothing is held for each one. */
export interface GeneratePlan extends Batch {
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

export function generateStep(plan: GeneratePlan): Step<number, GenerateResult> {
  const puzzleAt = puzzleMaker(plan);

  function make(index: number, render?: Renderer): GenerateResult {
    const { theme, puzzle: untitled, places, warnings } = puzzleAt(index);
    const { file, name = file === STDIN ? undefined : stemOf(file) } = theme;
    const puzzle = { ...untitled, title: render ? theme.title : name };
    const outputs = plan.stems && outputsOf(plan, index);
    const contents = render
      ? (['puzzle', 'key'] as const).slice(0, outputs?.length ?? 1).map((use) => render(withKey(puzzle, places), use))
      : formatGenerated(puzzle, places, plan.presentation);
    const result = { words: places.length, warnings };
    if (!outputs) return { ...result, content: contents[0] };
    for (const [at, path] of outputs.entries()) writeSafely(path, contents[at]);
    return result;
  }

  const starting = plan.picture && startRenderer(plan.picture);
  return starting ? async (index) => make(index, await starting) : (index) => make(index);
}
