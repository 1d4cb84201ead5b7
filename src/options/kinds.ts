// The kinds of option: switches, text, numbers, choices, lists and sections. An option that is not given has the value
// `undefined`, unless `withDefault` or `required` says otherwise.

import { UsageError } from '../puzzle/errors.js';
import { type Message, say } from '../puzzle/message.js';
import { listed, quoted, shown } from '../puzzle/phrasing.js';
import { isObject } from '../text/json-records.js';
import { amended, BadValue, type Given, type Option, type Options, type Values, type Where } from './option.js';

type Optional<Type, Value = Type> = Option<Type, Value | undefined>;

const SWITCH_WORDS: ReadonlyMap<string, boolean> = new Map([
  ...['yes', 'true', 'on', '1'].map((word) => [word, true] as const),
  ...['no', 'false', 'off', '0'].map((word) => [word, false] as const),
]);

function optional<Type, Value>(
  help: Message,
  form: Option['form'],
  read: (given: unknown, where: Where) => Value,
): Optional<Type, Value> {
  return { help, form, read: (given, where) => (given === undefined ? undefined : read(given, where)) };
}

/** An option whose value `convert` goes on to check, and puts in the form that jobs use. */
export function converted<Type, From, To>(
  plain: Optional<Type, From>,
  convert: (value: From, where: Where) => To,
): Optional<Type, To> {
  return {
    ...plain,
    read(given, where): To | undefined {
      const value = plain.read(given, where);
      return value === undefined ? undefined : convert(value, where);
    },
  };
}

/** `inHelp` is how the help shows the default, or `false` if it goes without saying. */
export function withDefault<Type, Value>(
  plain: Optional<Type, Value>,
  fallback: NoInfer<Value>,
  inHelp: string | false = String(fallback),
): Option<Type, Value> {
  const help = inHelp === false ? plain.help : say`${plain.help} (default: ${inHelp})`;
  return { ...plain, help, read: (given, where) => plain.read(given, where) ?? fallback };
}

/** The same option, which is `undefined` unless it is given, so that a stored value can stand. `false` unsets it. */
export function lasting<Type, Value>(plain: Option<Type, Value>): Option<Type | false, Value | null | undefined> {
  return {
    ...plain,
    read(given, where): Value | null | undefined {
      if (given === undefined) return undefined;
      return given === false && plain.form !== 'switch' ? null : plain.read(given as Type, where);
    },
  };
}

/** In a section, a name that may also be given `null`. */
export function nullable<Type, Value>(plain: Optional<Type, Value>): Optional<Type | null, Value | null> {
  return { ...plain, read: (given, where) => (given === null ? null : plain.read(given, where)) };
}

export function required<Type, Value>(plain: Optional<Type, Value>): Option<Type, Value> {
  return {
    ...plain,
    help: say`${plain.help} (required)`,
    read(given, where): Value {
      const value = plain.read(given, where);
      if (value !== undefined) return value;
      if (where.path.length > 1) throw new BadValue(where, say`must be given: ${plain.help}`);
      throw new UsageError(say`add ${where.name}: ${plain.help}`, { values: { option: where.path[0] } });
    },
  };
}

/** Whether this word means on or off, if it means either. */
export function switchWord(word: string): boolean | undefined {
  return SWITCH_WORDS.get(word.toLowerCase());
}

/** A switch that is on, off, or not given. */
export function tristate(help: Message): Optional<boolean> {
  return optional(help, 'switch', (given, where) => {
    if (typeof given === 'boolean') return given;
    if (where.values !== 'text') throw new BadValue(where, `is on or off; give true or false, not ${shown(given)}`);
    const value = typeof given === 'object' ? undefined : switchWord(String(given));
    if (value === undefined) throw new BadValue(where, `is on or off; give yes or no, not ${shown(given)}`);
    return value;
  });
}

/** A switch that is off unless it is given. */
export function toggle(help: Message): Option<boolean, boolean> {
  return withDefault(tristate(help), false, false);
}

/** One piece of text or one number. `type` is which of the two it must be, where values are typed. */
function single(given: unknown, where: Where, type?: 'string' | 'number'): string | number {
  const isTyped = where.values === 'typed';
  if (!isTyped && Array.isArray(given)) throw new BadValue(where, 'is given more than once');
  if (!isTyped && (given === '' || given === false)) throw new BadValue(where, 'needs a value');
  const isSingle = typeof given === 'string' || Number.isFinite(given);
  if (isSingle && !(isTyped && type && typeof given !== type)) return given as string | number;
  const wanted = type ? { string: 'text', number: 'a number' }[type] : 'text or a number';
  throw new BadValue(where, `must be ${wanted}, not ${shown(given)}`);
}

/** `Type` may narrow the library's type to what a conversion will accept. */
export function text<Type extends string = string>(help: Message): Optional<Type, string> {
  return optional(help, 'value', (given, where) => String(single(given, where, 'string')));
}

/** Text that may be empty, or hold a `{placeholder}`. Without quotes, YAML takes one of those for a section. */
export function template(help: Message): Optional<string | number, string> {
  return optional(help, 'value', (given, where) => {
    if (typeof given === 'string' || Number.isFinite(given)) return String(given);
    throw new BadValue(where, `must be text, not ${shown(given)}; put it in quotes`);
  });
}

export function textOrNumber(help: Message): Optional<string | number> {
  return optional(help, 'value', single);
}

