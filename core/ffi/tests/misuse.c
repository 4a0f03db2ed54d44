/* Makes seeded random calls in any order on one handle. Each answer must be right or an error, no
 * solution may get worse, and a caller that keeps calling must get its answer or an error. A second
 * handle, `oracle`, is used only in the documented order and gives the right answers. */

#include <string.h>

#include "expect.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, CALLS = 400, MOST_POLLS = 200000 };

typedef struct {
    uint32_t cells[CELLS];
} Puzzle;

alignas(TILEFALL_ALIGN) static unsigned char memory[2][TILEFALL_BRICKS_FULL_SIZE];
static Tilefall handle, oracle;
static bool bricks;
static uint32_t seed;

/* What the test has asked of `handle` so far, against which its answers are checked. */
static TilefallSolution wanted;
static bool has_started, has_read, wants_level;
static uint32_t last_read;
static uint32_t level_seed;
static uint8_t saved[TILEFALL_MAX_SAVE_SIZE];

static uint32_t below(uint32_t limit) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 16) % limit;
}

static Puzzle puzzle_of(const Tilefall *holder) {
    Puzzle puzzle;
    for (size_t cell = 0; cell < CELLS; cell++) {
        tilefall_get(holder, cell / SIDE, cell % SIDE, &puzzle.cells[cell]);
    }
    return puzzle;
}

/* The oracle's solution of the puzzle in `handle`. Unless `first` is negative, that move is made
 * before the search. */
static TilefallSolution best(int first, size_t moves) {
    TilefallSolution solution;
    const Puzzle puzzle = puzzle_of(&handle);
    OK(tilefall_set_all(&oracle, puzzle.cells, CELLS));
    if (first >= 0) OK(tilefall_play(&oracle, (uint32_t)first));
    OK(tilefall_start(&oracle, moves));
    OK(tilefall_run(&oracle, UINT32_MAX));
    OK(tilefall_solution(&oracle, &solution));
    return solution;
}

static bool meets(uint32_t value, uint32_t target) {
    return bricks ? value <= target : value >= target;
}

static void set_cells(void) {
    Puzzle puzzle;
    for (size_t cell = 0; cell < CELLS; cell++) {
        puzzle.cells[cell] = bricks ? 1 + below(5) / 3 : (1u << below(4)) & ~1u;
    }
    OK(tilefall_set_all(&handle, puzzle.cells, CELLS));
    wants_level = false;
}

static void read_solution(void) {
    TilefallSolution found;
    const TilefallStatus status = tilefall_solution(&handle, &found);
    if (status != TILEFALL_OK) {
        EXPECT(status, TILEFALL_ERROR_NOT_STARTED);
        return;
    }
    EXPECT(has_started, true);
    EXPECT(meets(wanted.value, found.value), true);
    if (has_read) EXPECT(meets(found.value, last_read), true);
    has_read = true;
    last_read = found.value;
    if (found.optimal) EXPECT(found.value, wanted.value);
    if (found.proven) EXPECT(memcmp(found.moves, wanted.moves, sizeof found.moves), 0);
}

/* Starts a new search on the handle, and returns whether the hint `move` is still ready
 * afterwards. */
static bool has_hint_kept(uint32_t move) {
    uint32_t again;
    wanted = best(-1, 2);
    OK(tilefall_start(&handle, 2));
    has_started = true;
    has_read = false;
    return tilefall_hint(&handle, 0, &again) == TILEFALL_OK && again == move;
}

static TilefallStatus poll_hint(uint32_t steps) {
    TilefallPlay game;
    uint32_t move;
    const TilefallStatus status = tilefall_hint(&handle, steps, &move);
    if (tilefall_get_play(&handle, &game) != TILEFALL_OK) {
        EXPECT(status, TILEFALL_ERROR_NOT_STARTED);
    } else if (status == TILEFALL_OK) {
        EXPECT(has_hint_kept(move), true);
        EXPECT(meets(best((int)move, game.moves_left - 1u).value, game.target), true);
    } else if (status != TILEFALL_RUNNING && status != TILEFALL_ERROR_DISPLACED) {
        EXPECT(status, TILEFALL_NO_MOVE);
        const bool is_in_reach = meets(best(-1, game.moves_left).value, game.target);
        EXPECT(is_in_reach, game.outcome == TILEFALL_SOLVED);
    }
    return status;
}

