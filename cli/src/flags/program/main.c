/* The program that `samebits flags` builds. It is C89 and C++98, and prints lines of a tag and
 * hexadecimal words, which observation.rs reads. settings.h is written for each build. */

#include <math.h>
#include <stdio.h>

#undef main
#if !defined __cplusplus && !(defined __STDC_VERSION__ && __STDC_VERSION__ >= 199901L)
#define inline __inline
#ifndef _MSC_VER
/* Strict C89 hides the functions of C99, and would take them to return int. */
#define DECLARES_MATH
float sqrtf(float);
#endif
#endif

#include "samebits_probes.h"
#include "settings.h"

/* Prints words of 4 or 8 bytes. Nothing here depends on the C library's formatting. */
static void say(const char *tag, const void *words, size_t size, int count) {
    static char line[32 + 17 * (6 * MARBLES + 1)];
    const char *next = (const char *)words;
    char *end = line;
    while (*tag) *end++ = *tag++;
    for (; count > 0; count--, next += size) {
        uint32_t narrow;
        uint64_t word;
        int shift;
        memcpy(&narrow, next, 4);
        if (size == 8) memcpy(&word, next, 8);
        else word = narrow;
        *end++ = ' ';
        for (shift = 8 * (int)size - 4; shift >= 0; shift -= 4)
            *end++ = "0123456789abcdef"[word >> shift & 15];
    }
    *end = 0;
    puts(line);
}

/* What the CPU has and what the flags ask of it, said before any of that is used. */
#if (defined __GNUC__ || defined __clang__) && (defined __x86_64__ || defined __i386__)
#define CPUID(leaf, r) \
    __asm__("cpuid" : "=a"((r)[0]), "=b"((r)[1]), "=c"((r)[2]), "=d"((r)[3]) : "0"(leaf), "2"(0))
#elif (defined _M_X64 || defined _M_IX86) && !defined _M_ARM64EC
#include <intrin.h>
#define CPUID(leaf, r) __cpuidex((int *)(r), (int)(leaf), 0)
#endif

static void cpu(void) {
#ifdef CPUID
    static const uint32_t leaves[] = {LEAVES};
    uint32_t registers[4];
    volatile size_t i;
    for (i = 0; i < sizeof leaves / sizeof *leaves; i++) {
        CPUID(leaves[i], registers);
        say("cpuid", registers, 4, 4);
    }
#include "needs.h"
#endif
    fflush(NULL);
}

#ifndef PROBES_ONLY
#define REAL float
#define SQRT sqrtf
#define EPSILON FLT_EPSILON
#define NAME(name) samebits_scene_##name##_f32
#include "scene.h"

#define REAL double
#define SQRT sqrt
#define EPSILON DBL_EPSILON
#define NAME(name) samebits_scene_##name##_f64
#include "scene.h"
#endif

#ifdef WITH_ADVICE
#include "advice.h"
#endif

/* The disassembly knows our functions by their names, so none may be inlined into main. */
static void samebits_trial(void) {
    uint32_t found = samebits_probes_experiments();
    say("probes", &found, 4, 1);
    if (samebits_probes_narrows()) puts("narrows");
#ifndef PROBES_ONLY
    found = samebits_probes_run();
    say("shapes", &found, 4, 1);
    samebits_scene_run_f32("marbles-f32");
    samebits_scene_run_f64("marbles-f64");
#endif
}

#ifdef AS_LIBRARY
#ifdef __cplusplus
extern "C"
#endif
#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
int samebits_main(void)
#else
int main(void)
#endif
{
    /* Through a pointer, so that none of its instructions is moved in front of cpu(). */
    void (*volatile trial)(void) = samebits_trial;
    cpu();
    trial();
#ifdef WITH_ADVICE
    trial = advice;
    trial();
#endif
    puts("end");
    return 0;
}
