#define HUGE_VAL __builtin_huge_val()
#ifdef __cplusplus
extern "C" {
#endif
float sqrtf(float), sinf(float), cosf(float), tanf(float), expf(float), log2f(float), powf(float, float);
double sqrt(double), sin(double), cos(double), tan(double), exp(double), log2(double), pow(double, double);
#ifdef __cplusplus
}
#endif
