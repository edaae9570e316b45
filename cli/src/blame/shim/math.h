/* Corrects the platform's math functions where the plan says so, and logs their mistakes.
 * The text after this file has a line such as UNARY(sinf, sin, float) for each one that is wrapped. */

/* A static math library calls its own functions, and those calls are not the program's. */
static __thread int is_inside;

static int is_ordinary(double x, double least, double most) { return size_of(x) >= least && size_of(x) <= most; }

static double round_float(Pair a) { return (float)rounded_to_odd(a); }
static double round_double(Pair a) { return a.high; }

typedef struct {
    /* The letters of its name for doubles. */
    Word name;
    int is_float;
    double x, y, theirs, right;
} Call;

/* Where a pair could overflow or run out of bits, the platform's result stands. */
static Call check(const char *name, Pair (*exact)(double, double, double), int is_float, double x, double y, double theirs) {
    static int has_constants;
    int is_periodic = exact == exact_sin || exact == exact_cos || exact == exact_tan ||
        exact == exact_sinpi || exact == exact_cospi || exact == exact_tanpi;
    Call call = {0, is_float, x, y, theirs, theirs};
    start();
    if (!__atomic_load_n(&has_constants, __ATOMIC_ACQUIRE)) {
        static char is_locked;
        lock(&is_locked);
        if (!has_constants) derive_constants();
        __atomic_store_n(&has_constants, 1, __ATOMIC_RELEASE);
        unlock(&is_locked);
    }
    while (*name) call.name = call.name << 8 | (Word)*name++;
    if (is_float) call.name = call.name << 8 | 'f';
    if (is_ordinary(theirs, 0x1p-900, is_float ? 0x1p128 : 0x1p900) && (y == 0 || is_ordinary(y, 0x1p-400, 0x1p400)) &&
        (x == 0 || is_ordinary(x, 0x1p-400, is_periodic ? 0x1p32 : 0x1p400)))
        call.right = (is_float ? round_float : round_double)(exact(x, y, theirs));
    return call;
}

/* It stands for the function and its arguments, and is never a site. */
static Word key_of(const Call *call) {
    Word key = call->name, words[2] = {bits_of(call->x), bits_of(call->y)};
    int place;
    for (place = 0; place < 4; place++) key = (key ^ key >> 31 ^ words[place % 2]) * 0x9e3779b97f4a7c15ull;
    return key | 1ull << 63;
}

static int is_wrong(const Call *call) { return bits_of(call->right) != bits_of(call->theirs); }

static double settle(const Call *call, Word site) {
    Word key = key_of(call);
    int is_named = is_listed(key);
    if (is_named || is_listed(site | WATCHED))
        note(MATH, site, key, call->name, bits_of(call->x), bits_of(call->y), bits_of(call->theirs));
    return (is_wrong(call) && visit(MATH, site)) || is_named ? call->right : call->theirs;
}

/* On wasm a site is slow to find, and most calls are right. */
#define SETTLED(name, type, x, y, result) __extension__({ \
        Call call = check(#name, exact_##name, sizeof(type) == 4, x, y, result); \
        (type)(is_wrong(&call) || is_listed(key_of(&call)) ? settle(&call, SITE) : call.theirs); \
    })

#define WRAPPER(symbol, name, type, parameters, arguments, y) \
    type __real_##symbol parameters; \
    HIDDEN type __wrap_##symbol parameters { \
        type theirs; \
        is_inside++, theirs = __real_##symbol arguments, is_inside--; \
        return is_inside ? theirs : SETTLED(name, type, x, y, theirs); \
    }
#define UNARY(symbol, name, type) WRAPPER(symbol, name, type, (type x), (x), 0)
#define BINARY(symbol, name, type) WRAPPER(symbol, name, type, (type x, type y), (x, y), y)
#define WITH_SIGN(symbol, name, type) WRAPPER(symbol, name, type, (type x, int *sign), (x, sign), 0)
#define BOTH(symbol, name, type) \
    void __real_##symbol(type, type *, type *); \
    HIDDEN void __wrap_##symbol(type x, type *s, type *c) { \
        type theirs[2]; \
        is_inside++, __real_##symbol(x, &theirs[0], &theirs[1]), is_inside--; \
        *s = is_inside ? theirs[0] : SETTLED(sin, type, x, 0, theirs[0]); \
        *c = is_inside ? theirs[1] : SETTLED(cos, type, x, 0, theirs[1]); \
    }
