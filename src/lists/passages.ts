// A file of running text whose words to find are marked `*so*`. Each `# Heading` starts another passage.

import { markedWords } from '../puzzle/passage.js';
import { readParagraphs } from '../text/paragraphs.js';
import { namesThemeColumn, namesWordColumn, settingNamed } from './names.js';
import { EMPTY_THEME, type Theme, withText } from './theme.js';

/** A mark of single stars with other words before it. Lists use stars too, but at the start of an entry. */
const MARK_IN_SENTENCE = /\p{L}[^\n*]*\*[^\s*][^\n*]*\*(?!\*)/u;
const HEADING = /^#+ /;
const LIST_ITEM = /^(?:[-*+•] |\|)/;
/** The start of a word with its gloss, which may have italics. */
const GLOSS = /^\S+(?: \S+)?(?::| [-–—=]) /;
const LONGEST_LINE_TRIED = 2000;
/** The least share of the lines that must read as running text. */
const SHARE_OF_PROSE = 0.7;

function isTableHeader(line: string): boolean {
  const names = line.split(/[\t,;|]/).map((name) => name.replaceAll('"', '').trim());
  return names.some((name) => settingNamed(name) === 'text' || namesThemeColumn(name) || namesWordColumn(name));
}

export function isPassages(text: string): boolean {
  if (markedWords(text).length < 2) return false;
  const all = text.split('\n').map((line) => line.slice(0, LONGEST_LINE_TRIED).trim());
  const lines = all.filter((line) => line !== '' && !HEADING.test(line));
  const isProse = (line: string): boolean =>
    !LIST_ITEM.test(line) && !GLOSS.test(line) && (line.split(' ').length > 2 || MARK_IN_SENTENCE.test(line));
  // The first line may be a title.
  const others = lines.filter((line, index) => index > 0 && !isProse(line));
  return (
    !lines.slice(0, 3).some(isTableHeader) &&
    lines.some((line) => isProse(line) && MARK_IN_SENTENCE.test(line)) &&
    others.length <= (1 - SHARE_OF_PROSE) * lines.length
  );
}

export function themesInPassages(text: string): Theme[] {
  let line = 1;
  return text.split(/^(?=#+ )/m).flatMap((section) => {
    const start = line;
    line += section.split('\n').length - 1;
    const [first, ...rest] = section.trim().split('\n');
    if (HEADING.test(first) && rest.length === 0) return [];
    const { heading, paragraphs } = readParagraphs(HEADING.test(first) ? rest.join('\n') : section);
    const isTitle = heading !== undefined && !HEADING.test(first) && !heading.includes('*');
    const body = [...(heading === undefined || isTitle ? [] : [[heading]]), ...paragraphs];
    const name = HEADING.test(first) ? first.replace(HEADING, '') : isTitle ? heading : undefined;
    return withText({ ...EMPTY_THEME, name }, body.map((lines) => lines.join('\n')).join('\n\n'), start);
  });
}
