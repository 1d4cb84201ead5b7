// Whether the things in a folder, which no platform has named, are a class or one student's work.
//
// 1. Answer files alone are one student's.
// 2. Otherwise the programs are counted: each folder, archive or source that could be one. Tests, documents, folders
//    such as `lib`, and whatever another file imports, includes or takes a class from do not count.
// 3. One program with its parts, a project file or its notes is one student's. Several are a class, even if one is
//    `main.py`, but are refused if they are laid out like one project.
import { isCalledMain, TEST_FILE } from '../../programs/choose.js';
import { DOCUMENT, fileList } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { answerFinder } from '../answer-files.js';
import type { Item } from './entries.js';
import { dependenciesOf } from './uses.js';

export interface SplitOptions {
  readonly testNames: readonly string[];
  readonly allowsAnyNames?: boolean;
  isSource(name: string): boolean;
}

export interface Layout {
  readonly isClass: boolean;
  /** In a class, the loose sources that need something which lies beside them. */
  readonly needs?: ReadonlyMap<Item, readonly Item[]>;
}

const PROJECT_FILE =
  /^(?:makefile|CMakeLists\.txt|Cargo\.toml|go\.mod|pom\.xml|package\.json|pyproject\.toml|build\.(?:gradle(?:\.kts)?|sbt|xml)|.+\.(?:csproj|sln|iml))$/i;
const PROJECT_FOLDER =
  /^(?:src|include|lib|tests?|data|docs?|examples?|bin|obj|build|out|target|gradle|node_modules)$/i;
const SUPPORT_FILE =
  /\.(?:h|hpp|o|class|dat|lock|sum|toml|ya?ml|xml|cfg|ini|gradle|properties)$|^(?:gradlew|__init__)\b/i;
const NAMED_FOR_TASK = /^(?:word[ _-]?search|solver?|solution)\.\w+$/i;

function areAnswers(items: readonly Item[], testNames: readonly string[]): boolean {
  const paths = items.flatMap(({ entries }) => entries.filter(({ read }) => read).map(({ path }) => path));
  const answers = new Set(testNames.map(answerFinder(paths)));
  return paths.length > 0 && paths.every((_, index) => answers.has(index));
}

export function isSupport({ name, isFolder }: Item): boolean {
  return isFolder
    ? PROJECT_FOLDER.test(name)
    : [DOCUMENT, PROJECT_FILE, SUPPORT_FILE, TEST_FILE].some((kind) => kind.test(name));
}

function isMain({ name }: Item): boolean {
  return name.includes('.') && isCalledMain({ path: name });
}

function namesOf(items: readonly Item[]): string {
  return fileList(items.map(({ name }) => ({ path: name })));
}

/** `isWrapped` says that the items are in an archive's only folder. Throws an `InputError` if it could be either. */
export async function layoutOf(
  items: readonly Item[],
  { testNames, isSource }: SplitOptions,
  isWrapped: boolean,
): Promise<Layout> {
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
    `this could be a class or one student's work: ${namesOf(programs)} could each be a program, but it is laid out like one project. ` +
      'For one student, move it into an empty folder and grade that folder; for a class, give each student a folder',
  );
}
