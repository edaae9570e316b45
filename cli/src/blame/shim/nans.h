/* An invalid operation gives a NaN whose sign bit is set on x86, and clear on Arm and RISC-V. This
 * clears it at the plan's sites: the instruction traps, runs again as a single step, and its result
 * is changed among the saved registers. It is for x86-64 with glibc, and so can have headers. */

#define _DEFAULT_SOURCE 1
#define _XOPEN_SOURCE 700
#include <execinfo.h>
#include <signal.h>
#include <ucontext.h>

enum { FLAGS_REGISTER = 17, SINGLE_STEP = 0x100, INVALID_IS_MASKED = 0x80 };
/* In words of the area that XSAVE writes. AVX-512's registers are the last that matter. */
enum { FIRST_VECTOR = 40, AREA_MARK = 116, AREA_BYTES = 120, PLAIN_AREA = 104, LARGEST_AREA = 1024 };
enum { HAS_XSAVE = 0x46505853, DEEPEST_CALL = 16, MOST_MODULES = 256 };

extern HIDDEN const char __ehdr_start[], _etext[];
/* The loader gives all modules one copy, so that any one's handlers can serve the rest. */
__attribute__((weak, visibility("default"))) struct { Word start, end, anchor; } samebits_shim_modules[MOST_MODULES];
static __thread unsigned before_the_step[LARGEST_AREA];

static Size words_of(const unsigned *area) {
    Size words = area[AREA_MARK] == HAS_XSAVE ? area[AREA_BYTES] / 4 : PLAIN_AREA;
    return words < LARGEST_AREA ? words : LARGEST_AREA;
}

/* The innermost place in the program's own modules, so that the NaN of acosf(2) counts for its call.
 * The first two frames are the handler's. */
INLINE Word trapping_site(void) {
    void *frames[DEEPEST_CALL];
    int count = backtrace(frames, DEEPEST_CALL), place, module;
    for (place = 2; place < count; place++)
        for (module = 0; module < MOST_MODULES; module++) {
            Word address = (Word)frames[place];
            if (address >= samebits_shim_modules[module].start && address < samebits_shim_modules[module].end)
                return SITE_AT(module, address - samebits_shim_modules[module].anchor);
        }
    return SITE_AT(MODULE, 0);
}

static void on_invalid(int number, siginfo_t *why, void *context) {
    mcontext_t *state = &((ucontext_t *)context)->uc_mcontext;
    (void)number;
    if (why->si_code != FPE_FLTINV) __builtin_abort();
    __builtin_memcpy(before_the_step, state->fpregs, 4 * words_of((unsigned *)state->fpregs));
    state->fpregs->mxcsr |= INVALID_IS_MASKED;
    state->gregs[FLAGS_REGISTER] |= SINGLE_STEP;
}

static void on_step(int number, siginfo_t *why, void *context) {
    mcontext_t *state = &((ucontext_t *)context)->uc_mcontext;
    unsigned *area = (unsigned *)state->fpregs;
    Size place;
    (void)number;
    if (why->si_code != TRAP_TRACE) __builtin_abort();
    for (place = FIRST_VECTOR; place < words_of(area); place++) {
        int is_nan = area[place] == 0xffc00000 || (place % 2 && area[place] == 0xfff80000 && !area[place - 1]);
        if (is_nan && area[place] != before_the_step[place] && visit(NANS, trapping_site())) area[place] &= 0x7fffffff;
    }
    state->fpregs->mxcsr &= ~INVALID_IS_MASKED;
    state->gregs[FLAGS_REGISTER] &= ~SINGLE_STEP;
}

/* A game's crash reporter must not take these two signals. */
#define IS_OURS(number) (journal && ((number) == SIGFPE || (number) == SIGTRAP))
#define HANDLER_SETTER(name) \
    __sighandler_t __real_##name(int, __sighandler_t); \
    HIDDEN __sighandler_t __wrap_##name(int number, __sighandler_t handler) { \
        start(); \
        return IS_OURS(number) ? SIG_DFL : __real_##name(number, handler); \
    }

#ifdef WRAPS_sigaction
int __real_sigaction(int, const struct sigaction *, struct sigaction *);
HIDDEN int __wrap_sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    start();
    return __real_sigaction(number, IS_OURS(number) ? 0 : action, old);
}
#define HANDLE __real_sigaction
#else
#define HANDLE sigaction
#endif

/* Threads inherit the mask. */
__attribute__((constructor)) static void start_trapping(void) {
    struct sigaction action = {.sa_flags = SA_SIGINFO};
    void *frame;
    start();
    if (!journal) return;
    if (MODULE < MOST_MODULES) {
        samebits_shim_modules[MODULE].start = (Word)__ehdr_start;
        samebits_shim_modules[MODULE].end = (Word)_etext;
        samebits_shim_modules[MODULE].anchor = (Word)samebits_shim_anchor;
    }
    /* Its first call loads a library, which a handler must not. */
    backtrace(&frame, 1);
    action.sa_sigaction = on_invalid;
    HANDLE(SIGFPE, &action, 0);
    action.sa_sigaction = on_step;
    HANDLE(SIGTRAP, &action, 0);
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() & ~INVALID_IS_MASKED);
}
