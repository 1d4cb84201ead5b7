// Whether the things in a folder, which no platform has named, are a class or one student's work.
//
// 1. Answer files alone are one student's.
// 2. Otherwise the programs are counted: each folder, archive or source that could be one. Tests, documents, folders
//    such as `lib`, and whatever another file imports, includes or takes a class from do not count.
// 3. One program with its parts, a project file or its notes is one student's. Several are a class, even if one is
//    `main.py`, but are refused if they are laid out like one project.

import { extname } from 'node:path';
import { stemOf } from '../../batch/paths.js';
import { isCalledMain, TEST_FILE } from '../../programs/choose.js';
import { DOCUMENT, fileList } from '../../programs/files.js';
import { LANGUAGES } from '../../programs/languages.js';
import { namesIn, withoutComments } from '../../programs/program.js';
import { MOST_SCANNED_BYTES } from '../../programs/recognise.js';
import { InputError } from '../../puzzle/errors.js';
import { answerFinder } from '../answer-files.js';
import type { DownloadItem } from './entries.js';
import type { SplitOptions } from './submission.js';

interface Dependencies {
  /** Whether a program could start here. */
  readonly starts: boolean;
  /** The items that it imports, includes, or takes a definition from. */
  readonly uses: readonly DownloadItem[];
  /** The items whose names it holds in quotation marks, as it does a file that it opens. */
  readonly opens: readonly DownloadItem[];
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

async function codeOf({ name, entries: [{ size, read }] }: DownloadItem): Promise<{ code: string; starts: boolean }> {
  const bytes = size <= MOST_SCANNED_BYTES ? await read?.().catch(() => undefined) : undefined;
  if (!bytes) return { code: '', starts: true };
  const language = LANGUAGES.find(({ extension }) => extension.test(name));
  if (!language)
    return { code: String(bytes), starts: !SHARES_NAMES.test(name) || /\b(?:main|App)\b/i.test(String(bytes)) };
  const text = language.textOf?.({ path: name, bytes }) ?? String(bytes);
  const code = withoutComments(text, language);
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

/** Which of the items each source needs. Only loose sources are read, not those inside folders or archives. */
export async function dependenciesOf(
  sources: readonly DownloadItem[],
  items: readonly DownloadItem[],
): Promise<Map<DownloadItem, Dependencies>> {
  const named = new Map(items.map((item) => [item.name, item]));
  const read = [];
  for (const item of sources) {
    const source = await codeOf(item);
    read.push({ item, ...source, defined: definitionsIn(SHARES_NAMES.test(item.name) ? source.code : '') });
  }
  // Every student may have a `class Grid`. So a file is taken to provide a class to others only if it has no main
  // function, or is named after the class.
  const lenders = new Map<string, DownloadItem>();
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
      const others = (found: (DownloadItem | undefined)[]): DownloadItem[] =>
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

export interface FolderLayout {
  readonly isClass: boolean;
  /** In a class, the loose sources that need something which lies beside them. */
  readonly needs?: ReadonlyMap<DownloadItem, readonly DownloadItem[]>;
}

const PROJECT_FILE =
  /^(?:makefile|CMakeLists\.txt|Cargo\.toml|go\.mod|pom\.xml|package\.json|pyproject\.toml|build\.(?:gradle(?:\.kts)?|sbt|xml)|.+\.(?:csproj|sln|iml))$/i;
const PROJECT_FOLDER =
  /^(?:src|include|lib|tests?|data|docs?|examples?|bin|obj|build|out|target|gradle|node_modules)$/i;
const SUPPORT_FILE =
  /\.(?:h|hpp|o|class|dat|lock|sum|toml|ya?ml|xml|cfg|ini|gradle|properties)$|^(?:gradlew|__init__)\b/i;
const NAMED_FOR_TASK = /^(?:word[ _-]?search|solver?|solution)\.\w+$/i;

function areAnswers(items: readonly DownloadItem[], testNames: readonly string[]): boolean {
  const paths = items.flatMap(({ entries }) => entries.filter(({ read }) => read).map(({ path }) => path));
  const answers = new Set(testNames.map(answerFinder(paths)));
  return paths.length > 0 && paths.every((_, index) => answers.has(index));
}

export function isSupport({ name, isFolder }: DownloadItem): boolean {
  return isFolder
    ? PROJECT_FOLDER.test(name)
    : [DOCUMENT, PROJECT_FILE, SUPPORT_FILE, TEST_FILE].some((kind) => kind.test(name));
}

function isMain({ name }: DownloadItem): boolean {
  return name.includes('.') && isCalledMain({ path: name });
}

function itemList(items: readonly DownloadItem[]): string {
  return fileList(items.map(({ name }) => ({ path: name })));
}

/** `isWrapped` says that the items are in an archive's only folder. Throws an `InputError` if it could be either. */
export async function layoutOf(
  items: readonly DownloadItem[],
  { testNames, isSource }: SplitOptions,
  isWrapped: boolean,
): Promise<FolderLayout> {
  if (items.length === 0) return { isClass: true };
  const loose = items.filter(({ isFolder }) => !isFolder);
  if (loose.length === items.length && areAnswers(items, testNames)) return { isClass: false };

  const dependencies = await dependenciesOf(
    loose.filter(({ name }) => isSource(name)),
    items,
  );
  const needs = new Map([...dependencies].flatMap(([item, { uses }]) => (uses.length > 0 ? [[item, uses]] : [])));
  const used = new Set([...needs.values()].flat());
  const programs = items.filter(
    (item) => !isSupport(item) && !used.has(item) && (dependencies.get(item)?.starts ?? true),
  );
  const holds = (pattern: RegExp): boolean => loose.some(({ name }) => pattern.test(name));
  const hasSrc = items.some(({ name, isFolder }) => isFolder && name === 'src');
  const signs = 2 * used.size + (hasSrc ? 2 : 0) + (holds(PROJECT_FILE) ? 1 : 0);

  if (programs.length <= 1) {
    const hasOwnFiles =
      loose.some(isMain) ||
      (holds(NAMED_FOR_TASK) && holds(/^readme\b/i)) ||
      [...dependencies.values()].some(({ opens }) => opens.some(isSupport));
    const isStudents = programs.some((item) => !dependencies.has(item));
    return { isClass: signs === 0 && (items.length === 1 || isStudents || !hasOwnFiles) };
  }
  const mains = programs.filter(isMain);
  if (mains.length === 1 && programs.every((item) => needs.has(item))) return { isClass: false };
  const mayBeDraft =
    isWrapped && mains.length === 1 && programs.length === 2 && programs.every((item) => dependencies.has(item));
  if (signs < programs.length && !mayBeDraft) return { isClass: true, needs };
  throw new InputError(
    `this could be a class or one student's work: ${itemList(programs)} could each be a program, but it is laid out like one project. ` +
      'For one student, move it into an empty folder and grade that folder; for a class, give each student a folder',
  );
}
