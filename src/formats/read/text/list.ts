// The word list beside a grid, which may come with a count.
import { withoutNotes } from '../../../lists/glosses.js';
import { HEADING_DEPTH } from '../../../lists/headings.js';
import { withoutMarkers } from '../../../lists/markers.js';
import { isLabel, namesTheList, withoutListPrefix } from '../../../lists/names.js';
import { commonDelimiter, rowsOf } from '../../../lists/prose.js';
import { themesInLines } from '../../../lists/rows.js';
import { joined, type ListOptions, themeOf, type WordList } from '../../../lists/theme.js';
import { InputError } from '../../../puzzle/errors.js';
import { plural, quoted } from '../../../puzzle/phrasing.js';
import { caseOf, delimiterOf, type Line } from '../../../text/lines.js';

function uncounted(lines: readonly Line[], options: ListOptions): WordList {
  return joined(withoutNotes(themesInLines(lines, options), options));
}

/** A count that agrees with one reading settles what would otherwise be ambiguous. */
function counted(all: readonly Line[], count: number, options: ListOptions): WordList {
  const lines = withoutMarkers(all.length === count ? all : all.filter((line) => !isLabel(line)));
  const delimiter = commonDelimiter(lines);
  const isTable = lines.length > 1 && lines.every(({ text }) => delimiterOf(text) !== undefined);
  if (
    options.column === undefined &&
    !isTable &&
    (lines.length === count || (delimiter === undefined && lines.length !== 1))
  ) {
    return themeOf(
      rowsOf(
        lines.length === count + 1 && namesTheList(lines[0]) && caseOf(lines[0].text) !== caseOf(lines[1]?.text ?? '')
          ? lines.slice(1)
          : lines,
      ),
    );
  }
  const everyCell = themeOf(rowsOf(lines, delimiter));
  return everyCell.words.length === count ? everyCell : uncounted(lines, options);
}

/** Reads the words. `count`, if the file gives one, is checked against them. */
export function readList(
  lines: readonly Line[],
  options: ListOptions,
  count?: { value: number; line: number },
): WordList {
  const bare = lines.map((line, index) => (index < HEADING_DEPTH ? withoutListPrefix(line) : line));
  const list = count ? counted(bare, count.value, options) : uncounted(bare, options);
  if (!count) return list;
  if (list.words.length < count.value) {
    const listed = plural(list.words.length, 'word');
    throw new InputError(
      `the count is ${count.value}, but the list has ${listed}; correct the count or add the rest`,
      count.line,
    );
  }
  if (list.words.length > count.value) {
    const extra = list.words[count.value];
    const cause = `${quoted(extra)} comes after the ${plural(count.value, 'word')} counted on line ${count.line}`;
    const remedy = /^\d+( \d+)?$/.test(extra)
      ? 'if a second puzzle starts here, give it its own file'
      : 'correct the count or remove it';
    throw new InputError(`${cause}; ${remedy}`, list.lines[count.value]);
  }
  return list;
}
