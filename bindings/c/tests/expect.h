/* The assertions of the C tests. */
#include <stdio.h>

#include <samebits.h>

static int failures;

static void expect(int holds, const char *file, int line, const char *claim) {
    if (!holds) failures++, printf("%s:%d: false: %s\n", file, line, claim);
}

#define EXPECT(claim) expect(claim, __FILE__, __LINE__, #claim)
#define OK(call) EXPECT((call) == SAMEBITS_OK)
#define REFUSED(call, code) EXPECT((call) == SAMEBITS_ERROR_##code)
