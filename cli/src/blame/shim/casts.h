/* The sanitizer's handler. With it, no target needs the sanitizer's own library. */

HIDDEN void __ubsan_handle_float_cast_overflow(void *place, Size value) {
    (void)place, (void)value;
    visit(CASTS, SITE);
}
