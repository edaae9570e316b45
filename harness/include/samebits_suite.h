/* Makes a program a suite of samebits: it names the fields of each tick's state, and prints their
 * exact bits for `samebits bless`, `verify` and `matrix`. C99 or C++11, with no library to link.
 *
 *     samebits_suite suite;
 *     uint64_t ticks = samebits_suite_begin(&suite, 600);
 *     for (uint64_t tick = 0; tick <= ticks; tick++) {
 *         if (tick > 0) step(&world);
 *         samebits_suite_f32(&suite, "height", world.height);
 *         samebits_suite_tick(&suite, tick);
 *     }
 *     return samebits_suite_end(&suite);
 *
 * A name joins the path of the groups that are open. An empty or null name stands for the group's
 * next element: [0], [1] and so on. A suite serves one thread at a time. Nothing here computes
 * with floats, sets a compiler option, or touches the FPU's mode or the locale.
 *
 * Any source file can mark the stages of a step, so that a report names the first that differs:
 *
 *     samebits_suite view;
 *     if (samebits_suite_mark(&view, "solve joints")) {
 *         samebits_suite_f32(&view, "impulse", joint->impulse);
 *         samebits_suite_mark_end(&view);
 *     }
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
#ifndef SAMEBITS_SUITE_H
#define SAMEBITS_SUITE_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#define SAMEBITS_SUITE_AS(type, value) static_cast<type>(value)
#define SAMEBITS_SUITE_NULL nullptr
#else
#define SAMEBITS_SUITE_AS(type, value) ((type)(value))
#define SAMEBITS_SUITE_NULL NULL
#endif

/* The members of the structs, and the names that end in `_`, are private. */
typedef struct samebits_suite_buffer_ {
    unsigned char *bytes;
    size_t size, capacity;
} samebits_suite_buffer_;

typedef struct samebits_suite {
    samebits_suite_buffer_ names, values, printed_names;
    const char *error;
} samebits_suite;

/* Every source file defines the state of the marks, and the linker keeps one. */
#if defined _WIN32 || defined __CYGWIN__
#define SAMEBITS_SUITE_SHARED_ __declspec(selectany)
#elif defined __GNUC__
#define SAMEBITS_SUITE_SHARED_ __attribute__((weak, visibility("default")))
#else
#define SAMEBITS_SUITE_SHARED_ static
#endif

#ifdef __GNUC__
#define SAMEBITS_SUITE_MODE_ __atomic_load_n(&samebits_suite_marks_.mode, __ATOMIC_RELAXED)
#define SAMEBITS_SUITE_SET_MODE_(to) \
    __atomic_store_n(&samebits_suite_marks_.mode, to, __ATOMIC_RELAXED)
#define SAMEBITS_SUITE_RARELY_(condition) __builtin_expect(condition, 0)
#define SAMEBITS_SUITE_COLD_ static __attribute__((cold, noinline, unused))
#else
#define SAMEBITS_SUITE_MODE_ samebits_suite_marks_.mode
#define SAMEBITS_SUITE_SET_MODE_(to) (samebits_suite_marks_.mode = (to))
#define SAMEBITS_SUITE_RARELY_(condition) (condition)
#define SAMEBITS_SUITE_COLD_ static inline
#endif

/* The bits of the mode. A mark may come before the suite begins, and then looks for itself. */
#define SAMEBITS_SUITE_UNASKED_ 1
#define SAMEBITS_SUITE_PRINTING_ 2
#define SAMEBITS_SUITE_HEARD_ 4

#ifdef __cplusplus
extern "C" {
#endif
typedef void (*samebits_suite_hear_)(const char *stage, const void *names, size_t names_size,
                                     const void *values, size_t values_size);
struct samebits_suite_shared_ {
    volatile int mode;
    samebits_suite_hear_ hear;
    /* The thread that steps, by the address of its errno: all that C99 has to tell threads apart. */
    const void *stepper;
};
SAMEBITS_SUITE_SHARED_ struct samebits_suite_shared_ samebits_suite_marks_ = {
    SAMEBITS_SUITE_UNASKED_, SAMEBITS_SUITE_NULL, SAMEBITS_SUITE_NULL};
#ifdef __cplusplus
}
#endif

