/* Lets the user's locale reach the parsing at the plan's sites, and keeps it from the rest, so that
 * the program still prints its states with a decimal point. It is for glibc. */

enum { NUMERIC = 1, NUMERIC_MASK = 2, ALL = 6 };
#define NEXT_DEFINITION ((void *)-1)

void *find_symbol(void *, const char *) __asm__("dlsym");
void *new_locale(int, const char *, void *) __asm__("newlocale");
void *use_locale(void *) __asm__("uselocale");

/* What the program has asked for, if anything. */
static void *asked_for;

/* Not wrapped but replaced, since std::locale::global calls it too. */
char *setlocale(int category, const char *name) {
    char *(*real)(int, const char *) = find_symbol(NEXT_DEFINITION, "setlocale");
    char *result = real(category, name);
    if (!name || !result) return result;
    if (category == NUMERIC || category == ALL) asked_for = new_locale(NUMERIC_MASK, real(NUMERIC, 0), 0);
    real(NUMERIC, "C");
    return real(category, 0);
}

#define PARSED(type, call) { \
        void *before = use_locale(visit(LOCALE, SITE) ? asked_for : 0); \
        type result = call; \
        use_locale(before); \
        return result; \
    }

#define CONVERTER(name, type) \
    type __real_##name(const char *, char **); \
    HIDDEN type __wrap_##name(const char *text, char **end) PARSED(type, __real_##name(text, end))

#define SCANNER(name, with_list) \
    int with_list(void *, const char *, __builtin_va_list); \
    HIDDEN int __wrap_##name(void *source, const char *format, ...) { \
        __builtin_va_list list; \
        __builtin_va_start(list, format); \
        PARSED(int, with_list(source, format, list)) \
    }

#ifdef WRAPS_atof
double __real_atof(const char *);
HIDDEN double __wrap_atof(const char *text) PARSED(double, __real_atof(text))
#endif
