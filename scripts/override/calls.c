/* Ordinary C that calls <math.h>, and knows nothing of samebits. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <string.h>

#include "calls.h"

#ifdef IMPORTED
/* As MSVC's <math.h> declares them for the C runtime's DLL. */
#define IMPORT_UNARY(name) __declspec(dllimport) double name(double); __declspec(dllimport) float name##f(float);
#define IMPORT_BINARY(name) \
    __declspec(dllimport) double name(double, double); __declspec(dllimport) float name##f(float, float);
FUNCTIONS(IMPORT_UNARY, IMPORT_BINARY)
#else
#include <math.h>
#endif

#define CALL(function, ...) \
    if (strcmp(name, #function) == 0) return function(__VA_ARGS__);
#define UNARY(function) CALL(function, x) CALL(function##f, (float)x)
#define BINARY(function) CALL(function, x, y) CALL(function##f, (float)x, (float)y)

double call_from_c(const char *name, double x, double y) {
    FUNCTIONS(UNARY, BINARY)
    abort();
}

/* An optimising compiler makes each pair one call of sincos or sincosf. */
double pairs_from_c(double x) {
    return (sin(x) - cos(x)) + (double)(sinf((float)x) - cosf((float)x));
}
