// Lets Ctrl-C through to a thread that is busy.
import { setImmediate } from 'node:timers/promises';
import { Script } from 'node:vm';
import { errorCode } from '../batch/system-errors.js';

const WORK = 'wordsearchWork';
const callWork: Script = new Script(`globalThis.${WORK}()`);

/**
 * Lets the listeners of any pending signal run. It waits twice, as this turn of the event loop may be past its signals.
 */
export async function flushSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/**
 * Runs synchronous work so that Ctrl-C can stop it. No signal listener is called while this thread is busy, but Node
 * can break off a `vm` script. `onInterrupt` is then called in the listeners' place, and must abort the signal.
 */
export async function interruptibly<T>(work: () => T, signal: AbortSignal, onInterrupt: () => void): Promise<T> {
  await flushSignals();
  signal.throwIfAborted();
  Reflect.set(globalThis, WORK, work);
  try {
    return callWork.runInThisContext({ breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') onInterrupt();
    signal.throwIfAborted();
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, WORK);
  }
}
