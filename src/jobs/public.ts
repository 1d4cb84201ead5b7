// The options and results of `wordsearch-batch/node`. An option does what the flag of that name does.
import type { SubmissionResult } from '../grade/reports/stored.js';
import type { DirectionName } from '../puzzle/directions.js';
import type { ErrorCode } from '../puzzle/errors.js';

type Difficulty = 'easy' | 'medium' | 'hard' | 'expert';
type OneOrMore<T> = T | readonly T[];

export interface JobOptions {
  /** Stops the job, which leaves no half-written file and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told how many of `total` files, puzzles or submissions are done. */
  onProgress?: (progress: { done: number; total: number; unit: string }) => void;
  /** Told of anything that should be checked. */
  warn?: (message: string) => void;
  /** The most threads to use. By default, one a core. */
  jobs?: number;
  /** Has no effect: a job prints nothing. */
  quiet?: boolean;
  wrap?: boolean;
  encoding?: string;
  column?: string | number;
  /**
   * The language whose spelling the words follow. Where puzzles are made, its offensive words are kept out too.
   *
   * @example
   * await solveFiles(['bulmaca.txt'], { language: 'tr' });
   */
  language?: OneOrMore<string>;
  ignoreAccents?: boolean;
}

interface PrintOptions {
  /** What is printed below the grid. Clues come from a list's `clue` column. */
  list?: 'words' | 'clues' | 'both' | 'none';
  case?: 'upper' | 'lower';
  /** A TrueType or OpenType file, for a picture or a book in a script that the built-in font lacks. */
  font?: string;
}

export interface SolveFilesOptions extends JobOptions, PrintOptions {
  /** The folder for the answer files. Without it, the answers come back as `output`. */
  out?: string;
  format?: 'classic' | 'json' | 'csv' | 'text' | 'svg' | 'png' | 'html';
  /** Only the grid in a picture. */
  bare?: boolean;
  all?: boolean;
  foundOnly?: boolean;
  /** A file of words to look for, in place of each puzzle's own. */
  words?: string;
  strict?: boolean;
  filesFrom?: string;
  root?: string;
  skipExisting?: boolean;
  engine?: 'indexed' | 'naive';
}

interface PuzzleOptions extends JobOptions, PrintOptions {
  /** Puzzles in all, taken from the lists in turn. By default, one a list. */
  count?: number;
  size?: number;
  rows?: number;
  cols?: number;
  seed?: number | string;
  /** Words a puzzle. */
  pick?: number;
  directions?: OneOrMore<DirectionName | 'horizontal' | 'vertical' | 'diagonal' | 'all'>;
  /** A built-in shape's name, or a file. Several take turns. */
  shape?: OneOrMore<string>;
  message?: string;
  secret?: OneOrMore<string>;
  requireAll?: boolean;
  /** Files of more words to keep out. */
  offensive?: OneOrMore<string>;
}

export interface GenerateFilesOptions extends PuzzleOptions {
  /** The folder for the puzzles. Without it, they come back as `output`. */
  out?: string;
  format?: 'sheet' | 'classic' | 'json' | 'svg' | 'png' | 'html';
  /** Only the grid in a picture. */
  bare?: boolean;
  /** The heading of each picture or page. */
  title?: string;
  difficulty?: Difficulty;
  width?: number;
  left?: boolean;
}

export interface BookOptions extends PuzzleOptions {
  /** The PDF to write. It is required, unless `config` names it. */
  out?: string;
  /** A file that holds any of these options, and `lists`. */
  config?: string;
  title?: string;
  subtitle?: string;
  author?: string;
  copyright?: OneOrMore<string>;
  /** Such as `6x9`, `a4` or `170x240mm`. */
  trim?: string;
  largePrint?: boolean;
  worksheet?: boolean;
  keysPerPage?: 1 | 2 | 4 | 6;
  /** The language of the book's own sentences, such as `es`, or a file of them. */
  wording?: string;
  /** Text or picture files for pages of your own. */
  before?: OneOrMore<string>;
  after?: OneOrMore<string>;
  /** A PDF for the answer keys, which the book then leaves out. */
  keys?: string;
  /**
   * A PDF for the cover.
   *
   * @example
   * await makeBook([], { out: 'book.pdf', cover: 'cover.pdf', title: 'Garden Word Search', paper: 'cream' });
   */
  cover?: string;
  paper?: 'white' | 'cream' | 'color';
  blurb?: OneOrMore<string>;
  coverImage?: string;
  coverScheme?: 'ocean' | 'berry' | 'forest' | 'plum' | 'sunset' | 'midnight';
  /** A file that stores the finished puzzles. A later run keeps each grid whose words and settings still stand. */
  lock?: string;
  /** Books in a series. `{n}` in each file's name is the volume's number. */
  volumes?: number;
  difficulty?: Difficulty | `${Difficulty}-${Difficulty}`;
}

export interface GradeOptions extends JobOptions {
  /** What the programs do. By default, `solver`. */
  assignment?: 'solver' | 'generator';
  /** The folder of test puzzles. Only the solver has them. */
  tests?: string;
  /** The folder for the marks, the feedback and the report. It is required, unless `config` names it. */
  out?: string;
  /** A YAML or JSON file that holds any of these options. */
  config?: string;
  languages?: Record<string, { extensions: OneOrMore<string>; build?: string; run: string }>;
  rubric?: { weights?: Record<string, number>; slips?: number; late?: number; hidden?: OneOrMore<string> };
  /** By name or id. */
  overrides?: Record<string, { score?: number; note?: string }>;
  replace?: boolean;
  roster?: string;
  moodle?: string;
  similarity?: boolean;
  starter?: string;
  /** CPU seconds for each test. */
  timeLimit?: number;
  /** MiB for each test. */
  memoryLimit?: number;
  exact?: boolean;
  allOrNothing?: boolean;
  run?: string;
  canvas?: string;
  gradescope?: string;
  points?: number;
  /** A Redis URL. The environment is not consulted. */
  queue?: string;
  words?: string;
  sandbox?: boolean;
}

/** An input that could not be used. The rest of the job was done. */
export interface Failure {
  file?: string;
  line?: number;
  message: string;
  code: ErrorCode;
  values: Readonly<Record<string, string | number>>;
}

export interface SolveSummary {
  puzzles: number;
  words: number;
  found: number;
  /** Files that `skipExisting` left alone. */
  skipped: number;
  failed: number;
  failures: Failure[];
  /** What the command would print. It is empty with `out`. */
  output: string;
}

export interface GenerateSummary {
  puzzles: number;
  words: number;
  /** Give it again to make the same puzzles. */
  seed: number | string;
  failed: number;
  failures: Failure[];
  /** What the command would print. It is empty with `out`. */
  output: string;
}

export interface BookVolume {
  out: string;
  puzzles: number;
  pages: number;
  /** Its different words, and how many of them an earlier volume has. */
  words: number;
  repeated: number;
  /** In inches. The width and the height take in the bleed. */
  cover: { width: number; height: number; spine: number };
}

export interface BookSummary {
  /** In all the volumes. */
  puzzles: number;
  pages: number;
  /** One, unless `volumes` asked for more. */
  volumes: BookVolume[];
  /** With `lock`, what became of its puzzles. Each change is told to `warn`. */
  lock?: { kept: number; changed: number; added: number; dropped: number };
  /** Give it again to make the same book. */
  seed: number | string;
}

export interface GradeSummary {
  /** As in results.json. One that could not be graded has the score null, and a `problem`. */
  submissions: SubmissionResult[];
}