/* Gives room for `count` more items of `width` bytes, or null after an error. */
static inline unsigned char *samebits_suite_grow_(samebits_suite *suite,
                                                  samebits_suite_buffer_ *buffer, size_t count,
                                                  size_t width) {
    const size_t limit = 128u << 20;
    size_t size = buffer->size + count * width;
    if (count > limit || size > limit) {
        suite->error = "a state has more than 128 MiB of names or of values";
        return SAMEBITS_SUITE_NULL;
    }
    if (size >= buffer->capacity) {
        size_t capacity = size + size / 2 + 256;
        void *larger = realloc(buffer->bytes, capacity);
        if (!larger) {
            suite->error = "there is no memory left for a state";
            return SAMEBITS_SUITE_NULL;
        }
        buffer->bytes = SAMEBITS_SUITE_AS(unsigned char *, larger);
        buffer->capacity = capacity;
    }
    buffer->size = size;
    return buffer->bytes + size - count * width;
}

static inline void samebits_suite_name_(samebits_suite *suite, char kind, const char *name) {
    size_t length = name ? strlen(name) : 0;
    unsigned char *at = samebits_suite_grow_(suite, &suite->names, length + 2, 1);
    if (!at) return;
    at[0] = SAMEBITS_SUITE_AS(unsigned char, kind);
    if (name) memcpy(at + 1, name, length);
    at[length + 1] = 0;
}

/* Adds `count` numbers of `width` bytes, each with its lowest byte first. */
static inline void samebits_suite_put_(samebits_suite *suite, const void *numbers, size_t count,
                                       size_t width) {
    const unsigned char *from = SAMEBITS_SUITE_AS(const unsigned char *, numbers);
    const uint16_t one = 1;
    unsigned char is_little_endian, *at = samebits_suite_grow_(suite, &suite->values, count, width);
    if (!at || count == 0) return;
    memcpy(&is_little_endian, &one, 1);
    if (is_little_endian) {
        memcpy(at, from, count * width);
    } else {
        for (size_t byte = 0; byte < count * width; byte++) at[byte] = from[byte ^ (width - 1)];
    }
}

static inline void samebits_suite_list_(samebits_suite *suite, char kind, const char *name,
                                        const void *items, size_t count, size_t width) {
    uint64_t length = count;
    samebits_suite_name_(suite, kind, name);
    samebits_suite_put_(suite, &length, 1, 8);
    samebits_suite_put_(suite, items, count, width);
}

/* Each line is one write of under 4 KiB, so that no other output gets into the middle of it. */
static inline void samebits_suite_line_(samebits_suite *suite, const char *line, size_t length) {
    if (fwrite(line, 1, length, stdout) != length || fflush(stdout) != 0)
        suite->error = "standard output cannot be written";
}

static inline void samebits_suite_base64_(char *text, const unsigned char *three) {
    const char *digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint32_t first = three[0], second = three[1], bits = first << 16 | second << 8 | three[2];
    text[0] = digits[bits >> 18];
    text[1] = digits[bits >> 12 & 63];
    text[2] = digits[bits >> 6 & 63];
    text[3] = digits[bits & 63];
}

/* Prints the bytes from `done` to `size` as lines of base64, each after `start`. */
static inline void samebits_suite_print_(samebits_suite *suite, const char *start,
                                         const unsigned char *bytes, size_t done, size_t size) {
    while (done < size) {
        char line[4064];
        size_t length = strlen(start);
        const size_t end = size - done > 3000 ? done + 3000 : size;
        memcpy(line, start, length);
        for (; done + 3 <= end; done += 3, length += 4)
            samebits_suite_base64_(line + length, bytes + done);
        if (done < end) {
            unsigned char last[3] = {0, 0, 0};
            memcpy(last, bytes + done, end - done);
            samebits_suite_base64_(line + length, last);
            memset(line + length + 1 + (end - done), '=', 3 - (end - done));
            length += 4;
            done = end;
        }
        line[length++] = '\n';
        samebits_suite_line_(suite, line, length);
    }
}

