// What becomes of corrections, and of the chosen way of reading, when the typed list is edited or replaced.

import { type Project, type Source, withWordRetyped } from '../project.js';
import { newProject, randomName } from './store.js';

/** Whether at least half of the shorter text's words are in the other. */
function areAlike(a: Source['content'], b: string): boolean {
  const [fewer, more] = [a, b]
    .map(
      (text) =>
        new Set(
          String(text)
            .toLowerCase()
            .match(/[\p{L}\p{N}]+/gu),
        ),
    )
    .sort((one, other) => one.size - other.size);
  return fewer.size > 0 && 2 * [...fewer].filter((word) => more.has(word)).length >= fewer.size;
}

/** The one line that differs, as it was and as it is. */
function retypedLine(before: string, after: string): [string, string] | undefined {
  const [old, lines] = [before, after].map((text) => text.split('\n').map((line) => line.trim()));
  const changed = old.flatMap((line, index) => (line === lines[index] ? [] : index));
  return old.length === lines.length && changed.length === 1 ? [old[changed[0]], lines[changed[0]]] : undefined;
}

export function withTyped({ sources: [own, ...files], shelved }: Project, content: string): Partial<Project> {
  const typed = (source: Source): Source[] => [{ ...source, id: randomName(), content }, ...files];
  const line = retypedLine(String(own.content), content);
  if (line?.every(Boolean))
    return { sources: typed({ ...own, corrections: withWordRetyped(own.corrections, ...line) }) };
  if (areAlike(own.content, content)) return { sources: typed(own) };
  const isWorkedOn = Object.keys(own.corrections).length > 0 || (own.column ?? own.titleLine) !== undefined;
  const next = shelved && areAlike(shelved.content, content) ? shelved : newProject().sources[0];
  return { sources: typed(next), shelved: isWorkedOn ? own : shelved };
}
