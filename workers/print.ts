import { serve } from '../src/batch/worker.js';
import { printStep } from '../src/jobs/book/print.js';

export default serve(printStep);
