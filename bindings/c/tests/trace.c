/* A C99 game records a trace, then replays it and compares. tests/checks/c.rs builds and runs this,
   with the trace's path as its argument. */
#include <string.h>

#include "expect.h"

enum { TICKS = 600, SHIPS = 5 };

typedef struct {
    uint32_t count, ids[SHIPS];
    float places[SHIPS][2];
    double energy;
} World;

static void step(World *world, uint64_t tick, int8_t thrust) {
    for (uint32_t i = 0; i < world->count; i++) {
        world->places[i][0] += thrust * 0.1f;
        world->places[i][1] = samebits_sinf(world->places[i][0] + (float)world->ids[i]);
    }
    world->energy += thrust * thrust / 3.0;
    if (tick % 100 == 0 && world->count > 0) world->count--;
}

static void describe(samebits_frame *frame, const World *world) {
    OK(samebits_frame_clear(frame));
    OK(samebits_frame_f64(frame, "energy", world->energy));
    OK(samebits_frame_enter(frame, "ships"));
    for (uint32_t i = 0; i < world->count; i++) {
        OK(samebits_frame_enter_id(frame, world->ids[i]));
        OK(samebits_frame_f32s(frame, "pos", world->places[i], 2));
        OK(samebits_frame_bool(frame, "ahead", world->places[i][1] > 0));
        OK(samebits_frame_leave(frame));
    }
    OK(samebits_frame_leave(frame));
}

static void record(const char *path, samebits_frame *frame) {
    World world = {SHIPS, {10, 20, 30, 40, 50}, {{0}}, 0};
    samebits_recorder *recorder;
    OK(samebits_recorder_create(&recorder, path));
    OK(samebits_recorder_note(recorder, "build", "C99"));
    OK(samebits_recorder_snapshot(recorder, 7, &world, sizeof world));
    for (uint64_t tick = 7; tick <= TICKS; tick++) {
        int8_t thrust = (int8_t)((int)(tick * tick % 7) - 2);
        if (tick > 7) {
            OK(samebits_recorder_input(recorder, tick, &thrust, 1));
            step(&world, tick, thrust);
        }
        describe(frame, &world);
        OK(samebits_recorder_record(recorder, tick, frame));
    }
    REFUSED(samebits_recorder_record(recorder, 9, frame), TRACE);
    EXPECT(strstr(samebits_trace_error(), ": tick 9 comes after tick 600") != NULL);
    REFUSED(samebits_frame_leave(frame), TRACE);
    OK(samebits_frame_enter(frame, "unclosed"));
    REFUSED(samebits_recorder_record(recorder, 601, frame), TRACE);
    EXPECT(strstr(samebits_trace_error(), "entered and not left") != NULL);
    OK(samebits_recorder_finish(recorder));
    REFUSED(samebits_recorder_flush(recorder), TRACE);
    OK(samebits_recorder_free(recorder));
}

static void nothing(World *world) { (void)world; }
static void nudge(World *world) { world->places[2][1] = samebits_nextafterf(world->places[2][1], 9); }
static void sink(World *world) { world->count--; }

/* Replays with a fault at tick 150. The first report must hold `blame`, or there must be none. */
static void replay(const char *path, samebits_frame *frame, void (*fault)(World *), const char *ignored,
                   const char *blame) {
    samebits_reader *reader;
    World world;
    const void *bytes;
    const char *report;
    size_t size;
    uint64_t tick, first, last;
    uint32_t outcome;
    OK(samebits_reader_open(&reader, path));
    if (ignored) OK(samebits_reader_ignore(reader, ignored));
    OK(samebits_reader_ticks(reader, &first, &last));
    OK(samebits_reader_snapshot(reader, 8, &tick, &bytes, &size));
    EXPECT(first == 7 && last == TICKS && bytes == NULL);
    OK(samebits_reader_snapshot(reader, 0, &tick, &bytes, &size));
    EXPECT(tick == 7 && size == sizeof world);
    memcpy(&world, bytes, sizeof world);
    do {
        OK(samebits_reader_input(reader, ++tick, &bytes, &size));
        step(&world, tick, (int8_t)(bytes ? *(const int8_t *)bytes : 0));
        if (tick == 150) fault(&world);
        describe(frame, &world);
        OK(samebits_reader_compare(reader, tick, frame, &outcome, &report));
    } while (outcome == SAMEBITS_COMPARED_IDENTICAL);
    if (blame) EXPECT(outcome == SAMEBITS_COMPARED_DIVERGED && strstr(report, blame) != NULL);
    else EXPECT(outcome == SAMEBITS_COMPARED_ABSENT && tick == TICKS + 1 && !bytes && !*report);
    OK(samebits_reader_free(reader));
}

/* A report against an empty frame spells out each path and value. */
static void every_kind_of_field(const char *path, samebits_frame *frame) {
    const char *spelled[] = {"missing a: x = 1.5, y.z[0] = 0.25", "missing b[0]: -5",
                             "missing b[1]: 18446744073709551615", "missing c: \"\\\"hi\\\"\"",
                             "missing d: b\"\\x00z\""};
    const double quarter = 0.25;
    samebits_recorder *recorder;
    samebits_reader *reader;
    const char *report;
    uint32_t outcome;
    OK(samebits_frame_clear(frame));
    OK(samebits_frame_enter(frame, "a"));
    OK(samebits_frame_f32(frame, "x", 1.5f));
    OK(samebits_frame_f64s(frame, "y.z", &quarter, 1));
    OK(samebits_frame_leave(frame));
    OK(samebits_frame_enter(frame, "b"));
    OK(samebits_frame_i64(frame, "", -5));
    OK(samebits_frame_u64(frame, "", UINT64_MAX));
    OK(samebits_frame_leave(frame));
    OK(samebits_frame_text(frame, "c", "\"hi\""));
    OK(samebits_frame_bytes(frame, "d", "\0z", 2));
    OK(samebits_recorder_create(&recorder, path));
    OK(samebits_recorder_record(recorder, 0, frame));
    OK(samebits_recorder_flush(recorder));

    OK(samebits_frame_clear(frame));
    OK(samebits_reader_open(&reader, path));
    OK(samebits_reader_compare(reader, 0, frame, &outcome, &report));
    for (size_t i = 0; i < sizeof spelled / sizeof *spelled; i++)
        expect(strstr(report, spelled[i]) != NULL, __FILE__, __LINE__, spelled[i]);
    OK(samebits_reader_free(reader));
    OK(samebits_recorder_free(recorder));
}

int main(int count, char **arguments) {
    const char *path = arguments[count - 1];
    samebits_frame *frame;
    samebits_reader *reader;
    REFUSED(samebits_reader_open(&reader, "no such.trace"), TRACE);
    EXPECT(strstr(samebits_trace_error(), "no such.trace: ") != NULL);
    REFUSED(samebits_reader_open(&reader, "caf\xe9.trace"), ARGUMENT);
    if (count != 2) return 2;
    OK(samebits_frame_new(&frame));
    every_kind_of_field(path, frame);
    record(path, frame);
    replay(path, frame, nothing, NULL, NULL);
    replay(path, frame, nudge, NULL, "first difference at tick 150, ships[30].pos[1]");
    replay(path, frame, nudge, "ships[*].pos", NULL);
    replay(path, frame, sink, NULL, "missing ships[40]");
    OK(samebits_frame_free(frame));
    return failures != 0;
}
