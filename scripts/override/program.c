/* Usage: program LIBRARY. Prints how many of <math.h>'s functions give the bits of their
 * samebits_ twins in LIBRARY, and the run-time check's answer. */
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "calls.h"
#include "samebits_override.h"

static void *library;

static void *find(const char *name) {
    void *symbol = dlsym(library, name);
    if (!symbol) {
        fprintf(stderr, "%s\n", dlerror());
        exit(3);
    }
    return symbol;
}

static int functions, ours;

/* The first input is a NaN with its sign set, which only samebits makes canonical. */
#define COMPARE(function, type, parameters, ...) { \
        type (*twin) parameters = find("samebits_" #function); \
        int same = 1; \
        for (int index = 0; index < 500; index++) { \
            type x = index ? index * 0.013 : -NAN; \
            double got = call_from_c(#function, x, 1.75), expected = twin(__VA_ARGS__); \
            same &= memcmp(&got, &expected, sizeof got) == 0; \
        } \
        functions++, ours += same; \
    }
#define UNARY(name) COMPARE(name, double, (double), x) COMPARE(name##f, float, (float), x)
#define BINARY(name) \
    COMPARE(name, double, (double, double), x, 1.75) COMPARE(name##f, float, (float, float), x, 1.75f)

#ifdef LINKED
double __cosh_finite(double);
double samebits_cosh(double);
#endif

int main(int count, char **arguments) {
    if (count != 2 || !(library = dlopen(arguments[1], RTLD_NOW))) return 3;
    FUNCTIONS(UNARY, BINARY)
#ifdef LINKED
    /* One library brings the aliases and the C ABI too. */
    if (__cosh_finite(2.9) != samebits_cosh(2.9)) return 1;
    int (*is_active)(void) = samebits_override_is_active;
#else
    int (*is_active)(void) = find("samebits_override_is_active");
#endif
    printf("%s ours, active %d\n", ours == functions ? "all" : ours ? "some" : "none", is_active());
    return 0;
}
