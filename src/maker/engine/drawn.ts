// Pictures and playable pages in the maker, by the steps of the `generate` command.

import { strToU8, zipSync } from 'fflate';
import { withKey } from '../../draw/captions.js';
import { INDEX_FILE, indexPage, linkedPage, offlineWorker, WORKER_FILE } from '../../draw/play/site.js';
import { type PictureSettings, rendererFor } from '../../draw/render.js';
import type { Wording } from '../../draw/wording/phrase.js';
import { readFont } from '../../inputs/fonts.js';
import { loadLists, puzzleMaker } from '../../inputs/lists.js';
import { readSettings } from '../../inputs/puzzle-settings.js';
import { readWording } from '../../inputs/wording.js';
import { GENERATE_OPTIONS } from '../../options/generate.js';
import { readSpelling } from '../../options/matching.js';
import { badOption, readOptions } from '../../options/option.js';
import { InputError } from '../../puzzle/errors.js';
import { slugOf } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import type { Download, Draft, Made, OnProgress, Run } from './run.js';

type Use = 'puzzle' | 'key';

interface Puzzles {
  readonly count: number;
  readonly wording: Wording;
  /** Without an ending. No two are the same. */
  nameOf(index: number): string;
  render(index: number, format: PictureSettings['format'], use: Use): Promise<string | Uint8Array>;
}

/** They are all held in memory until they are downloaded. */
const MOST_PUZZLES = 1000;

async function puzzlesOf(run: Run): Promise<Puzzles> {
  const { files } = run;
  const format = run.project.kind === 'page' ? 'html' : 'png';
  const given = readOptions(
    GENERATE_OPTIONS,
    { ...(await run.settings()), format },
    { values: 'text', exists: files.exists },
  );
  const { wording, language } = await readWording(given, files);
  const values = { ...given, language };
  const { list, bare, pick, seed = '' } = values;
  const settings = await readSettings(values, files);
  const style = { list, case: values.case, bare, wording, font: await readFont(values.font, files) };
  const { lists, failed } = await loadLists(await run.writeLists(wording, false), values, settings, files);
  if (failed > 0) throw new InputError('a list could not be used');
  const count = values.count ?? lists.length;
  if (count > MOST_PUZZLES) throw badOption('count', `may be ${MOST_PUZZLES} at most here; lower it`);
  if (count < lists.length)
    files.warn(say`${plural(lists.length - count, 'theme')} left unused; raise ${option('count')}`);
  const puzzleAt = puzzleMaker({ ...settings, lists, dealing: { count, pick, seed, ...readSpelling(values) } });
  let last: (ReturnType<typeof puzzleAt> & { index: number }) | undefined;
  return {
    count,
    wording,
    nameOf(index): string {
      const number = count > 1 ? `${String(index + 1).padStart(String(count).length, '0')}-` : '';
      return number + slugOf(lists[index % lists.length].theme.title);
    },
    async render(index, format, use): Promise<string | Uint8Array> {
      if (last?.index !== index) {
        last = { ...puzzleAt(index), index };
        last.warnings.forEach(files.warn);
      }
      const render = await rendererFor({ ...style, format }, files.assets);
      return render(withKey({ ...last.puzzle, title: last.theme.title }, last.places), use);
    },
  };
}

export async function draftDrawn(run: Run): Promise<Draft> {
  const { count, render } = await puzzlesOf(run);
  const isPage = run.project.kind === 'page';
  return {
    summary: plural(count, isPage ? 'page to play' : 'picture', isPage ? 'pages to play' : 'pictures'),
    first: 0,
    marks: isPage
      ? []
      : [
          ['Puzzle', 0],
          ['Answers', count],
        ],
    pages: isPage ? count : 2 * count,
    labelOf: (page) => `${page < count ? 'Puzzle' : 'Answers'} ${(page % count) + 1} of ${count}`,
    show: async (page) => String(await render(page % count, isPage ? 'html' : 'svg', page < count ? 'puzzle' : 'key')),
  };
}

function zipped(name: string, label: string, downloads: readonly Omit<Download, 'label'>[]): Download {
  const entries = downloads.map(({ name, content }) => [
    name,
    typeof content === 'string' ? strToU8(content) : [content, { level: 0 }],
  ]);
  return { name, label, content: zipSync(Object.fromEntries(entries)) };
}

export async function makeDrawn(run: Run, onProgress: OnProgress): Promise<Made> {
  const { count, wording, nameOf, render } = await puzzlesOf(run);
  const { assets } = run.files;
  const isPage = run.project.kind === 'page';
  const outputs = isPage
    ? ([['Page', '.html', 'html', 'puzzle']] as const)
    : ([
        ['Picture', '.png', 'png', 'puzzle'],
        ['Answers', '-key.png', 'png', 'key'],
        ['Picture as SVG', '.svg', 'svg', 'puzzle'],
        ['Answers as SVG', '-key.svg', 'svg', 'key'],
      ] as const);
  const downloads: Download[] = [];
  for (let index = 0; index < count; index++) {
    for (const [label, ending, format, use] of outputs)
      downloads.push({ label, name: nameOf(index) + ending, content: await render(index, format, use) });
    onProgress(index + 1, count);
  }
  if (count === 1) return { downloads };
  if (!isPage) return { downloads: [zipped(`${run.stem}.zip`, 'Pictures and answers', downloads)] };
  const pages = downloads.map(({ name, content }) => ({ path: [name], head: String(content) }));
  const site = [
    ...pages.map((page) => ({ name: page.path[0], content: linkedPage(page.head, page, true) })),
    { name: INDEX_FILE, content: indexPage(pages, wording, assets) },
    { name: WORKER_FILE, content: offlineWorker(assets) },
  ];
  return { downloads: [zipped(`${run.stem}.zip`, 'Pages and their index', site)] };
}
