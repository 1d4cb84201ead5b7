// Books and worksheets in the maker, by the steps of the `book` command.

import { strToU8, zipSync } from 'fflate';
import { stringify } from 'yaml';
import { planBook } from '../../book/book.js';
import { drawCover } from '../../book/cover/cover.js';
import { answerBook, interior } from '../../book/interior.js';
import { keepsEveryGrid, type LockedPuzzle, lockText } from '../../book/lock.js';
import { bindVolume, coarsePictures, gridWarnings, type PrintedVolume, printVolume, toEnd } from '../../book/print.js';
import { type BookPlan, summarise } from '../../book/summary.js';
import { VOLUME_MARK } from '../../book/title-pages.js';
import { base64 } from '../../draw/bytes.js';
import type { Picture } from '../../draw/drawing.js';
import { paintSvg } from '../../draw/svg.js';
import { type Typeface, typefaceOf } from '../../draw/typeface.js';
import { loadBookThemes, lockedPuzzles, readParts, readPictures } from '../../inputs/book.js';
import { BOOK_OPTIONS } from '../../options/book.js';
import { bookSpec } from '../../options/book-spec.js';
import { flagName, readOptions } from '../../options/option.js';
import { plural } from '../../puzzle/phrasing.js';
import { activeLock, type Setting } from '../project.js';
import { bytesOf } from './files.js';
import type { Download, Draft, Made, OnProgress, Run } from './run.js';

interface Planned {
  readonly plan: BookPlan;
  readonly typeface: Typeface;
  readonly lists: readonly string[];
  readonly locked: readonly LockedPuzzle[];
  /** With the names of the files to write. */
  readonly settings: Readonly<Record<string, Setting | undefined>>;
}

/** By the bytes of each picture. */
const urls: WeakMap<Uint8Array, string> = new WeakMap();

async function planned(run: Run): Promise<Planned> {
  const { stem, files } = run;
  const given = await run.settings();
  const lock = activeLock(run.project);
  const isBook = run.project.kind === 'book';
  const each = given.volumes ? `${stem}-${VOLUME_MARK}` : stem;
  const settings = {
    ...given,
    worksheet: isBook ? undefined : true,
    out: `${each}.pdf`,
    cover: isBook ? `${each}-cover.pdf` : undefined,
    keys: given.keys || !isBook ? `${each}-answers.pdf` : undefined,
    lock: isBook || lock ? `${stem}.lock` : undefined,
  };
  const values = readOptions(BOOK_OPTIONS, settings, { values: 'text', exists: files.exists });
  const { parts, run: puzzleSettings } = await readParts(values, files);
  const lists = await run.writeLists(parts.wording, true);
  const themes = await loadBookThemes(lists, values, parts, files);
  const spec = bookSpec(values, { ...parts, pictures: await readPictures(themes, files) }, themes, files);
  const locked = lock ? lockedPuzzles(strToU8(lock.text), values, puzzleSettings, files.warn) : [];
  const typeface = typefaceOf(spec, files.assets);
  return { plan: planBook(themes, spec, typeface, files, locked), typeface, lists, locked, settings };
}

