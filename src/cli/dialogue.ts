// The assignment's two questions. They go to stderr, so that the sheet alone can be redirected.

import { createInterface } from 'node:readline';
import type { Context } from '../batch/context.js';
import { isExpandable } from '../batch/find.js';
import { MAX_SQUARE } from '../generate/settings.js';
import { loadWords } from '../inputs/themes.js';
import { onDisk } from '../jobs/disk.js';
import type { ListOptions } from '../lists/theme.js';
import { UsageError } from '../puzzle/errors.js';
import { STDIN } from '../puzzle/file-names.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Host } from './terminal.js';

export interface Replies {
  readonly file: string;
  /** Left out if it was not asked, or was answered with an empty line. */
  readonly size?: number;
}

type Ask = (question: string, withoutAnswer: string) => Promise<string>;

async function askFile(ask: Ask): Promise<string> {
  for (;;) {
    const answer = await ask(
      'Enter the name of the word file: ',
      'no word file was named; answer the question, or name one after "generate"',
    );
    // A file dragged into a terminal arrives in quotes.
    const name = answer.replace(/^(["'])(.+)\1$/, '$2');
    if (name !== '') return name === STDIN ? `./${name}` : name;
  }
}

async function askSize(ask: Ask, { note }: Context): Promise<number | undefined> {
  for (;;) {
    const answer = await ask(
      `Enter the size of the square (1 to ${MAX_SQUARE}): `,
      'no size was given; answer the question, or add --size N',
    );
    if (answer === '') return undefined;
    if (/^\d+$/.test(answer) && Number(answer) >= 1 && Number(answer) <= MAX_SQUARE) return Number(answer);
    note(`The size must be a whole number from 1 to ${MAX_SQUARE}, not ${quoted(answer)}.`);
  }
}

/** Asks on a terminal or of piped input. A file that cannot be used ends the run before the size is asked. */
export async function askQuestions(
  { encoding, column }: ListOptions,
  needsSize: boolean,
  context: Context,
  { stdin, stderr }: Host,
): Promise<Replies> {
  const reader = createInterface({
    input: stdin,
    terminal: false,
    crlfDelay: Infinity,
    signal: context.signal,
  });
  const lines = reader[Symbol.asyncIterator]();
  const ask: Ask = async (question, withoutAnswer) => {
    stderr.write(question);
    const { done, value } = await lines.next();
    if (done || !stdin.isTTY) stderr.write('\n');
    if (done) throw new UsageError(withoutAnswer);
    return value.trim();
  };
  try {
    const file = await askFile(ask);
    if (!isExpandable(file)) await loadWords(file, { encoding, column }, onDisk({ ...context, warn: () => {} }));
    return { file, size: needsSize ? await askSize(ask, context) : undefined };
  } finally {
    reader.close();
    stdin.destroy();
  }
}
