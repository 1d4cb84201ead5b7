// Finds the program among a submission's files.

import { stemOf } from '../batch/paths.js';
import { bestNamed, isHelper, isNamedAsProgram, narrowed, TEST_FILE } from './choose.js';
import type { OwnLanguage } from './command.js';
import type { SubmittedFile } from './files.js';
import { LANGUAGES } from './languages.js';
import { NOTEBOOK } from './notebook.js';
import {
  type BuildSettings,
  type Language,
  namesIn,
  type Program,
  programOf,
  type SourceFile,
  withoutComments,
} from './program.js';

/** A file at which the program may start. With neither kind of language, it is source that we cannot run. */
export interface Candidate extends SourceFile {
  readonly language?: Language;
  readonly own?: OwnLanguage;
  /** All the sources in its language. */
  readonly sources: readonly SourceFile[];
  /**
   * False if no source in its language has a main function. It is then built anyway, so that the student gets the
   * compiler's error.
   */
  readonly isStart: boolean;
}

/** Other people's code, and what build tools and Javadoc write. */
const NOT_OWN_SOURCE = /(?:^|\/)(?:node_modules|CMakeFiles|javadoc|docs?|(?:obj|target)\/(?:[Dd]ebug|[Rr]elease))\//;
/** Only this much of a source is searched for its main function and imports. No handwritten source is longer. */
export const MOST_SCANNED_BYTES: number = 2 ** 18;

/**
 * Languages that are not built in. They are recognised so that a helper script beside them is not graded in their
 * place.
 */
const UNSUPPORTED_ENDINGS = `adb asm awk bas bash bat cbl clj cmd cob coffee cr d dart el elm erl ex exs f f90 f95 fs fsx gleam groovy
  hs hx jl kts lhs lisp lpr lua m ml mojo nim odin pas php pl pp pro ps1 r raku rkt rmd sc scm sh sml swift tcl ts v vb
  zig zsh`;
const UNSUPPORTED = new RegExp(`(?<!\\.(?:d|gradle|config))\\.(?:${UNSUPPORTED_ENDINGS.split(/\s+/).join('|')})$`, 'i');
/** What a C compiler writes for `make` has the same ending as D. */
const MAKE_RULE = /^\S+:\s/;

function isUnsupportedSource({ path, bytes }: SubmittedFile): boolean {
  return (
    UNSUPPORTED.test(path) && !(path.endsWith('.d') && MAKE_RULE.test(Buffer.from(bytes.subarray(0, 256)).toString()))
  );
}

function sourcesIn(files: readonly SubmittedFile[], language: Language): SourceFile[] {
  return files
    .filter(({ path }) => language.extension.test(path))
    .map((file) => {
      const text = language.textOf?.(file) ?? Buffer.from(file.bytes.subarray(0, MOST_SCANNED_BYTES)).toString();
      const code = withoutComments(text.slice(0, MOST_SCANNED_BYTES), language);
      return { ...file, code };
    });
}

/** Whether a program that starts here may read a puzzle in any way, itself or through the files that it names. */
function readsInput(main: Candidate): boolean {
  const { language, sources } = main;
  const reached = new Set<SourceFile>([main]);
  for (const { code } of reached) {
    if (!language || language.readsInput.test(code)) return true;
    const names = namesIn(code);
    for (const source of sources) if (language.sharesNames || names.has(stemOf(source.path))) reached.add(source);
  }
  return false;
}

function candidatesIn(given: readonly SubmittedFile[], ownLanguages: readonly OwnLanguage[]): Candidate[] {
  const files = given.filter(({ path }) => !NOT_OWN_SOURCE.test(path));
  const ownOf = ({ path }: SubmittedFile): OwnLanguage | undefined =>
    ownLanguages.find(({ extensions }) => extensions.some((end) => path.toLowerCase().endsWith(end.toLowerCase())));
  const known = LANGUAGES.flatMap((language) => {
    const sources = sourcesIn(files, language);
    const starts = sources.length > 0 ? language.starts(sources, files) : [];
    const isStart = starts.length > 0;
    return (isStart ? starts : bestNamed(sources).slice(0, 1)).map((main) => ({ ...main, language, sources, isStart }));
  });
  const paths = new Set(files.map(({ path }) => path));
  const isCompiled = ({ path }: SubmittedFile): boolean => path.endsWith('.ts') && paths.has(`${path.slice(0, -2)}js`);
  const others = files
    .filter((file) => !LANGUAGES.some(({ extension }) => extension.test(file.path)))
    .filter((file) => ownOf(file) || (isUnsupportedSource(file) && !isCompiled(file)))
    .map((file) => ({ ...file, code: '', sources: [], isStart: true }));
  return [...known, ...others].map((candidate) => ({ ...candidate, own: ownOf(candidate) }));
}

export function isRunnable({ language, own }: Candidate): boolean {
  return (own ?? language) !== undefined;
}

/** The files that are likeliest to be the program: one if all is clear, and none if there is no source. */
export function likelyMains(files: readonly SubmittedFile[], own: readonly OwnLanguage[] = []): readonly Candidate[] {
  const all = candidatesIn(files, own);
  const worked = new Set(all.filter((file) => !isHelper(file)).map(({ language }) => language));
  const left = narrowed(
    all,
    ({ path }) => !TEST_FILE.test(path),
    (file) => !isHelper(file) || (file.language !== undefined && worked.has(file.language)),
    ({ isStart }) => isStart,
    // Before the name, since an editor's sample main.py is often handed in beside the real program.
    readsInput,
    (file) => !isHelper(file),
    isNamedAsProgram,
  );
  // If a source in an unsupported language is still a candidate, the weaker clues below must not rule it out.
  if (left.some(isRunnable) && !left.every(isRunnable)) return left;
  return narrowed(
    bestNamed(left),
    (file) => file.own !== undefined,
    ({ path }) => !NOTEBOOK.test(path),
  );
}

export function controlProgram(language: Language, settings: BuildSettings): Program {
  const files = [{ path: language.control.path, bytes: Buffer.from(language.control.text) }];
  const sources = sourcesIn(files, language);
  return programOf(language, sources[0], sources, files, settings);
}
