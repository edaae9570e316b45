/* One fault a function. It includes no header, so that clang can build it for any target. */

float sinf(float), expf(float), tanf(float);
double pow(double, double);
int fesetround(int);

#define KEEP __attribute__((noinline, used))

typedef float (*unary)(float);
unary easing = tanf;

KEEP float calls(float x) { return sinf(x) + 1.0f; } /* the line of sinf */
KEEP double tail_calls(double x, double y) { return pow(x, y); }
KEEP float calls_in_turn(float x) { return calls(x) + 2.0f; }

#ifndef __wasm__
KEEP unary takes_address(void) { return expf; }
KEEP int rounds(int mode) { return fesetround(mode) + 1; }
#endif

#if defined __x86_64__ || defined __i386__
__attribute__((target("fma"))) KEEP float fuses(float a, float b, float c) {
    return __builtin_fmaf(a, b, c);
}

KEEP float estimates(float x) {
    __asm__("rsqrtss %0, %0" : "+x"(x));
    return x;
}

KEEP double widens(double x) {
    __asm__("fmul %%st, %%st\n\tfsin" : "+t"(x));
    return x;
}

KEEP void flushes(void) { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); }
#elif defined __aarch64__
KEEP float fuses(float a, float b, float c) { return __builtin_fmaf(a, b, c); }

KEEP float estimates(float x) {
    __asm__("frsqrte %s0, %s0" : "+w"(x));
    return x;
}

KEEP void flushes(void) {
    unsigned long long mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    __asm__ volatile("msr fpcr, %0" : : "r"(mode | 1 << 24));
}
#endif

int main(void) { return 0; }
