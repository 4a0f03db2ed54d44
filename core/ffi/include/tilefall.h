/*
 * tilefall: an exact solver for 2048 in K moves and for brick-breaking chain explosions.
 *
 * It allocates nothing, has no global state and never aborts. Every function returns a status, and
 * writes its results only with TILEFALL_OK. Use each solver from one thread at a time.
 */

#ifndef TILEFALL_H
#define TILEFALL_H

/* Made by cbindgen. Edit ../src, then run `cbindgen -o include/tilefall.h`. */

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
 * The bytes of memory for `TILEFALL_2048_SMALL_RULES`.
 */
#define TILEFALL_2048_SMALL_RULES_SIZE 48

/**
 * The bytes of memory for `TILEFALL_2048_RULES`.
 */
#define TILEFALL_2048_RULES_SIZE 352

/**
 * The bytes of memory for `TILEFALL_BRICKS_RULES`.
 */
#define TILEFALL_BRICKS_RULES_SIZE 160

/**
 * The bytes of memory for `TILEFALL_2048_SMALL_PLAY`.
 */
#define TILEFALL_2048_SMALL_PLAY_SIZE 320

/**
 * The bytes of memory for `TILEFALL_2048_PLAY`.
 */
#define TILEFALL_2048_PLAY_SIZE 1920

/**
 * The bytes of memory for `TILEFALL_BRICKS_PLAY`.
 */
#define TILEFALL_BRICKS_PLAY_SIZE 1024

/**
 * The bytes of memory for `TILEFALL_2048_SMALL_FULL`.
 */
#define TILEFALL_2048_SMALL_FULL_SIZE 1152

/**
 * The bytes of memory for `TILEFALL_2048_FULL`.
 */
#define TILEFALL_2048_FULL_SIZE 7424

/**
 * The bytes of memory for `TILEFALL_BRICKS_FULL`.
 */
#define TILEFALL_BRICKS_FULL_SIZE 4352

/**
 * The version of this header: 10000 * major + 100 * minor + patch.
 */
#define TILEFALL_VERSION 300

/**
 * The move that slides a 2048 board left.
 */
#define TILEFALL_LEFT 0

/**
 * The move that slides a 2048 board right.
 */
#define TILEFALL_RIGHT 1

/**
 * The move that slides a 2048 board up.
 */
#define TILEFALL_UP 2

/**
 * The move that slides a 2048 board down.
 */
#define TILEFALL_DOWN 3

/**
 * The most moves in a solution or a game.
 */
#define TILEFALL_MAX_MOVES 32

/**
 * The most bytes in a saved game. A game on 4 by 4 tiles with three moves made takes 21 bytes.
 */
#define TILEFALL_MAX_SAVE_SIZE 268

/**
 * A game's outcome so far: the target is not reached, and there is a move to make.
 */
#define TILEFALL_PLAYING 0

/**
 * A game's outcome: the player has reached the target tile or number of bricks.
 */
#define TILEFALL_SOLVED 1

/**
 * A game's outcome: the target is not reached, and no move is left or none changes anything.
 */
#define TILEFALL_STUCK 2

/**
 * A move's effect on a tile or brick: it slides or falls, or it stays where it is.
 */
#define TILEFALL_TRAVELS 0

/**
 * A move's effect on a tile: it slides and merges with an equal tile.
 */
#define TILEFALL_MERGES 1

/**
 * A move's effect on a brick: it breaks where it stands.
 */
#define TILEFALL_BREAKS 2

/**
 * What a handle is set up for by `tilefall_init`: a game, its limits on size and moves, and the
 * functions that it supports. A program links the code of only the kinds that it names.
 */
typedef struct TilefallKind TilefallKind;

/**
 * The result of a call. It is negative for an error, and an error changes neither the puzzle nor
 * the game. Later versions may add errors.
 */
typedef int32_t TilefallStatus;

