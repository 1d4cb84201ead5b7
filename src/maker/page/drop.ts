// Files that are dropped on the page or chosen, and what they do to the project.

import type { Outcome } from '../engine/run.js';
import { isBlank, type Project, type Upload } from '../project.js';
import { ask, button, element, make } from './dom.js';
import type { Engine } from './engine.js';
import { newProject, type Store, uploadOf } from './store.js';

/** A browser lists a folder in batches, and ends with an empty one. */
async function uploadsIn(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [await uploadOf(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const uploads: Upload[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return uploads;
    for (const inner of batch) if (!inner.name.startsWith('.')) uploads.push(...(await uploadsIn(inner)));
  }
}

/** A button that opens the browser's dialog. */
export function fileButton(
  text: string,
  label: string,
  multiple: boolean,
  take: (uploads: Upload[]) => void,
): HTMLElement {
  const input = make('input', { type: 'file', multiple, hidden: true });
  input.onchange = async () => {
    const uploads = await Promise.all(Array.from(input.files ?? [], (file) => uploadOf(file)));
    input.value = '';
    if (uploads.length > 0) take(uploads);
  };
  const opener = Object.assign(
    button(text, () => input.click()),
    { ariaLabel: label },
  );
  return make('span', {}, opener, input);
}

export function hasWords({ sources }: Project): boolean {
  return !sources.every(isBlank);
}

/** Gives the function that takes files in. `report` is told what the user should know of them. */
export function acceptFiles(
  store: Store,
  engine: Engine,
  report: (outcome: Outcome<unknown>) => void,
): (dropped: readonly Upload[]) => Promise<void> {
  async function take(dropped: readonly Upload[]): Promise<void> {
    const outcome = await engine.call('sort', dropped, hasWords(store.project));
    report(outcome);
    if (!outcome.result) return;
    const {
      lists,
      attachments,
      settings,
      lock,
      font,
      kind = store.project.kind,
      seed = store.project.seed,
    } = outcome.result;
    const { project } = store;
    const isWhole = settings !== undefined && lists.length > 0;
    const names = new Set([...lists, ...attachments].map(({ name }) => name));
    const replaced = [
      ...(isWhole && hasWords(project) ? ['your words'] : []),
      ...[...project.sources.slice(1), ...project.attachments].flatMap(({ name }) =>
        names.has(name) && !isWhole ? name : [],
      ),
      ...(settings && Object.keys(project.settings).length > 0 ? ['your settings'] : []),
      ...(project.lock && (lock || isWhole) ? ['the locked grids'] : []),
    ];
    if (
      replaced.length > 0 &&
      !(await ask(`This replaces ${new Intl.ListFormat('en-GB').format(replaced)}.`, 'Replace'))
    )
      return;
    const [typed, ...files] = isWhole ? newProject().sources : project.sources;
    const added = lists.map((list) => ({
      ...list,
      corrections: files.find(({ name }) => name === list.name)?.corrections ?? {},
    }));
    const renewed = files.map((source) => added.find(({ name }) => name === source.name) ?? source);
    store.change(
      {
        ...(isWhole ? { attachments } : store.attach(attachments)),
        sources: [typed, ...new Set([...renewed, ...added])],
        settings: settings ?? { ...(font && { font }), ...project.settings },
        lock: lock ?? (isWhole ? undefined : project.lock),
        kind,
        seed,
      },
      true,
    );
  }

  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element('dropping').hidden = false;
  });
  element('dropping').addEventListener('dragleave', () => element('dropping').toggleAttribute('hidden', true));
  addEventListener('drop', async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element('dropping').hidden = true;
    // The items are gone after the first await.
    const items = Array.from(
      event.dataTransfer?.items ?? [],
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    ).flat();
    const uploads = await Promise.all(items.map((item) => (item instanceof File ? uploadOf(item) : uploadsIn(item))));
    await take(uploads.flat());
  });
  element('choose').replaceWith(fileButton('Choose files', 'Choose files', true, take));
  return take;
}
