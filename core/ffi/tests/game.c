/* Tests games, levels, traces and saves, and what each kind refuses. CI runs this program on the
 * host and on an emulated Cortex-M4. */

#include "expect.h"

static const struct {
    const TilefallKind *kind;
    size_t size;
    bool bricks, solves, plays;
} kinds[] = {
    {&TILEFALL_2048_SMALL, TILEFALL_2048_SMALL_SIZE, false, true, false},
    {&TILEFALL_2048_SMALL_RULES, TILEFALL_2048_SMALL_RULES_SIZE, false, false, false},
    {&TILEFALL_2048_RULES, TILEFALL_2048_RULES_SIZE, false, false, false},
    {&TILEFALL_BRICKS_RULES, TILEFALL_BRICKS_RULES_SIZE, true, false, false},
    {&TILEFALL_2048_SMALL_PLAY, TILEFALL_2048_SMALL_PLAY_SIZE, false, false, true},
    {&TILEFALL_2048_PLAY, TILEFALL_2048_PLAY_SIZE, false, false, true},
    {&TILEFALL_BRICKS_PLAY, TILEFALL_BRICKS_PLAY_SIZE, true, false, true},
    {&TILEFALL_2048_SMALL_FULL, TILEFALL_2048_SMALL_FULL_SIZE, false, true, true},
    {&TILEFALL_2048_FULL, TILEFALL_2048_FULL_SIZE, false, true, true},
    {&TILEFALL_BRICKS_FULL, TILEFALL_BRICKS_FULL_SIZE, true, true, true},
};

/* A 2 by 2 board and a 2 by 2 wall. On the board, left then up makes 8. On the wall, a marble in
 * column 1 breaks two bricks, and one more marble clears it. */
static const uint32_t puzzles[2][4] = {{2, 2, 4, 0}, {1, 0, 1, 2}};

alignas(TILEFALL_ALIGN) static unsigned char memory[TILEFALL_2048_FULL_SIZE];
static Tilefall handle;
static TilefallPlay game;
static TilefallMotion motion;
static uint8_t bytes[TILEFALL_MAX_SAVE_SIZE];
static uint32_t value;
static size_t width, height, length;
static bool counts;

static void expect_game(uint8_t outcome, int made, int left, uint32_t expected_value) {
    OK(tilefall_get_play(&handle, &game));
    OK(tilefall_value(&handle, &value));
    EXPECT(game.outcome, outcome);
    EXPECT(game.moves_made, made);
    EXPECT(game.moves_left, left);
    EXPECT(value, expected_value);
}

static void game_calls_give(TilefallStatus status) {
    EXPECT(tilefall_get_play(&handle, &game), status);
    EXPECT(tilefall_can_play(&handle, 0, &counts), status);
    EXPECT(tilefall_undo(&handle), status);
    EXPECT(tilefall_restart(&handle), status);
    EXPECT(tilefall_save(&handle, bytes, sizeof bytes, &length), status);
}

static void cells_are_set_at_once(bool bricks) {
    static const uint32_t bad[4] = {8, 8, 8, 10};
    OK(tilefall_set_all(&handle, puzzles[bricks], 4));
    EXPECT(tilefall_set_all(&handle, bad, 4), TILEFALL_ERROR_VALUE);
    EXPECT(tilefall_set_all(&handle, bad, 3), TILEFALL_ERROR_SHAPE);
    EXPECT(tilefall_set_all(&handle, NULL, 4), TILEFALL_ERROR_NULL);
    for (size_t cell = 0; cell < 4; cell++) {
        OK(tilefall_get(&handle, cell / 2, cell % 2, &value));
        EXPECT(value, puzzles[bricks][cell]);
    }
}

static void a_move_is_traced(bool bricks) {
    EXPECT(tilefall_motion(&handle, 0, 0, &motion), TILEFALL_ERROR_NOT_STARTED);
    EXPECT(tilefall_trace(&handle, 4, &length), TILEFALL_ERROR_MOVE);
    OK(tilefall_trace(&handle, 1, &length));
    EXPECT(length, bricks ? 3 : 1);
    OK(tilefall_motion(&handle, 0, 0, &motion));
    EXPECT(motion.value, bricks ? 1 : 2);
    EXPECT(motion.effect, bricks ? TILEFALL_TRAVELS : TILEFALL_MERGES);
    EXPECT(motion.stage, bricks ? 2 : 0);
    EXPECT(motion.to_row, bricks ? 1 : 0);
    EXPECT(motion.to_column, bricks ? 0 : 1);
    OK(tilefall_motion(&handle, 1, 1, &motion));
    EXPECT(motion.value, bricks ? 2 : 0);
    EXPECT(motion.effect, bricks ? TILEFALL_BREAKS : TILEFALL_TRAVELS);
    EXPECT(tilefall_motion(&handle, 2, 0, &motion), TILEFALL_ERROR_CELL);
}

