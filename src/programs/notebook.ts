// A Jupyter notebook (nbformat 4) runs as its code cells, in order.

import { InputError, problemOf } from '../puzzle/errors.js';
import { say } from '../puzzle/message.js';
import { decodeBytes } from '../text/decode.js';
import { jsonRecords } from '../text/json-records.js';
import type { SubmittedFile } from './files.js';
import type { Arrangement, SourceFile } from './program.js';

export const NOTEBOOK: RegExp = /\.ipynb$/i;
export const NOTEBOOK_RUNNER = './.notebook.py';
const CELLS = '.cells.json';
/** Magics and shell lines through which a notebook writes or starts its real program. */
const RUNS_A_SCRIPT = /^[ \t]*(?:%%(?:writefile|file)\b.*\.(?!txt|in\b)\w+\s*$|%run\b|!.*\bpython3? +[^-\s])/m;

/**
 * Each cell is compiled under its own name, so that an error gives the cell and its line. A line is taken for a magic
 * only once Python has refused it, which spares strings and a formula that goes on with `%` or `!=`.
 */
const RUNNER = String.raw`import json, linecache, os, re, sys, traceback, types

def compiled(name, text):
    lines = text.split("\n")
    magic = re.match(r"\s*%%(\w+)", text)
    if magic and magic.group(1) not in ("time", "prun", "capture"):
        lines = []
    linecache.cache[name] = (len(text), None, text.splitlines(True), name)
    while True:
        try:
            return compile("\n".join(lines), name, "exec")
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            magic = re.match(r"(\s*)(?:([\w, ]+=\s*)?(?:%time\s+(.+)|[%!?].*)|[\w.]+\?+\s*)$", lines[at])
            if not magic:
                raise
            lines[at] = magic.group(1) + (magic.group(2) or "") + (magic.group(3) or "None")

only_parse = sys.argv.pop(1) == "parse"
del sys.argv[0]
sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
with open(os.path.join(os.path.dirname(__file__), "${CELLS}"), encoding="utf-8") as file:
    texts = json.load(file)
runner, notebook = sys.modules["__main__"], types.ModuleType("__main__")
notebook.display = lambda *values, **options: None
sys.modules["__main__"] = notebook
try:
    cells = [compiled("%s, code cell %d" % (sys.argv[0][2:], n), text) for n, text in enumerate(texts, 1)]
except SyntaxError as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
try:
    for cell in [] if only_parse else cells:
        exec(cell, vars(notebook))
except Exception as error:
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.exit(1)
`;

interface Notebook {
  readonly language: string;
  readonly cells: readonly string[];
}

type Metadata = Partial<Record<'kernelspec' | 'language_info', Record<string, unknown>>>;

function readNotebook({ path, bytes }: SubmittedFile): Notebook | InputError {
  try {
    const [{ value }, second] = jsonRecords([decodeBytes(bytes).text]);
    const { metadata, cells } = (second ? {} : value) as { metadata?: Metadata; cells?: unknown };
    return {
      language: String(metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? 'python'),
      cells: (cells as { cell_type: string; source: string | string[] }[])
        .filter((cell) => cell.cell_type === 'code')
        .map(({ source }) => [source].flat().join('')),
    };
  } catch (error) {
    return error instanceof InputError && error.code === 'over-limit'
      ? new InputError(say`${path}: ${error.sentence}`, { ...problemOf(error), line: undefined })
      : new InputError(`${path} is damaged, or older than nbformat 4; ask for it to be saved again`);
  }
}

export function notebookCode(file: SubmittedFile): string {
  const notebook = readNotebook(file);
  return notebook instanceof InputError ? '' : notebook.cells.join('\n');
}

export function arrangeNotebook(
  main: SourceFile,
  _: readonly SourceFile[],
  files: readonly SubmittedFile[],
): Arrangement {
  const notebook = readNotebook(main);
  if (notebook instanceof InputError) throw notebook;
  if (!/^i?python/i.test(notebook.language))
    throw new InputError(`${main.path} is a notebook in ${notebook.language}, not Python; ask for the source`);
  if (RUNS_A_SCRIPT.test(main.code))
    throw new InputError(`${main.path} writes or runs a script through a magic or a shell line; ask for that script`);
  return {
    files: [
      ...files,
      { path: NOTEBOOK_RUNNER.slice(2), bytes: Buffer.from(RUNNER) },
      { path: CELLS, bytes: Buffer.from(JSON.stringify(notebook.cells)) },
    ],
  };
}
