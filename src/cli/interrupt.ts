// Lets Ctrl-C through to a thread that is busy.
import { setImmediate } from 'node:timers/promises';
import { Script } from 'node:vm';
import { errorCode } from '../batch/system-errors.js';

const WORK = 'wordsearchWork';
const callWork: Script = new Script(`globalThis.${WORK}()`);

/** Lets a signal that has come be heard. Signals are read once in each turn of the event loop, which may be half over. */
export async function hearSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/**
 * No listener is called while this thread is busy, but Node can break off a script at Ctrl-C. `onInterrupt` is then
 * called in the listeners' place, and must abort the signal.
 */
export async function interruptibly<T>(work: () => T, signal: AbortSignal, onInterrupt: () => void): Promise<T> {
  await hearSignals();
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