/**
 * A handle on a puzzle, and its search and game, kept in the memory given to `tilefall_init`.
 *
 * While the handle is in use, that memory must live on, and neither the handle nor the memory may
 * be moved or written to. Every function refuses null and misaligned pointers; any other pointer
 * must point to an object of its type.
 */
typedef struct Tilefall {
  size_t opaque[4];
} Tilefall;

/**
 * A search's result: the largest tile or the number of bricks left, and the moves that reach it.
 */
typedef struct TilefallSolution {
  /**
   * The largest tile, or the number of bricks left.
   */
  uint32_t value;
  /**
   * Whether the search has ended, so that `value` is the best and no fewer moves reach it.
   */
  bool proven;
  /**
   * The number of moves in the line.
   */
  uint8_t length;
  /**
   * The moves of the line, each as `tilefall_play` takes it. Only the first `length` are used.
   */
  uint8_t moves[TILEFALL_MAX_MOVES];
  /**
   * Whether `value` is known to be the best, even if fewer moves may reach it.
   */
  bool optimal;
} TilefallSolution;

/**
 * A game in play.
 */
typedef struct TilefallPlay {
  /**
   * The tile to make, or the number of bricks that may be left.
   */
  uint32_t target;
  /**
   * How many moves have been made.
   */
  uint8_t moves_made;
  /**
   * How many more moves may be made.
   */
  uint8_t moves_left;
  /**
   * `TILEFALL_PLAYING`, `TILEFALL_SOLVED` or `TILEFALL_STUCK`.
   */
  uint8_t outcome;
} TilefallPlay;

/**
 * One tile or brick during a move.
 */
typedef struct TilefallMotion {
  /**
   * The value of the tile or brick before the move, or 0 if the cell was empty.
   */
  uint32_t value;
  /**
   * The row in which the tile or brick ends.
   */
  uint8_t to_row;
  /**
   * The column in which the tile or brick ends.
   */
  uint8_t to_column;
  /**
   * `TILEFALL_TRAVELS`, `TILEFALL_MERGES` or `TILEFALL_BREAKS`.
   */
  uint8_t effect;
  /**
   * The stage of the animation in which the effect happens, counted from 0.
   */
  uint8_t stage;
} TilefallMotion;

/**
 * The call has succeeded.
 */
#define TILEFALL_OK 0

/**
 * The search has more to do.
 */
#define TILEFALL_RUNNING 1

/**
 * No move was made, taken back or found.
 */
#define TILEFALL_NO_MOVE 2

/**
 * A pointer is null.
 */
#define TILEFALL_ERROR_NULL -1

/**
 * A pointer is misaligned.
 */
#define TILEFALL_ERROR_MISALIGNED -2

/**
 * The memory given to `tilefall_init` is smaller than the chosen kind's `_SIZE` constant, or the
 * buffer is too small for the saved game.
 */
#define TILEFALL_ERROR_UNDERSIZED -3

/**
 * The solver was never initialised, or it or its memory has since been moved or cleared.
 * This check is best effort: garbage can pass it, above all a stale copy at the same address.
 */
#define TILEFALL_ERROR_UNINITIALISED -4

/**
 * The width or height is 0 or past the limit of the kind given to `tilefall_init`, a 2048 board is
 * not square, or a count of cells is wrong.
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
 * That many moves exceed the limit of the kind that was given to `tilefall_init`.
 */
#define TILEFALL_ERROR_TOO_MANY_MOVES -9

/**
 * The call needs an earlier one to start its search, game, move trace or level generation.
 */
#define TILEFALL_ERROR_NOT_STARTED -10

/**
 * The kind that was given to `tilefall_init` does not support this function.
 */
#define TILEFALL_ERROR_KIND -11

/**
 * No puzzle of this size was found that takes exactly that many moves.
 */
#define TILEFALL_ERROR_NO_LEVEL -12

/**
 * The bytes are damaged, or are not a saved game of a type and size that this handle can hold.
 */
#define TILEFALL_ERROR_BAD_SAVE -13

