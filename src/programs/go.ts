// A Go program is the files of its main package, built inside its module if it has one.
import { posix } from 'node:path';
import { nearestAbove, type SubmittedFile } from './files.js';
import { edited } from './mend.js';
import { type Arrangement, BUILD_CACHE, EXECUTABLE, type SourceFile, type ToolchainDoubt } from './program.js';

const VARIABLES = {
  // The cache is too large for the sandbox's /tmp.
  GOCACHE: `{folder}/${BUILD_CACHE}`,
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  CGO_ENABLED: '0',
  GOMAXPROCS: '2',
};

const DOUBTS: readonly ToolchainDoubt[] = [
  {
    output:
      /is not in (?:GOROOT|std)|no required module|cannot find (?:package|module)|missing go\.sum|GOPROXY|go\.mod/,
    cause: 'it needs a package that is neither in this Go nor in the submission, and none is fetched',
  },
  {
    output:
      /requires go ?[\d>]|undefined: (?:min|max|clear|(?:strings|bytes|slices|maps)\.[A-Z]\w*)\b|cannot range over .*\bint\b/i,
    cause: 'it may need a newer Go than this machine has',
  },
];

export function hasGoMain({ code }: SourceFile): boolean {
  return /\bfunc\s+main\s*\(/.test(code);
}

/** Editors write their own release into go.mod, in a form that an older Go cannot even read. */
function forAnyRelease(text: string): string {
  return text.replace(/^(go \d+\.\d+)\S*/m, '$1').replace(/^toolchain .*/m, '');
}

export function arrangeGo(
  main: SourceFile,
  sources: readonly SourceFile[],
  files: readonly SubmittedFile[],
): Arrangement {
  const folder = posix.dirname(main.path);
  const module = nearestAbove(main, 'go.mod', files);
  const parts = sources.filter(
    (source) => posix.dirname(source.path) === folder && !source.path.endsWith('_test.go') && !hasGoMain(source),
  );
  const names = new Set([main, ...parts].map(({ path }) => `./${posix.basename(path)}`));
  return {
    files: files.map((file) => (file === module ? edited(file, forAnyRelease) : file)),
    variables: VARIABLES,
    buildFolder: folder,
    words: { executable: [posix.relative(`/${folder}`, `/${EXECUTABLE}`)], sources: [...names] },
    doubts: DOUBTS,
  };
}
