// Ordering, comparing and grouping names, and keeping namesakes apart.

export function inNameOrder(a: { readonly name: string }, b: { readonly name: string }): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true });
}

/** The first of `wanted`, `numbered(2)`, `numbered(3)` and so on that is not taken. It takes that one. */
export function claimName(
  taken: Set<string>,
  wanted: string,
  numbered: (count: number) => string = (count) => `${wanted} (${count})`,
  ignoresCase: boolean = false,
): string {
  const key = (name: string): string => (ignoresCase ? name.toLowerCase() : name);
  let name = wanted;
  for (let count = 2; taken.has(key(name)); count++) name = numbered(count);
  taken.add(key(name));
  return name;
}

/** What all the names start with, up to and including a separator. */
export function sharedStart(names: readonly string[], separator: string): string {
  let start = names[0] ?? '';
  for (const name of names) while (!name.startsWith(start)) start = start.slice(0, -1);
  return start.slice(0, start.lastIndexOf(separator) + 1);
}

/** Items by each of their keys, in the order in which they came. */
export function indexBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => readonly Key[]): Map<Key, T[]> {
  const index = new Map<Key, T[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) index.get(key)?.push(item) ?? index.set(key, [item]);
  return index;
}
