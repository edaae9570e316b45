/* One generator and one stable sort for all platforms, where the plan says so. */

static Word dice = 1;

/* 15 bits, which fit under every RAND_MAX. */
__attribute__((unused)) static int roll(void) {
    dice = dice * 0x9e3779b97f4a7c15ull + 1;
    return (int)(dice >> 49);
}

#ifdef WRAPS_rand
int __real_rand(void);
HIDDEN int __wrap_rand(void) { return visit(LIBRARY, SITE) ? roll() : __real_rand(); }
#endif

#ifdef WRAPS_random
long __real_random(void);
HIDDEN long __wrap_random(void) { return visit(LIBRARY, SITE) ? roll() : __real_random(); }
#endif

#define SEEDER(name) \
    void __real_##name(unsigned); \
    HIDDEN void __wrap_##name(unsigned seed) { dice = seed, __real_##name(seed); }
#ifdef WRAPS_srand
SEEDER(srand)
#endif
#ifdef WRAPS_srandom
SEEDER(srandom)
#endif

#ifdef WRAPS_qsort
typedef int (*Order)(const void *, const void *);
void __real_qsort(void *, Size, Size, Order);
void *zeroed(Size, Size) __asm__("calloc");
void release(void *) __asm__("free");

static void merge_sort(char *items, Size count, Size size, Order order, char *spare) {
    char *left = items, *middle = items + count / 2 * size, *right = middle, *end = items + count * size, *to;
    if (count < 2) return;
    merge_sort(left, count / 2, size, order, spare);
    merge_sort(right, count - count / 2, size, order, spare);
    for (to = spare; left < middle; to += size) {
        char **from = right < end && order(right, left) < 0 ? &right : &left;
        __builtin_memcpy(to, *from, size);
        *from += size;
    }
    __builtin_memcpy(items, spare, (Size)(to - spare));
}

HIDDEN void __wrap_qsort(void *items, Size count, Size size, Order order) {
    char *spare = visit(LIBRARY, SITE) ? zeroed(count, size) : 0;
    if (spare) merge_sort(items, count, size, order, spare);
    else __real_qsort(items, count, size, order);
    release(spare);
}
#endif
