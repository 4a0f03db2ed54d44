/* Both games in a terminal, with levels, traces, undo, hints and a save.
 * This file compiles as both C and C++.
 *
 * Keys: w a s d slide, 1 to 6 drop a marble, u undoes, h hints, n is the next level, and ! saves
 * the game and loads it again. */

#include <stdio.h>
#include <string.h>

#include "tilefall.h"

enum { STEPS_A_FRAME = 16, MOVES = 3 };

static Tilefall game;
alignas(TILEFALL_ALIGN) static unsigned char memory[TILEFALL_BRICKS_FULL_SIZE];
static size_t width, height;
static unsigned level;

static bool is_2048(void) { return level % 2 == 1; }

static TilefallStatus reset(void) {
    const TilefallKind *kind = is_2048() ? &TILEFALL_2048_SMALL_FULL : &TILEFALL_BRICKS_FULL;
    width = is_2048() ? 4 : 6;
    height = is_2048() ? 4 : 5;
    return tilefall_init(&game, kind, memory, sizeof memory, width, height);
}

static TilefallStatus next_level(void) {
    level++;
    TilefallStatus status = reset();
    if (status == TILEFALL_OK) status = tilefall_start_level(&game, level, MOVES);
    if (status != TILEFALL_OK) return status;
    while ((status = tilefall_run_level(&game, STEPS_A_FRAME)) == TILEFALL_RUNNING) {
        /* Draw a frame. */
    }
    return status;
}

static TilefallStatus hint(void) {
    uint32_t move;
    TilefallStatus status;
    while ((status = tilefall_hint(&game, STEPS_A_FRAME, &move)) == TILEFALL_RUNNING) {
        /* Draw a frame. */
    }
    if (status == TILEFALL_OK) printf("Try %c\n", (is_2048() ? "adws" : "123456")[move]);
    if (status == TILEFALL_NO_MOVE) puts("No move helps");
    return status;
}

static TilefallStatus save_and_load(void) {
    static uint8_t page[32];
    size_t length;
    TilefallStatus status = tilefall_save(&game, page, sizeof page, &length);
    if (status == TILEFALL_OK) status = reset();
    return status == TILEFALL_OK ? tilefall_load(&game, page, length) : status;
}

/* Makes a move, and prints what breaks or merges in each stage of its animation. A program with a
 * display would show each stage for a few frames. */
static TilefallStatus play(uint32_t move) {
    size_t stages;
    TilefallStatus status = tilefall_trace(&game, move, &stages);
    if (status == TILEFALL_OK) status = tilefall_play(&game, move);
    for (size_t stage = 0; status == TILEFALL_OK && stage < stages; stage++) {
        for (size_t cell = 0; cell < width * height && status == TILEFALL_OK; cell++) {
            TilefallMotion motion;
            status = tilefall_motion(&game, cell / width, cell % width, &motion);
            if (status == TILEFALL_OK && motion.stage == stage && motion.effect != TILEFALL_TRAVELS) {
                const char *verb = motion.effect == TILEFALL_BREAKS ? "breaks" : "merges";
                printf("%lu %s; ", (unsigned long)motion.value, verb);
            }
        }
    }
    putchar('\n');
    return status;
}

static TilefallStatus show(void) {
    static const char *const outcomes[] = {"", " Solved!", " Stuck."};
    TilefallPlay now;
    TilefallStatus status = tilefall_get_play(&game, &now);
    for (size_t cell = 0; cell < width * height && status == TILEFALL_OK; cell++) {
        uint32_t value = 0;
        status = tilefall_get(&game, cell / width, cell % width, &value);
        printf("%4lu%s", (unsigned long)value, cell % width == width - 1 ? "\n" : "");
    }
    if (status == TILEFALL_OK) {
        printf("Level %u: target %lu, moves left %d.%s\n", level, (unsigned long)now.target,
               now.moves_left, outcomes[now.outcome]);
    }
    return status;
}

int main(void) {
    for (int key = 'n'; key != EOF; key = getchar()) {
        const char *moves = is_2048() ? "adws" : "123456", *move = key ? strchr(moves, key) : NULL;
        TilefallStatus status;
        if (key == 'n') status = next_level();
        else if (key == 'u') status = tilefall_undo(&game);
        else if (key == 'h') status = hint();
        else if (key == '!') status = save_and_load();
        else if (move) status = play((uint32_t)(move - moves));
        else continue;
        if (status < 0 || (status = show()) < 0) {
            printf("error %ld\n", (long)status);
            return 1;
        }
    }
    return 0;
}
