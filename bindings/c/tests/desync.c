// The sync tests and the monitor from C, for a game whose state is global.
#include <samebits.h>
#include <samebits_suite.h>
#include <string.h>

#include "expect.h"

static struct {
    float x, speed;
} cart;
static enum { SOUND, UNSAVED, THREADS, LEFT_OPEN, REFUSES } bug;
static size_t threads = 1;

static void *create(void *context) {
    memset(&cart, 0, sizeof cart);
    return context;
}

static void mark(const char *stage) {
    samebits_suite view;
    if (samebits_suite_mark(&view, stage)) {
        samebits_suite_f32(&view, "x", cart.x);
        samebits_suite_f32(&view, "speed", cart.speed);
        samebits_suite_mark_end(&view);
    }
}

static void step(void *context, void *state, const void *input, size_t size) {
    EXPECT(context == state && size == 1);
    cart.speed += *(const unsigned char *)input % 3;
    mark("push");
    cart.x += cart.speed;
    if (bug == THREADS && threads >= 3) cart.x++;
    mark("roll");
    if (cart.x > 500) cart.x -= 500;
    mark("wrap");
}

static void describe(void *context, void *state, samebits_frame *frame) {
    (void)context, (void)state;
    samebits_frame_f32(frame, "x", cart.x);
    samebits_frame_f32(frame, "speed", cart.speed);
    if (bug == LEFT_OPEN) samebits_frame_enter(frame, "wheels");
}

static void save(void *context, void *state, samebits_bytes *out) {
    (void)context, (void)state;
    samebits_bytes_write(out, &cart, bug == UNSAVED ? sizeof cart.x : sizeof cart);
}

static uint32_t load(void *context, void *state, const void *bytes, size_t size) {
    (void)context, (void)state;
    memcpy(&cart, bytes, size);
    return bug != REFUSES;
}

static void inputs(void *context, uint64_t tick, uint64_t random, samebits_bytes *out) {
    unsigned char push = tick < 5 ? 0 : 1 + random % 2;
    (void)context;
    samebits_bytes_write(out, &push, 1);
}

static void set_threads(void *context, void *state, size_t count) {
    (void)context, (void)state;
    threads = count;
}

// Runs the tests, and gives one check's outcome.
static uint32_t outcome_of(uint32_t whole, uint32_t check, uint64_t tick, const char *field, int saves) {
    samebits_sync *test;
    uint32_t outcome;
    uint64_t found_tick;
    const char *text;
    EXPECT(samebits_sync_new(&test, &cart, create, NULL, step, describe) == SAMEBITS_OK);
    if (saves) samebits_sync_set_saves(test, save, load);
    samebits_sync_set_inputs(test, inputs);
    samebits_sync_set_threads(test, set_threads);
    samebits_sync_set_marks(test, samebits_suite_listen);
    samebits_sync_set(test, SAMEBITS_SYNC_TICKS, 40);
    // Once is enough: the fresh process goes through the earlier tests without playing them.
    if (bug != SOUND || saves) samebits_sync_skip(test, SAMEBITS_CHECK_FRESH_PROCESS);
    EXPECT(samebits_sync_set(test, 1, 1) == SAMEBITS_ERROR_ARGUMENT);
    EXPECT(samebits_sync_result(test, check, &outcome, &found_tick, &text) == SAMEBITS_ERROR_STATE);
    EXPECT(samebits_sync_run(test, &outcome, &text) == SAMEBITS_OK && outcome == whole);
    EXPECT(samebits_sync_result(test, check, &outcome, &found_tick, &text) == SAMEBITS_OK);
    EXPECT((tick == 0 || found_tick == tick) && strcmp(text, field) == 0);
    EXPECT(samebits_sync_stage(test, check, &text) == SAMEBITS_OK);
    EXPECT(strcmp(text, bug == THREADS ? "roll" : "") == 0);
    samebits_sync_free(test);
    threads = 1;
    return outcome;
}