/* Prints a line that ends in a number. printf's %llu is missing from some of Windows's libraries. */
static inline void samebits_suite_number_(samebits_suite *suite, const char *start,
                                          uint64_t number) {
    char line[64];
    size_t at = sizeof line - 1;
    line[at] = '\n';
    do {
        line[--at] = "0123456789"[number % 10];
    } while ((number /= 10) > 0);
    at -= strlen(start);
    memcpy(line + at, start, strlen(start));
    samebits_suite_line_(suite, line + at, sizeof line - at);
}

/* An entity that comes or goes leaves most of the names as they were, and those are left out. */
static inline void samebits_suite_print_names_(samebits_suite *suite) {
    const samebits_suite_buffer_ now = suite->names, then = suite->printed_names;
    const size_t shorter = now.size < then.size ? now.size : then.size, block = 64;
    size_t head = 0, tail = 0;
    if (now.size == then.size && (shorter == 0 || memcmp(now.bytes, then.bytes, shorter) == 0))
        return;
    while (head + block <= shorter && memcmp(now.bytes + head, then.bytes + head, block) == 0)
        head += block;
    while (head + tail + block <= shorter &&
           memcmp(now.bytes + (now.size - tail - block), then.bytes + (then.size - tail - block),
                  block) == 0)
        tail += block;
    samebits_suite_number_(suite, "@samebits keep-last ", tail);
    samebits_suite_number_(suite, "@samebits keep-first ", head);
    samebits_suite_print_(suite, "@samebits names ", now.bytes, head, now.size - tail);
}

static inline void samebits_suite_free_(samebits_suite *suite) {
    free(suite->names.bytes);
    free(suite->values.bytes);
    free(suite->printed_names.bytes);
    memset(suite, 0, sizeof *suite);
}

/* Gives 1 for a variable that holds a whole number, 0 for none, and -1 for anything else. */
static inline int samebits_suite_variable_(const char *name, uint64_t *number) {
#ifdef _MSC_VER
#pragma warning(suppress : 4996)
#endif
    const char *text = getenv(name);
    if (!text || !*text) return 0;
    for (*number = 0; *text >= '0' && *text <= '9'; text++)
        *number = *number * 10 + SAMEBITS_SUITE_AS(uint64_t, *text - '0');
    return *text ? -1 : 1;
}

/* The marks up to the next state are printed if the command asks for those of `tick`. */
static inline void samebits_suite_approach_(uint64_t tick) {
    uint64_t asked = 0;
    int mode = SAMEBITS_SUITE_MODE_ & SAMEBITS_SUITE_HEARD_;
    if (samebits_suite_variable_("SAMEBITS_MARK_TICK", &asked) > 0 && asked == tick) {
        samebits_suite_marks_.stepper = &errno;
        mode |= SAMEBITS_SUITE_PRINTING_;
    }
    SAMEBITS_SUITE_SET_MODE_(mode);
}

/* Starts the run, and gives its last tick: that of SAMEBITS_TICKS, or else `usual`. */
static inline uint64_t samebits_suite_begin(samebits_suite *suite, uint64_t usual) {
    memset(suite, 0, sizeof *suite);
    fflush(stdout);
    samebits_suite_line_(suite, "@samebits begin 1\n", 18);
    samebits_suite_approach_(0);
    if (samebits_suite_variable_("SAMEBITS_TICKS", &usual) < 0)
        suite->error = "SAMEBITS_TICKS is not a whole number";
    return usual;
}

/* Opens a group: a struct, a list or one of its elements. */
static inline void samebits_suite_enter(samebits_suite *suite, const char *name) {
    samebits_suite_name_(suite, '{', name);
}

/* Opens a group that is named [id]. Such entities may come in any order. */
static inline void samebits_suite_enter_id(samebits_suite *suite, uint64_t id) {
    samebits_suite_name_(suite, '#', "");
    samebits_suite_put_(suite, &id, 1, 8);
}

