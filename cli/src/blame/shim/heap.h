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
static void *from_arena(int number, int falls, Size size, Size alignment) {
    static Word used[MOST_SITES];
    static char is_locked, is_mapped[MOST_SITES];
    Word step = alignment > HEADER ? alignment : HEADER, length = size + HEADER + step, before;
    Word region = ARENA + MODULE % MODULES * SPAN + (Word)(falls ? 2 * MOST_SITES - 1 - number : number) * REGION;
    char *block;
    if (!number || size > REGION || step > REGION) return 0;
    before = __atomic_fetch_add(&used[number], length, __ATOMIC_RELAXED);
    if (before + length > REGION) return 0;
    lock(&is_locked);
    if (!is_mapped[number])
        is_mapped[number] = map((void *)region, REGION, READ_WRITE, PRIVATE_ANONYMOUS_UNRESERVED, -1, 0) == (void *)region ? 1 : 2;
    unlock(&is_locked);
    if (is_mapped[number] != 1) return 0;
    block = (char *)((region + (falls ? REGION - before - length : before) + HEADER + step - 1) / step * step);
    ((Size *)block)[-1] = size;
    return block;
}
#else
#define from_arena(number, falls, size, alignment) ((void *)0)
#endif

#ifdef _WIN32
/* MinGW allocates a thread's variables with malloc. */
static volatile int is_allocating;
#else
static __thread int is_allocating;
#endif

/* `real` gets a block from the platform. A plan moves blocks or fills them, and its keys are for
 * whichever it does. */
#define ALLOCATE(size, alignment, real) __extension__({ \
        void *block; \
        if (is_allocating) block = real; \
        else { \
            is_allocating = 1; \
            Word site = SITE; \
            int is_stirred = visit(HEAP, site), moves = plan.everywhere >> MOVES & 1; \
            if (!(block = from_arena(number_of(HEAP, site), is_stirred && moves, size, alignment))) block = real; \
            if (block) __builtin_memset(block, is_stirred && !moves ? PATTERN : 0, size); \
            is_allocating = 0; \
        } \
        block; \
    })

#define ALLOCATOR(name) \
    void *__real_##name(Size); \
    HIDDEN void *__wrap_##name(Size size) { return ALLOCATE(size, 0, __real_##name(size)); }

#define ALIGNED_ALLOCATOR(name, size, alignment) \
    void *__real_##name(Size, Size); \
    HIDDEN void *__wrap_##name(Size first, Size second) { return ALLOCATE(size, alignment, __real_##name(first, second)); }

#ifdef WRAPS_posix_memalign
enum { NO_MEMORY = 12 };
int __real_posix_memalign(void **, Size, Size);
HIDDEN int __wrap_posix_memalign(void **result, Size alignment, Size size) {
    *result = ALLOCATE(size, alignment, __real_posix_memalign(result, alignment, size) ? 0 : *result);
    return *result ? 0 : NO_MEMORY;
}
#endif

#ifdef WRAPS_calloc
void *__real_calloc(Size, Size);
HIDDEN void *__wrap_calloc(Size count, Size each) {
    Size size;
    void *zeroed = __builtin_mul_overflow(count, each, &size) ? 0 : ALLOCATE(size, 0, __real_calloc(count, each));
    return zeroed ? __builtin_memset(zeroed, 0, size) : 0;
}
#endif

#ifdef ARENA
static int is_ours(void *block) { return (Word)block - ARENA < MODULES * SPAN; }

/* These are not wrapped but replaced, since the C and C++ libraries free blocks too. */
void free(void *block) {
    if (!is_ours(block)) __libc_free(block);
}

void *realloc(void *old, Size size) {
    Size kept = is_ours(old) && ((Size *)old)[-1] < size ? ((Size *)old)[-1] : size;
    void *moved;
    if (old && !is_ours(old)) return __libc_realloc(old, size);
    moved = ALLOCATE(size, 0, __libc_malloc(size));
    return moved && old ? __builtin_memcpy(moved, old, kept) : moved;
}
#endif
