// The maker's engine, which runs on a worker. The page calls these functions by message, and draws nothing itself.

import type { Assets } from '../../draw/assets.js';
import { problemOf } from '../../puzzle/errors.js';
import { isPrinted, type Project, type Upload } from '../project.js';
import { offersFor, readSources } from './cards.js';
import { controlsFor } from './controls.js';
import { draftDrawn, makeDrawn } from './drawn.js';
import { ProjectFiles } from './files.js';
import { type Intake, sortFiles } from './intake.js';
import { draftPrinted, makePrinted } from './printed.js';
import { type Draft, type Made, type Outcome, Run } from './run.js';

export interface Preview extends Pick<Draft, 'summary' | 'marks' | 'pages'> {
  readonly page: number;
  readonly label: string;
  readonly content: string;
}

export type Reply = { readonly progress: number } | { readonly result: unknown };

let assets: Assets;
/** The last project that was previewed, so that turning its pages is quick. */
let last: { revision: number; run: Run; draft: Promise<Draft> } | undefined;

const CALLS = {
  start(files: Record<string, Uint8Array>): void {
    assets = (name) => files[name];
  },
  controls: controlsFor,
  read: readSources,
  offers: offersFor,
  async sort(dropped: readonly Upload[], hasWords: boolean): Promise<Outcome<Intake>> {
    const files = new ProjectFiles([], assets);
    try {
      return { result: await sortFiles(dropped, hasWords, files), warnings: files.warnings, problems: [] };
    } catch (error) {
      return { warnings: [], problems: [problemOf(error)] };
    }
  },
  /** `revision` changes whenever the project does. Without `wanted`, the page is the first puzzle's. */
  preview(project: Project, revision: number, wanted?: number): Promise<Outcome<Preview>> {
    if (last?.revision !== revision) {
      const run = new Run(project, assets);
      last = { revision, run, draft: isPrinted(project.kind) ? draftPrinted(run) : draftDrawn(run) };
    }
    const { run, draft } = last;
    return run.outcomeOf(async () => {
      const { summary, marks, pages, first, labelOf, show } = await draft;
      const page = Math.min(wanted ?? first, pages - 1);
      return { summary, marks, pages, page, label: labelOf(page), content: await show(page) };
    });
  },
  make(project: Project): Promise<Outcome<Made>> {
    const run = new Run(project, assets);
    const onProgress = (done: number, total: number): void => postMessage({ progress: done / total } satisfies Reply);
    return run.outcomeOf(() => (isPrinted(project.kind) ? makePrinted : makeDrawn)(run, onProgress));
  },
};

export type Calls = typeof CALLS;

addEventListener('message', async ({ data: [name, ...args] }: MessageEvent<[keyof Calls, ...unknown[]]>) => {
  try {
    postMessage({ result: await Reflect.apply(CALLS[name], undefined, args) } satisfies Reply);
  } catch (error) {
    reportError(error);
  }
});