/* Closes the group that was opened last. */
static inline void samebits_suite_leave(samebits_suite *suite) {
    samebits_suite_name_(suite, '}', "");
}

/* Each of these adds a field. */
static inline void samebits_suite_f32(samebits_suite *suite, const char *name, float value) {
    samebits_suite_name_(suite, 'f', name);
    samebits_suite_put_(suite, &value, 1, 4);
}

static inline void samebits_suite_f64(samebits_suite *suite, const char *name, double value) {
    samebits_suite_name_(suite, 'd', name);
    samebits_suite_put_(suite, &value, 1, 8);
}

static inline void samebits_suite_i64(samebits_suite *suite, const char *name, int64_t value) {
    samebits_suite_name_(suite, 'i', name);
    samebits_suite_put_(suite, &value, 1, 8);
}

static inline void samebits_suite_u64(samebits_suite *suite, const char *name, uint64_t value) {
    samebits_suite_name_(suite, 'u', name);
    samebits_suite_put_(suite, &value, 1, 8);
}

static inline void samebits_suite_bool(samebits_suite *suite, const char *name, int value) {
    unsigned char byte = value ? 1 : 0;
    samebits_suite_name_(suite, 'b', name);
    samebits_suite_put_(suite, &byte, 1, 1);
}

static inline void samebits_suite_text(samebits_suite *suite, const char *name, const char *text) {
    samebits_suite_list_(suite, 't', name, text, text ? strlen(text) : 0, 1);
}

/* A struct's padding would count, so add its members instead. */
static inline void samebits_suite_bytes(samebits_suite *suite, const char *name, const void *bytes,
                                        size_t size) {
    samebits_suite_list_(suite, 'x', name, bytes, size, 1);
}

/* These add a list, with a field for each number. */
static inline void samebits_suite_f32s(samebits_suite *suite, const char *name,
                                       const float *values, size_t count) {
    samebits_suite_list_(suite, 'F', name, values, count, 4);
}

static inline void samebits_suite_f64s(samebits_suite *suite, const char *name,
                                       const double *values, size_t count) {
    samebits_suite_list_(suite, 'D', name, values, count, 8);
}

#ifdef __cplusplus
/* A conversion would drop the very bits that differ. */
extern "C++" {
void samebits_suite_f32(samebits_suite *, const char *, double) = delete;
void samebits_suite_f32(samebits_suite *, const char *, long double) = delete;
void samebits_suite_f64(samebits_suite *, const char *, long double) = delete;
}
#endif

/* Prints the fields that were added as the state at `tick`, and starts on the next state. Ticks
 * must increase. */
static inline void samebits_suite_tick(samebits_suite *suite, uint64_t tick) {
    samebits_suite_buffer_ names = suite->names, printed = suite->printed_names;
    if (!suite->error) {
        fflush(stdout);
        samebits_suite_print_names_(suite);
        samebits_suite_print_(suite, "@samebits values ", suite->values.bytes, 0, suite->values.size);
        samebits_suite_number_(suite, "@samebits tick ", tick);
    }
    suite->printed_names = names;
    suite->names = printed;
    suite->names.size = suite->values.size = 0;
    samebits_suite_approach_(tick + 1);
}

SAMEBITS_SUITE_COLD_ int samebits_suite_view_(samebits_suite *view, const char *stage) {
    const size_t size = stage ? strlen(stage) + 1 : 1;
    unsigned char *at;
    if (SAMEBITS_SUITE_MODE_ & SAMEBITS_SUITE_UNASKED_) samebits_suite_approach_(0);
    if (!SAMEBITS_SUITE_MODE_) return 0;
    memset(view, 0, sizeof *view);
    /* A view has printed no names, so their place is free for the stage. */
    at = samebits_suite_grow_(view, &view->printed_names, size, 1);
    if (at) memcpy(at, stage ? stage : "", size);
    return at ? 1 : 0;
}

/* Marks the end of a stage of the step or of the set-up, on any thread. It gives 0, at the cost of
 * a load and a branch, unless a bad tick is being run again. Otherwise add fields to `view`, which
 * needs no setting up, and then call samebits_suite_mark_end. No vector holds a mark. */