static TilefallStatus poll_level(uint32_t steps) {
    const TilefallStatus status = tilefall_run_level(&handle, steps);
    if (!wants_level) {
        EXPECT(status, TILEFALL_ERROR_NOT_STARTED);
    } else if (status != TILEFALL_RUNNING && status != TILEFALL_ERROR_DISPLACED) {
        OK(status);
        OK(tilefall_start_level(&oracle, level_seed, 3));
        OK(tilefall_run_level(&oracle, UINT32_MAX));
        const Puzzle found = puzzle_of(&handle), expected = puzzle_of(&oracle);
        EXPECT(memcmp(&found, &expected, sizeof found), 0);
        wants_level = false;
    }
    return status;
}

static void call_at_random(void) {
    const uint32_t steps = below(40), moves = below(6);
    size_t length;
    switch (below(24)) {
    case 0:
        set_cells();
        break;
    case 1:
        wanted = best(-1, moves);
        OK(tilefall_start(&handle, moves));
        has_started = true;
        has_read = false;
        break;
    case 2:
        OK(tilefall_start_play(&handle, moves, best(-1, below(6)).value));
        wants_level = false;
        break;
    case 3:
        level_seed = below(100);
        OK(tilefall_start_level(&handle, level_seed, 3));
        wants_level = true;
        break;
    case 4:
        tilefall_save(&handle, saved, sizeof saved, &length);
        break;
    case 5:
        if (tilefall_load(&handle, saved, sizeof saved) == TILEFALL_OK) wants_level = false;
        break;
    case 6:
        tilefall_play(&handle, below(5));
        break;
    case 7:
        (below(4) ? tilefall_undo : tilefall_restart)(&handle);
        break;
    case 8: case 9: case 10:
        poll_hint(steps);
        break;
    case 11: case 12: case 13:
        poll_level(steps);
        break;
    default:
        tilefall_run(&handle, below(2) ? steps : 1);
    }
    read_solution();
}

/* Polls a hint and a level at different rates, until each has had an answer or an error. Each is
 * then polled alone, and must finish even if the other had displaced it from the search. */
static void finish_in_turn(void) {
    const uint32_t hint_rate = 1 + below(8), level_rate = 1 + below(8);
    bool hint_waits = true, level_waits = true;
    int polls = 0;
    for (; (hint_waits || level_waits) && polls < MOST_POLLS; polls++) {
        for (uint32_t call = 0; call < hint_rate; call++) {
            if (poll_hint(2) != TILEFALL_RUNNING) hint_waits = false;
        }
        for (uint32_t call = 0; call < level_rate; call++) {
            if (poll_level(1) != TILEFALL_RUNNING) level_waits = false;
        }
    }
    EXPECT(polls < MOST_POLLS, true);
    poll_hint(0);
    const TilefallStatus hint = poll_hint(UINT32_MAX);
    EXPECT(hint == TILEFALL_RUNNING || hint == TILEFALL_ERROR_DISPLACED, false);
    poll_level(1);
    poll_level(UINT32_MAX);
    EXPECT(wants_level, false);
    read_solution();
}

int main(void) {
    for (uint32_t round = 0; round < 60; round++) {
        bricks = round % 2;
        seed = round;
        has_started = false;
        const TilefallKind *kind = bricks ? &TILEFALL_BRICKS_FULL : &TILEFALL_2048_SMALL_FULL;
        OK(tilefall_init(&handle, kind, memory[0], sizeof *memory, SIDE, SIDE));
        OK(tilefall_init(&oracle, kind, memory[1], sizeof *memory, SIDE, SIDE));
        set_cells();
        for (int call = 1; call <= CALLS; call++) {
            call_at_random();
            if (call % 50 == 0) finish_in_turn();
        }
    }
    return report();
}
