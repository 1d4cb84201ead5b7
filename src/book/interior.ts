// A whole book as pages, in the order in which they are bound.

import type { Drawing, Graphic, PageGraphic } from '../draw/drawing.js';
import { fitHeading } from '../draw/titles.js';
import { phrase } from '../draw/wording/phrase.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { showsEveryWord } from '../puzzle/passage.js';
import type { Book } from './bind.js';
import { contentsPage } from './contents.js';
import { type Omission, pageOf } from './design.js';
import { footer, remarkWidth } from './headings.js';
import { howToPlay, type PlayRules } from './how-to-play.js';
import { drawKeys, layOutKey } from './key-page.js';
import { overflowError } from './overflow.js';
import { hasPage } from './pagination.js';
import type { PagePuzzle, PuzzleTexts } from './puzzle.js';
import { comfortableLimits, drawPuzzle, layOutPuzzle } from './puzzle-page.js';
import { neverFall } from './slots.js';
import { isSizeChosen } from './spec.js';
import { chapterPage, copyrightPage, titlePage } from './title-pages.js';

/** What a page holds, given its number. */
type Page = (number: number) => readonly PageGraphic[];

const BLANK_PAGE: Page = () => [];

export function tagline({ design, puzzles }: Book): string {
  return phrase(design.wording, design.largePrint ? 'largePrintCount' : 'puzzleCount', { count: puzzles.length });
}

function rulesOf({ puzzles }: Book): PlayRules {
  // Levels can be told apart only if every puzzle names one.
  const hasLevels = puzzles.every(({ level }) => level);
  const names = [...new Set(puzzles.map(({ level }) => (hasLevels ? level : undefined)))];
  return {
    levels: names.map((name) => ({
      name,
      directions: [
        ...new Set(puzzles.flatMap(({ level, directions }) => (!name || level === name ? directions : []))),
      ].sort(),
    })),
    isRising: names.length > 1 && neverFall(puzzles.map(({ source }) => source.settings.difficulty)),
    wrap: puzzles.some(({ source }) => source.settings.wrap),
    hasPhrases: puzzles.some(({ source }) => source.words.some((word) => /[\s\p{P}]/u.test(word.trim()))),
    mayCross: puzzles.some(({ source }) => source.settings.overlap !== false),
    hasBoldLists: puzzles.every(({ passage, source }) => showsEveryWord(passage, source.words.length)),
    hasClues: puzzles.some(({ source }) => source.clues.size > 0),
  };
}

function numbered({ design }: Book, graphics: readonly PageGraphic[]): Page {
  return (number) => [...graphics, ...footer(design, number)];
}

/** The page on which the answers start, if the reader can be sent to it. */
function answersPageNumber({ design, firstKeys }: Book): number | undefined {
  return design.omit.includes('page-numbers') ? undefined : firstKeys;
}

function frontMatter(book: Book): Page[] {
  const { design, imprint, emblem, contents, front, spec, volume } = book;
  const unlessOmitted = (name: Omission, page: Page): Page[] => (hasPage(design, name) ? [page] : []);
  return [
    ...unlessOmitted('title-page', () => titlePage(design, imprint, tagline(book), emblem)),
    ...unlessOmitted('copyright', () => copyrightPage(design, imprint, spec.isbns?.[volume - 1])),
    ...book.before.map((graphics) => numbered(book, graphics)),
    ...unlessOmitted('how-to-play', (page) =>
      numbered(book, howToPlay(design, rulesOf(book), answersPageNumber(book)))(page),
    ),
    ...(contents?.pages.map((_, page) => numbered(book, contentsPage(design, contents, page, front))) ?? []),
  ];
}

/** A book's footer points to the answer. A worksheet's must not, and carries the imprint in its place. */
function puzzleFooter(book: Book, { number, title }: PuzzleTexts, page: number): Graphic[] {
  const { design, imprint, keyPages } = book;
  const firstKeys = answersPageNumber(book);
  const { metrics, wording, worksheet, sizes, least } = design;
  const { title: name, subtitle, volume, author, copyright } = imprint;
  if (!worksheet && firstKeys === undefined) return footer(design, page);
  const answer = { page: (firstKeys ?? 0) + keyPages.findLastIndex(({ first }) => first < number) };
  const credits = [name === title ? '' : name, subtitle, volume, author, ...copyright].filter(Boolean).join(' · ');
  const room = { weight: 'regular', size: sizes.note, least, width: remarkWidth(design) } as const;
  for (const remark of worksheet
    ? [credits]
    : [phrase(wording, 'answerOn', answer), phrase(wording, 'answerOnShort', answer)]) {
    const block = fitHeading(metrics, remark, room, 1);
    if (block) return footer(design, page, remark, block.size);
  }
  const texts = say`${option('title')}, ${option('subtitle')}, ${option('author')} and ${option('copyright')} do not fit a worksheet's footer; shorten them`;
  throw new UsageError(
    worksheet ? texts : say`"answerOnShort" of ${option('wording')} does not fit the footer; shorten it`,
    { code: 'no-fit' },
  );
}

function puzzlePage(book: Book, puzzle: PagePuzzle): Page {
  const { design, spec } = book;
  const { settings } = puzzle.source;
  return (page) => {
    const layout =
      layOutPuzzle(design, puzzle, comfortableLimits(design, isSizeChosen(settings))) ?? layOutPuzzle(design, puzzle);
    if (!layout) throw overflowError(design, spec.keysPerPage ?? 1, puzzle, settings);
    return [...drawPuzzle(design, puzzle, layout), ...puzzleFooter(book, puzzle, page)];
  };
}

function answerPages({ design, keyPages, puzzles }: Book): Page[] {
  return keyPages.map(({ perPage, first }) => (page) => {
    const keys = puzzles.slice(first, first + perPage).map((puzzle) => {
      const layout = layOutKey(design, perPage, puzzle);
      if (!layout) throw overflowError(design, perPage, puzzle, puzzle.source.settings);
      return { puzzle, layout };
    });
    return [...drawKeys(design, perPage, keys), ...footer(design, page)];
  });
}

/** A page is drawn only when it is asked for, so a long book is never held whole. */
export type Pages = readonly (() => Drawing)[];

function drawn({ design }: Book, pages: readonly Page[]): Pages {
  return pages.map((page, index) => () => pageOf(design, index + 1, page(index + 1)));
}

export function interior(book: Book): Pages {
  const { design, entries, puzzles, front } = book;
  const pages = Array.from({ length: book.pages }, () => BLANK_PAGE);
  const put = (first: number, own: readonly Page[]): Page[] => pages.splice(first - 1, own.length, ...own);
  put(1, frontMatter(book));
  for (const { title, number, page } of entries) {
    const titles = (): string[] => puzzles.flatMap((puzzle) => (puzzle.chapter === title ? puzzle.title : []));
    put(front + page, [number ? puzzlePage(book, puzzles[number - 1]) : () => chapterPage(design, title, titles())]);
  }
  put(front + entries[entries.length - 1].page + 1, [
    ...(design.separateKeys ? [] : answerPages(book)),
    ...book.after.map((graphics) => numbered(book, graphics)),
  ]);
  return drawn(book, pages);
}

/** The keys as a file of their own. */
export function answerBook(book: Book): Pages {
  return drawn(book, answerPages(book));
}
