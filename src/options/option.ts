// What an option is. Each is written once, in a table in this folder. Its flag, its help, its setting, its type in the
// library and the check of its value all come from that entry. kinds.ts makes the entries.
import { UsageError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';

/** Where values come from, which decides how they are read. */
export interface OptionSource {
  /**
   * - `text`: flags, settings files and the environment, where any value may be written as text.
   * - `loose`: the library's jobs. They also take what a flag takes, such as `'E,S'`, but a switch is a boolean.
   * - `typed`: the library's core and the queue, where each value must have its own type.
   */
  readonly values: 'text' | 'loose' | 'typed';
  /** The path of a file that a value names, if it is not the name itself. */
  locate?(name: string): string;
  exists?(path: string): boolean;
}

/** The origin of one value, and what it was given for. */
export interface Where extends OptionSource {
  /** The option's name, and then the names that lead to the value inside a section. */
  readonly path: readonly string[];
  /** What messages call it. */
  readonly name: Message;
}

interface Description {
  readonly help: Message;
  /** A section holds names with values, which is too much for a flag. It comes from a settings file or a program. */
  readonly form: 'switch' | 'value' | 'section';
  /** What a form must know to offer it. */
  readonly choices?: readonly (string | number)[];
  readonly mayBeFile?: boolean;
  readonly several?: 'repeated' | 'with commas';
  /** Whether an item of its list may have a space in it, so that only commas part them. */
  readonly holdsPhrases?: boolean;
  /** The heading that it has in `--help`. */
  readonly heading?: string;
  /** If `--help` gives only its name, the words that come before that. */
  readonly mention?: string;
  /** The environment variable that the command line falls back on. */
  readonly variable?: string;
  /** Other options that say the same in another way. Giving this one sets aside a settings file's values for them. */
  readonly replaces?: readonly string[];
}

/** `Given` is its type in the library, and `Value` is what a job works with. */
export interface Option<Given = unknown, Value = unknown> extends Description {
  /** Throws a `UsageError` if the value will not do. It may be anything, whatever its type says. */
  read(given: Given | undefined, where: Where): Value;
}

/** A table: options by their names in camel case. */
export type Options = Readonly<Record<string, Option>>;

type ValueOf<Entry> = Entry extends Option<unknown, infer Value> ? Value : never;

/** What `readOptions` gives. */
export type Values<Table extends Options> = {
  readonly [Name in keyof Table as undefined extends ValueOf<Table[Name]> ? never : Name]: ValueOf<Table[Name]>;
} & {
  readonly [Name in keyof Table as undefined extends ValueOf<Table[Name]> ? Name : never]?: ValueOf<Table[Name]>;
};

/** What a program may give for a table. */
export type Given<Table> = {
  -readonly [Name in keyof Table]?: Table[Name] extends Option<infer Type, unknown> ? Type | undefined : never;
};

/** `skipExisting` as `skip-existing`. */
export function flagName(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** For an option that is well formed, but does not suit the others or the inputs. */
export function badOption(name: string, complaint: Message): UsageError {
  return new UsageError(say`${option(name)} ${complaint}`, { values: { option: name } });
}

/** The error for a value that will not do. It keeps the path, by which a settings file finds the line. */
export class BadValue extends UsageError {
  readonly path: readonly string[];

  constructor({ name, path }: Where, complaint: Message) {
    super(say`${name} ${complaint}`, { values: { option: path[0] } });
    this.path = path;
  }
}

/** The `Where` of an option at the top of a table, not inside a section. */
export function whereOf(name: string, { form }: Option, origin: OptionSource): Where {
  return { ...origin, path: [name], name: form === 'section' && origin.values === 'text' ? name : option(name) };
}

/**
 * Checks every value, and refuses a name that is not in the table. An option that is `undefined` or `null` counts as
 * not given. It then has its value in `fallbacks`, which are read already, or else its default.
 */
export function readOptions<Table extends Options>(
  table: Table,
  given: object,
  origin: OptionSource,
  fallbacks: Readonly<Record<string, unknown>> = {},
): Values<Table> {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(table, name));
  if (unknown !== undefined) throw badOption(unknown, `is not an option; choose from ${Object.keys(table).join(', ')}`);
  const values: Record<string, unknown> = {};
  for (const [name, entry] of Object.entries(table)) {
    const own = Reflect.get(given, name) ?? undefined;
    const fallback = own === undefined ? fallbacks[name] : undefined;
    const value = fallback ?? entry.read(own, whereOf(name, entry, origin));
    if (value !== undefined) values[name] = value;
  }
  return values as Values<Table>;
}

/** The same option, with other help or other details. */
export function amended<Entry extends Option>(entry: Entry, changes: Partial<Description>): Entry {
  return { ...entry, ...changes };
}

function allAmended<Table extends Options>(table: Table, changes: Partial<Description>): Table {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, amended(entry, changes)])) as Table;
}

/** These options, under one heading in `--help`. */
export function under<Table extends Options>(heading: string, table: Table): Table {
  return allAmended(table, { heading });
}

/** These options, of which `--help` gives only the names, in one sentence that starts with `mention`. */
export function briefly<Table extends Options>(mention: string, table: Table): Table {
  return allAmended(table, { mention });
}
