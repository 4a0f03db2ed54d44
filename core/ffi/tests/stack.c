/* Prints the most stack that each function takes with the three _FULL kinds. It runs in QEMU. */

#include <stdio.h>
#include <string.h>

#include "tilefall.h"

enum { PAINTED_WORDS = 2048, KINDS = 3, MOST_ROWS = 16 };
static const uint32_t PAINT = 0xc5c55c5c;

alignas(TILEFALL_ALIGN) static unsigned char memory[TILEFALL_2048_FULL_SIZE];
static Tilefall handle;
static uint32_t cells[400], value;
static uint8_t bytes[TILEFALL_MAX_SAVE_SIZE];
static size_t length, kind;
static bool counts, failed;
static TilefallSolution solution;
static TilefallPlay game;
static TilefallMotion motion;

static struct {
    const char *name;
    unsigned most[KINDS];
} rows[MOST_ROWS];

static void record(const char *name, unsigned taken) {
    size_t row = 0;
    while (rows[row].name && strcmp(rows[row].name, name) != 0) row++;
    rows[row].name = name;
    if (taken > rows[row].most[kind]) rows[row].most[kind] = taken;
}

/* Fills the free stack with PAINT, makes the call, and records the depth of the deepest word that
 * changed. */
#define MEASURE(name, call)                                              \
    do {                                                                 \
        volatile uint32_t *top;                                          \
        __asm volatile("mov %0, sp" : "=r"(top));                        \
        int words = PAINTED_WORDS;                                       \
        for (int word = 1; word <= words; word++) top[-word] = PAINT;    \
        failed |= (call) < 0;                                            \
        while (words > 0 && top[-words] == PAINT) words--;               \
        record(name, 4u * (unsigned)words);                              \
    } while (0)

static void measure(const TilefallKind *chosen, size_t side) {
    const char *const reading = "`get`, `set`, `value`, `size`, `get_play`, `can_play`, `motion`";
    const char *const moving = "`play`, `undo`, `restart`, `trace`";
    const char *const solving = "`start`, `run`, `solution`";
    const char *const beginning = "`init`, `set_all`, `start_play`, `save`, `load`";
    for (size_t cell = 0; cell < side * side; cell++) cells[cell] = cell % 7 % 3 ? 1 : 2;
    MEASURE(beginning, tilefall_init(&handle, chosen, memory, sizeof memory, side, side));
    MEASURE(beginning, tilefall_set_all(&handle, cells, side * side));
    MEASURE(reading, tilefall_set(&handle, side - 1, 0, 0));
    MEASURE(reading, tilefall_get(&handle, 0, 0, &value));
    MEASURE(reading, tilefall_value(&handle, &value));
    MEASURE(reading, tilefall_size(&handle, &length, &length));
    MEASURE(solving, tilefall_start(&handle, 4));
    MEASURE(solving, tilefall_run(&handle, UINT32_MAX));
    MEASURE(solving, tilefall_solution(&handle, &solution));
    MEASURE(beginning, tilefall_start_play(&handle, 4, solution.value));
    MEASURE("`hint`", tilefall_hint(&handle, UINT32_MAX, &value));
    MEASURE(reading, tilefall_can_play(&handle, 3, &counts));
    MEASURE(moving, tilefall_trace(&handle, 3, &length));
    MEASURE(reading, tilefall_motion(&handle, 0, 0, &motion));
    MEASURE(moving, tilefall_play(&handle, 3));
    MEASURE(moving, tilefall_play(&handle, 1));
    MEASURE(reading, tilefall_get_play(&handle, &game));
    MEASURE(beginning, tilefall_save(&handle, bytes, sizeof bytes, &length));
    MEASURE(beginning, tilefall_load(&handle, bytes, length));
    MEASURE(moving, tilefall_undo(&handle));
    MEASURE(moving, tilefall_restart(&handle));
    MEASURE("`start_level`, `run_level`", tilefall_start_level(&handle, 1, 3));
    MEASURE("`start_level`, `run_level`", tilefall_run_level(&handle, UINT32_MAX));
    kind++;
}

int main(void) {
    measure(&TILEFALL_2048_SMALL_FULL, 5);
    measure(&TILEFALL_2048_FULL, 20);
    measure(&TILEFALL_BRICKS_FULL, 16);
    for (size_t row = 0; rows[row].name; row++) {
        const unsigned *most = rows[row].most;
        printf("C: %s|%u|%u|%u\n", rows[row].name, most[0], most[1], most[2]);
    }
    return failed;
}
