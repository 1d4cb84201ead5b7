// Paths, their strokes and the outlines of glyphs as polygons, for a `Canvas`.
import type { Polygon } from './canvas.js';
import type { Path, Segment } from './drawing.js';

/** Takes x to `x × scale + left`, and y to `y × scaleDown + top`. */
export interface Placing {
  readonly scale: number;
  readonly scaleDown: number;
  readonly left: number;
  readonly top: number;
}

/** In pixels, how far a straight piece may stray from its curve. */
const TOLERANCE = 0.08;

/** Reads the path data that fontkit writes, which has only absolute commands. A quadratic curve becomes a cubic. */
export function pathsOfOutline(outline: string): Path[] {
  return outline
    .split('M')
    .slice(1)
    .map((contour) => {
      const segments: Segment[] = [];
      for (const piece of contour.replace('Z', '').split(/[LQC]/)) {
        const values = piece.split(' ').map(Number);
        const [x, y] = segments.at(-1)?.slice(-2) ?? [];
        const [handleX, handleY, endX, endY] = values;
        const towards = (from: number, handle: number): number => (from + 2 * handle) / 3;
        const cubic = [
          towards(x, handleX),
          towards(y, handleY),
          towards(endX, handleX),
          towards(endY, handleY),
          endX,
          endY,
        ];
        segments.push((values.length === 4 ? cubic : values) as unknown as Segment);
      }
      return { segments, closed: true };
    });
}

/** Adds a cubic curve from the last point, in as many pieces as its bend needs. */
function addCurve(points: number[], [x1, y1, x2, y2, x3, y3]: readonly number[]): void {
  const [x0, y0] = points.slice(-2);
  const bend = Math.max(Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3));
  const pieces = Math.max(1, Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE)));
  for (let piece = 1; piece <= pieces; piece++) {
    const [t, u] = [piece / pieces, 1 - piece / pieces];
    const [a, b, c, d] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
    points.push(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3);
  }
}

/** The path's points. If it is closed, the last is the first again. */
export function flattened({ segments, closed }: Path, { scale, scaleDown, left, top }: Placing): Polygon {
  const points: number[] = [];
  for (const segment of segments) {
    const placed = segment.map((value, at) => (at % 2 === 0 ? value * scale + left : value * scaleDown + top));
    if (placed.length === 2) points.push(...placed);
    else addCurve(points, placed);
  }
  if (closed) points.push(points[0], points[1]);
  return points;
}

export function moved(points: Polygon, right: number, down: number): Polygon {
  return points.map((value, at) => value + (at % 2 === 0 ? right : down));
}

/** The line as dashes of `length`, with `gap` between them. */
export function dashed(line: Polygon, length: number, gap: number): Polygon[] {
  const dashes = [line.slice(0, 2)];
  let [isDrawn, left] = [true, length];
  for (let at = 2; at < line.length; at += 2) {
    const [x, y, toX, toY] = line.slice(at - 2, at + 2);
    const whole = Math.hypot(toX - x, toY - y);
    for (; left < whole; left += isDrawn ? length : gap) {
      const point = [x + ((toX - x) * left) / whole, y + ((toY - y) * left) / whole];
      if (isDrawn) dashes[dashes.length - 1].push(...point);
      else dashes.push(point);
      isDrawn = !isDrawn;
    }
    left -= whole;
    if (isDrawn) dashes[dashes.length - 1].push(toX, toY);
  }
  return dashes;
}

/**
 * What a round pen covers along the line. The outline goes out along one side and back along the other. It takes an arc
 * round the outside of each corner and round each end.
 */
export function stroked(line: Polygon, width: number): Polygon {
  const radius = width / 2;
  const arcStep = 2 * Math.sqrt((2 * TOLERANCE) / radius);
  const legs: { x: number; y: number; toX: number; toY: number; heading: number }[] = [];
  for (let at = 2; at < line.length; at += 2) {
    const [x, y, toX, toY] = [line[at - 2], line[at - 1], line[at], line[at + 1]];
    if (Math.hypot(toX - x, toY - y) > TOLERANCE / 10)
      legs.push({ x, y, toX, toY, heading: Math.atan2(toY - y, toX - x) });
  }
  const out = legs.length;
  for (const { x, y, toX, toY, heading } of legs.toReversed())
    legs.push({ x: toX, y: toY, toX: x, toY: y, heading: heading + Math.PI });
  const points: number[] = [];
  for (const [index, { x, y, heading }] of legs.entries()) {
    const before = (legs.at(index - 1) as (typeof legs)[number]).heading;
    const turn = index % out === 0 ? Math.PI : Math.atan2(Math.sin(heading - before), Math.cos(heading - before));
    const steps = Math.max(1, Math.ceil(turn / arcStep));
    for (let step = 0; step <= steps; step++) {
      const angle = before + (turn * step) / steps;
      points.push(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
      // On the inside of a sharp corner the two sides cross. Going by way of the corner keeps the overlap filled.
      if (step === 0 && turn < -arcStep) points.push(x, y);
    }
  }
  return points;
}
