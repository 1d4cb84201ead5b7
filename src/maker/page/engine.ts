// The page's side of the engine: its files, which are packed in the page, and the calls to a worker that runs it.

import { unzipSync } from 'fflate';
import type { Calls, Reply } from '../engine/main.js';
import { element } from './dom.js';

export class Stopped extends Error {}

function unpacked(): Record<string, Uint8Array<ArrayBuffer>> {
  const text = atob(element('packed').textContent ?? '');
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return unzipSync(bytes) as Record<string, Uint8Array<ArrayBuffer>>;
}

/** As build.mjs packed them. */
export const PACKED: Readonly<Record<string, Uint8Array<ArrayBuffer>>> = unpacked();

const script: string = URL.createObjectURL(new Blob([PACKED['engine.js']], { type: 'text/javascript' }));

/** It takes one call at a time. Stopping it ends the worker, and the next call starts another. */
export class Engine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private reject: ((error: Error) => void) | undefined;

  constructor(private readonly onProgress?: (share: number) => void) {}

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    const result = this.queue.then(async () => {
      if (!this.worker) {
        this.worker = new Worker(script);
        await this.send(this.worker, ['start', PACKED]);
      }
      return this.send(this.worker, [name, ...args]);
    });
    this.queue = result.catch(() => {});
    return result as Promise<Awaited<ReturnType<Calls[Name]>>>;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.reject?.(new Stopped());
  }

  private send(worker: Worker, message: readonly unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.reject = reject;
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        'result' in data ? resolve(data.result) : this.onProgress?.(data.progress);
      worker.onerror = (event) => reject(new Error(event.message));
      worker.postMessage(message);
    });
  }
}
