/* Solves one 2048 board a few steps at a time, and prints the best tile and the moves to it. */

#include <stdio.h>

#include "tilefall.h"

static Tilefall solver;
alignas(TILEFALL_ALIGN) static unsigned char memory[TILEFALL_2048_SMALL_SIZE];

static TilefallStatus solve(const uint32_t tiles[9], TilefallSolution *solution) {
    TilefallStatus status =
        tilefall_init(&solver, &TILEFALL_2048_SMALL, memory, sizeof memory, 3, 3);
    if (status == TILEFALL_OK) status = tilefall_set_all(&solver, tiles, 9);
    if (status == TILEFALL_OK) status = tilefall_start(&solver, 10);
    if (status != TILEFALL_OK) return status;
    while (tilefall_run(&solver, 20) == TILEFALL_RUNNING) {
        /* Feed the watchdog, poll the buttons. */
    }
    return tilefall_solution(&solver, solution);
}

int main(void) {
    static const uint32_t tiles[9] = {2, 2, 4, 0, 0, 8, 16, 0, 0};
    static const char *const names[] = {"left", "right", "up", "down"};
    TilefallSolution solution;
    TilefallStatus status = solve(tiles, &solution);
    if (status != TILEFALL_OK) {
        printf("error %ld\n", (long)status);
        return 1;
    }
    printf("%lu:", (unsigned long)solution.value);
    for (size_t index = 0; index < solution.length; index++) {
        printf(" %s", names[solution.moves[index]]);
    }
    printf("\n");
    return 0;
}
