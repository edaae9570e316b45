/* What a careful engine does, and what might be mistaken for a fault. None is a finding. */

double sqrt(double), floor(double), fmod(double, double);
float rintf(float);
/* Called directly, it would become an instruction on some targets. */
double fma(double, double, double), (*volatile fused)(double, double, double) = fma;
int printf(const char *, ...);

#define KEEP __attribute__((noinline, used))

KEEP double exact(double x) { return sqrt(x) + floor(x) + fmod(x, 3) + fused(x, x, 1) + rintf(x); }
KEEP float plain(float a, float b, float c) { return a * b + c / a; }
KEEP float rsqrt(float x) { return 1 / (float)sqrt(x); }
KEEP int log_message(int level) { return printf("sinf %d\n", level); }

/* The bytes of fsin, fmulp and rsqrtps, as an operand. */
KEEP unsigned long long operand(void) { return 0xc0520fc9defed9; }

/* Some targets keep its jump table among the code. */
KEEP int dispatch(int key, int x) {
    switch (key) {
#define CASE(n) case n: return log_message(x * n) + n;
#define CASES(n) CASE(n##0) CASE(n##1) CASE(n##2) CASE(n##3) CASE(n##4) CASE(n##5) CASE(n##6)
        CASES(1) CASES(2) CASES(3) CASES(4) CASES(5) CASES(6)
    }
    return 0;
}

int main(int count, char **words) { return printf("%s %g\n", *words, exact(rsqrt(count))); }
