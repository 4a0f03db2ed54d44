/* Linked with the user's C or C++ program, so that the sanitizer prints its stack when it aborts.
   Unless SAMPLES is 0, this also prints the stack that many times, 50 ms apart, and then exits. */
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) {
    return "handle_abort=1:detect_leaks=0";
}

static void start_timer(void) {
    const struct itimerval once = {{0, 0}, {0, 50000}};
    setitimer(ITIMER_REAL, &once, 0);
}

static void sample(int number) {
    static const char mark[] = "tilefall sample\n";
    static int taken;
    (void)number;
    if (write(2, mark, sizeof mark - 1) > 0) __sanitizer_print_stack_trace();
    if (++taken == SAMPLES) _exit(1);
    start_timer();
}

__attribute__((constructor)) static void watch(void) {
    if (!SAMPLES) return;
    signal(SIGALRM, sample);
    start_timer();
}
