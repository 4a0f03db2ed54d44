// 2048 (Easy). Its global `size` clashes with `std::size` from C++17 on.
#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
using namespace std;

using Board = array<array<int, 20>, 20>;
int N, size = 20;

// The cell of a line that is `depth` from the wall: left, right, up or down.
int &cell(Board &board, int way, int line, int depth) {
    int along = way % 2 == 0 ? depth : N - 1 - depth;
    return way < 2 ? board[line][along] : board[along][line];
}

int largest(const Board &start, int moves) {
    int best = 0;
    for (int r = 0; r < size; r++) best = max(best, *max_element(start[r].begin(), start[r].end()));
    for (int way = 0; way < 4 && moves > 0; way++) {
        Board board = start;
        for (int line = 0; line < N; line++) {
            bool open = false;
            for (int depth = 0, stacked = 0; depth < N; depth++) {
                int tile = cell(board, way, line, depth);
                cell(board, way, line, depth) = 0;
                if (tile == 0) continue;
                open = !(open && cell(board, way, line, stacked - 1) == tile);
                cell(board, way, line, open ? stacked++ : stacked - 1) += tile;
            }
        }
        // 한 수를 둔 뒤
        best = max(best, largest(board, moves - 1));
    }
    return best;
}

int main() {
    ifstream in("../입력/input.txt");
    Board board = {};
    in >> N;
    for (int index = 0; index < N * N; index++) in >> board[index / N][index % N];
    printf("%d\n", largest(board, 5));
}
