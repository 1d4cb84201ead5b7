import { workForQueue } from '../../jobs/grade/worker.js';
import { WORKER_OPTIONS } from '../../options/grade.js';
import { UsageError } from '../../puzzle/errors.js';
import { plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Runs submissions for "wordsearch grade --queue" on another machine, until it is stopped. SIGTERM\nlets it finish what it holds; after Ctrl-C, other workers take that over.',
  options: WORKER_OPTIONS,
  examples: [['--queue redis://queue-host:6379', 'Lend every core of this machine to the queue']],
  async run(inputs, values, context, terminal) {
    const { queue: address, quiet } = values;
    if (!address || inputs.length > 0)
      throw new UsageError('give the address as --queue redis://host:6379, or in WORDSEARCH_QUEUE');
    const answered = await workForQueue(address, values, terminal.nextSigterm(), context, terminal.queueTimers);
    if (!quiet) terminal.tell(`Stopped after ${plural(answered, 'submission')}.`);
    // BullMQ goes on calling a Redis that has gone, which would keep the process alive.
    terminal.stop(0);
    return 0;
  },
});
