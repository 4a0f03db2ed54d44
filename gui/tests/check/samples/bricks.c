/* 벽돌 깨기. It redirects both of its standard streams. */
#include <stdio.h>
#include <string.h>

typedef int Wall[15][12];
static int W, H;

static void explode(Wall board, int row, int column) {
    static const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
    int power = board[row][column];
    board[row][column] = 0;
    for (int step = 1; step < power; step++)
        for (int way = 0; way < 4; way++) {
            int r = row + down[way] * step, c = column + right[way] * step;
            if (r >= 0 && r < H && c >= 0 && c < W) explode(board, r, c);
        }
}

static int fewest(Wall wall, int marbles) {
    int best = 0;
    for (int cell = 0; cell < W * H; cell++) best += wall[cell / W][cell % W] > 0;
    for (int hit = 0; hit < W && marbles > 0; hit++) {
        Wall board;
        memcpy(board, wall, sizeof board);
        int top = 0;
        while (top < H - 1 && board[top][hit] == 0) top++;
        explode(board, top, hit);
        // 한 수를 둔 뒤
        for (int c = 0; c < W; c++)
            for (int r = H - 1, floor = H; r >= 0; r--) {
                int brick = board[r][c];
                board[r][c] = 0;
                if (brick > 0) board[--floor][c] = brick;
            }
        int left = fewest(board, marbles - 1);
        if (left < best) best = left;
    }
    return best;
}

int main(void) {
    int cases, marbles;
    if (!freopen("C:\\Users\\학생\\input.txt", "r", stdin)) return 1;
    if (!freopen("HOME/output.txt", "w", stdout)) return 1;
    if (scanf("%d", &cases) != 1) return 1;
    for (int t = 1; t <= cases && scanf("%d %d %d", &marbles, &W, &H) == 3; t++) {
        Wall wall = {{0}};
        for (int cell = 0; cell < W * H; cell++)
            if (scanf("%d", &wall[cell / W][cell % W]) != 1) return 1;
        printf("#%d %d\n", t, fewest(wall, marbles));
    }
    return 0;
}
