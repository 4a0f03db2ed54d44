"""벽돌 깨기. It reads and writes files, one of them by a computed path."""

import os
import sys

Wall = list[list[int]]


def explode(board: Wall, row: int, column: int) -> None:
    if 0 <= row < len(board) and 0 <= column < len(board[0]):
        power, board[row][column] = board[row][column], 0
        for step in range(1, power):
            for down, right in (step, 0), (-step, 0), (0, step), (0, -step):
                explode(board, row + down, column + right)


def fewest(wall: Wall, marbles: int) -> int:
    best = sum(brick > 0 for row in wall for brick in row)
    for hit in range(len(wall[0]) if marbles else 0):
        if wall[-1][hit]:
            board = [row[:] for row in wall]
            explode(board, sum(row[hit] == 0 for row in wall), hit)
            columns = [sorted(column, key=bool) for column in zip(*board)]
            board = [list(row) for row in zip(*columns)]
            # 한 수를 둔 뒤
            best = min(best, fewest(board, marbles - 1))
    return best


with (
    open(os.path.join(os.path.dirname(__file__), "input.txt")) as sys.stdin,
    open("HOME/output.txt", "w") as answers,
):
    for case in range(1, int(input()) + 1):
        구슬, _, height = map(int, input().split())
        rows = [list(map(int, input().split())) for _ in range(height)]
        print(f"#{case} {fewest(rows, 구슬)}", file=answers)
