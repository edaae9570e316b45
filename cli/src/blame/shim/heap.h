/* Hands out zeroed memory at rising addresses; or, where the plan says so, filled memory, or falling
 * addresses. The text after this file has a line such as ALLOCATOR(malloc) for each name. */

/* As a float it is 1.4e13, and as a bool or a pointer it is neither 0 nor valid. */
enum { PATTERN = 0x55 };

#if defined __gnu_linux__ && __SIZEOF_POINTER__ == 8
/* Each site has two regions of its own, a low one that fills upward and a high one that fills
 * downward. So what happens at one site never changes the order among the others' blocks. The
 * address is fixed, so that each library of a program knows the others' blocks. */
#define ARENA ((Word)0x100000000000)
#define MODULES ((Word)16)
#define REGION ((Word)1 << 26)
#define SPAN (2 * (Word)MOST_SITES * REGION)
enum { HEADER = 16, READ_WRITE = 3, PRIVATE_ANONYMOUS_UNRESERVED = 0x4022 };

void *map(void *, Size, int, int, int, long) __asm__("mmap");
void __libc_free(void *), *__libc_malloc(Size), *__libc_realloc(void *, Size);

/* Blocks are never used again. A site that has used up its region gets the platform's. */
static void *from_arena(int number, int falls, Size size) {
    static Word used[MOST_SITES];
    Word length = (size + 2 * HEADER - 1) / HEADER * HEADER, before;
    char *region = (char *)(ARENA + MODULE % MODULES * SPAN), *block;
    if (!number || size > REGION) return 0;
    before = __atomic_fetch_add(&used[number], length, __ATOMIC_RELAXED);
    if (before + length > REGION) return 0;
    region += (Word)(falls ? 2 * MOST_SITES - 1 - number : number) * REGION;
    {
        static char is_locked, is_mapped[MOST_SITES];
        while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) {}
        if (!is_mapped[number])
            is_mapped[number] = map(region, REGION, READ_WRITE, PRIVATE_ANONYMOUS_UNRESERVED, -1, 0) == region ? 1 : 2;
        __atomic_clear(&is_locked, __ATOMIC_RELEASE);
        if (is_mapped[number] != 1) return 0;
    }
    block = region + (falls ? REGION - before - length : before);
    *(Size *)block = size;
    return block + HEADER;
}

static int is_ours(void *block) { return (Word)block - ARENA < MODULES * SPAN; }

/* Not wrapped but replaced, since the C++ library frees blocks too. */
void free(void *block) {
    if (!is_ours(block)) __libc_free(block);
}

void *realloc(void *block, Size size) {
    Size old;
    void *moved;
    if (!is_ours(block)) return __libc_realloc(block, size);
    old = *(Size *)((char *)block - HEADER);
    if ((moved = __libc_malloc(size))) {
        __builtin_memset(moved, plan.everywhere == 1 << HEAP ? PATTERN : 0, size);
        __builtin_memcpy(moved, block, old < size ? old : size);
    }
    return moved;
}
#else
static void *from_arena(int number, int falls, Size size) { return (void)number, (void)falls, (void)size, (void *)0; }
#endif

#ifdef _WIN32
/* MinGW allocates a thread's variables with malloc. */
static volatile int is_allocating;
#else
static __thread int is_allocating;
#endif

/* A plan moves blocks or fills them, and its keys are for whichever it does. */
static void *allocate(Word site, Size size, void *(*real)(Size)) {
    void *block;
    int is_stirred, moves;
    if (is_allocating) return real(size);
    is_allocating = 1;
    start();
    moves = plan.everywhere >> MOVES & 1;
    is_stirred = visit(HEAP, site);
    if (!(block = from_arena(number_of(HEAP, site), is_stirred && moves, size))) block = real(size);
    if (block) __builtin_memset(block, is_stirred && !moves ? PATTERN : 0, size);
    is_allocating = 0;
    return block;
}

#define ALLOCATOR(name) \
    void *__real_##name(Size); \
    HIDDEN void *__wrap_##name(Size size) { return allocate(SITE, size, __real_##name); }
