import { makerJob } from '../../jobs/maker.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Writes one web page that makes worksheets, pictures, pages to play and books. It opens from a\ndisk or any web site, needs no server, and sends nothing anywhere.',
  ...makerJob,
  examples: [
    ['', 'Write maker.html'],
    ['--out site/index.html', 'For a web site'],
  ],
  async run(inputs, values, context) {
    await makerJob.run(inputs, values, context);
    context.note(`${values.out}: open it in a browser`);
    return 0;
  },
});
