/* Everything in the header that programs may rely on. This file stops compiling if any of that
 * changes or is removed, so add to the file and never edit its lines. The `_SIZE` constants are not
 * pinned: they may change when a program is recompiled. */

#include "tilefall.h"

#define CONSTANT(name, value) _Static_assert(name == value, #name " has changed")
#define HAS_TYPE(name, ...) _Static_assert(_Generic(name, __VA_ARGS__: 1, default: 0), #name)
#define FIELD(owner, name, type, offset) \
    HAS_TYPE(((struct owner *)0)->name, type); \
    CONSTANT(offsetof(owner, name), offset)
#define FUNCTION(name, ...) HAS_TYPE(&name, TilefallStatus (*)(__VA_ARGS__))
#define KIND(name) \
    HAS_TYPE(&name, const struct TilefallKind *); \
    CONSTANT(name##_SIZE % TILEFALL_ALIGN, 0)

HAS_TYPE((TilefallStatus)0, int32_t);
HAS_TYPE((Tilefall *)0, struct Tilefall *);
HAS_TYPE((TilefallKind *)0, struct TilefallKind *);
_Static_assert(TILEFALL_VERSION >= 100 && TILEFALL_MAX_SAVE_SIZE >= 268, "these only grow");

CONSTANT(TILEFALL_ALIGN, 8);
CONSTANT(TILEFALL_LEFT, 0);
CONSTANT(TILEFALL_RIGHT, 1);
CONSTANT(TILEFALL_UP, 2);
CONSTANT(TILEFALL_DOWN, 3);
CONSTANT(TILEFALL_MAX_MOVES, 32);
CONSTANT(TILEFALL_PLAYING, 0);
CONSTANT(TILEFALL_SOLVED, 1);
CONSTANT(TILEFALL_STUCK, 2);
CONSTANT(TILEFALL_TRAVELS, 0);
CONSTANT(TILEFALL_MERGES, 1);
CONSTANT(TILEFALL_BREAKS, 2);
CONSTANT(TILEFALL_OK, 0);
CONSTANT(TILEFALL_RUNNING, 1);
CONSTANT(TILEFALL_NO_MOVE, 2);
CONSTANT(TILEFALL_ERROR_NULL, -1);
CONSTANT(TILEFALL_ERROR_MISALIGNED, -2);
CONSTANT(TILEFALL_ERROR_UNDERSIZED, -3);
CONSTANT(TILEFALL_ERROR_UNINITIALISED, -4);
CONSTANT(TILEFALL_ERROR_SHAPE, -5);
CONSTANT(TILEFALL_ERROR_CELL, -6);
CONSTANT(TILEFALL_ERROR_VALUE, -7);
CONSTANT(TILEFALL_ERROR_MOVE, -8);
CONSTANT(TILEFALL_ERROR_TOO_MANY_MOVES, -9);
CONSTANT(TILEFALL_ERROR_NOT_STARTED, -10);
CONSTANT(TILEFALL_ERROR_KIND, -11);
CONSTANT(TILEFALL_ERROR_NO_LEVEL, -12);
CONSTANT(TILEFALL_ERROR_BAD_SAVE, -13);
CONSTANT(TILEFALL_ERROR_DISPLACED, -14);

KIND(TILEFALL_2048_SMALL);
KIND(TILEFALL_2048);
KIND(TILEFALL_2048_DEEP);
KIND(TILEFALL_BRICKS);
KIND(TILEFALL_BRICKS_DEEP);
KIND(TILEFALL_2048_SMALL_RULES);
KIND(TILEFALL_2048_RULES);
KIND(TILEFALL_BRICKS_RULES);
KIND(TILEFALL_2048_SMALL_PLAY);
KIND(TILEFALL_2048_PLAY);
KIND(TILEFALL_BRICKS_PLAY);
KIND(TILEFALL_2048_SMALL_FULL);
KIND(TILEFALL_2048_FULL);
KIND(TILEFALL_BRICKS_FULL);

FIELD(TilefallPlay, target, uint32_t, 0);
FIELD(TilefallPlay, moves_made, uint8_t, 4);
FIELD(TilefallPlay, moves_left, uint8_t, 5);
FIELD(TilefallPlay, outcome, uint8_t, 6);
FIELD(TilefallMotion, value, uint32_t, 0);
FIELD(TilefallMotion, to_row, uint8_t, 4);
FIELD(TilefallMotion, to_column, uint8_t, 5);
FIELD(TilefallMotion, effect, uint8_t, 6);
FIELD(TilefallMotion, stage, uint8_t, 7);
FIELD(TilefallSolution, value, uint32_t, 0);
FIELD(TilefallSolution, proven, bool, 4);
FIELD(TilefallSolution, length, uint8_t, 5);
FIELD(TilefallSolution, moves, uint8_t *, 6);

FUNCTION(tilefall_start_play, Tilefall *, size_t, uint32_t);
FUNCTION(tilefall_get_play, const Tilefall *, TilefallPlay *);
FUNCTION(tilefall_can_play, const Tilefall *, uint32_t, bool *);
FUNCTION(tilefall_undo, Tilefall *);
FUNCTION(tilefall_restart, Tilefall *);
FUNCTION(tilefall_save, const Tilefall *, uint8_t *, size_t, size_t *);
FUNCTION(tilefall_load, Tilefall *, const uint8_t *, size_t);
FUNCTION(tilefall_trace, Tilefall *, uint32_t, size_t *);
FUNCTION(tilefall_motion, const Tilefall *, size_t, size_t, TilefallMotion *);
FUNCTION(tilefall_hint, Tilefall *, uint32_t, uint32_t *);
FUNCTION(tilefall_start_level, Tilefall *, uint64_t, size_t);
FUNCTION(tilefall_run_level, Tilefall *, uint32_t);
FUNCTION(tilefall_init, Tilefall *, const TilefallKind *, void *, size_t, size_t, size_t);
FUNCTION(tilefall_set, Tilefall *, size_t, size_t, uint32_t);
FUNCTION(tilefall_get, const Tilefall *, size_t, size_t, uint32_t *);
FUNCTION(tilefall_value, const Tilefall *, uint32_t *);
FUNCTION(tilefall_play, Tilefall *, uint32_t);
FUNCTION(tilefall_set_all, Tilefall *, const uint32_t *, size_t);
FUNCTION(tilefall_size, const Tilefall *, size_t *, size_t *);
FUNCTION(tilefall_start, Tilefall *, size_t);
FUNCTION(tilefall_run, Tilefall *, uint32_t);
FUNCTION(tilefall_solution, const Tilefall *, TilefallSolution *);
