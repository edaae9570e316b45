/* The math functions in pairs of doubles, good to about 2^-95.
 *
 * The override would need Rust for the cell's target, which a C++ team does not have. These give its
 * bits but for about one f64 call in 2^40, and samebits itself checks each call that is reported. */

#if __FLT_EVAL_METHOD__ != 0 && __FLT_EVAL_METHOD__ != 16
#error "this target's doubles have excess precision"
#endif

typedef struct { double high, low; } Pair;

INLINE Word bits_of(double x) { union { double x; Word bits; } it = {x}; return it.bits; }
INLINE double power_of_two(int n) { union { Word bits; double x; } it = {(Word)(n + 1023) << 52}; return it.x; }
INLINE double nearest_integer(double x) { return x + 0x1.8p52 - 0x1.8p52; }
INLINE double size_of(double x) { return __builtin_fabs(x); }
INLINE Pair just(double x) { return (Pair){x, 0}; }
INLINE Pair scaled(Pair a, double power) { return (Pair){a.high * power, a.low * power}; }
INLINE Pair signed_as(Pair a, double sign) { return scaled(a, sign < 0 ? -1 : 1); }

/* Knuth's and Dekker's exact sums and product. */
INLINE Pair ordered_sum(double a, double b) { return (Pair){a + b, b - (a + b - a)}; }
INLINE Pair sum(double a, double b) {
    double high = a + b, of_b = high - a;
    return (Pair){high, (a - (high - of_b)) + (b - of_b)};
}
INLINE double upper_half(double x) { return 134217729 * x - (134217729 * x - x); }
static Pair product(double a, double b) {
    double p = upper_half(a), q = upper_half(b);
    return (Pair){a * b, p * q - a * b + p * (b - q) + (a - p) * q + (a - p) * (b - q)};
}

/* A second rounding of it is right. */
static double rounded_to_odd(Pair a) {
    union { Word bits; double x; } it = {bits_of(a.high)};
    if (a.low != 0 && !(it.bits & 1)) it.bits += (a.low > 0) == (a.high > 0) ? 1 : -1;
    return it.x;
}

static Pair add(Pair a, Pair b) {
    Pair high = sum(a.high, b.high), low = sum(a.low, b.low);
    /* Half an ulp must not swallow the rest, or cosh(2^-26) would look like a tie. */
    int may_tie = bits_of(high.low) << 12 == 0;
    high = ordered_sum(high.high, may_tie ? rounded_to_odd(sum(high.low, low.high)) : high.low + low.high);
    return ordered_sum(high.high, high.low + low.low);
}
static Pair subtract(Pair a, Pair b) { return add(a, scaled(b, -1)); }
static Pair plus(Pair a, double b) { return add(a, just(b)); }
static Pair times(Pair a, Pair b) {
    Pair it = product(a.high, b.high);
    return ordered_sum(it.high, it.low + (a.high * b.low + a.low * b.high));
}
static Pair over(Pair a, Pair b) {
    double first = a.high / b.high;
    return ordered_sum(first, subtract(a, times(b, just(first))).high / b.high);
}
static Pair root(Pair a) {
    double first = __builtin_sqrt(a.high);
    return first == 0 ? a : ordered_sum(first, subtract(a, product(first, first)).high / (2 * first));
}

enum { TERMS = 72 };
static const Pair PI = {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53};
/* 1/n!, 1/n, and the logarithms of 2 and 10. */
static Pair factorials[TERMS], reciprocals[TERMS], ln_2, ln_10;

/* table[first] + x table[first + step] + ..., up to `last`. */
static Pair series(const Pair *table, int first, int step, int last, Pair x) {
    Pair total = table[last];
    while ((last -= step) >= first) total = add(times(total, x), table[last]);
    return total;
}

static Pair twice_atanh(Pair s, int last) { return times(scaled(s, 2), series(reciprocals, 1, 2, last, times(s, s))); }

static Pair logarithm(Pair a) {
    int exponent = (int)(bits_of(a.high * 1.4142) >> 52) - 1023;
    a = scaled(a, power_of_two(-exponent));
    return add(times(ln_2, just(exponent)), twice_atanh(over(plus(a, -1), plus(a, 1)), 43));
}
static Pair log_1_plus(Pair a) {
    return size_of(a.high) < 0.25 ? twice_atanh(over(a, plus(a, 2)), 43) : logarithm(plus(a, 1));
}

