import { serve } from '../src/batch/worker.js';
import { volumeStep } from '../src/jobs/book/step.js';

export default serve(volumeStep);
