// The names that programs give to directions, in English.
import { COL_STEP, type Direction, ROW_STEP } from '../../../../puzzle/directions.js';

const UP = /^(?:up(?:wards?|per)?|top|north|n[ew]?|u[lr]?|[↑↗↖])$/;
const DOWN = /^(?:down(?:wards?)?|bottom|lower|south|s[ew]?|d[lr]?|[↓↘↙])$/;
const LEFT = /^(?:left(?:wards?)?|west|[ns]?w|[ud]?l|[←↖↙])$/;
const RIGHT = /^(?:right(?:wards?)?|east|[ns]?e|[ud]?r|[→↗↘])$/;
const RELATIVE = /^(?:horizontal|vertical|diagonal|forward|backward|back|reverse|across)/;

export function wordTokens(text: string): string[] {
  const parted = text.replace(/(north|south|up|down)(?=east|west|left|right)|(left|right)(?=up|down)/gi, '$& ');
  return parted.toLowerCase().match(/\p{L}+|[←-↙]/gu) ?? [];
}

export function isDirectionWord(token: string): boolean {
  return [UP, DOWN, LEFT, RIGHT, RELATIVE].some((pattern) => pattern.test(token));
}

/** Whether a name in English namingFits the direction, or undefined if it is none. */
export function namingFits(label: readonly string[], direction: Direction): boolean | undefined {
  const names = label.filter(isDirectionWord);
  if (names.length === 0) return undefined;
  // In "left to right", only the end counts.
  const end = label.slice(label.lastIndexOf('to') + 1).filter(isDirectionWord);
  const has = (pattern: RegExp, among: readonly string[] = names): boolean =>
    among.some((token) => pattern.test(token));
  const step = (less: RegExp, more: RegExp): number => {
    const among = has(less) && has(more) ? end : names;
    return Number(has(more, among)) - Number(has(less, among));
  };
  const [down, across] = [ROW_STEP[direction], COL_STEP[direction]];
  const said = [step(UP, DOWN), step(LEFT, RIGHT)];
  const isBack = has(/^(?:back|reverse)/);
  if (has(/^diagonal/))
    return down * across !== 0 && (isBack || [down, across].every((one, at) => !said[at] || said[at] === one));
  if (has(/^vertical/)) return across === 0 && (said[0] ? said[0] === down : !isBack || down < 0);
  const sideways = said[1] || (isBack ? -1 : has(/^forward/) ? 1 : 0);
  if (!said[0] && !sideways) return down === 0;
  return said[0] === down && sideways === across;
}
