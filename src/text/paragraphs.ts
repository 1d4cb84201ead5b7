// Plain text as people type it: a heading, and paragraphs that an editor may have wrapped.

export interface Paragraphs {
  readonly heading?: string;
  /** Each paragraph's lines, every one of which starts a new line in print. */
  readonly paragraphs: readonly (readonly string[])[];
}

const LONGEST_HEADING = 60;
/** A line this long, whose sentence goes on in the next, was wrapped by a text editor. The two are joined. */
const WRAPPED_LINE = 55;

/** Blank lines part the paragraphs. A short first one that is no sentence is the heading. */
export function readParagraphs(text: string): Paragraphs {
  const paragraphs = text
    .normalize()
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => {
      const lines = paragraph.split('\n').map((line) => line.replace(/[ \t]+/g, ' ').trim());
      const isItem = (line: string): boolean => /^([-*•]|\d+[.)]) /.test(line);
      const breaks = lines.map((line, at) =>
        at > 0 && lines[at - 1].length >= WRAPPED_LINE && !isItem(line) ? ' ' : '\n',
      );
      return lines
        .map((line, at) => breaks[at] + line)
        .join('')
        .trimStart()
        .split('\n');
    });
  const [[first, ...more], ...rest] = paragraphs;
  const isHeading = more.length === 0 && rest.length > 0 && first.length <= LONGEST_HEADING && !/[.,;:]$/.test(first);
  return isHeading ? { heading: first.replace(/^#+ /, ''), paragraphs: rest } : { paragraphs };
}
