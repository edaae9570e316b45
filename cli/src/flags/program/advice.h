/* A sample of the math library. It leads to advice, and never to a failure. sample.rs writes
 * sample.h from these macros, and works out the right digests. */

static uint64_t digest;

static void mix(const void *result, size_t size) {
    uint32_t narrow;
    uint64_t word;
    memcpy(&narrow, result, 4);
    if (size == 8) memcpy(&word, result, 8);
    else word = narrow;
    digest = digest * 31 + word;
}

#define UNARY(x) (x)
#define BINARY(x) (x, (real)1.75f)

/* A function is called through a pointer, which gives the library's own answers, and then as a game
 * calls it: in a loop, which the compiler may hand to a vector library. */
#define BEGIN(type, function, signature, arguments, divisor)                          \
    {                                                                                 \
        typedef type real;                                                            \
        static real input[CALLS], plain[CALLS], optimised[256];                       \
        real(*volatile call) signature = function;                                    \
        volatile int calls = CALLS;                                                   \
        int i, is_rewritten;                                                          \
        for (digest = 0, i = 0; i < calls; i++) {                                     \
            input[i] = (real)(37 * i + 11) / divisor;                                 \
            plain[i] = call arguments(input[i]);                                      \
            mix(plain + i, sizeof(real));                                             \
        }                                                                             \
        for (i = 0; i < 256; i++) optimised[i] = CALL(function, arguments(input[i])); \
        is_rewritten = memcmp(plain, optimised, sizeof optimised);
#define CALL(function, arguments) function arguments

/* The compiler may work this call out by itself. */
#define CONSTANT(function, arguments)  \
    plain[0] = call arguments;         \
    optimised[0] = function arguments; \
    mix(plain, sizeof(real));          \
    is_rewritten |= memcmp(plain, optimised, sizeof(real));

#define END(function)                                \
        say("call-" #function, &digest, 8, 1);       \
        if (is_rewritten) puts("rewritten-" #function); \
    }

static void advice(void) {
    float nan = samebits_probes_float(0) / samebits_probes_float(0);
    say("nan", &nan, 4, 1);
#include "sample.h"
}
