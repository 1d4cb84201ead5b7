// A settings file, in YAML or JSON. It holds any of a job's options by name, and its inputs.

import { file, list } from '../options/kinds.js';
import { BadValue, flagName, type OptionSource, type Options, whereOf } from '../options/option.js';
import { InputError, UsageError } from '../puzzle/errors.js';
import { displayName } from '../puzzle/file-names.js';
import { quoted } from '../puzzle/phrasing.js';
import { decode, type TextOptions } from '../text/decode.js';
import { isObject, jsonRecords, startsLikeJson } from '../text/json-records.js';
import { type Files, parseFile } from './files.js';

export interface SettingsForm {
  readonly options: Options;
  /** The setting that holds the inputs. */
  readonly inputs: string;
  /** If the file is another command's, the only settings that count. Its inputs are then passed over too. */
  readonly only?: readonly string[];
}

interface Stored {
  readonly inputs?: readonly string[];
  /** Read and checked, by the option's name. */
  readonly values: Readonly<Record<string, unknown>>;
}

interface Parsed {
  readonly value: unknown;
  lineOf?(path: readonly string[]): number | undefined;
}

const CONFIG_VERSION = 1;

function parseJson(text: string): Parsed {
  const [record, second] = jsonRecords([text]);
  return { value: second ? undefined : record?.value };
}

/** Every value is read as text, as a flag's is, so that the title 1.10 and the id 007 stay as they were typed. */
function parseYaml(text: string, { LineCounter, parseDocument, isNode, visit }: typeof import('yaml')): Parsed {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', customTags: ['null'], lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error)
    throw new InputError(
      `this is not valid YAML (${error.message}); mend it, and put quotes round a value that holds a colon or a bracket`,
      lineAt(error.pos[0]),
    );
  visit(document, {
    Scalar(_, { type, comment, range }) {
      if (type === 'PLAIN' && range && /^\d/.test(comment ?? ''))
        throw new InputError(
          `YAML takes ${quoted(`#${comment}`)} for a comment; put the whole value in quotes`,
          lineAt(range[0]),
        );
    },
  });
  const lineOf = (path: readonly string[]): number | undefined => {
    const node = document.getIn(path, true);
    return isNode(node) && node.range ? lineAt(node.range[0]) : path.length > 1 ? lineOf(path.slice(0, -1)) : undefined;
  };
  try {
    return { value: document.toJS() ?? {}, lineOf };
  } catch (fault) {
    throw new InputError(`this is not valid YAML (${(fault as Error).message}); mend it`);
  }
}

/** The files that settings name are found from the settings file's folder. */
function originOf(path: string, { beside, exists }: Files): OptionSource {
  return { values: 'text', locate: (name) => beside(path, name), exists };
}

function settingsIn({ value, lineOf }: Parsed, path: string, form: SettingsForm, files: Files): Stored {
  if (!isObject(value))
    throw new InputError(
      'the settings must be names with values, in YAML or as one JSON object such as {"out": "here"}',
    );
  const { version = CONFIG_VERSION, ...settings } = value;
  if (Number(version) !== CONFIG_VERSION)
    throw new InputError(
      `these settings are version ${version}, but only ${CONFIG_VERSION} is known; upgrade wordsearch`,
    );
  const { config: _, ...others } = form.options;
  const known: Options = { ...others, [form.inputs]: list(file('The inputs')) };
  const found: Record<string, unknown> = {};
  for (const [key, given] of Object.entries(settings)) {
    const name = Object.keys(known).find((candidate) => flagName(candidate) === flagName(key));
    try {
      if (!name)
        throw new UsageError(
          `${quoted(key)} is not a setting; name each as its flag is named, without the dashes in front`,
        );
      if (given !== null) found[name] = known[name].read(given, whereOf(name, known[name], originOf(path, files)));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const line = lineOf?.([key, ...(error instanceof BadValue ? error.path.slice(1) : [])]);
      throw new UsageError(error.sentence, { ...error, file: displayName(path), line });
    }
  }
  const taken = Object.entries(found).filter(([name]) => form.only?.includes(name) ?? true);
  const { [form.inputs]: inputs, ...values } = Object.fromEntries(taken);
  return { inputs: inputs as string[] | undefined, values };
}

/** Any file of names and values, in YAML or JSON. */
export async function readYamlOrJson<T>(
  path: string,
  options: TextOptions,
  files: Files,
  read: (parsed: Parsed) => T,
): Promise<T> {
  const yaml = await import('yaml');
  return parseFile(path, files, (bytes) => {
    const text = decode(bytes, options);
    return read(startsLikeJson([text]) ? parseJson(text) : parseYaml(text, yaml));
  });
}

export function readSettingsFile(path: string, form: SettingsForm, files: Files): Promise<Stored> {
  return readYamlOrJson(path, {}, files, (parsed) => settingsIn(parsed, path, form, files));
}
