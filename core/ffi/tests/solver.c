/* Tests setting up and solving, with every error, for every kind that only solves. CI runs this
 * program on the host and on an emulated Cortex-M4. */

#include <string.h>

#include "expect.h"

#define GUARD 0xA5

typedef struct {
    const TilefallKind *kind;
    size_t size, side, depth;
    bool bricks;
} Kind;

static const Kind kinds[] = {
    {&TILEFALL_2048_SMALL, TILEFALL_2048_SMALL_SIZE, 5, 10, false},
    {&TILEFALL_2048, TILEFALL_2048_SIZE, 20, 10, false},
    {&TILEFALL_2048_DEEP, TILEFALL_2048_DEEP_SIZE, 20, 32, false},
    {&TILEFALL_BRICKS, TILEFALL_BRICKS_SIZE, 16, 4, true},
    {&TILEFALL_BRICKS_DEEP, TILEFALL_BRICKS_DEEP_SIZE, 16, 32, true},
};

static _Alignas(TILEFALL_ALIGN) unsigned char memory[TILEFALL_2048_DEEP_SIZE + 8];
static Tilefall solver;
static TilefallSolution solution;
static uint32_t value;

static TilefallStatus init(const Kind *kind, size_t width, size_t height) {
    return tilefall_init(&solver, kind->kind, memory, kind->size, width, height);
}

static void every_call_gives(Tilefall *handle, TilefallStatus status) {
    EXPECT(tilefall_set(handle, 0, 0, 2), status);
    EXPECT(tilefall_get(handle, 0, 0, &value), status);
    EXPECT(tilefall_value(handle, &value), status);
    EXPECT(tilefall_play(handle, 0), status);
    EXPECT(tilefall_start(handle, 1), status);
    EXPECT(tilefall_run(handle, 1), status);
    EXPECT(tilefall_solution(handle, &solution), status);
}

static void bad_memory_is_refused(const Kind *k) {
    EXPECT(tilefall_init(NULL, k->kind, memory, k->size, 2, 2), TILEFALL_ERROR_NULL);
    EXPECT(tilefall_init(&solver, NULL, memory, k->size, 2, 2), TILEFALL_ERROR_NULL);
    EXPECT(tilefall_init(&solver, k->kind, NULL, k->size, 2, 2), TILEFALL_ERROR_NULL);
    EXPECT(tilefall_init(&solver, k->kind, memory + 4, k->size, 2, 2), TILEFALL_ERROR_MISALIGNED);
    OK(init(k, 2, 2));
    EXPECT(tilefall_init(&solver, k->kind, memory, k->size - 1, 2, 2), TILEFALL_ERROR_UNDERSIZED);
    every_call_gives(&solver, TILEFALL_ERROR_UNINITIALISED);
    every_call_gives(NULL, TILEFALL_ERROR_NULL);
    every_call_gives((void *)(memory + 1), TILEFALL_ERROR_MISALIGNED);
    for (int fill = 0; fill < 256; fill += 51) {
        memset(&solver, fill, sizeof solver);
        every_call_gives(&solver, TILEFALL_ERROR_UNINITIALISED);
    }

    OK(init(k, 2, 2));
    Tilefall other = solver;
    every_call_gives(&other, TILEFALL_ERROR_UNINITIALISED);
    OK(tilefall_init(&other, k->kind, memory, k->size, 2, 2));
    every_call_gives(&solver, TILEFALL_ERROR_UNINITIALISED);
    memset(memory, 0, k->size);
    every_call_gives(&other, TILEFALL_ERROR_UNINITIALISED);
}

