/* Links the maths library after libtilefall.a. Linking fails if libtilefall.a has routines of the
 * same names, such as fmod or sqrt. */

#include <math.h>

#include "tilefall.h"

static Tilefall handle;
alignas(TILEFALL_ALIGN) static unsigned char memory[TILEFALL_2048_SMALL_PLAY_SIZE];
static volatile double side = 3;

int main(void) {
    size_t size = (size_t)(fmod(side, 2) + sqrt(side + 1));
    return tilefall_init(&handle, &TILEFALL_2048_SMALL_PLAY, memory, sizeof memory, size, size) ||
           tilefall_set(&handle, 2, 2, 2) || tilefall_play(&handle, TILEFALL_LEFT);
}
