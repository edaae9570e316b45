/* The self-test's probes, and more for licences that a compiler grants one at a time, without a
 * macro that admits to them. */

static float hide_float(uint32_t bits) {
    volatile uint32_t hidden = bits;
    float x;
    bits = hidden;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static uint32_t float_bits(float x) {
    volatile float stored = x;
    uint32_t bits;
    x = stored;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

/* (1 + 2^-16)^2 ends in 2^-32, which a fused operation keeps, and so does a wider register. */
static int float_keeps_product(void) {
    float factor = hide_float(0x3f800080), minus_head = hide_float(0xbf800100);
    return float_bits(factor * factor + minus_head) == 0x2f800000;
}

/* A sum in a register against the same sum in memory, and a sum just above a tie, which becomes
 * the tie if it is rounded to 64 bits first. */
static int has_excess_precision(void) {
    volatile float stored = hide_float(0x3f800000) + hide_float(0x30800000);
    double above_tie = samebits_probes_double(UINT64_C(0x3ca0000002000000));
    return hide_float(0x3f800000) + hide_float(0x30800000) != stored ||
           (samebits_probes_rounds_to_nearest() &&
            samebits_probes_bits(samebits_probes_hide(1.0) + above_tie) << 12 == 0);
}

static int assumes_finite(void) {
    double nan = samebits_probes_double(UINT64_C(0x7ff8000000000000));
    volatile int is_nan = nan != nan;
    volatile int is_infinite = samebits_probes_two_to(1024) == (double)HUGE_VAL;
    return !is_nan || !is_infinite;
}

static uint32_t kernels(void) {
    uint32_t found = samebits_probes_run();
#if defined __SSE_MATH__ && !defined __clang__ && __FLT_EVAL_METHOD__ == -1
    /* GCC chooses between SSE and the x87 for each value, and may spare every probe. */
    found |= SAMEBITS_PROBES_EXCESS_PRECISION;
#endif
    if (has_excess_precision()) found |= SAMEBITS_PROBES_EXCESS_PRECISION;
    if (!(found & SAMEBITS_PROBES_EXCESS_PRECISION) && float_keeps_product())
        found |= SAMEBITS_PROBES_FMA_CONTRACTION;
    if (assumes_finite()) found |= SAMEBITS_PROBES_FINITE_MATH;
    return found;
}
