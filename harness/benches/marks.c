/* What an idle mark costs in C: cc -O2 harness/benches/marks.c -o marks && ./marks */
#include <time.h>

#include "../include/samebits_suite.h"

enum { CALLS = 20000000, ROUNDS = 25 };

static void plain(uint32_t *state, uint32_t call) { *state = call; }

static void marked(uint32_t *state, uint32_t call) {
    samebits_suite view;
    *state = call;
    if (samebits_suite_mark(&view, "stage")) {
        samebits_suite_u64(&view, "state", *state);
        samebits_suite_mark_end(&view);
    }
}

int main(void) {
    void (*volatile stages[2])(uint32_t *, uint32_t) = {plain, marked};
    double best[2] = {1e9, 1e9};
    uint32_t state;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        void (*const stage)(uint32_t *, uint32_t) = stages[round % 2];
        const clock_t start = clock();
        for (uint32_t call = 0; call < CALLS; call++) stage(&state, call);
        const double nanoseconds = (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / CALLS;
        if (nanoseconds < best[round % 2]) best[round % 2] = nanoseconds;
    }
    printf("a call takes %.2f ns, and %.2f ns with an idle mark\n", best[0], best[1]);
    return 0;
}
