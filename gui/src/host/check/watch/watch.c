/* Linked with a C or C++ program, so that the sanitizer prints its stack when it aborts, or after
   SECONDS unless that is 0. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) {
    return "handle_abort=1:detect_leaks=0";
}

static void stop(int number) {
    (void)number;
    abort();
}

__attribute__((constructor)) static void watch(void) {
    signal(SIGALRM, stop);
    alarm(SECONDS);
}
