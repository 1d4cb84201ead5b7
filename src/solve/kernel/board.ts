// A copy of the grid, framed by its own wrapped edges so that a step in any direction is an addition.
// A spot is an index into it. Each index rewrites the codes on its board in its own terms.
//
//   i│g h i│g
//   ─┼─────┼─      The four axes are E, SE, S and SW. A word that reads one of the other
//   c│a b c│a      ways is found by looking up its letters in reverse.
//   f│d e f│d
//   i│g h i│g
//   ─┼─────┼─
//   c│a b c│a
import { Grid } from './grid';
import { allocate, get16, record, set16 } from './memory';

export const AXES = 4;

@unmanaged
export class Board {
  /** How many cells thick the frame is. */
  frame: i32;
  width: i32;
  size: i32;
  /** Sixteen bits each, as drawn. */
  spots: usize;
}

/** What one step along the axis adds to a spot. */
export function stepOf(width: i32, axis: i32): i32 {
  return select(1, width + 2 - axis, axis === 0);
}

/** The spot of a row's first cell. */
export function rowSpot(board: Board, row: i32): i32 {
  return (row + board.frame) * board.width + board.frame;
}

/** It writes a little past the row's end. */
function drawRow(row: usize, cells: usize, cols: i32, frame: i32): void {
  for (let byte = 0; byte < 2 * cols; byte += 16) v128.store(row + byte, v128.load(cells + byte));
  for (let col = 0; col < frame; col++) {
    set16(row, cols + col, get16(row, col));
    set16(row, -1 - col, get16(row, cols - 1 - col));
  }
}

export function drawBoard(grid: Grid, frame: i32): Board {
  const rows = grid.rows;
  const cols = grid.cols;
  const board = record<Board>();
  board.frame = frame;
  board.width = cols + 2 * frame;
  board.size = board.width * (rows + 2 * frame);
  board.spots = allocate(2 * board.size);
  let source = (rows - (frame % rows)) % rows;
  for (let row = -frame; row < rows + frame; row++) {
    drawRow(board.spots + 2 * rowSpot(board, row), grid.cells + 2 * source * cols, cols, frame);
    source = source + 1 === rows ? 0 : source + 1;
  }
  return board;
}
