import type { Writable } from 'node:stream';
import type { SingleBar } from 'cli-progress';
import type { Clock } from '../batch/clock.js';
import type { Progress } from '../batch/context.js';
import { grouped } from '../puzzle/phrasing.js';

const BAR_WIDTH = 24;

export interface ProgressBar {
  update(progress: Progress): void;
  isShown(): boolean;
  hide(): void;
}

function rate(perSecond: number): string {
  return perSecond < 10 ? perSecond.toFixed(1) : grouped(Math.round(perSecond));
}

function duration(seconds: number): string {
  if (!Number.isFinite(seconds)) return '?';
  const whole = Math.ceil(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** A bar with the count, the rate and the time left. It appears when a count starts, and stays when that ends. */
export async function progressBar(stream: Writable, clock: Clock): Promise<ProgressBar> {
  const { default: cliProgress } = await import('cli-progress');
  let bar: SingleBar | undefined;

  function start({ total, unit }: Progress): SingleBar {
    const started = clock.now();
    const fresh = new cliProgress.SingleBar({
      stream,
      hideCursor: true,
      gracefulExit: false,
      forceRedraw: true,
      format: (_options, { progress, value }) => {
        const filled = Math.round(progress * BAR_WIDTH);
        const perSecond = (value * 1000) / Math.max(1, clock.now() - started);
        const drawing = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
        return `${drawing} ${grouped(value)}/${grouped(total)} ${unit}  ${rate(perSecond)}/s  ${duration((total - value) / perSecond)} left`;
      },
    });
    fresh.start(total, 0);
    return fresh;
  }

  function hide(): void {
    bar?.stop();
    bar = undefined;
  }

  function update(progress: Progress): void {
    if (progress.done === 0 && progress.total > 1) bar ??= start(progress);
    bar?.update(progress.done);
    if (progress.done === progress.total) hide();
  }

  return { update, isShown: () => bar !== undefined, hide };
}
