/* The ABI as a C99 program sees it. tests/checks/c.rs builds and runs this. */
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <samebits.h>
#include <samebits_probes.h>

#include "expect.h"

static void scalars(void) {
    double first = 7, second = 7;
    int32_t exponent;
    EXPECT(samebits_cosf(5.497787f) == 0x1.6a09e2p-1f && samebits_soft_cosf(5.497787f) == 0x1.6a09e2p-1f);
    EXPECT(samebits_pow(2, 10) == 1024 && samebits_powif(2, -2) == 0.25f && samebits_fma(2, 3, 4) == 10);
    EXPECT(samebits_atan2(0, -1) == 0x1.921fb54442d18p+1);
    EXPECT(samebits_f32_to_i8(-300) == -128 && samebits_soft_f64_to_u64(1e30) == UINT64_MAX);
    EXPECT(samebits_f32_from_i64(-3) == -3 && samebits_f64_to_f32(0.1) == 0.1f);
    EXPECT(samebits_totalcmp(-0.0, 0.0) == -1 && samebits_soft_totalcmpf(NAN, INFINITY) == 1);
    REFUSED(samebits_sincos(1, &first, NULL), NULL);
    REFUSED(samebits_sincos(1, NULL, &second), NULL);
    EXPECT(first == 7 && second == 7);
    OK(samebits_sincos(1, &first, &second));
    EXPECT(first == samebits_sin(1) && second == samebits_cos(1));
    OK(samebits_frexp(48, &first, &exponent));
    EXPECT(first == 0.75 && exponent == 6);
    OK(samebits_remquo(-7, 2, &first, &exponent));
    EXPECT(first == 1 && exponent == -4);
    OK(samebits_lgamma_r(-0.5, &first, &exponent));
    EXPECT(first == samebits_soft_lgamma(-0.5) && exponent == -1);
    EXPECT(samebits_tgamma(5) == 24 && samebits_erfcf(0) == 1 && samebits_atan2pi(1, -1) == 0.75);
    EXPECT(samebits_ilogb(48) == 5 && samebits_soft_ilogbf(0) == INT32_MIN && samebits_scalbn(3, 4) == 48);
}

static void arrays(void) {
    /* More than two of the blocks in which work in place is done. */
    enum { COUNT = 601 };
    static float x[COUNT], y[COUNT], z[COUNT];
    static int32_t n[COUNT];
    const double terms[] = {1e300, 3, -1e300}, weights[] = {2, 2, 2};
    double total;
    int i, wrong = 0;
    for (i = 0; i < COUNT; i++) x[i] = y[i] = (float)i / 8, n[i] = i % 5;
    OK(samebits_batch_powif(x, n, z, COUNT));
    for (i = 0; i < COUNT; i++) wrong += z[i] != samebits_powif(x[i], n[i]);
    OK(samebits_batch_sincosf(y, z, y, COUNT));
    for (i = 0; i < COUNT; i++) wrong += z[i] != samebits_sinf(x[i]) || y[i] != samebits_cosf(x[i]);
    OK(samebits_batch_atan2f(x, z, z, COUNT));
    for (i = 0; i < COUNT; i++) wrong += z[i] != samebits_atan2f(x[i], samebits_sinf(x[i]));
    EXPECT(wrong == 0);

    OK(samebits_batch_sinf(NULL, NULL, 0));
    OK(samebits_batch_sinf(x, x + 8, 8));
    REFUSED(samebits_batch_sinf(x, x + 7, 8), ARGUMENT);
    REFUSED(samebits_batch_sincosf(x, y, y, 8), ARGUMENT);
    REFUSED(samebits_batch_sinf(x, y, SIZE_MAX), ARGUMENT);
    REFUSED(samebits_batch_sinf((const float *)((const char *)x + 1), y, 8), ARGUMENT);
    REFUSED(samebits_batch_powf(x, NULL, y, 8), NULL);
    REFUSED(samebits_batch_sincosf(x, y, NULL, 8), NULL);

    OK(samebits_sum(terms, 3, &total));
    EXPECT(total == 3);
    OK(samebits_dot(terms, weights, 3, &total));
    EXPECT(total == 6);
}

static void hashes(void) {
    const float values[] = {1, NAN}, other_nan[] = {1, -NAN};
    uint64_t whole, streamed;
    samebits_hasher *hasher;
    OK(samebits_hash_f32s(values, 2, &whole));
    OK(samebits_hasher_new(&hasher));
    OK(samebits_hasher_write_f32s(hasher, other_nan, 2));
    OK(samebits_hasher_finish(hasher, &streamed));
    EXPECT(streamed == whole);
    OK(samebits_hasher_write_bytes(hasher, "ab", 2));
    OK(samebits_hasher_finish(hasher, &streamed));
    EXPECT(streamed != whole);
    OK(samebits_hasher_reset(hasher));
    OK(samebits_hasher_write_f32(hasher, 1));
    OK(samebits_hasher_write_f32(hasher, NAN));
    OK(samebits_hasher_write_u64(hasher, 2));
    OK(samebits_hasher_finish(hasher, &streamed));
    EXPECT(streamed == whole);
    REFUSED(samebits_hasher_write_f64s(hasher, NULL, 1), NULL);
    REFUSED(samebits_hasher_finish(hasher, NULL), NULL);
    OK(samebits_hasher_free(hasher));
}

static void count_call(void *calls) { ++*(int *)calls; }

