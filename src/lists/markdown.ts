// A Markdown page. The lists and tables under each heading are a theme, and the text around them is left out.

import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { InputError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { withoutMarkup } from '../text/ipuz.js';
import { type Line, lineOf, splitLines } from '../text/lines.js';
import type { Row } from '../text/source.js';
import { namesTheList } from './names.js';
import { entriesIn } from './prose.js';
import { themesInLines, themesInRows } from './rows.js';
import { columnChoice, columnIndex, joined, type ListOptions, type Theme } from './theme.js';

interface Section {
  readonly name?: string;
  /** The name of the higher heading that it comes under. */
  readonly above?: string;
  readonly items: Line[];
  readonly tables: Row[][];
  readonly paragraphs: Line[];
}

const FRONT_MATTER = /^---\n[\s\S]*?\n---\n/;
const SENTENCE = /(?: \S+){3}[.!?:]$/;
/** Three words or more, of which the first has a capital and the second is no name. */
const SENTENCE_CASE = /^\p{Lu}\p{Ll}+ (?:\p{Ll}+ \p{Ll}|\p{Ll}+ "|".* )/u;
/** An item that is only a link to a part of the page or to another page, as in a table of contents. */
const CONTENTS_ITEM = /^\s*(?:[-*+]|\d+[.)]) \[[^\]\n]*\]\((?:#|[^)\n]*\.md\b)/m;

function lineEnds(text: string): number {
  return text.split('\n').length - 1;
}

function inline(tokens: readonly Token[] = []): string {
  const parts = (tokens as MarkedToken[]).map((token) => {
    if (token.type === 'br') return '\n';
    if (token.type === 'image' || token.type === 'html') return '';
    return 'tokens' in token && token.tokens ? inline(token.tokens) : 'text' in token ? token.text : '';
  });
  return parts.join('');
}

/** An item's first line. What follows it, such as a quotation, is about it. */
function itemsOf({ items }: Tokens.List, start: number, options: ListOptions): Line[] {
  let line = start;
  return items.map(({ tokens, raw }) => {
    const first = tokens.find(({ type }) => type === 'text' || type === 'paragraph');
    const item = lineOf(withoutMarkup(inline(first && [first]).split('\n')[0]), line);
    if (options.column === undefined && tokens.some(({ type }) => type === 'list'))
      throw new InputError(
        say`${quoted(item.text)} has a list below it; make it a heading if it is a theme, or give ${option('column', 1)} if it is a word`,
        line,
      );
    line += lineEnds(raw);
    return item;
  });
}

function tableOf({ header, rows }: Tokens.Table, start: number): Row[] {
  return [header, ...rows].map((cells, index) => ({
    line: index === 0 ? start : start + index + 1,
    cells: cells.map(({ tokens }) => withoutMarkup(inline(tokens))),
    isSetOff: index === 0,
  }));
}

function sectionsOf(text: string, options: ListOptions): Section[] {
  const sections: Section[] = [{ items: [], tables: [], paragraphs: [] }];
  const source = text.replace(FRONT_MATTER, (matter) => '\n'.repeat(lineEnds(matter)));
  const outline: string[] = [];
  let [from, line] = [0, 1];
  for (const token of lexer(source) as MarkedToken[]) {
    const at = Math.max(from, source.indexOf(token.raw, from));
    line += lineEnds(source.slice(from, at));
    from = at;
    const { items, tables, paragraphs } = sections[sections.length - 1];
    if (token.type === 'heading') {
      const heading = lineOf(withoutMarkup(inline(token.tokens)).replace(/:$/, ''), line);
      const name = namesTheList(heading) ? sections[sections.length - 1].name : heading.text;
      if (!namesTheList(heading)) outline.fill('', token.depth)[token.depth] = heading.text;
      sections.push({ name, above: outline.filter(Boolean).at(-2), items: [], tables: [], paragraphs: [] });
    } else if (token.type === 'list' && !CONTENTS_ITEM.test(token.raw)) {
      for (const item of itemsOf(token, line, options)) items.push(item);
    } else if (token.type === 'table') {
      tables.push(tableOf(token, line).filter(({ cells }) => cells.some(Boolean)));
    } else if (token.type === 'paragraph' || token.type === 'code') {
      const { lines } = splitLines(token.type === 'code' ? token.text : inline(token.tokens), 'list');
      for (const [index, each] of lines.entries())
        paragraphs.push({ ...each, number: line + each.number - 1, gap: index === 0 ? 1 : each.gap });
    }
  }
  return sections;
}

function themesInSection(
  { name, items, tables, paragraphs }: Section,
  isListed: boolean,
  options: ListOptions,
): Theme[] {
  const named = (themes: readonly Theme[]): Theme[] => themes.map((theme) => ({ ...theme, name: theme.name ?? name }));
  const areWords = paragraphs.length > 2 && paragraphs.filter(({ text }) => text.includes(' ')).length < 2;
  if (!isListed || (name !== undefined && areWords && items.length + tables.length === 0)) {
    // A sentence below a heading introduces the words.
    const start = name === undefined ? 0 : paragraphs.findIndex(({ text }) => !SENTENCE.test(text));
    return start === -1 || paragraphs.length === 0 ? [] : named(themesInLines(paragraphs.slice(start), options));
  }
  const unread = items.length + tables.length === 0 && paragraphs.find(({ text }) => !SENTENCE.test(text));
  if (unread) options.warn?.(`${quoted(unread.text)} was left out, as it is in no list or table`, unread.number);
  const themes = tables.flatMap((rows) => themesInRows(rows, options));
  // A column's name can only mean the page's tables, and so can its number beside one.
  const isNamed = options.column !== undefined && !columnChoice(options) && columnIndex(options) === undefined;
  if (isNamed && items.length > 0)
    options.warn?.(
      `the list that starts with ${quoted(items[0].text)} has no columns, and was left out`,
      items[0].number,
    );
  const listed =
    items.length > 0 && !isNamed ? [entriesIn(items, tables.length > 0 ? { warn: options.warn } : options)] : [];
  const own = [...listed, ...themes.filter((theme) => theme.name === undefined)];
  return named([...(own.length > 0 ? [joined(own)] : []), ...themes.filter((theme) => theme.name !== undefined)]);
}

/** Beside lists of single words, a list of sentences is more likely advice to the reader. */
function checkForAdvice(sections: readonly Section[]): void {
  const mostly = (pattern: RegExp): Line[][] =>
    sections
      .map(({ items }) => items)
      .filter((items) => 2 * items.filter(({ text }) => pattern.test(text)).length > items.length);
  const [advice] = mostly(SENTENCE_CASE);
  if (advice && mostly(/^\S+$/).length > 0)
    throw new InputError(
      say`${quoted(advice[0].text)} may be a sentence, and no phrase to find; remove its list, or give ${option('column', 'none')} to hide it`,
      advice[0].number,
    );
}

export function themesInMarkdown(text: string, options: ListOptions): Theme[] {
  const sections = sectionsOf(text, options);
  if (options.column === undefined) checkForAdvice(sections);
  const isListed = sections.some(({ items, tables }) => items.length + tables.length > 0);
  const parts = sections.flatMap((section) =>
    themesInSection(section, isListed, options).map((theme) => ({ theme, section })),
  );
  // One heading above them all is the page's title. Several are chapters.
  const hasChapters = new Set(parts.flatMap(({ section }) => section.above ?? [])).size > 1;
  return parts.map(({ theme, section }) =>
    hasChapters ? { ...theme, chapter: theme.chapter ?? section.above } : theme,
  );
}
