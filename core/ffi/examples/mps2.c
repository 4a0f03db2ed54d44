/* Starts a newlib program on QEMU's MPS2. A real project has its vendor's start-up code instead. */

#include <stdint.h>

void _start(void);

static void reset(void) {
    /* Switch on the floating-point unit, which hard-float code may use for anything. */
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20;
    __asm volatile("dsb\n isb");
    _start();
}

__attribute__((section(".vectors"))) const struct {
    uintptr_t stack;
    void (*reset)(void);
} vectors = {0x20010000, reset};
