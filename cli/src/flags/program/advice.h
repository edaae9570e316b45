/* Experiments that lead to advice, and never to a failure. */

/* A math function is called through a pointer, which gives the library's own answers, and then as a
 * game calls it: in a loop, which the compiler may hand to a vector library, and on a constant,
 * which it may work out by itself. */
#define TRY(type, function, signature, more, constant)                                  \
    {                                                                                   \
        static type input[CALLS], plain[CALLS], optimised[CALLS];                       \
        type(*volatile call) signature = function;                                      \
        volatile int calls = CALLS;                                                     \
        int i;                                                                          \
        for (i = 0; i < calls; i++) {                                                   \
            input[i] = (type)(37 * i + 11) / 256;                                       \
            plain[i] = call(input[i] more);                                             \
        }                                                                               \
        say("call-" #function, plain, sizeof(type), CALLS);                             \
        for (i = 0; i < CALLS; i++) optimised[i] = function(input[i] more);             \
        optimised[0] = function((type)constant more);                                   \
        plain[0] = call((type)constant more);                                           \
        if (memcmp(plain, optimised, sizeof plain) != 0) puts("rewritten-" #function);  \
    }

#define NOTHING
#define FLOAT_EXPONENT , 1.75f
#define DOUBLE_EXPONENT , 1.75

/* Clang fuses what it works out by itself, even for a CPU that has no FMA. */
static int fuses_constants(void) {
    float factor = 1.0000152587890625f, minus_head = -1.000030517578125f;
    return float_bits(factor * factor + minus_head) != 0;
}

static void advice(void) {
    float nan = hide_float(0) / hide_float(0);
    say("nan", &nan, 4, 1);
    if (fuses_constants()) puts("fuses-constants");
    TRY(float, sinf, (float), NOTHING, 0.00044363298)
    TRY(float, cosf, (float), NOTHING, 5.497787)
    TRY(float, tanf, (float), NOTHING, 1.5708)
    TRY(float, expf, (float), NOTHING, 0.7)
    TRY(float, log2f, (float), NOTHING, 0.7)
    TRY(float, powf, (float, float), FLOAT_EXPONENT, 0.7)
    TRY(double, sin, (double), NOTHING, 3.1416)
    TRY(double, cos, (double), NOTHING, -1.5708)
    TRY(double, tan, (double), NOTHING, 1.5708)
    TRY(double, exp, (double), NOTHING, 0.7)
    TRY(double, log2, (double), NOTHING, 0.7)
    TRY(double, pow, (double, double), DOUBLE_EXPONENT, 0.7)
}
