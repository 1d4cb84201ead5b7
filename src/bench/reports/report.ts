import type { Sweep } from '../../options/bench.js';
import type { Comparison } from '../compare.js';
import type { Growth } from '../sweep.js';

export const REPORT_VERSION = 1;

/** All that a run found. The JSON format is this, after its `version`. */
export interface Report {
  readonly machine: string;
  readonly warmup: number;
  /** The fewest that any solver had. */
  readonly runs: number;
  readonly confidence: number;
  readonly workloads: readonly Comparison[];
  readonly sweep?: Sweep & { readonly growth: readonly Growth[] };
}
