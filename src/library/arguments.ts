import { type Options, readOptions, type Values } from '../options/option.js';
import { InputError, UsageError } from '../puzzle/errors.js';
import { shown } from '../puzzle/phrasing.js';
import { isObject } from '../text/json-records.js';

export function badArgument(name: string, wanted: string, value: unknown): InputError {
  return new InputError(`the ${name} must be ${wanted}, not ${shown(value)}`);
}

/** For an argument that is a choice or a set of options, and not the data. */
export function badChoice(name: string, wanted: string, value: unknown): InputError {
  return new InputError(badArgument(name, wanted, value).sentence, { code: 'bad-option' });
}

export function checkTextOrBytes(name: string, value: unknown): void {
  // Unlike `instanceof`, the tag knows bytes from another frame or a test runner's sandbox.
  if (typeof value !== 'string' && Object.prototype.toString.call(value) !== '[object Uint8Array]')
    throw badArgument(name, 'a string or a Uint8Array', value);
}

export function valuesOf<Table extends Options>(table: Table, options: unknown): Values<Table> {
  if (!isObject(options)) throw badChoice('options', 'an object', options);
  try {
    return readOptions(table, options, { values: 'typed' });
  } catch (error) {
    throw error instanceof UsageError ? new InputError(error.sentence, error) : error;
  }
}
