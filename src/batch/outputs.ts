// Decides where a batch's outputs go, and refuses a plan that would lose a file.

import { extname, join, relative, sep } from 'node:path';
import { UsageError } from '../puzzle/errors.js';
import { displayName, STDIN } from '../puzzle/file-names.js';
import { option, say } from '../puzzle/message.js';
import type { Found } from './find.js';
import { IS_WINDOWS, isWithin, nameStart, perFolder, realPath, statOf, stemOf } from './paths.js';

/** `out/…/NAME.extension` for each `root/…/NAME.*`. */
export interface Mirror {
  readonly root: string;
  readonly out: string;
  readonly extension: string;
}

const IGNORES_CASE: boolean = process.platform === 'darwin' || IS_WINDOWS;

function identity(path: string): string {
  return IGNORES_CASE ? path.normalize().toLowerCase() : path;
}

/** Throws if any output is one of the inputs, under any name. */
export function protectInputs(
  inputs: readonly string[],
  outputs: readonly string[],
  optionOf: (output: string) => string = () => 'out',
): void {
  const existingFolder = perFolder((folder) => (statOf(folder) ? join(realPath(folder), sep) : undefined));
  let real: Map<string, string> | undefined;
  for (const output of outputs) {
    const folder = existingFolder(output);
    if (folder === undefined) continue;
    if (!real) {
      real = new Map();
      for (const input of inputs) {
        // An input that is a link is lost if either the link or its target is replaced.
        real.set(identity(realPath(input)), input);
        real.set(identity(existingFolder(input) + input.slice(nameStart(input))), input);
      }
    }
    const input = real.get(identity(folder + output.slice(nameStart(output))));
    if (input !== undefined)
      throw new UsageError(
        say`the output ${output} would replace the input ${input}; choose another ${option(optionOf(output))}`,
        { code: 'would-overwrite', values: { input, output } },
      );
  }
}

function mirroredFolder({ root, out }: Mirror, folder: string): string {
  if (!isWithin(root, folder)) {
    throw new UsageError(
      say`the folder ${folder} is outside the root ${root}; give a ${option('root')} that holds every input`,
    );
  }
  return join(out, relative(root, folder), sep);
}

/** Gives the function from an input to its output. Standard input is named `stdin`. */
export function outputNamer(mirror: Mirror): (input: string) => string {
  const folderOf = perFolder((folder) => mirroredFolder(mirror, folder));
  return (input) => (input === STDIN ? join(mirror.out, 'stdin') : folderOf(input) + stemOf(input)) + mirror.extension;
}

/** If all the inputs have one extension, no two in a folder share a stem, so their outputs cannot clash. */
function shareExtension(inputs: readonly string[]): boolean {
  const extension = extname(inputs[0] ?? '');
  return (
    extension !== '' &&
    inputs.every((input) => input.endsWith(extension) && nameStart(input) < input.length - extension.length)
  );
}

/** Throws if two inputs share an output, or an output is an input or one of `others`. Gives the folders to create. */
export function checkMirror(
  { files: inputs, hasLinks }: Pick<Found, 'files' | 'hasLinks'>,
  mirror: Mirror,
  others: readonly string[],
): string[] {
  const top = join(mirror.out, sep);
  const folders = new Map([[identity(top), { folder: top, sources: new Map<string, string>() }]]);
  const sourcesIn = perFolder((inputFolder) => {
    const folder = mirroredFolder(mirror, inputFolder);
    const entry = folders.get(identity(folder)) ?? { folder, sources: new Map<string, string>() };
    folders.set(identity(folder), entry);
    return entry.sources;
  });
  const outputOf = outputNamer(mirror);
  const mayCollide = IGNORES_CASE || !shareExtension(inputs);
  for (const input of inputs) {
    const path = input === STDIN ? join(mirror.root, 'stdin') : input;
    const sources = sourcesIn(path);
    if (!mayCollide) continue;
    const stem = identity(stemOf(path));
    const rival = sources.get(stem);
    if (rival !== undefined) {
      const both = `${displayName(rival)} and ${displayName(input)}`;
      throw new UsageError(`${both} would both be written to ${outputOf(input)}; rename one or leave it out`, {
        code: 'would-overwrite',
        values: { input, output: outputOf(input) },
      });
    }
    sources.set(stem, input);
  }
  // An input that is no link can be replaced only by an output with the same ending, and looking each one up is slow.
  const atRisk = others.concat(inputs.filter((input) => hasLinks || identity(input).endsWith(mirror.extension)));
  if (atRisk.length > 0 && statOf(mirror.out)) protectInputs(atRisk, inputs.map(outputOf));
  return Array.from(folders.values(), ({ folder }) => folder);
}
