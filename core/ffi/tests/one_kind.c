/* Plays a move with the kind that the macro KIND names. core/firmware/measure takes this program's
 * size, and checks which symbols it links. */

#include "tilefall.h"

#define PASTE(kind) kind##_SIZE
#define SIZE_OF(kind) PASTE(kind)

static Tilefall handle;
alignas(TILEFALL_ALIGN) static unsigned char memory[SIZE_OF(KIND)];

int main(void) {
    return tilefall_init(&handle, &KIND, memory, sizeof memory, 4, 4) ||
           tilefall_set(&handle, 2, 2, 2) || tilefall_play(&handle, 0);
}