static void guard(void) {
    char text[256];
    uint32_t faults;
    int calls = 0;
    fesetround(FE_UPWARD);
    EXPECT(samebits_fpenv_check() == SAMEBITS_FAULT_ROUNDS_UP);
    EXPECT(samebits_soft_add(1, 0x1p-60) == 1);
    EXPECT(samebits_fpenv_restore() == SAMEBITS_FAULT_ROUNDS_UP && fegetround() == FE_TONEAREST);
    fesetround(FE_DOWNWARD);
    OK(samebits_fpenv_scope("the mixer", count_call, &calls, &faults, text, sizeof text));
    EXPECT(faults == SAMEBITS_FAULT_ROUNDS_DOWN && strstr(text, "something before the mixer"));
    OK(samebits_fpenv_scope("the mixer", count_call, &calls, &faults, text, sizeof text));
    REFUSED(samebits_fpenv_scope("the mixer", count_call, &calls, NULL, text, sizeof text), NULL);
    EXPECT(faults == 0 && !*text && calls == 2);

    OK(samebits_fpenv_describe(0xff, text, sizeof text));
    REFUSED(samebits_fpenv_describe(0x100, text, sizeof text), ARGUMENT);
    REFUSED(samebits_fpenv_describe(SAMEBITS_FAULT_ROUNDS_UP, text, 6), TRUNCATED);
    EXPECT(!strcmp(text, "round"));
}

static uint32_t sound_probes(void) { return samebits_probes_run(); }
static uint32_t fused_probes(void) { return SAMEBITS_PROBES_SOUND | SAMEBITS_PROBES_FMA_CONTRACTION; }
static uint64_t count_up(void *count) { return ++*(uint64_t *)count; }

/* Waits for the verdict, judges it, and frees the test. */
static void ends(int line, samebits_selftest *test, uint32_t expected, const char *words) {
    uint32_t outcome;
    const char *report = "";
    OK(samebits_selftest_wait(test, &outcome));
    OK(samebits_selftest_text(test, SAMEBITS_TEXT_REPORT, &report));
    expect(outcome == expected && strstr(report, words), __FILE__, line, report);
    OK(samebits_selftest_free(test));
}

static void self_test(void) {
    samebits_selftest *test;
    uint64_t now = 0, number;
    uint32_t outcome;
    const char *text;
    int polls = 0;

    OK(samebits_selftest_new(&test));
    REFUSED(samebits_selftest_wait(test, &outcome), STATE);
    REFUSED(samebits_selftest_add_probes(test, NULL), NULL);
    REFUSED(samebits_selftest_start_in_slices(test, 10, NULL, NULL), NULL);
    OK(samebits_selftest_add_probes(test, sound_probes));
    OK(samebits_selftest_start_in_slices(test, 10, count_up, &now));
    REFUSED(samebits_selftest_start(test), STATE);
    REFUSED(samebits_selftest_text(test, SAMEBITS_TEXT_REPORT, &text), STATE);
    while (!samebits_selftest_poll(test, &outcome) && outcome == SAMEBITS_SELFTEST_RUNNING) polls++;
    EXPECT(polls > 1);
    OK(samebits_selftest_number(test, SAMEBITS_NUMBER_FINGERPRINT_HASH, &number));
    EXPECT(number == UINT64_C(0xb47827fb36492617));
    REFUSED(samebits_selftest_number(test, SAMEBITS_TEXT_REPORT, &number), ARGUMENT);
    ends(__LINE__, test, SAMEBITS_SELFTEST_PASSED, "passed");

    OK(samebits_selftest_new(&test));
    OK(samebits_selftest_start_in_slices(test, 10, count_up, &now));
    OK(samebits_selftest_cancel(test));
    ends(__LINE__, test, SAMEBITS_SELFTEST_CANCELLED, "cancelled");

    OK(samebits_selftest_new(&test));
    OK(samebits_selftest_add_probes(test, fused_probes));
    OK(samebits_selftest_check_thread(test));
    REFUSED(samebits_selftest_text(test, SAMEBITS_TEXT_FINGERPRINT, &text), STATE);
    ends(__LINE__, test, SAMEBITS_SELFTEST_FAILED, "fma-contraction");

    /* This would run for a minute if freeing did not cancel it. */
    OK(samebits_selftest_new(&test));
    OK(samebits_selftest_set_budget(test, 60000000));
    OK(samebits_selftest_start(test));
    OK(samebits_selftest_free(test));
}

/* A counter, whose fourth expected hash is wrong. */
static samebits_selftest *with_simulation(uint64_t *state, size_t quick_count, uint64_t budget) {
    const uint64_t right[] = {1, 2, 3, 9};
    samebits_selftest *test;
    *state = 0;
    OK(samebits_selftest_new(&test));
    REFUSED(samebits_selftest_add_simulation(test, "a", count_up, state, right, 4, 5), ARGUMENT);
    REFUSED(samebits_selftest_add_simulation(test, "a", count_up, state, NULL, 4, 4), NULL);
    OK(samebits_selftest_add_simulation(test, "my counter", count_up, state, right, 4, quick_count));
    OK(samebits_selftest_set_budget(test, budget));
    OK(samebits_selftest_start(test));
    return test;
}

static void own_simulation(void) {
    const char *blame = "right at tick 3, and wrong by tick 4";
    uint64_t state;
    ends(__LINE__, with_simulation(&state, 3, 0), SAMEBITS_SELFTEST_PASSED, "passed");
    EXPECT(state == 3);
    ends(__LINE__, with_simulation(&state, 4, 0), SAMEBITS_SELFTEST_FAILED, blame);
    ends(__LINE__, with_simulation(&state, 0, 60000000), SAMEBITS_SELFTEST_FAILED, blame);
}

int main(void) {
    scalars();
    arrays();
    hashes();
    guard();
    self_test();
    own_simulation();
    return failures != 0;
}
