/** The rows after the blank has made some moves, or undefined if one is illegal. */
export function played(board, letters) {
  const rows = board.map((row) => [...row]);
  let row = rows.findIndex((cells) => cells.includes(0));
  let column = rows[row].indexOf(0);
  for (const letter of letters) {
    const [down, right] = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] }[letter];
    if (rows[row + down]?.[column + right] === undefined) return undefined;
    rows[row][column] = rows[row + down][column + right];
    row += down;
    column += right;
    rows[row][column] = 0;
  }
  return rows;
}

export function solved(rows, columns) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (row * columns + column + 1) % (rows * columns)),
  );
}

/** Each solvable board, as JSON, with its distance. A move slides up to `longest` tiles. */
export function distances(goal, longest = 1) {
  const found = new Map([[JSON.stringify(goal), 0]]);
  for (const [board, distance] of found) {
    for (const letter of "udlr") {
      for (let tiles = 1; tiles <= longest; ++tiles) {
        const next = JSON.stringify(played(JSON.parse(board), letter.repeat(tiles)));
        if (next && !found.has(next)) found.set(next, distance + 1);
      }
    }
  }
  return found;
}
