// 2048 as plainly as it can be written, sharing nothing with the game's own code.

export function naiveRow(row) {
  const numbers = row.filter((value) => value !== 0);
  const merged = [];
  for (let index = 0; index + 1 < numbers.length; index++) {
    if (numbers[index] !== numbers[index + 1]) continue;
    numbers.splice(index, 2, numbers[index] * 2);
    merged.push(numbers[index]);
  }
  return { row: row.map((_, index) => numbers[index] ?? 0), merged };
}

function turnedLeft(board, times) {
  if (times === 0) return board;
  const turned = board.map((_, row) => board.map((values) => values[board.length - 1 - row]));
  return turnedLeft(turned, times - 1);
}

/** Turns the board until the direction is left, slides each row, and turns it back. */
export function naiveSlide(board, direction) {
  const turns = ['left', 'up', 'right', 'down'].indexOf(direction);
  const rows = turnedLeft(board, turns).map(naiveRow);
  const after = turnedLeft(
    rows.map(({ row }) => row),
    (4 - turns) % 4,
  );
  const hasMoved = after.some((values, row) => values.some((value, column) => value !== board[row][column]));
  return { board: after, merged: rows.flatMap(({ merged }) => merged), hasMoved };
}
