import { FONT_ASSETS } from '../draw/assets.js';
import { rendererFor } from '../draw/render.js';
import { puzzleFromJson } from '../formats/read/json.js';
import { allPlaces } from '../formats/read/solution.js';
import { readFont } from '../inputs/fonts.js';
import { readWording } from '../inputs/wording.js';
import type { Values } from '../options/option.js';
import type { PRINT_PICTURE } from '../options/print.js';
import { InputError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { firstFew, quoted } from '../puzzle/phrasing.js';
import { NOT_FOUND, type Place } from '../puzzle/place.js';
import type { Puzzle, Solution } from '../puzzle/plain.js';
import { labelOf, type Puzzle as Packed } from '../puzzle/puzzle.js';
import { wordAt } from '../puzzle/words.js';
import { readsAt } from '../solve/check.js';
import { indexed } from '../solve/indexed.js';
import { isObject } from '../text/json-records.js';
import type { HeldFiles } from './held-files.js';

const MISSING_NAMED = 5;

/** A solution keeps its own places, which may not be the first, for as long as its words read there. */
function answersOf(given: Puzzle, puzzle: Packed): Place[][] {
  const { grid, words, wrap } = puzzle;
  const isSolved = given.words.every((word) => isObject(word) && Array.isArray(word.at));
  const own = isSolved ? allPlaces(given as Solution, grid) : [];
  return Array.from(indexed.first(puzzle), (first, word) => {
    const sound = own[word]?.filter((place) => readsAt(grid, wordAt(words, word), place, wrap)) ?? [];
    return sound.length > 0 || first === NOT_FOUND ? sound : [first];
  });
}

export async function pictureOf(
  given: Puzzle,
  values: Values<typeof PRINT_PICTURE>,
  files: HeldFiles,
): Promise<string | Uint8Array> {
  const { format, key, title, list, bare } = values;
  const puzzle = puzzleFromJson(given, {});
  const answers = answersOf(given, puzzle);
  const missing = answers.flatMap(({ length }, word) => (length === 0 ? quoted(labelOf(puzzle, word)) : []));
  if (missing.length > 0) {
    const cause = `the grid does not hold ${firstFew(missing, MISSING_NAMED)}`;
    if (files.refusesWords) throw new InputError(say`${cause}; mend it, or give ${option('warn')} to go on`);
    files.warn(cause);
  }
  if (format === 'html') await files.load('play.js', 'play.css');
  else if (!values.font) await files.load(...FONT_ASSETS);
  const { wording } = await readWording(values, files);
  const settings = { format, list, case: values.case, bare, wording, font: await readFont(values.font, files) };
  const render = await rendererFor(settings, files.assets);
  return render({ puzzle: { ...puzzle, title: title ?? puzzle.title }, answers }, key ? 'key' : 'puzzle');
}