static void sync_tests(void) {
    const uint32_t passed = SAMEBITS_SYNC_PASSED, failed = SAMEBITS_SYNC_FAILED, error = SAMEBITS_SYNC_ERROR;
    EXPECT(outcome_of(passed, SAMEBITS_CHECK_FRESH_PROCESS, 0, "", 0) == passed);
    EXPECT(outcome_of(passed, SAMEBITS_CHECK_ROLLBACK, 0, "", 1) == passed);
    bug = UNSAVED;
    EXPECT(outcome_of(failed, SAMEBITS_CHECK_RELOAD, 5, "speed", 1) == failed);
    EXPECT(outcome_of(passed, SAMEBITS_CHECK_RELOAD, 0, "", 0) == SAMEBITS_SYNC_SKIPPED);
    bug = THREADS;
    EXPECT(outcome_of(failed, SAMEBITS_CHECK_THREADS, 1, "x", 1) == failed);
    bug = LEFT_OPEN;
    EXPECT(outcome_of(error, SAMEBITS_CHECK_REPEAT, 0, "", 1) == error);
    bug = REFUSES;
    EXPECT(outcome_of(failed, SAMEBITS_CHECK_JOIN, 0, "", 1) == failed);
    bug = SOUND;
}

// Three peers, of which the last is wrong from tick 20 and names its fields in another order.
static void monitors(void) {
    samebits_monitor *peers[3];
    samebits_frame *frame;
    samebits_reader *report;
    const void *bytes;
    const uint32_t *minority;
    const char *text;
    size_t size;
    uint32_t stage;
    uint64_t number;
    samebits_frame_new(&frame);
    for (uint32_t me = 0; me < 3; me++) {
        samebits_monitor_new(&peers[me], 9, me, 0);
        samebits_monitor_report_ticks(peers[me], 7, 3);
        for (uint32_t other = 0; other < 3; other++) samebits_monitor_add_peer(peers[me], other);
    }
    EXPECT(samebits_monitor_confirm(peers[0], 0, frame, NULL, 0, NULL, 0) == SAMEBITS_ERROR_MONITOR);
    EXPECT(samebits_monitor_save_report(peers[0], "early.trace") == SAMEBITS_ERROR_MONITOR);
    EXPECT(samebits_monitor_receive(peers[0], "noise", 5) == SAMEBITS_ERROR_REJECTED);
    EXPECT(strstr(samebits_trace_error(), "is not one") != NULL);
    for (uint64_t tick = 0; tick < 40; tick++) {
        for (uint32_t me = 0; me < 3; me++) {
            samebits_frame_clear(frame);
            if (me < 2) samebits_frame_u64(frame, "tick", tick);
            samebits_frame_f32(frame, "x", me == 2 && tick >= 20 ? -0.0f : 0.0f);
            if (me == 2) samebits_frame_u64(frame, "tick", tick);
            size = tick % 5 == 0 ? sizeof tick : 0;
            EXPECT(samebits_monitor_confirm(peers[me], tick, frame, "in", 2, &tick, size) == SAMEBITS_OK);
            samebits_monitor_message(peers[me], &bytes, &size);
            for (uint32_t step = 1; step < 3; step++)
                EXPECT(samebits_monitor_receive(peers[(me + step) % 3], bytes, size) == SAMEBITS_OK);
        }
    }
    EXPECT(samebits_monitor_confirm(peers[0], 99, frame, NULL, 0, NULL, 0) == SAMEBITS_ERROR_MONITOR);
    EXPECT(samebits_monitor_agreed_tick(peers[0], 2, &number) == SAMEBITS_OK && number == 19);
    EXPECT(samebits_monitor_desync(peers[0], &stage, &text) == SAMEBITS_OK && stage == SAMEBITS_DESYNC_SETTLED);
    EXPECT(samebits_monitor_number(peers[2], SAMEBITS_DESYNC_TICK, &number) == SAMEBITS_OK && number == 20);
    EXPECT(samebits_monitor_minority(peers[1], &minority, &size) == SAMEBITS_OK && size == 1 && *minority == 2);

    EXPECT(samebits_monitor_save_report(peers[0], "peer.trace") == SAMEBITS_OK);
    EXPECT(samebits_reader_open(&report, "peer.trace") == SAMEBITS_OK);
    EXPECT(samebits_reader_snapshot(report, 0, &number, &bytes, &size) == SAMEBITS_OK);
    EXPECT(number == 15 && size == sizeof number && memcmp(bytes, &number, size) == 0);
    EXPECT(samebits_reader_input(report, 16, &bytes, &size) == SAMEBITS_OK && size == 2);
    samebits_reader_free(report);
    samebits_frame_free(frame);
    for (uint32_t me = 0; me < 3; me++) samebits_monitor_free(peers[me]);
}

int main(void) {
    sync_tests();
    monitors();
    return failures > 0;
}