/**
 * A handle has one search, and it was used for something else before this hint or generated level
 * was ready. Call again to start over, or give each of them a handle of its own.
 */
#define TILEFALL_ERROR_DISPLACED -14

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Solves 2048 up to 5 by 5, and 10 moves.
 */
extern const struct TilefallKind TILEFALL_2048_SMALL;

/**
 * Solves 2048 up to 20 by 20, and 10 moves.
 */
extern const struct TilefallKind TILEFALL_2048;

/**
 * Solves 2048 up to 20 by 20, and 32 moves.
 */
extern const struct TilefallKind TILEFALL_2048_DEEP;

/**
 * Solves bricks up to 16 by 16, and 4 marbles.
 */
extern const struct TilefallKind TILEFALL_BRICKS;

/**
 * Solves bricks up to 16 by 16, and 32 marbles.
 */
extern const struct TilefallKind TILEFALL_BRICKS_DEEP;

/**
 * Holds a 2048 board up to 5 by 5 and makes moves on it, with no solver and no undo.
 */
extern const struct TilefallKind TILEFALL_2048_SMALL_RULES;

/**
 * Holds a 2048 board up to 20 by 20 and makes moves on it, with no solver and no undo.
 */
extern const struct TilefallKind TILEFALL_2048_RULES;

/**
 * Holds a wall of bricks up to 16 by 16 and drops marbles on it, with no solver and no undo.
 */
extern const struct TilefallKind TILEFALL_BRICKS_RULES;

/**
 * Plays 2048 up to 5 by 5, with undo, saves and data to animate moves, but no solver.
 */
extern const struct TilefallKind TILEFALL_2048_SMALL_PLAY;

/**
 * Plays 2048 up to 20 by 20, with undo, saves and data to animate moves, but no solver.
 */
extern const struct TilefallKind TILEFALL_2048_PLAY;

/**
 * Plays bricks up to 16 by 16, with undo, saves and data to animate moves, but no solver.
 */
extern const struct TilefallKind TILEFALL_BRICKS_PLAY;

/**
 * Plays and solves 2048 up to 5 by 5 and 10 moves, gives hints and generates puzzles.
 */
extern const struct TilefallKind TILEFALL_2048_SMALL_FULL;

/**
 * Plays and solves 2048 up to 20 by 20 and 10 moves, gives hints and generates puzzles.
 */
extern const struct TilefallKind TILEFALL_2048_FULL;

/**
 * Plays and solves bricks up to 16 by 16 and 10 marbles, gives hints and generates puzzles.
 */
extern const struct TilefallKind TILEFALL_BRICKS_FULL;

/**
 * Sets `solver` up with an empty puzzle, in `size` bytes at `memory`. A 2048 board is square.
 *
 * There is nothing to free, and a handle may be set up again. If the call fails, `solver` is left
 * uninitialised.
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
 *
 * During a game, returns `TILEFALL_NO_MOVE` if the game is over or the move changes nothing.
 */
TilefallStatus tilefall_play(struct Tilefall *solver, uint32_t move);

/**
 * Sets all `count` cells, row by row from the top left. `count` must be width times height.
 */
TilefallStatus tilefall_set_all(struct Tilefall *solver, const uint32_t *cells, size_t count);

/**
 * Gives the numbers of columns and rows.
 */
TilefallStatus tilefall_size(const struct Tilefall *solver, size_t *width, size_t *height);

/**
 * Starts to search for the best value in at most `moves` moves, and a shortest line to it.
 *
 * The search takes a copy of the puzzle, so the puzzle may then be changed and played freely. Work
 * on a hint or a level ends the search: `tilefall_run` and `tilefall_solution` then give
 * `TILEFALL_ERROR_NOT_STARTED`.
 */
TilefallStatus tilefall_start(struct Tilefall *solver, size_t moves);

/**
 * Takes at most `steps` steps of the search. Gives `TILEFALL_RUNNING` while there is more to do.
 */
