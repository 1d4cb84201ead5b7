// The `book` command. Its work is loaded only when it runs, since the font library is slow to start.
import { BOOK_OPTIONS } from '../../options/book.js';
import type { Job } from '../job.js';
import type { BookResult } from './write.js';

export const bookJob: Job<typeof BOOK_OPTIONS, BookResult> = {
  options: BOOK_OPTIONS,
  settingsFile: { options: BOOK_OPTIONS, inputs: 'lists' },
  run: async (inputs, values, context) => (await import('./write.js')).writeBook(inputs, values, context),
};
