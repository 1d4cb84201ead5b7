// For the entries that are built apart from the core, and so have error classes of their own.
import { InputError } from './index.js';
import { describe, KnownError, type Problem, problemOf, type InputError as Thrown } from './puzzle/errors.js';
import { messageText, say } from './puzzle/message.js';

/** Any error of ours as the core's `InputError`. `causes` are the inputs that failed on the way, which are often why. */
export function publicError(error: unknown, causes: readonly Problem[] = []): unknown {
  if (!(error instanceof KnownError)) return error;
  const lines = causes.map((cause) => `\n${messageText(describe(cause))}`).join('');
  return new (InputError as unknown as typeof Thrown)(say`${error.sentence}${lines}`, problemOf(error));
}