/** Of a series, only the first volume is shown. */
export async function draftPrinted(run: Run): Promise<Draft> {
  const { plan, typeface } = await planned(run);
  const { spec, volumes } = plan;
  const book = toEnd(bindVolume(spec, { number: 1, puzzles: volumes[0] }, typeface));
  const cover = spec.cover && drawCover(book);
  const facts = {
    pages: book.pages,
    hasSpineText: false,
    warnings: cover ? [...cover.warnings, ...coarsePictures(cover.graphics)] : [],
  };
  summarise(
    plan,
    volumes.map(() => facts),
    run.files,
  );
  // These matter least, and may be many.
  gridWarnings(book).forEach(run.files.warn);
  const before = cover ? 1 : 0;
  const pages = [
    ...(cover ? [() => cover] : []),
    ...interior(book),
    ...(spec.format.separateKeys ? answerBook(book) : []),
  ];
  const first = before + book.front + (book.entries.find(({ number }) => number)?.page ?? 1) - 1;
  const answers = before + (book.firstKeys ?? book.pages + 1) - 1;
  const pictures = new Map<string | undefined, Uint8Array>();
  for (const upload of run.files.used) pictures.set(upload.name, await bytesOf(upload));

  function urlOf({ file, encoding }: Picture): string {
    const bytes = pictures.get(file) as Uint8Array;
    const url = urls.get(bytes) ?? `data:image/${encoding === 'jpeg' ? 'jpeg' : 'png'};base64,${base64(bytes)}`;
    urls.set(bytes, url);
    return url;
  }

  const labelOf = (page: number): string =>
    page < before
      ? 'Cover'
      : page < before + book.pages
        ? `${cover ? 'Page' : 'Sheet'} ${page - before + 1} of ${book.pages}`
        : `Answers, page ${page - before - book.pages + 1}`;
  const size = `${plural(book.puzzles.length, cover ? 'puzzle' : 'sheet')} on ${plural(book.pages, 'page')}`;
  return {
    summary: volumes.length > 1 ? `${volumes.length} volumes. The first has ${size}` : size,
    first,
    marks: [...(cover ? [['Cover', 0] as const] : []), ['Puzzle', first], ['Answers', answers]],
    pages: pages.length,
    labelOf,
    show: async (page) => paintSvg(pages[page](), typeface, labelOf(page), urlOf),
  };
}

/** The lists, the settings, the lock and every file that they name. */
async function partsOf(
  { files, stem }: Run,
  { lists, settings }: Planned,
  locks: readonly Download[],
): Promise<Download[]> {
  const named = Object.entries({ lists, ...settings }).map(([name, value]) => [flagName(name), value]);
  const yaml = `# To make this again: wordsearch book --config ${stem}.yaml\n${stringify(Object.fromEntries(named))}`;
  const parts: Download[] = [{ name: `${stem}.yaml`, label: 'Settings', content: yaml }, ...locks];
  for (const upload of files.used)
    parts.push({
      name: upload.name,
      label: lists.includes(upload.name) ? 'Words' : '',
      content: await bytesOf(upload),
    });
  const zip = zipSync(
    Object.fromEntries(
      parts.map(({ name, content }) => [name, typeof content === 'string' ? strToU8(content) : content]),
    ),
  );
  return [
    { name: `${stem}-project.zip`, label: 'Project', content: zip },
    ...parts.filter(({ label }) => label).map((part) => ({ ...part, isPart: true })),
  ];
}

export async function makePrinted(run: Run, onProgress: OnProgress): Promise<Made> {
  const ready = await planned(run);
  const { plan, typeface, settings, locked } = ready;
  const printed: PrintedVolume[] = [];
  // Each puzzle is a grid and then a page. The other pages are few.
  const total = 2 * plan.volumes.flat().length;
  let done = 0;
  for (const [index, puzzles] of plan.volumes.entries()) {
    const work = printVolume(plan.spec, { number: index + 1, puzzles }, typeface);
    const end = done + 2 * puzzles.length;
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) {
        printed.push(step.value);
        break;
      }
      if (done < end) onProgress(++done, total);
    }
  }
  summarise(plan, printed, run.files);
  const pdfs = printed.flatMap(({ interior, cover, keys }, index) => {
    const volume = printed.length > 1 ? ` ${index + 1}` : '';
    const pdf = (label: string, name: Setting | undefined, content?: Uint8Array): Download[] =>
      content ? [{ label: label + volume, name: String(name).replace(VOLUME_MARK, String(index + 1)), content }] : [];
    return [
      ...pdf(cover ? 'Book' : 'Worksheet', settings.out, interior),
      ...pdf('Cover', settings.cover, cover),
      ...pdf('Answers', settings.keys, keys),
    ];
  });
  const lock = settings.lock ? lockText(printed.flatMap((volume) => volume.lock)) : undefined;
  const old = activeLock(run.project);
  const losesGrids = old && !keepsEveryGrid(locked, plan.volumes.flat());
  const locks = [
    ...(lock ? [{ name: String(settings.lock), label: 'Lock', content: lock }] : []),
    ...(losesGrids ? [{ name: `${settings.lock}.1`, label: 'The lock as it was', content: old.text }] : []),
  ];
  return { downloads: [...pdfs, ...(await partsOf(run, ready, locks))], lock };
}