/** The path of a file that a value names. */
export function pathOf(name: string, { locate }: Where): string {
  return locate?.(name) ?? name;
}

/** The name of a file or a folder. In a settings file, it starts from that file's folder. */
export function file(help: Message): Optional<string> {
  return amended(converted(text(help), pathOf), { mayBeFile: true });
}

function inRange(given: unknown, where: Where, kind: string, form: RegExp, least: number, most: number): number {
  const value = String(single(given, where, 'number'));
  if (form.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new BadValue(where, `must be ${kind} from ${least} to ${most}, not ${shown(given)}`);
}

export function wholeNumber(given: unknown, where: Where, least: number, most: number): number {
  return inRange(given, where, 'a whole number', /^\d+$/, least, most);
}

export function whole(help: Message, least: number, most: number): Optional<number> {
  return optional(help, 'value', (given, where) => wholeNumber(given, where, least, most));
}

export function decimal(help: Message, least: number, most: number): Optional<number> {
  return optional(help, 'value', (given, where) =>
    inRange(given, where, 'a number', /^(\d+\.?\d*|\.\d+)$/, least, most),
  );
}

/** One of a few names or numbers, in capitals or not. The help ends with the choices, and then with `remark`. */
export function choice<const Choice extends string | number>(
  help: Message,
  choices: readonly Choice[],
  remark?: Message,
): Optional<Choice> {
  function read(given: unknown, where: Where): Choice {
    const value = String(single(given, where));
    const chosen = choices.find((candidate) => String(candidate) === value.toLowerCase());
    if (chosen === undefined) throw new BadValue(where, `must be one of ${choices.join(', ')}, not ${quoted(value)}`);
    return chosen;
  }
  return { ...optional(say`${help}: ${choices.join(', ')}${remark ? say` (${remark})` : ''}`, 'value', read), choices };
}

/** Text that may be given several times, or as an array. Where values are typed, it must be an array. */
export function list<Type, Value>(item: Optional<Type, Value>): Optional<Type | readonly Type[], Value[]> {
  function read(given: unknown, where: Where): Value[] {
    if (where.values === 'typed' && !Array.isArray(given))
      throw new BadValue(where, `must be an array of strings, not ${shown(given)}`);
    return Array.from(Array.isArray(given) ? given : [given], (each) => item.read(each ?? null, where) as Value);
  }
  return { ...item, ...optional(item.help, 'value', read), several: 'repeated' };
}

/** What parts a list of names. PowerShell hands `a,b` to an npm package's command as `a b`. */
export const BETWEEN_NAMES: RegExp = /[,\s]+/;

/** A list whose items may also be written as one, with commas between. */
export function commaList<Type, Value>(
  item: Optional<Type, Value>,
  between: RegExp = BETWEEN_NAMES,
): Optional<Type | readonly Type[], Value[]> {
  const items = list(item);
  const split = (each: unknown): unknown => {
    const parts = typeof each === 'string' ? each.split(between).map((part) => part.trim()) : [];
    return parts.some(Boolean) ? parts.filter(Boolean) : each;
  };
  return {
    ...items,
    several: 'with commas',
    read: (given, where) =>
      items.read(
        (where.values === 'typed' || given === undefined ? given : [given].flat().flatMap(split)) as Type[],
        where,
      ),
  };
}

/** A list that is empty unless it is given. */
export function repeatable<Type, Value>(item: Optional<Type, Value>): Option<Type | readonly Type[], Value[]> {
  return withDefault(list(amended(item, { help: say`${item.help}; may be repeated` })), [], false);
}

export function within(where: Where, name: string): Where {
  const path = [...where.path, name];
  return { ...where, path, name: path.join('.') };
}

/** A section whose names are those of a table. */
export function fields<Table extends Options>(help: Message, table: Table): Optional<Given<Table>, Values<Table>> {
  const names = Object.keys(table);
  return optional(help, 'section', (given, where) => {
    if (!isObject(given)) throw new BadValue(where, `must hold ${listed(names, 'disjunction')}, not ${shown(given)}`);
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new BadValue(within(where, unknown), `is not a setting; choose from ${listed(names)}`);
    const values = names.map((name) => [name, table[name].read(given[name] ?? undefined, within(where, name))]);
    return Object.fromEntries(values);
  });
}

/** A section whose names are the user's own, each with a value of one kind. */
export function byName<Type, Value>(item: Optional<Type, Value>): Optional<Record<string, Type>, Map<string, Value>> {
  return optional(item.help, 'section', (given, where) => {
    if (!isObject(given)) throw new BadValue(where, `must be names with values, not ${shown(given)}`);
    const read = (name: string): Value => item.read((given[name] ?? null) as Type, within(where, name)) as Value;
    return new Map(Object.keys(given).map((name) => [name, read(name)]));
  });
}

/** What only a program can give, such as a function. `wanted` follows "must be". */
export function fromProgram<Type>(help: Message, wanted: string, holds: (given: unknown) => boolean): Optional<Type> {
  return optional(help, 'section', (given, where) => {
    if (!holds(given)) throw new BadValue(where, `must be ${wanted}, not ${shown(given)}`);
    return given as Type;
  });
}

export function callback<Type>(help: Message): Optional<Type> {
  return fromProgram(help, 'a function', (given) => typeof given === 'function');
}
