// Fills polygons in grey, with smooth edges.
//
// An edge adds to each pixel that it crosses the area that it cuts off there, and to the next pixel the rest of its
// height. The running sum along a row is then the share of each pixel that is covered. Only those additions are stored,
// so the work is in proportion to a shape's outline and not to its area. Where shapes overlap, the sum is capped at 1.

/** x, y, x, y and so on, in pixels. */
export type Polygon = readonly number[];

const WHITE = 255;
const END = -1;
const FIRST_ROOM = 1024;
/** A shorter run of pixels is set sooner by a loop than by `fill`. */
const LONG_RUN = 16;
/** A pixel's cover is counted in 256ths, so that mixing two greys takes a shift by 8. */
const WHOLE = 256;

/** The whole pixels that hold the polygons. */
export function boundsOf(polygons: readonly Polygon[]): Record<'left' | 'top' | 'right' | 'bottom', number> {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const points of polygons)
    for (let at = 0; at < points.length; at += 2) {
      left = Math.min(left, points[at]);
      right = Math.max(right, points[at]);
      top = Math.min(top, points[at + 1]);
      bottom = Math.max(bottom, points[at + 1]);
    }
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}

export class Canvas {
  /** As a PNG has them: each row is a 0, for no filter, and then its pixels. */
  readonly rows: Uint8Array;
  /** The additions of the shape in hand, as a linked list for each row. */
  private readonly heads: Int32Array;
  private links: Int32Array;
  private columns: Int32Array;
  private amounts: Float32Array;
  private count = 0;
  /** For one row: the sum of its additions at each pixel, and a bit for each pixel that has any. */
  private readonly sums: Float32Array;
  private readonly marks: Int32Array;

  /** It takes over the memory of `old`, if that is enough. New memory costs a tenth of a picture's time. */
  constructor(
    readonly width: number,
    readonly height: number,
    old?: Canvas,
  ) {
    const size = (width + 1) * height;
    const memory = old && old.rows.buffer.byteLength >= size ? old.rows.buffer : new ArrayBuffer(size);
    this.rows = new Uint8Array(memory, 0, size).fill(WHITE);
    this.links = old?.links ?? new Int32Array(FIRST_ROOM);
    this.columns = old?.columns ?? new Int32Array(FIRST_ROOM);
    this.amounts = old?.amounts ?? new Float32Array(FIRST_ROOM);
    for (let row = 0; row < height; row++) this.rows[row * (width + 1)] = 0;
    this.heads = new Int32Array(height).fill(END);
    this.sums = new Float32Array(width + 1);
    this.marks = new Int32Array((width >> 5) + 1);
  }

  /** The polygons are one shape, in which one that runs the other way round is a hole. `grey` is from 0 to 255. */
  fill(polygons: readonly Polygon[], grey: number): void {
    for (const points of polygons)
      for (let at = 0, from = points.length - 2; at < points.length; from = at, at += 2)
        this.addEdge(points[from], points[from + 1], points[at], points[at + 1]);
    const { left, top, right, bottom } = boundsOf(polygons);
    const [first, last] = [this.columnAt(left - 1) >> 5, this.columnAt(right + 1) >> 5];
    for (let row = Math.max(0, top); row < Math.min(this.height, bottom); row++) this.paintRow(row, first, last, grey);
    this.count = 0;
  }

  /** What is not white, as runs of one grey. Each is four numbers: its row, its first column, its end and the grey. */
  inked(): Int16Array {
    const runs: number[] = [];
    for (let row = 0, start = 1; row < this.height; row++, start += this.width + 1)
      for (let from = 0, to = 0; from < this.width; from = to) {
        const grey = this.rows[start + from];
        while (to < this.width && this.rows[start + to] === grey) to++;
        if (grey !== WHITE) runs.push(row, from, to, grey);
      }
    return Int16Array.from(runs);
  }

  /** Paints what `inked` gave for another canvas, with `grey` for its black, and with its corner at `left` and `top`. */
  stamp(ink: Int16Array, left: number, top: number, grey: number): void {
    const { rows, width, height } = this;
    for (let at = 0; at < ink.length; at += 4) {
      const row = (top + ink[at]) | 0;
      if (row < 0 || row >= height) continue;
      const start = row * (width + 1) + 1;
      const end = (start + Math.min(width, left + ink[at + 2])) | 0;
      const light = ink[at + 3];
      for (let pixel = (start + Math.max(0, left + ink[at + 1])) | 0; pixel < end; pixel++)
        rows[pixel] = grey + (((rows[pixel] - grey) * light + 128) >> 8);
    }
  }

  /** What lies off the left counts at the first pixel, and what lies off the right at a spare one after the last. */
  private columnAt(x: number): number {
    return Math.max(0, Math.min(this.width, x));
  }

  private add(row: number, column: number, amount: number): void {
    if (this.count === this.links.length) this.grow();
    this.links[this.count] = this.heads[row];
    this.columns[this.count] = this.columnAt(column);
    this.amounts[this.count] = amount;
    this.heads[row] = this.count++;
  }

  private grow(): void {
    const { links, columns, amounts, count } = this;
    [this.links, this.columns, this.amounts] = [
      new Int32Array(2 * count),
      new Int32Array(2 * count),
      new Float32Array(2 * count),
    ];
    this.links.set(links);
    this.columns.set(columns);
    this.amounts.set(amounts);
  }

  private addEdge(fromX: number, fromY: number, toX: number, toY: number): void {
    if (fromY === toY) return;
    const sign = toY > fromY ? 1 : -1;
    const slope = (toX - fromX) / (toY - fromY);
    const end = Math.min(this.height, Math.max(fromY, toY));
    for (let y = Math.max(0, Math.min(fromY, toY)); y < end; ) {
      const row = Math.floor(y);
      const next = Math.min(end, row + 1);
      const one = fromX + (y - fromY) * slope;
      const other = fromX + (next - fromY) * slope;
      this.addPiece(row, Math.min(one, other), Math.max(one, other), sign * (next - y));
      y = next;
    }
  }

  /** The part of an edge that is in one row. */
  private addPiece(row: number, left: number, right: number, height: number): void {
    let carried = 0;
    let column = Math.floor(left);
    do {
      const from = Math.max(left, column);
      const to = Math.min(right, column + 1);
      const share = right > left ? (height * (to - from)) / (right - left) : height;
      const beyond = share * ((from + to) / 2 - column);
      this.add(row, column, carried + share - beyond);
      carried = beyond;
    } while (++column < right);
    this.add(row, column, carried);
  }

  /** `first` and `last` are the words of `marks` that the shape may have touched. */
  private paintRow(row: number, first: number, last: number, grey: number): void {
    const { rows, sums, marks, links, columns, amounts } = this;
    for (let at = this.heads[row]; at !== END; at = links[at]) {
      sums[columns[at]] += amounts[at];
      marks[columns[at] >> 5] |= 1 << (columns[at] & 31);
    }
    this.heads[row] = END;
    const start = row * (this.width + 1) + 1;
    let sum = 0;
    let pixel = start;
    for (let word = first; word <= last; marks[word++] = 0)
      for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
        const column = 32 * word + 31 - Math.clz32(bits & -bits);
        const cover = Math.min(WHOLE, (WHOLE * Math.abs(sum) + 0.5) | 0);
        if (cover === WHOLE && start + column - pixel > LONG_RUN) rows.fill(grey, pixel, start + column);
        else if (cover > 0)
          for (; pixel < start + column; pixel++) rows[pixel] += ((grey - rows[pixel]) * cover + 128) >> 8;
        pixel = start + column;
        sum += sums[column];
        sums[column] = 0;
      }
  }
}
