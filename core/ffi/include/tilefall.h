/*
 * tilefall: an exact solver for 2048 in K moves and for brick-breaking chain explosions.
 *
 * It allocates nothing, has no global state and never aborts. Every function returns a status, and
 * writes its results only with TILEFALL_OK. Use each solver from one thread at a time.
 */

#ifndef TILEFALL_H
#define TILEFALL_H

/* Made by cbindgen. Edit ../src, then run `cbindgen -o include/tilefall.h`. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * A move in 2048.
 */
#define TILEFALL_LEFT 0

/**
 * A move in 2048.
 */
#define TILEFALL_RIGHT 1

/**
 * A move in 2048.
 */
#define TILEFALL_UP 2

/**
 * A move in 2048.
 */
#define TILEFALL_DOWN 3

/**
 * The longest line.
 */
#define TILEFALL_MAX_MOVES 32

/**
 * The alignment of a solver's memory.
 */
#define TILEFALL_ALIGN 8

/**
 * The bytes of memory for `TILEFALL_2048_SMALL`.
 */
#define TILEFALL_2048_SMALL_SIZE 768

/**
 * The bytes of memory for `TILEFALL_2048`.
 */
#define TILEFALL_2048_SIZE 5120

/**
 * The bytes of memory for `TILEFALL_2048_DEEP`.
 */
#define TILEFALL_2048_DEEP_SIZE 13312

/**
 * The bytes of memory for `TILEFALL_BRICKS`.
 */
#define TILEFALL_BRICKS_SIZE 1664

/**
 * The bytes of memory for `TILEFALL_BRICKS_DEEP`.
 */
#define TILEFALL_BRICKS_DEEP_SIZE 8192

/**
 * A game and its limits. A program links the code of only the kinds that it names.
 */
typedef struct TilefallKind TilefallKind;

/**
 * Negative for an error, which changes nothing. Later versions may add errors.
 */
typedef int32_t TilefallStatus;

/**
 * A solver: a puzzle and a search, kept in the memory given to `tilefall_init`.
 *
 * While it is in use, that memory must live on, and neither may be moved or written to. Null and
 * misaligned pointers are refused; any other must point to an object of its type.
 */
typedef struct Tilefall {
  size_t opaque[4];
} Tilefall;

/**
 * A value, and a line of moves that reaches it.
 */
typedef struct TilefallSolution {
  /**
   * The largest tile, or the number of bricks left.
   */
  uint32_t value;
  /**
   * Whether the search has ended, so that the value is the best and the line a shortest one.
   */
  bool proven;
  /**
   * The number of moves in the line.
   */
  uint8_t length;
  /**
   * The line, as `tilefall_play` takes it.
   */
  uint8_t moves[TILEFALL_MAX_MOVES];
} TilefallSolution;

/**
 * Done.
 */
#define TILEFALL_OK 0

/**
 * The search has more to do.
 */
#define TILEFALL_RUNNING 1

/**
 * A pointer is null.
 */
#define TILEFALL_ERROR_NULL -1

/**
 * A pointer is misaligned.
 */
#define TILEFALL_ERROR_MISALIGNED -2

/**
 * The memory is smaller than the kind's size.
 */
#define TILEFALL_ERROR_UNDERSIZED -3

/**
 * The solver was never initialised, or it or its memory has since been moved or cleared.
 */
#define TILEFALL_ERROR_UNINITIALISED -4

/**
 * A side is 0 or past the kind's limit, or a 2048 board is not square.
 */
#define TILEFALL_ERROR_SHAPE -5

/**
 * The cell lies outside the puzzle.
 */
#define TILEFALL_ERROR_CELL -6

/**
 * A brick is above 9, a tile is not a power of two, or the tiles would sum to 2^29 or more.
 */
#define TILEFALL_ERROR_VALUE -7

/**
 * There is no such direction or column.
 */
#define TILEFALL_ERROR_MOVE -8

/**
 * The kind has no room for that many moves.
 */
#define TILEFALL_ERROR_TOO_MANY_MOVES -9

/**
 * No search has been started.
 */
#define TILEFALL_ERROR_NOT_STARTED -10

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * 2048 up to 5 by 5, and 10 moves.
 */
extern const struct TilefallKind TILEFALL_2048_SMALL;

/**
 * 2048 up to 20 by 20, and 10 moves.
 */
extern const struct TilefallKind TILEFALL_2048;

/**
 * 2048 up to 20 by 20, and 32 moves.
 */
extern const struct TilefallKind TILEFALL_2048_DEEP;

/**
 * Bricks up to 16 by 16, and 4 marbles.
 */
extern const struct TilefallKind TILEFALL_BRICKS;

/**
 * Bricks up to 16 by 16, and 32 marbles.
 */
extern const struct TilefallKind TILEFALL_BRICKS_DEEP;

/**
 * Sets `solver` up with an empty puzzle, in `size` bytes at `memory`. A 2048 board is square.
 *
 * There is nothing to free, and it may be called again. If it fails, `solver` is uninitialised.
 */
TilefallStatus tilefall_init(struct Tilefall *solver,
                             const struct TilefallKind *kind,
                             void *memory,
                             size_t size,
                             size_t width,
                             size_t height);

/**
 * Puts a tile or a brick in a cell, counted from 0 at the top left. A value of 0 empties it.
 */
TilefallStatus tilefall_set(struct Tilefall *solver, size_t row, size_t column, uint32_t value);

/**
 * Gives the tile or the brick in a cell, or 0.
 */
TilefallStatus tilefall_get(const struct Tilefall *solver,
                            size_t row,
                            size_t column,
                            uint32_t *value);

/**
 * Gives the puzzle's value as it stands: the largest tile, or the number of bricks.
 */
TilefallStatus tilefall_value(const struct Tilefall *solver, uint32_t *value);

/**
 * Makes a move: a direction such as `TILEFALL_LEFT`, or a column counted from 0.
 */
TilefallStatus tilefall_play(struct Tilefall *solver, uint32_t move);

/**
 * Starts to search for the best value in at most `moves` moves, and a shortest line to it.
 *
 * The search takes a copy of the puzzle, which may then be changed and played freely.
 */
TilefallStatus tilefall_start(struct Tilefall *solver, size_t moves);

/**
 * Takes at most `steps` steps. Gives `TILEFALL_RUNNING` while there is more to do.
 */
TilefallStatus tilefall_run(struct Tilefall *solver, uint32_t steps);

/**
 * Gives the best line found so far. It may be called between slices.
 */
TilefallStatus tilefall_solution(const struct Tilefall *solver, struct TilefallSolution *solution);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TILEFALL_H */