static void a_game_is_played(bool bricks) {
    const uint32_t first = bricks ? 1 : TILEFALL_LEFT, idle = first, last = bricks ? 0 : TILEFALL_UP;
    game_calls_give(TILEFALL_ERROR_NOT_STARTED);
    EXPECT(tilefall_start_play(&handle, 33, 0), TILEFALL_ERROR_TOO_MANY_MOVES);
    OK(tilefall_start_play(&handle, 2, bricks ? 0 : 8));
    EXPECT(tilefall_undo(&handle), TILEFALL_NO_MOVE);
    OK(tilefall_play(&handle, first));
    OK(tilefall_can_play(&handle, idle, &counts));
    EXPECT(counts, false);
    EXPECT(tilefall_play(&handle, idle), TILEFALL_NO_MOVE);
    expect_game(TILEFALL_PLAYING, 1, 1, bricks ? 1 : 4);
    EXPECT(tilefall_save(&handle, bytes, 5, &length), TILEFALL_ERROR_UNDERSIZED);
    OK(tilefall_save(&handle, bytes, sizeof bytes, &length));
    OK(tilefall_play(&handle, last));
    expect_game(TILEFALL_SOLVED, 2, 0, bricks ? 0 : 8);
    OK(tilefall_undo(&handle));
    expect_game(TILEFALL_PLAYING, 1, 1, bricks ? 1 : 4);

    OK(tilefall_set(&handle, 0, 0, 0));
    game_calls_give(TILEFALL_ERROR_NOT_STARTED);
    EXPECT(tilefall_load(&handle, bytes, length - 1), TILEFALL_ERROR_BAD_SAVE);
    OK(tilefall_load(&handle, bytes, length));
    expect_game(TILEFALL_PLAYING, 1, 1, bricks ? 1 : 4);
    OK(tilefall_start_play(&handle, 0, bricks ? 0 : 8));
    expect_game(TILEFALL_STUCK, 0, 0, bricks ? 1 : 4);
}

static void hints_solve_a_level(void) {
    TilefallStatus status;
    EXPECT(tilefall_run_level(&handle, 1), TILEFALL_ERROR_NOT_STARTED);
    EXPECT(tilefall_start_level(&handle, 1, 0), TILEFALL_ERROR_NO_LEVEL);
    EXPECT(tilefall_start_level(&handle, 1, 11), TILEFALL_ERROR_TOO_MANY_MOVES);
    OK(tilefall_start_play(&handle, 32, 0));
    OK(tilefall_start_level(&handle, 1, 4));
    EXPECT(tilefall_run_level(&handle, 1), TILEFALL_RUNNING);
    while ((status = tilefall_run_level(&handle, 3)) == TILEFALL_RUNNING) {
    }
    OK(status);
    for (int made = 0; made <= 4; made++) {
        while ((status = tilefall_hint(&handle, 3, &value)) == TILEFALL_RUNNING) {
        }
        EXPECT(status, made < 4 ? TILEFALL_OK : TILEFALL_NO_MOVE);
        if (made < 4) OK(tilefall_play(&handle, value));
    }
    OK(tilefall_get_play(&handle, &game));
    expect_game(TILEFALL_SOLVED, 4, 0, game.target);
    OK(tilefall_restart(&handle));
    OK(tilefall_get_play(&handle, &game));
    EXPECT(game.moves_left, 4);
}

int main(void) {
    for (size_t index = 0; index < sizeof kinds / sizeof *kinds; index++) {
        const bool bricks = kinds[index].bricks;
        OK(tilefall_init(&handle, kinds[index].kind, memory, kinds[index].size, 2, 2));
        cells_are_set_at_once(bricks);
        if (kinds[index].plays) {
            a_move_is_traced(bricks);
            a_game_is_played(bricks);
        } else {
            game_calls_give(TILEFALL_ERROR_KIND);
            EXPECT(tilefall_start_play(&handle, 1, 0), TILEFALL_ERROR_KIND);
        }
        OK(tilefall_init(&handle, kinds[index].kind, memory, kinds[index].size, bricks ? 5 : 4, 4));
        OK(tilefall_size(&handle, &width, &height));
        EXPECT(width * 10 + height, bricks ? 54 : 44);
        if (kinds[index].plays && kinds[index].solves) {
            hints_solve_a_level();
        } else {
            EXPECT(tilefall_hint(&handle, 1, &value), TILEFALL_ERROR_KIND);
            EXPECT(tilefall_start_level(&handle, 1, 1), TILEFALL_ERROR_KIND);
        }
        EXPECT(tilefall_start(&handle, 1), kinds[index].solves ? TILEFALL_OK : TILEFALL_ERROR_KIND);
    }
    return report();
}
