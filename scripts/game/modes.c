/* Sets every wrong mode that this processor has, for guard.rs. Rust may not do that itself. */
#include <fenv.h>

enum { UP = 1, DOWN = 2, TOWARD_ZERO = 4, TIES_AWAY = 8, FTZ = 16, DAZ = 32, DEFAULT_NAN = 64, PRECISION = 128 };

#if defined __i386__ || defined __x86_64__
static void set_x87(unsigned short word) { __asm__ volatile("fldcw %0" : : "m"(word)); }
#endif
#ifdef __SSE__
static void set_bits(unsigned bits) { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | bits); }
#elif defined __aarch64__
static void set_bits(unsigned bits) { __builtin_aarch64_set_fpcr(bits); }
#elif defined __arm__
static void set_bits(unsigned bits) { __builtin_arm_set_fpscr(bits); }
#endif

/* Sets wrong mode number `index`, and gives the bits of its `Faults`. Past the last, gives 0. */
unsigned spoil(int index) {
    if (index-- == 0) return fesetround(FE_UPWARD), UP;
    if (index-- == 0) return fesetround(FE_DOWNWARD), DOWN;
    if (index-- == 0) return fesetround(FE_TOWARDZERO), TOWARD_ZERO;
#if defined __i386__ || defined __x86_64__
    if (index-- == 0) return set_x87(0x007f), PRECISION;
    if (index-- == 0) return set_x87(0x027f), PRECISION;
    if (index-- == 0) return set_x87(0x0b7f), UP;
#endif
#ifdef __SSE__
    if (index-- == 0) return set_bits(0x8000), FTZ;
    if (index-- == 0) return set_bits(0x0040), DAZ;
    if (index-- == 0) return set_bits(0xa040), FTZ | DAZ | DOWN;
#elif defined __aarch64__ || defined __arm__
    if (index-- == 0) return set_bits(1 << 24), FTZ | DAZ;
    if (index-- == 0) return set_bits(1 << 25), DEFAULT_NAN;
#elif defined __riscv
    if (index-- == 0) {
        __asm__ volatile("fsrmi 4");
        return TIES_AWAY;
    }
#endif
    return 0;
}

void round_to_nearest(void) { fesetround(FE_TONEAREST); }
