package swea.day12;

import java.io.FileInputStream;
import java.io.IOException;
import java.util.Scanner;

/** 벽돌 깨기. The class is named neither Main nor after its file. */
public class Solution_5656_벽돌깨기 {
    static int W, H;

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("HOME/input.txt"));
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            int marbles = in.nextInt();
            W = in.nextInt();
            H = in.nextInt();
            int[][] wall = new int[H][W];
            for (int[] row : wall) for (int c = 0; c < W; c++) row[c] = in.nextInt();
            System.out.println("#" + t + " " + fewest(wall, marbles));
        }
    }

    static int fewest(int[][] wall, int marbles) {
        int best = 0;
        for (int[] row : wall) for (int brick : row) if (brick > 0) best++;
        for (int hit = 0; hit < W && marbles > 0; hit++) {
            int[][] board = new int[H][];
            for (int r = 0; r < H; r++) board[r] = wall[r].clone();
            int top = 0;
            while (top < H - 1 && board[top][hit] == 0) top++;
            explode(board, top, hit);
            for (int c = 0; c < W; c++) fall(board, c);
            // 한 수를 둔 뒤
            best = Math.min(best, fewest(board, marbles - 1));
        }
        return best;
    }

    static void explode(int[][] board, int r, int c) {
        if (r < 0 || r >= H || c < 0 || c >= W) return;
        int power = board[r][c];
        board[r][c] = 0;
        for (int step = 1; step < power; step++) {
            explode(board, r - step, c);
            explode(board, r + step, c);
            explode(board, r, c - step);
            explode(board, r, c + step);
        }
    }

    static void fall(int[][] board, int c) {
        int floor = H;
        for (int r = H - 1; r >= 0; r--) {
            int brick = board[r][c];
            board[r][c] = 0;
            if (brick > 0) board[--floor][c] = brick;
        }
    }
}
