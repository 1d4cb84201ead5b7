// The library's core, for Node and browsers. Everything here takes and gives plain data, and throws `InputError` for a
// bad argument. Each function has a file of its own, so that a bundler can leave out those that a page does not use.

export { type Check, check } from './library/check.js';
export { type ErrorCode, type ErrorValues, type Fault, InputError } from './library/error.js';
export { format } from './library/format.js';
export { generate } from './library/generate.js';
export { parse } from './library/parse.js';
export { type PreparedGrid, type PreparedWords, prepareGrid, prepareWords, solve } from './library/solve.js';
export type { CheckOptions, GenerateOptions, SolveOptions } from './options/core.js';
export type { ParseOptions } from './options/parse.js';
export type { DirectionName as Direction } from './puzzle/directions.js';
export type { Occurrence } from './puzzle/place.js';
export type { Puzzle, Solution, SolvedWord, Word } from './puzzle/plain.js';
