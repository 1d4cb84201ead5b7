// Checks puzzle files, and prints their faults.

import { startProgress } from '../../batch/context.js';
import { workerFile } from '../../batch/package.js';
import { stdinAmong } from '../../batch/read.js';
import { runBatch } from '../../batch/run.js';
import { readOwnOffensive } from '../../inputs/offensive.js';
import { PROOFREAD_OPTIONS } from '../../options/solve.js';
import { displayName } from '../../puzzle/file-names.js';
import type { Message } from '../../puzzle/message.js';
import { printable } from '../../puzzle/phrasing.js';
import { onDisk } from '../disk.js';
import { printParts, sourceOf } from '../file-report.js';
import type { Job } from '../job.js';
import { findPuzzles, solvingTime } from '../puzzle-inputs.js';
import { readerOptions } from '../reading.js';
import { proofreadLazily, proofreadStep } from './step.js';

interface ProofreadTotals {
  puzzles: number;
  faulty: number;
  failed: number;
}

export const proofreadJob: Job<typeof PROOFREAD_OPTIONS, ProofreadTotals> = {
  options: PROOFREAD_OPTIONS,
  async run(inputs, values, context): Promise<ProofreadTotals> {
    const { files, unreadable } = await findPuzzles(inputs, values, context);
    unreadable.forEach(context.fail);
    const totals = { puzzles: 0, faulty: 0, failed: unreadable.length };
    const read = await readerOptions(values, context);
    const own = await readOwnOffensive(values, onDisk(context));
    const stdin = await stdinAmong(files, context);
    const settings = { read, languages: values.language, own, strict: values.strict, stdin };

    function* linesOf(groups: Iterable<Message[]>): Iterable<string> {
      for (const faults of groups) yield faults.map((fault) => `${printable(context.messageText(fault))}\n`).join('');
    }

    await runBatch({
      makeStep: proofreadStep,
      worker: workerFile('proofread'),
      settings,
      items: files,
      milliseconds: solvingTime(files, read, stdin),
      jobs: values.jobs,
      ordered: true,
      context,
      advance: startProgress(context, files.length, 'files'),
      async onOutcome(outcome, file) {
        if (outcome.failure) {
          totals.failed++;
          return context.fail({ ...outcome.failure, file: displayName(file) });
        }
        const { result, faults } =
          'isLong' in outcome.result
            ? proofreadLazily(file, sourceOf(outcome.result, file, stdin), settings)
            : { result: outcome.result, faults: [outcome.result.faults] };
        await printParts(linesOf(faults), context);
        totals.puzzles += result.puzzles;
        totals.faulty += result.faulty;
        result.warnings.forEach(context.warn);
      },
    });
    return totals;
  },
};
