// The maker's page: it joins the project to the parts that show it. build.mjs bundles it into one HTML file.

import type { Outcome } from '../engine/run.js';
import { activeLock, type Kind, type Project } from '../project.js';
import { ask, element, make } from './dom.js';
import { acceptFiles, hasWords } from './drop.js';
import { Engine, PACKED, Stopped } from './engine.js';
import { notices, type Pointers, problemText } from './messages.js';
import { Downloads, linkTo, PreviewPane } from './output.js';
import { Settings } from './settings.js';
import { newProject, randomName, Store } from './store.js';
import { withTyped } from './typed.js';
import { Words } from './words.js';

const SAMPLE_WORDS = 'rabbit\nhamster\ngoldfish\nparrot\nkitten\npuppy\ntortoise\npony\nguinea pig\nbudgie\n';
const SAMPLE_BOOK = 'garden-year.csv';
const FONT_WEIGHTS = { Regular: '400', Semibold: '600', Black: '900' } as const;
/** A preview that is out of date is given this long to end by itself. Stopping it costs a new worker. */
const PATIENCE_MS = 1500;

const typed = element<HTMLTextAreaElement>('typed');
const kinds = Array.from(document.querySelectorAll<HTMLInputElement>('[name=kind]'));
const store: Store = new Store(() => element('unsaved').removeAttribute('hidden'));
/** The preview's engine may be stopped at any time, so dropped files and questions have another. */
const engine: Engine = new Engine();
const reader: Engine = new Engine();
const settings: Settings = new Settings(store);
const words: Words = new Words(store, reader);
const pane: PreviewPane = new PreviewPane(refresh);
/** What the last download had to say that a preview cannot know, such as that a picture is blurred. */
let ofDownload: Outcome<unknown> | undefined;
const downloads: Downloads = new Downloads(store, (outcome) => {
  ofDownload = outcome;
  refresh();
});

/** The parts of the page that the project has moved on from. */
const stale = { controls: true, words: true, preview: true };
/** When the present round of work began, if there is one. */
let busySince: number | undefined;

function pointers(): Pointers {
  const another = { labelOf: () => 'Another grid', go: () => element('another').focus() };
  return new Map([...settings.pointers(), ['fresh', another]]);
}

function report(where: string, { problems, warnings }: Outcome<unknown>): void {
  const said = [
    ['problems', notices(problems.map(problemText), pointers(), 'problem')],
    ['warnings', notices(warnings, pointers(), 'warning')],
  ] as const;
  for (const [name, nodes] of said) {
    const box = element(`${where}-${name}`);
    // A screen reader would read the same words again.
    if (box.textContent !== nodes.map(({ textContent }) => textContent).join('')) box.replaceChildren(...nodes);
  }
}

async function catchUp(): Promise<void> {
  const { project, revision } = store;
  if (stale.controls) {
    const controls = await reader.call('controls', project.kind);
    settings.build(controls);
    stale.controls = project.kind !== store.project.kind;
  }
  const afresh = stale.words;
  stale.words = false;
  await words.show(afresh);
  const isEmpty = !hasWords(project);
  const outcome = isEmpty
    ? { warnings: [], problems: [] }
    : await engine.call('preview', project, revision, pane.wanted);
  const problems = [...outcome.problems, ...(ofDownload?.problems ?? [])];
  report('output', { problems, warnings: [...outcome.warnings, ...(ofDownload?.warnings ?? [])] });
  settings.markInvalid(problems.map(({ values }) => String(values.option)));
  pane.show(outcome.result, project.kind, isEmpty);
}

/** Brings the page up to date. Changes that come meanwhile are all taken in the next round. */
async function refresh(): Promise<void> {
  stale.preview = true;
  if (busySince !== undefined) {
    const round = busySince;
    setTimeout(() => busySince === round && engine.stop(), round + PATIENCE_MS - performance.now());
    return;
  }
  element('sheet').ariaBusy = 'true';
  try {
    while (stale.preview) {
      stale.preview = false;
      busySince = performance.now();
      await catchUp().catch((error) => {
        if (!(error instanceof Stopped)) throw error;
      });
    }
  } finally {
    busySince = undefined;
    element('sheet').ariaBusy = 'false';
  }
}

function onChange(before: Project | undefined, isReplaced: boolean): void {
  const { kind, sources } = store.project;
  if (kind !== before?.kind) {
    stale.controls = true;
    pane.wanted = undefined;
  }
  stale.words ||= isReplaced;
  if (isReplaced) typed.value = String(sources[0].content);
  for (const input of kinds) input.checked = input.value === kind;
  element('sample').hidden = hasWords(store.project);
  element('locked').hidden = !activeLock(store.project);
  settings.show(isReplaced);
  ofDownload = undefined;
  downloads.clear();
  refresh();
}

function showFault(fault: unknown): void {
  if (fault instanceof Stopped) return;
  const text = `Something went wrong in the maker (${fault instanceof Error ? fault.message : fault}). Reload the page: your work is kept.`;
  element('output-problems').replaceChildren(make('p', { className: 'problem' }, text));
}

const take = acceptFiles(store, reader, (outcome) => report('dropped', outcome));
for (const [style, weight] of Object.entries(FONT_WEIGHTS))
  document.fonts.add(new FontFace('Source Sans 3', PACKED[`fonts/SourceSans3-${style}.ttf`], { weight }));
element('licences').replaceWith(linkTo({ name: 'licences.txt', label: 'Licences', content: PACKED['LICENSES.txt'] }));
addEventListener('unhandledrejection', ({ reason }) => showFault(reason));
for (const input of kinds) input.onchange = () => store.change({ kind: input.value as Kind });
typed.oninput = () => store.change(withTyped(store.project, typed.value));
element('sample').onclick = () => {
  typed.focus();
  if (store.project.kind !== 'book') store.change(withTyped(store.project, SAMPLE_WORDS), true);
  else take([{ id: randomName(), name: SAMPLE_BOOK, content: new Blob([PACKED[SAMPLE_BOOK]]) }]);
};
element('another').onclick = async () => {
  const isLocked = activeLock(store.project) !== undefined;
  const question =
    'The grids are locked, so that a reprint is the same. Replace them all? Only a project that you downloaded brings them back.';
  if (isLocked && !(await ask(question, 'Replace the grids'))) return;
  store.change({ seed: randomName(), ...(isLocked && { lock: undefined }) });
};
element('clear').onclick = async () => {
  if (!(await ask('Clear your words, files and settings, and start again?', 'Clear everything'))) return;
  report('dropped', { warnings: [], problems: [] });
  store.change({ ...newProject(), lock: undefined, shelved: undefined }, true);
};
store.listen(onChange);
store.open().then(() => element('work').removeAttribute('inert'));
