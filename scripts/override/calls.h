/* The overridden functions that every C library has. */
#define FUNCTIONS(UNARY, BINARY) \
    UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) \
    UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh) \
    UNARY(exp) UNARY(exp2) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p) \
    UNARY(cbrt) BINARY(atan2) BINARY(pow) BINARY(hypot)

/* Calls the function of that name, of either width. */
double call_from_c(const char *name, double x, double y);
double pairs_from_c(double x);