static Pair small_exp_minus_1(Pair a) { return times(a, series(factorials, 1, 1, 23, a)); }
static Pair exponential(Pair a) {
    double n = nearest_integer(a.high / ln_2.high);
    return scaled(plus(small_exp_minus_1(subtract(a, times(ln_2, just(n)))), 1), power_of_two((int)n));
}
static Pair pair_exp_minus_1(Pair a) {
    return size_of(a.high) < 0.34 ? small_exp_minus_1(a) : plus(exponential(a.high < -99 ? just(-99) : a), -1);
}
static Pair exp_minus_1(double x) { return pair_exp_minus_1(just(x)); }

/* sin(a + quarters pi/2). */
static Pair sine(Pair a, int quarters) {
    static const double HALF_PI[] = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
    double n = nearest_integer(a.high / HALF_PI[0]);
    Pair square;
    int part;
    for (part = 0; part < 3; part++) a = subtract(a, product(n, HALF_PI[part]));
    quarters += (int)(n - 4 * nearest_integer(n / 4)) + 4;
    square = scaled(times(a, a), -1);
    a = quarters & 1 ? series(factorials, 0, 2, 28, square) : times(a, series(factorials, 1, 2, 27, square));
    return scaled(a, quarters & 2 ? -1 : 1);
}

/* The angle of a point. Each turn cubes the error of the guess. */
static Pair angle(Pair y, Pair x, double guess) {
    Pair it = just(guess);
    int turn;
    for (turn = 0; turn < 2; turn++) {
        Pair s = sine(it, 0), c = sine(it, 1);
        it = add(it, over(subtract(times(y, c), times(x, s)), add(times(x, c), times(y, s))));
    }
    return it;
}
static Pair other_leg(double x) { return root(times(sum(1, -x), sum(1, x))); }
static Pair half_turns(Pair y, Pair x, double guess) { return over(angle(y, x, guess * PI.high), PI); }

/* Both reduce exactly to a sine of at most a quarter turn, and so keep their precision near a zero. */
static Pair sine_of_pi(double x) {
    double n = nearest_integer(x);
    return signed_as(sine(times(PI, just(x - n)), 0), n == 2 * nearest_integer(n / 2) ? 1 : -1);
}
static Pair cosine_of_pi(double x) {
    double n = nearest_integer(x);
    return signed_as(sine(times(PI, sum(0.5, -size_of(x - n))), 0), n == 2 * nearest_integer(n / 2) ? 1 : -1);
}

/* exp(-x^2) / sqrt(pi). */
static Pair bell(double x) { return over(exponential(product(x, -x)), root(PI)); }
/* erf below 2, by the series whose terms all have one sign. */
static Pair near_erf(double x) {
    Pair total = just(1);
    int n;
    for (n = TERMS - 1; n > 0; n--) total = plus(over(times(total, product(x, x)), just(n + 0.5)), 1);
    return times(bell(x), times(total, just(2 * x)));
}
/* erfc from 2 on, by Laplace's continued fraction. */
static Pair far_erfc(double x) {
    Pair rest = just(x);
    int n;
    for (n = 200; n > 0; n--) rest = plus(over(just(n / 2.0), rest), x);
    return over(bell(x), rest);
}
static Pair error_function(double x) {
    double a = size_of(x);
    return a < 2 ? near_erf(x) : signed_as(subtract(just(1), far_erfc(a < 10 ? a : 10)), x);
}

/* ln gamma(z) for z > 0, by Stirling's series from 32 on. Its error is absolute where it is small. */
static Pair stirling(Pair z) {
    /* B(2n) / (2n (2n - 1)), as fractions. */
    static const double BERNOULLI[][2] = {{1, 12}, {-1, 360}, {1, 1260}, {-1, 1680}, {1, 1188}, {-691, 360360},
        {1, 156}, {-3617, 122400}, {43867, 244188}, {-174611, 125400}, {77683, 5796}};
    Pair rising = just(1), total = just(0);
    int n;
    for (; z.high < 32; z = plus(z, 1)) rising = times(rising, z);
    for (n = 10; n >= 0; n--) total = add(over(over(total, z), z), over(just(BERNOULLI[n][0]), just(BERNOULLI[n][1])));
    total = add(over(total, z), subtract(times(plus(z, -0.5), logarithm(z)), z));
    return add(total, logarithm(over(root(scaled(PI, 2)), rising)));
}
static Pair log_gamma(double x) {
    Pair s;
    if (x > 0) return stirling(just(x));
    s = sine_of_pi(x);
    return subtract(logarithm(over(PI, signed_as(s, s.high))), stirling(sum(1, -x)));
}

