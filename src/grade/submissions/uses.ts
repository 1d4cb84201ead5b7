// Which of the files and folders that lie side by side need one another. Only loose sources are read.
import { extname } from 'node:path';
import { stemOf } from '../../batch/paths.js';
import { LANGUAGES } from '../../programs/languages.js';
import { namesIn } from '../../programs/program.js';
import { MOST_SCANNED_BYTES } from '../../programs/recognise.js';
import type { Item } from './entries.js';

export interface Dependencies {
  /** Whether a program could start here. */
  readonly starts: boolean;
  /** The items that it imports, includes, or takes a definition from. */
  readonly uses: readonly Item[];
  /** The items whose names it holds in quotation marks, as it does a file that it opens. */
  readonly opens: readonly Item[];
}

/** Each gives names in its first group. */
const IMPORTS = [
  /^[ \t]*(?:pub )?(?:from|import|mod)[ \t]+\.?([\p{L}\p{N}_., ]{1,200}?)(?= import\b|[ \t]{0,40}(?:;|$))/gmu,
  /^[ \t]*from[ \t]+\.[ \t]+import[ \t]+(.+)/gm,
  /(?:#[ \t]*include|\brequire_relative)[ \t(]*["'](?:\.\/)?([^"'/\n]+)/g,
  /\b(?:require|import|from|source|load)[\s(]{0,8}["']\.\/([^"'/\n]+)/g,
];
/** A student's file may be called `time.py` without anyone's `import time` meaning it. */
const STANDARD =
  /^(?:sys|os|re|io|math|time|random|string|json|csv|copy|signal|socket|select|array|queue|resource|java)$/;
const DEFINITION =
  /\b(?:class|interface|enum|record|struct|object|trait|fun|func|def)\s+(\w+)|^\w[\w \t*&:<>]{0,80}?\b(\w+)\([^(){};]{0,400}\)\s{0,8}\{/gm;
/** Languages in which a file uses another's definitions without importing it. */
const SHARES_NAMES = /\.(?:java|kt|scala|cs|go|c|cc|cpp|cxx)$/i;
const PRINTS = /print|write|puts|putchar|cout|console|stdout/i;
const QUOTED = /(?<=["'](?:\.\/)?)[^"'/\n]{1,100}(?=["'/])/g;

async function sourceOf({ name, entries: [{ size, read }] }: Item): Promise<{ code: string; starts: boolean }> {
  const bytes = size <= MOST_SCANNED_BYTES ? await read?.().catch(() => undefined) : undefined;
  if (!bytes) return { code: '', starts: true };
  const language = LANGUAGES.find(({ extension }) => extension.test(name));
  if (!language)
    return { code: String(bytes), starts: !SHARES_NAMES.test(name) || /\b(?:main|App)\b/i.test(String(bytes)) };
  const text = language.textOf?.({ path: name, bytes }) ?? String(bytes);
  const code = text.replace(language.commentsAndStrings, (_, literal) => literal ?? ' ');
  const starts = language.starts([{ path: name, bytes, code }]).length > 0;
  return { code, starts: starts && (SHARES_NAMES.test(name) || PRINTS.test(code)) };
}

function importsIn(code: string): string[] {
  const lists = IMPORTS.flatMap((pattern) => Array.from(code.matchAll(pattern), ([, names]) => names));
  const names = lists.flatMap((list) => list.split(',')).map((name) => name.trim().split(' as ')[0]);
  return names.flatMap((name) => [name, name.split('.')[0]]).filter((name) => !STANDARD.test(name));
}

function definitionsIn(code: string): Set<string> {
  return new Set(Array.from(code.matchAll(DEFINITION), ([, type, method]) => type ?? method));
}

export async function dependenciesOf(
  sources: readonly Item[],
  items: readonly Item[],
): Promise<Map<Item, Dependencies>> {
  const named = new Map(items.map((item) => [item.name, item]));
  const read = [];
  for (const item of sources) {
    const source = await sourceOf(item);
    read.push({ item, ...source, defined: definitionsIn(SHARES_NAMES.test(item.name) ? source.code : '') });
  }
  // Where every student has a `class Grid`, only a file that is no program, or is named after the class, can lend it.
  const lenders = new Map<string, Item>();
  for (const { item, starts, defined } of read)
    for (const name of defined)
      if (name !== 'main' && (!starts || name === stemOf(item.name))) lenders.set(name + extname(item.name), item);

  return new Map(
    read.map(({ item, code, starts, defined }) => {
      const ending = extname(item.name);
      const imported = importsIn(code).map((name) => named.get(name + ending) ?? named.get(name));
      const words = SHARES_NAMES.test(item.name)
        ? [...namesIn(code.replace(/"(?:\\.|[^"\\\n])*"/g, '').replaceAll('-', ' '))]
        : [];
      const borrowed = words.map((word) => (defined.has(word) ? undefined : lenders.get(word + ending)));
      const others = (found: (Item | undefined)[]): Item[] =>
        [...new Set(found)].flatMap((one) => (one && one !== item ? one : []));
      const uses = others([...imported, ...borrowed]);
      return [
        item,
        {
          starts: starts || (uses.length > 0 && !SHARES_NAMES.test(item.name)),
          uses,
          opens: others((code.match(QUOTED) ?? []).map((name) => named.get(name))),
        },
      ];
    }),
  );
}