static inline int samebits_suite_mark(samebits_suite *view, const char *stage) {
    return SAMEBITS_SUITE_RARELY_(SAMEBITS_SUITE_MODE_ != 0) && samebits_suite_view_(view, stage);
}

/* Hands the view over, and frees its memory. */
SAMEBITS_SUITE_COLD_ void samebits_suite_mark_end(samebits_suite *view) {
    const void *const stage = view->printed_names.bytes, *const thread = &errno;
    samebits_suite_buffer_ names = view->names;
    unsigned char fault[80] = {'!'};
    if (view->error) {
        names.bytes = fault;
        names.size = strlen(view->error) + 2;
        memcpy(fault + 1, view->error, names.size - 1);
    }
    if (SAMEBITS_SUITE_MODE_ & SAMEBITS_SUITE_HEARD_) {
        samebits_suite_marks_.hear(SAMEBITS_SUITE_AS(const char *, stage), names.bytes, names.size,
                                   view->values.bytes, view->values.size);
    } else {
        /* Lines of several threads may alternate, so each says whose it is. */
        char start[] = "@samebits view 0000000000000000 ";
        uint64_t id = 0;
        if (thread != samebits_suite_marks_.stepper)
            memcpy(&id, &thread, sizeof thread < 8 ? sizeof thread : 8);
        for (size_t at = 30; id > 0; id >>= 4) start[at--] = "0123456789abcdef"[id & 15];
        samebits_suite_print_(view, start, view->printed_names.bytes, 0, view->printed_names.size);
        samebits_suite_print_(view, start, names.bytes, 0, names.size);
        samebits_suite_print_(view, start, view->values.bytes, 0, view->values.size);
        memcpy(start + 10, "mark", 4);
        samebits_suite_number_(view, start, names.size);
    }
    samebits_suite_free_(view);
}

/* Give this to samebits_sync_set_marks, and the sync tests read the marks too. */
#define SAMEBITS_SUITE_LISTEN
static inline void samebits_suite_listen(samebits_suite_hear_ hear) {
    const int others = SAMEBITS_SUITE_MODE_ & ~SAMEBITS_SUITE_HEARD_;
    if (hear) samebits_suite_marks_.hear = hear;
    SAMEBITS_SUITE_SET_MODE_(hear ? others | SAMEBITS_SUITE_HEARD_ : others);
}

/* Marks the run as whole, and frees the suite's memory. It gives main's exit code. */
static inline int samebits_suite_end(samebits_suite *suite) {
    const char *error = suite->error;
    if (!error && suite->names.size > 0) error = "fields were added after the last tick";
    SAMEBITS_SUITE_SET_MODE_(SAMEBITS_SUITE_MODE_ & SAMEBITS_SUITE_HEARD_);
    fflush(stdout);
    if (error) {
        fprintf(stderr, "samebits_suite.h: %s\n", error);
    } else {
        samebits_suite_line_(suite, "@samebits end\n", 14);
        error = suite->error;
    }
    samebits_suite_free_(suite);
    return error ? 1 : 0;
}

#endif

#if defined(SAMEBITS_H) && !defined(SAMEBITS_SUITE_TO_FRAME)
#define SAMEBITS_SUITE_TO_FRAME
/* After samebits.h, one function can describe a state to the sync tests and the monitor too: give
 * it a zeroed suite, and then call this. It moves the fields to `frame`, and frees the suite. */
static inline samebits_status samebits_suite_to_frame(samebits_suite *suite,
                                                      samebits_frame *frame) {
    /* A frame that has a group left open is refused wherever it is used. */
    samebits_status status =
        suite->error ? SAMEBITS_ERROR_ARGUMENT
                     : samebits_frame_add_encoded(frame, suite->names.bytes, suite->names.size,
                                                  suite->values.bytes, suite->values.size);
    if (status != SAMEBITS_OK) samebits_frame_enter(frame, "");
    samebits_suite_free_(suite);
    return status;
}
#endif