/* A power or a length can lie exactly between two floats, where the least error would tip it. */
static Pair without_noise(Pair a) {
    double coarse = size_of(a.high) * 0x1p-36;
    return ordered_sum(a.high, a.low + coarse - coarse);
}

static void derive_constants(void) {
    int n;
    for (n = 1, factorials[0] = just(1); n < TERMS; n++) {
        reciprocals[n] = over(just(1), just(n));
        factorials[n] = over(factorials[n - 1], just(n));
    }
    ln_2 = twice_atanh(reciprocals[3], TERMS - 1);
    ln_10 = logarithm(just(10));
}

#define EXACT(name, value) \
    __attribute__((unused)) static Pair exact_##name(double x, double y, double guess) { \
        double a = size_of(x); \
        (void)a, (void)y, (void)guess; \
        return value; \
    }
EXACT(sin, sine(just(x), 0))
EXACT(cos, sine(just(x), 1))
EXACT(tan, over(sine(just(x), 0), sine(just(x), 1)))
EXACT(asin, angle(just(x), other_leg(x), guess))
EXACT(acos, angle(other_leg(x), just(x), guess))
EXACT(atan, angle(just(x), just(1), guess))
EXACT(atan2, angle(just(x), just(y), guess))
EXACT(sinh, signed_as(scaled(subtract(exp_minus_1(a), exp_minus_1(-a)), 0.5), x))
EXACT(cosh, plus(scaled(add(exp_minus_1(a), exp_minus_1(-a)), 0.5), 1))
EXACT(tanh, signed_as(over(exp_minus_1(-2 * a), plus(exp_minus_1(-2 * a), 2)), -x))
EXACT(asinh, signed_as(log_1_plus(plus(over(product(a, a), plus(root(plus(product(a, a), 1)), 1)), a)), x))
EXACT(acosh, log_1_plus(add(sum(x, -1), root(times(sum(x, -1), sum(x, 1))))))
EXACT(atanh, signed_as(scaled(log_1_plus(over(just(2 * a), sum(1, -a))), 0.5), x))
EXACT(exp, exponential(just(x)))
EXACT(exp2, exponential(times(ln_2, just(x))))
EXACT(exp10, without_noise(exponential(times(ln_10, just(x)))))
EXACT(expm1, exp_minus_1(x))
EXACT(log, logarithm(just(x)))
EXACT(log2, over(logarithm(just(x)), ln_2))
EXACT(log10, over(logarithm(just(x)), ln_10))
EXACT(log1p, log_1_plus(just(x)))
EXACT(cbrt, signed_as(exponential(times(logarithm(just(a)), reciprocals[3])), x))
EXACT(pow, x == 0 ? just(guess) : signed_as(without_noise(exponential(times(logarithm(just(a)), just(y)))), guess))
EXACT(hypot, without_noise(root(add(product(x, x), product(y, y)))))
EXACT(sinpi, sine_of_pi(x))
EXACT(cospi, cosine_of_pi(x))
EXACT(tanpi, over(sine_of_pi(x), cosine_of_pi(x)))
EXACT(asinpi, half_turns(just(x), other_leg(x), guess))
EXACT(acospi, half_turns(other_leg(x), just(x), guess))
EXACT(atanpi, half_turns(just(x), just(1), guess))
EXACT(atan2pi, half_turns(just(x), just(y), guess))
EXACT(exp2m1, pair_exp_minus_1(times(ln_2, just(x))))
EXACT(exp10m1, without_noise(pair_exp_minus_1(times(ln_10, just(x)))))
EXACT(log2p1, over(log_1_plus(just(x)), ln_2))
EXACT(log10p1, over(log_1_plus(just(x)), ln_10))
EXACT(erf, error_function(x))
EXACT(erfc, x < 2 ? subtract(just(1), error_function(x)) : far_erfc(x))
EXACT(tgamma, signed_as(exponential(log_gamma(x)), guess))
/* Beside a zero, too few bits are left. */
EXACT(lgamma, size_of(guess) < 0x1p-20 || x < -0x1p32 ? just(guess) : log_gamma(x))
