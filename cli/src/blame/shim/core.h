/* What every part of the shim shares: the plan of a run, the place of a call, and the log.
 *
 * The linker sends a program's calls of NAME to __wrap_NAME, and __real_NAME is the platform's own.
 * The text before this file defines MODULE, PLAN, LOG, and WRAPS_NAME for each name that is sent.
 * No header is included, since a Rust toolchain for wasm has none. */

typedef unsigned long long Word;
typedef __SIZE_TYPE__ Size;

#define HIDDEN __attribute__((visibility("hidden")))
#define INLINE static inline __attribute__((always_inline))

void *open_file(const char *, const char *) __asm__("fopen");
int read_byte(void *) __asm__("fgetc");
Size write_bytes(const void *, Size, Size, void *) __asm__("fwrite");
int flush_file(void *) __asm__("fflush");
int close_file(void *) __asm__("fclose");

/* A site is the address that a call returns to, counted from this function. */
HIDDEN __attribute__((used, noinline)) void samebits_shim_anchor(void) {}
#ifdef __wasm__
__attribute__((import_module("samebits"), import_name("caller"))) unsigned caller(void);
#define OFFSET ((Word)caller())
#else
#define OFFSET ((Word)(Size)__builtin_return_address(0) - (Word)(Size)samebits_shim_anchor)
#endif
#define SITE_AT(module, offset) ((Word)(module) << 32 | ((offset) & 0xffffffff))
#define SITE SITE_AT(MODULE, OFFSET)

enum { MOST_KEYS = 1 << 20, MOST_SITES = 1 << 14 };

/* `everywhere` has a bit for each part that acts at all sites. The others act at the sorted `keys`. */
static struct {
    Word everywhere, keys[MOST_KEYS];
    Size count;
} plan;
static void *journal;

static void lock(char *is_locked) {
    while (__atomic_test_and_set(is_locked, __ATOMIC_ACQUIRE)) {}
}
static void unlock(char *is_locked) { __atomic_clear(is_locked, __ATOMIC_RELEASE); }

static int read_word(void *file, Word *word) {
    int digit, length = 0;
    for (*word = 0; (digit = read_byte(file)) >= '0'; length++)
        *word = *word << 4 | (Word)(digit >= 'a' ? digit - 'a' + 10 : digit - '0');
    return length;
}

/* Another file's constructor may run first, so every wrapper calls this too. */
__attribute__((constructor)) static void start(void) {
    static int has_started;
    void *file;
    if (has_started) return;
    has_started = 1;
    samebits_shim_anchor();
    if (!(file = open_file(PLAN, "rb"))) return;
    read_word(file, &plan.everywhere);
    while (plan.count < MOST_KEYS && read_word(file, &plan.keys[plan.count])) plan.count++;
    close_file(file);
    journal = open_file(LOG, "ab");
}

static int is_listed(Word key) {
    Size low = 0, high = plan.count;
    while (low < high) {
        Size middle = (low + high) / 2;
        if (plan.keys[middle] == key) return 1;
        if (plan.keys[middle] < key) low = middle + 1;
        else high = middle;
    }
    return 0;
}

/* The run may be stopped at any moment, so each line is flushed. */
static void note(int part, Word site, Word key, Word name, Word x, Word y, Word result) {
    static Size lines;
    Word words[7] = {(Word)part, site, key, name, x, y, result};
    char line[7 * 17];
    int place;
    if (!journal || lines++ >= MOST_KEYS) return;
    for (place = 0; place < 7 * 17; place++)
        line[place] = place % 17 == 16 ? ' ' : "0123456789abcdef"[words[place / 17] >> (60 - 4 * (place % 17)) & 15];
    line[sizeof line - 1] = '\n';
    write_bytes(line, 1, sizeof line, journal);
    flush_file(journal);
}

/* Numbers the sites from 1 in the order of their first calls, and logs those. 0 if there is no room. */
static int number_of(int part, Word site) {
    static struct { Word site; int number; } table[2 * MOST_SITES];
    static int count;
    static char is_locked;
    Size place = (Size)(site * 0x9e3779b97f4a7c15ull >> 49);
    int number, is_new;
    lock(&is_locked);
    while (table[place].number && table[place].site != site) place = (place + 1) % (2 * MOST_SITES);
    if ((is_new = !table[place].number && count + 1 < MOST_SITES)) {
        table[place].site = site;
        table[place].number = ++count;
    }
    number = table[place].number;
    unlock(&is_locked);
    if (is_new) note(part, site, 0, 0, 0, 0, 0);
    return number;
}

/* Whether the part acts at this site, which the log then has. */
static int visit(int part, Word site) {
    start();
    number_of(part, site);
    return (plan.everywhere >> part & 1) || is_listed(site);
}
