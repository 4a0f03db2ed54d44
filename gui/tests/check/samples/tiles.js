// @ts-check
// 2048 (Easy). It turns the board, and only ever slides left.
const text = require("fs").readFileSync(`${__dirname}/input.txt`, "utf8");
const rows = text.trim().split("\n").slice(1);

/** @param {number[]} row */
function slide(row) {
  const tiles = row.filter((tile) => tile > 0);
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) {
      tiles[i] *= 2;
      tiles.splice(i + 1, 1);
    }
  }
  return row.map((_, i) => tiles[i] ?? 0);
}

/** @type {(start: number[][], moves: number) => number} */
function largest(start, moves) {
  let best = Math.max(...start.flat());
  for (let turn = 0; turn < 4 && moves > 0; turn++) {
    const board = start.map(slide);
    // 한 수를 둔 뒤
    best = Math.max(best, largest(board, moves - 1));
    start = start.map((_, c) => start.map((row) => row[c]).reverse());
  }
  return best;
}

console.log(largest(rows.map((row) => row.split(" ").map(Number)), 5));
