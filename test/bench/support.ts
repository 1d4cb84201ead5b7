import { EXAMPLE, EXAMPLE_ANSWERS } from '../support/command.js';

export const QUICK = ['--runs', '2', '--warmup', '0'];
/** Right about the example, and about nothing else. */
export const BY_HEART = { 'a.txt': EXAMPLE, answers: EXAMPLE_ANSWERS };

export async function report(folder, args) {
  const { status, stdout, stderr } = await folder.run(['bench', ...args, ...QUICK, '--format', 'json']);
  const whole = JSON.parse(stdout);
  const standing = (name) => whole.workloads[0].processes.find((one) => one.name === name);
  return { status, stderr, whole, standing };
}
