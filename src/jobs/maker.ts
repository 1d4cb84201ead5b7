// The `maker` command copies the page that the package ships.

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packagePath } from '../batch/package.js';
import { statOf } from '../batch/paths.js';
import { headOf } from '../batch/read.js';
import { withOutputFolders, writeSafely } from '../batch/write.js';
import { MAKER_OPTIONS } from '../options/maker.js';
import { badOption } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import type { Job } from './job.js';

export const makerJob: Job<typeof MAKER_OPTIONS, void> = {
  options: MAKER_OPTIONS,
  async run(inputs, { out }): Promise<void> {
    if (inputs.length > 0)
      throw new UsageError(say`the maker takes its lists in the browser; name its file with ${option('out')}`);
    if (!/\.html?$/i.test(out)) throw badOption('out', `${out} is not named as a web page; end it in .html`);
    if (statOf(out) && !headOf(out).includes('class="wordsearch-maker"'))
      throw new UsageError(say`${out} is not a maker, and would be replaced; give ${option('out')} another name`, {
        code: 'would-overwrite',
      });
    await withOutputFolders([dirname(out)], async () => writeSafely(out, readFileSync(packagePath('dist/maker.html'))));
  },
};
