// The options of the library's `parse`. They are not in core.ts, since checking an encoding takes a large package.
import { READING } from './common.js';
import { MATCHING, type Typed, WARN_HELP } from './core.js';
import { callback, list, text } from './kinds.js';
import { SOLVING } from './matching.js';

export const CORE_PARSE = {
  ...MATCHING,
  encoding: READING.encoding,
  strict: SOLVING.strict,
  words: list(text('Words to look for, in place of any that the text lists')),
  column: READING.column,
  warn: callback<(message: string, line?: number) => void>(WARN_HELP),
};

export interface ParseOptions extends Typed<typeof CORE_PARSE> {}
