// What is done for one volume of a series, on a worker.
import type { Step } from '../../batch/lane.js';
import { type PlannedVolume, type PrintedVolume, printVolume, toEnd } from '../../book/print.js';
import type { BookSpec } from '../../book/spec.js';
import { typefaceOf } from '../../draw/typeface.js';
import { packagedAssets } from '../disk.js';

export function volumeStep(spec: BookSpec): Step<PlannedVolume, PrintedVolume> {
  const typeface = typefaceOf(spec, packagedAssets);
  return (volume) => toEnd(printVolume(spec, volume, typeface));
}