static void bad_arguments_are_refused(const Kind *k) {
    EXPECT(init(k, 0, 0), TILEFALL_ERROR_SHAPE);
    EXPECT(init(k, k->side + 1, k->side + 1), TILEFALL_ERROR_SHAPE);
    EXPECT(init(k, 2, 3), k->bricks ? TILEFALL_OK : TILEFALL_ERROR_SHAPE);
    OK(init(k, 4, 4));
    OK(tilefall_set(&solver, 3, 1, 8));
    EXPECT(tilefall_set(&solver, 3, 1, 10), TILEFALL_ERROR_VALUE);
    EXPECT(tilefall_set(&solver, 3, 1, UINT32_C(1) << 29), TILEFALL_ERROR_VALUE);
    EXPECT(tilefall_set(&solver, 4, 0, 2), TILEFALL_ERROR_CELL);
    EXPECT(tilefall_get(&solver, 0, SIZE_MAX, &value), TILEFALL_ERROR_CELL);
    EXPECT(tilefall_get(&solver, 0, 0, NULL), TILEFALL_ERROR_NULL);
    EXPECT(tilefall_value(&solver, (void *)(memory + 1)), TILEFALL_ERROR_MISALIGNED);
    EXPECT(tilefall_play(&solver, 4), TILEFALL_ERROR_MOVE);
    EXPECT(tilefall_play(&solver, 256), TILEFALL_ERROR_MOVE);
    EXPECT(tilefall_start(&solver, k->depth + 1), TILEFALL_ERROR_TOO_MANY_MOVES);
    EXPECT(tilefall_run(&solver, 1), TILEFALL_ERROR_NOT_STARTED);
    EXPECT(tilefall_solution(&solver, &solution), TILEFALL_ERROR_NOT_STARTED);
    OK(tilefall_get(&solver, 3, 1, &value));
    EXPECT(value, 8);
    OK(tilefall_start(&solver, k->depth));
    EXPECT(tilefall_solution(&solver, NULL), TILEFALL_ERROR_NULL);
}

static void directions_go_where_they_say(void) {
    static const size_t ends[][3] = {
        {TILEFALL_LEFT, 1, 0}, {TILEFALL_RIGHT, 1, 2}, {TILEFALL_UP, 0, 1}, {TILEFALL_DOWN, 2, 1}};
    for (size_t index = 0; index < 4; index++) {
        OK(init(&kinds[0], 3, 3));
        OK(tilefall_set(&solver, 1, 1, 2));
        OK(tilefall_play(&solver, (uint32_t)ends[index][0]));
        OK(tilefall_get(&solver, ends[index][1], ends[index][2], &value));
        EXPECT(value, 2);
    }
}

/* The puzzle is one bottom row: the tiles 2 2 4 8 16, which take four merges, or the bricks 2 1 0 2
 * 1, which take two marbles. */
static void the_line_reaches_the_value(const Kind *k) {
    static const uint32_t bottom_rows[2][5] = {{2, 2, 4, 8, 16}, {2, 1, 0, 2, 1}};
    memset(memory, GUARD, sizeof memory);
    OK(init(k, k->side, k->side));
    for (size_t column = 0; column < 5; column++) {
        OK(tilefall_set(&solver, k->side - 1, column, bottom_rows[k->bricks][column]));
    }
    OK(tilefall_start(&solver, k->depth));
    EXPECT(tilefall_run(&solver, 1), TILEFALL_RUNNING);
    OK(tilefall_solution(&solver, &solution));
    EXPECT(solution.proven, false);
    /* A line that clears the wall is known to be the best at once. */
    EXPECT(solution.optimal, k->bricks);
    while (tilefall_run(&solver, 1) == TILEFALL_RUNNING) {
    }
    OK(tilefall_solution(&solver, &solution));
    EXPECT(solution.proven, true);
    EXPECT(solution.optimal, true);
    EXPECT(solution.value, k->bricks ? 0 : 32);
    EXPECT(solution.length, k->bricks ? 2 : 4);
    for (size_t index = 0; index < solution.length; index++) {
        OK(tilefall_play(&solver, solution.moves[index]));
    }
    OK(tilefall_value(&solver, &value));
    EXPECT(value, solution.value);
    EXPECT(memory[k->size], GUARD);
}

int main(void) {
    for (size_t index = 0; index < sizeof kinds / sizeof *kinds; index++) {
        bad_memory_is_refused(&kinds[index]);
        bad_arguments_are_refused(&kinds[index]);
        the_line_reaches_the_value(&kinds[index]);
    }
    directions_go_where_they_say();
    return report();
}
