// The names that the files of a `generate` run take.

import { checkMirror, type Mirror, outputNamer } from '../../batch/outputs.js';
import type { UsableList } from '../../inputs/lists.js';
import { byFile, labelInFile } from '../../lists/theme.js';
import { foldedName, slugOf, WORKBOOK_ENDING } from '../../puzzle/file-names.js';

/**
 * Where each list's files go, and the folders that they need. `Sea Life` of `themes.csv` is `themes-sea-life`, with a
 * number if that is taken. `animals.xlsx` beside `animals.txt` is `animals-xlsx`.
 */
export function outputStems(lists: readonly UsableList[], mirror: Mirror): { stems: string[]; folders: string[] } {
  const stemOfFile = outputNamer(mirror);
  const files = [...byFile(lists.map(({ theme }) => theme)).keys()];
  const ofTexts = new Set(files.filter((file) => !WORKBOOK_ENDING.test(file)).map(stemOfFile));
  const isTwin = (file: string): boolean => WORKBOOK_ENDING.test(file) && ofTexts.has(stemOfFile(file));
  const taken = new Map(files.map((file) => [foldedName(stemOfFile(file)), 1]));
  const stems = lists.map(({ theme }) => {
    const label = labelInFile(theme) ?? (isTwin(theme.file) ? 'xlsx' : undefined);
    if (label === undefined) return stemOfFile(theme.file);
    const wanted = `${stemOfFile(theme.file)}-${slugOf(label)}`;
    let stem = wanted;
    let uses = taken.get(foldedName(wanted)) ?? 1;
    while (taken.has(foldedName(stem))) stem = `${wanted}-${++uses}`;
    taken.set(foldedName(stem), 1).set(foldedName(wanted), uses);
    return stem;
  });
  const folders = checkMirror({ files: files.filter((file) => !isTwin(file)), hasLinks: true }, mirror, []);
  return { stems, folders };
}