TilefallStatus tilefall_run(struct Tilefall *solver, uint32_t steps);

/**
 * Gives the best value and sequence of moves that the search has found. It need not have ended.
 */
TilefallStatus tilefall_solution(const struct Tilefall *solver, struct TilefallSolution *solution);

/**
 * Begins a game on the puzzle as it stands: to make a tile of at least `target`, or leave at most
 * `target` bricks, in `moves` moves. Setting a cell ends the game.
 */
TilefallStatus tilefall_start_play(struct Tilefall *solver, size_t moves, uint32_t target);

/**
 * Gives the game's target, its moves made and left, and its outcome.
 */
TilefallStatus tilefall_get_play(const struct Tilefall *solver, struct TilefallPlay *play);

/**
 * Gives whether a move would count: the game is not over, and the move changes something.
 */
TilefallStatus tilefall_can_play(const struct Tilefall *solver, uint32_t move, bool *counts);

/**
 * Takes back the game's last move, or returns `TILEFALL_NO_MOVE`.
 */
TilefallStatus tilefall_undo(struct Tilefall *solver);

/**
 * Takes back all the game's moves.
 */
TilefallStatus tilefall_restart(struct Tilefall *solver);

/**
 * Saves the game in the buffer of `size` bytes at `bytes`, and sets `length` to the bytes used.
 */
TilefallStatus tilefall_save(const struct Tilefall *solver,
                             uint8_t *bytes,
                             size_t size,
                             size_t *length);

/**
 * Resumes a saved game, which also sets the width and height. Bytes after the save are ignored.
 */
TilefallStatus tilefall_load(struct Tilefall *solver, const uint8_t *bytes, size_t size);

/**
 * Works out what a move would do without making it, and keeps the result for `tilefall_motion`
 * until the next trace.
 *
 * `stages` is set to the number of stages in the animation: one for each wave of breaking bricks,
 * and a last stage in which the remaining bricks fall. A slide in 2048 has one stage.
 */
TilefallStatus tilefall_trace(struct Tilefall *solver, uint32_t move, size_t *stages);

/**
 * Gives what the move last passed to `tilefall_trace` does to the tile or brick that starts in a
 * cell.
 */
TilefallStatus tilefall_motion(const struct Tilefall *solver,
                               size_t row,
                               size_t column,
                               struct TilefallMotion *motion);

/**
 * Looks for the first move of a shortest line to the game's target, for at most `steps` steps.
 *
 * Call this function again while it returns `TILEFALL_RUNNING`. `TILEFALL_NO_MOVE` means that the
 * target is reached already or is out of reach, and `TILEFALL_ERROR_TOO_MANY_MOVES` that the
 * target is over 10 moves away. A hint that is ready stays ready until the position changes. If a
 * level or `tilefall_start` uses the handle's search before the hint is ready, the next call
 * returns `TILEFALL_ERROR_DISPLACED`. Only a `_FULL` kind has hints.
 */
TilefallStatus tilefall_hint(struct Tilefall *solver, uint32_t steps, uint32_t *move);

/**
 * Starts to look for a puzzle of the present size that takes exactly `moves` moves.
 *
 * A seed gives the same puzzle on every platform, and in Rust. Setting a cell, or beginning or
 * loading a game, cancels the level. Only a `_FULL` kind has levels.
 */
TilefallStatus tilefall_start_level(struct Tilefall *solver, uint64_t seed, size_t moves);

/**
 * Takes at most `steps` steps toward the level (a generated puzzle) that `tilefall_start_level`
 * asked for. Returns `TILEFALL_RUNNING` until it is found and a game has begun on it. Returns
 * `TILEFALL_ERROR_DISPLACED` if a hint or `tilefall_start` has used the handle's search while the
 * level had unfinished work in it.
 */
TilefallStatus tilefall_run_level(struct Tilefall *solver, uint32_t steps);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TILEFALL_H */
