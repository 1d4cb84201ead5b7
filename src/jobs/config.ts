// A settings file, in YAML or JSON. It holds any of a job's options by name, and its inputs.

import { dirname, isAbsolute, join } from 'node:path';
import type { Stopping } from '../batch/context.js';
import { displayName, readRequired, STDIN } from '../batch/read.js';
import { decode } from '../formats/read/decode.js';
import { looksLikeJson } from '../formats/read/json.js';
import { isObject, jsonRecords } from '../formats/read/json-records.js';
import type { TextOptions } from '../formats/read/options.js';
import { InputError, UsageError } from '../puzzle/errors.js';
import { quoted } from '../puzzle/phrasing.js';
import { flagName, type Option, type Options, type Request, repeatable } from './options.js';

export interface ConfigForm {
  readonly options: Options;
  /** The setting that holds the inputs. */
  readonly inputs: string;
  /** Whether this value of this setting names a file, which is then found from the settings file's folder. */
  isPath(name: string, value: string): boolean;
  /** The values that one value of this setting stands for, if it may hold several. */
  partsOf?(name: string, value: string, folder: string): string[];
}

interface Parsed {
  readonly value: unknown;
  lineOf?(path: readonly string[]): number | undefined;
}

const CONFIG_VERSION = 1;
const SWITCHES: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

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
  if (error) throw new InputError(`this is not valid YAML (${error.message}); mend it`, lineAt(error.pos[0]));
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

function settingsIn({ value, lineOf }: Parsed, file: string, form: ConfigForm): Record<string, unknown> {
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
  const known: Options = { ...others, [form.inputs]: repeatable('') };

  function adapted(name: string, { takesValue }: Option<unknown>, given: unknown): unknown {
    if (Array.isArray(given)) return given.flatMap((item) => adapted(name, known[name], item));
    if (typeof given !== 'string') return given;
    if (!takesValue) return SWITCHES[given.toLowerCase()] ?? given;
    const parts = form.partsOf?.(name, given, dirname(file)) ?? [];
    if (parts.length > 1) return adapted(name, known[name], parts);
    const isRelative = form.isPath(name, given) && given !== '' && given !== STDIN && !isAbsolute(given);
    return isRelative ? join(dirname(file), given) : given;
  }

  const found: Record<string, unknown> = {};
  for (const [key, given] of Object.entries(settings)) {
    const name = Object.keys(known).find((candidate) => flagName(candidate) === flagName(key));
    try {
      if (!name)
        throw new UsageError(
          `${quoted(key)} is not a setting; name each as its flag is named, without the dashes in front`,
        );
      if (given === null) continue;
      found[name] = adapted(name, known[name], given);
      known[name].parse(found[name], name);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const line = lineOf?.([key, ...JSON.parse(String(error.values.within ?? '[]'))]);
      throw new UsageError(error.sentence, { ...error, file: displayName(file), line });
    }
  }
  return found;
}

/** Any file of names and values, in YAML or JSON. */
export async function readSettingsFile<T>(
  file: string,
  options: TextOptions,
  context: Stopping,
  read: (parsed: Parsed) => T,
): Promise<T> {
  const yaml = await import('yaml');
  return readRequired(file, context, (bytes) => {
    const text = decode(bytes, options);
    return read(looksLikeJson(text) ? parseJson(text) : parseYaml(text, yaml));
  });
}

/** The request, with what it leaves open taken from the file that its `config` names. */
export async function withConfig({ inputs, given }: Request, form: ConfigForm, context: Stopping): Promise<Request> {
  const file = form.options.config.parse(given.config, 'config') as string | undefined;
  if (file === undefined) return { inputs, given };
  const { [form.inputs]: listed = [], ...stored } = await readSettingsFile(file, {}, context, (parsed) =>
    settingsIn(parsed, file, form),
  );
  const typed = Object.entries(given).filter(([, value]) => value !== undefined);
  return {
    inputs: inputs.length > 0 ? inputs : [listed].flat().map(String),
    given: { ...stored, ...Object.fromEntries(typed) },
  };
}
