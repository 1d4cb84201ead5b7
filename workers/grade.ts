import { examineOnThread } from '../src/grade/thread.js';

export default examineOnThread;
