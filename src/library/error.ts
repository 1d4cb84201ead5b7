// The library's error, with a type in which `code` tells what `values` holds. A class cannot have such a type.
import { type ErrorCode, type ErrorValues, type Fault, InputError as InputErrorClass } from '../puzzle/errors.js';

export type { ErrorCode, ErrorValues, Fault };

export type InputError = Error & Fault & { readonly file: string | undefined; readonly line: number | undefined };

/**
 * Something is wrong with an input or an option. The message gives the cause and the remedy.
 *
 * @example
 * try {
 *   generate(['cat', 'dog', 'hen', 'pig'], { size: 3, seed: 1 });
 * } catch (error) {
 *   if (error instanceof InputError && error.code === 'no-room') console.log(error.values.rows); // 4
 * }
 */
export const InputError = InputErrorClass as new (message: string, line?: number) => InputError;
