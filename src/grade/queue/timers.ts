/** How long the two sides of a queue wait for things, in milliseconds. A test passes in shorter times. */
export const QUEUE_TIMERS = {
  /** For Redis's first answer. */
  connect: 5000,
  /** Between tries to reach a Redis that was lost. */
  reconnect: 500,
  /** Between the grader's checks on its jobs. */
  check: 1000,
  /** Between tries of a command that Redis refused. */
  retry: 1000,
  /**
   * How long Redis must go without refusing a command before we say that it has recovered. One accepted command proves
   * little, as others may still be refused. An idle worker tries all of its commands within this time.
   */
  quiet: 7000,
  /** For a Redis that is away or refuses commands, before the grader gives up. */
  outage: 300_000,
  /** A dead worker's job goes to another when its lock has lapsed, and a check for stalled jobs has seen that. */
  lock: 10_000,
  stallCheck: 3000,
  /** For Redis to take the last results of a worker that is ending. */
  goodbye: 5000,
};

export type QueueTimers = Readonly<typeof QUEUE_TIMERS>;
