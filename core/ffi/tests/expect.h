/* What the test programs share. */

#include <stdio.h>

#include "tilefall.h"

static int passed, failed;

static void expect(long found, long expected, int line) {
    if (found == expected) {
        passed++;
    } else {
        failed++;
        printf("line %d: found %ld, expected %ld\n", line, found, expected);
    }
}

static int report(void) {
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}

#define EXPECT(found, expected) expect((long)(found), (long)(expected), __LINE__)
#define OK(call) EXPECT(call, TILEFALL_OK)
