// Generated: `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
using System;
using System.Runtime.InteropServices;

namespace Samebits
{
    internal static unsafe partial class Native
    {
        internal const uint OK = 0;
        internal const uint ERROR_NULL = 1;
        internal const uint ERROR_ARGUMENT = 2;
        internal const uint ERROR_STATE = 3;
        internal const uint ERROR_TRUNCATED = 4;
        internal const uint ERROR_PANIC = 5;
        internal const uint ERROR_TRACE = 6;
        internal const uint ERROR_MONITOR = 7;
        internal const uint ERROR_REJECTED = 8;
        internal const uint FAULT_ROUNDS_UP = 1;
        internal const uint FAULT_ROUNDS_DOWN = 2;
        internal const uint FAULT_ROUNDS_TOWARD_ZERO = 4;
        internal const uint FAULT_ROUNDS_TIES_AWAY = 8;
        internal const uint FAULT_FLUSH_TO_ZERO = 16;
        internal const uint FAULT_DENORMALS_ARE_ZERO = 32;
        internal const uint FAULT_DEFAULT_NAN = 64;
        internal const uint FAULT_X87_PRECISION = 128;
        internal const uint SELFTEST_RUNNING = 0;
        internal const uint SELFTEST_PASSED = 1;
        internal const uint SELFTEST_FAILED = 2;
        internal const uint SELFTEST_CANCELLED = 3;
        internal const uint SELFTEST_ERROR = 4;
        internal const uint TEXT_SENTENCE = 1;
        internal const uint TEXT_REPORT = 2;
        internal const uint TEXT_FINGERPRINT = 3;
        internal const uint NUMBER_FAULTS = 101;
        internal const uint NUMBER_COVERAGE = 102;
        internal const uint NUMBER_FINGERPRINT_SCHEME = 103;
        internal const uint NUMBER_FINGERPRINT_HASH = 104;
        internal const uint SELFTEST_MOST_TICKS = 100000;
        internal const uint COMPARED_IDENTICAL = 1;
        internal const uint COMPARED_DIVERGED = 2;
        internal const uint COMPARED_ABSENT = 3;
        internal const uint MONITOR_MESSAGE_SIZE = 256;
        internal const uint DESYNC_NONE = 0;
        internal const uint DESYNC_FOUND = 1;
        internal const uint DESYNC_SETTLED = 2;
        internal const uint DESYNC_TICK = 201;
        internal const uint DESYNC_EARLIEST = 202;
        internal const uint DESYNC_STATES_LOST = 203;
        internal const uint DESYNC_REPORT_START = 204;
        internal const uint DESYNC_REPORT_END = 205;

        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_sin(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_sinf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_cos(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_cosf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_tan(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_tanf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_sinpi(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_sinpif(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_cospi(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_cospif(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_tanpi(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_tanpif(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_asin(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_asinf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_acos(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_acosf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_atan(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_atanf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_asinpi(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_asinpif(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_acospi(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_acospif(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_atanpi(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_atanpif(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_sinh(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_sinhf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_cosh(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_coshf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_tanh(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_tanhf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_asinh(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_asinhf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_acosh(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_acoshf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_atanh(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_atanhf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_exp(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_expf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_exp2(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_exp2f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_exp10(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_exp10f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_expm1(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_expm1f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_exp2m1(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_exp2m1f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_exp10m1(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_exp10m1f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_log(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_logf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_log2(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_log2f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_log10(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_log10f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_log1p(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_log1pf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_log2p1(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_log2p1f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_log10p1(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_log10p1f(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_sqrt(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_sqrtf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_rsqrt(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_rsqrtf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_cbrt(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_cbrtf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_erf(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_erff(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_erfc(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_erfcf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_tgamma(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_tgammaf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_lgamma(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_lgammaf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_atan2(double first, double second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_atan2f(float first, float second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_atan2pi(double first, double second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_atan2pif(float first, float second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_pow(double first, double second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_powf(float first, float second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_hypot(double first, double second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_hypotf(float first, float second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_powi(double x, int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_powif(float x, int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_sincos(double x, double* first, double* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_sincosf(float x, float* first, float* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_lgamma_r(double x, double* first, int* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_lgammaf_r(float x, float* first, int* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fma(double x, double y, double z);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fmaf(float x, float y, float z);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_floor(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_floorf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_ceil(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_ceilf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_trunc(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_truncf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_round(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_roundf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_roundeven(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_roundevenf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fmod(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fmodf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_remainder(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_remainderf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_modf(double x, double* first, double* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_modff(float x, float* first, float* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_frexp(double x, double* first, int* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_frexpf(float x, float* first, int* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_ldexp(double x, int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_ldexpf(float x, int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_nextafter(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_nextafterf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_degrees(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_degreesf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_radians(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_radiansf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_remquo(double x, double y, double* first, int* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_remquof(float x, float y, float* first, int* second);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern int samebits_ilogb(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern int samebits_ilogbf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fdim(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fdimf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fminimum(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fminimumf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fmaximum(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fmaximumf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fabs(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fabsf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_copysign(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_copysignf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fmin(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fminf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fmax(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fmaxf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fminimum_num(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fminimum_numf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_fmaximum_num(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_fmaximum_numf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_rint(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_rintf(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_scalbn(double x, int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_scalbnf(float x, int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_clamp(double x, double low, double high);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_clampf(float x, float low, float high);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern sbyte samebits_f64_to_i8(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern sbyte samebits_f32_to_i8(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern short samebits_f64_to_i16(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern short samebits_f32_to_i16(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern int samebits_f64_to_i32(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern int samebits_f32_to_i32(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern long samebits_f64_to_i64(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern long samebits_f32_to_i64(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern byte samebits_f64_to_u8(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern byte samebits_f32_to_u8(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern ushort samebits_f64_to_u16(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern ushort samebits_f32_to_u16(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_f64_to_u32(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern uint samebits_f32_to_u32(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern ulong samebits_f64_to_u64(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern ulong samebits_f32_to_u64(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_f64_from_i32(int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_f32_from_i32(int n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_f64_from_i64(long n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_f32_from_i64(long n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_f64_from_u32(uint n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_f32_from_u32(uint n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_f64_from_u64(ulong n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_f32_from_u64(ulong n);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern int samebits_totalcmp(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern int samebits_totalcmpf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_f64_to_f32(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_f32_to_f64(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_soft_add(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_soft_addf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_soft_sub(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_soft_subf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_soft_mul(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_soft_mulf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_soft_div(double x, double y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_soft_divf(float x, float y);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern float samebits_soft_f64_to_f32(double x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true), SuppressGCTransition]
        internal static extern double samebits_soft_f32_to_f64(float x);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern byte* samebits_status_text(uint status);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern byte* samebits_version();
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sin(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sinf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cos(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cosf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tan(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tanf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sinpi(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sinpif(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cospi(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cospif(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tanpi(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tanpif(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_asin(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_asinf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_acos(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_acosf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atan(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atanf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_asinpi(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_asinpif(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_acospi(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_acospif(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atanpi(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atanpif(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sinh(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sinhf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cosh(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_coshf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tanh(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tanhf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_asinh(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_asinhf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_acosh(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_acoshf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atanh(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atanhf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_expf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp2(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp2f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp10(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp10f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_expm1(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_expm1f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp2m1(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp2m1f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp10m1(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_exp10m1f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_logf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log2(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log2f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log10(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log10f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log1p(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log1pf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log2p1(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log2p1f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log10p1(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_log10p1f(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sqrt(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sqrtf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_rsqrt(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_rsqrtf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cbrt(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_cbrtf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_erf(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_erff(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_erfc(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_erfcf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tgamma(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_tgammaf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_lgamma(double* input, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_lgammaf(float* input, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atan2(double* first, double* second, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atan2f(float* first, float* second, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atan2pi(double* first, double* second, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_atan2pif(float* first, float* second, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_pow(double* first, double* second, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_powf(float* first, float* second, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_hypot(double* first, double* second, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_hypotf(float* first, float* second, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_powi(double* first, int* second, double* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_powif(float* first, int* second, float* output, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sincos(double* input, double* sines, double* cosines, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_batch_sincosf(float* input, float* sines, float* cosines, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_sum(double* terms, UIntPtr count, double* total);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_dot(double* x, double* y, UIntPtr count, double* total);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_sumf(float* terms, UIntPtr count, float* total);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_dotf(float* x, float* y, UIntPtr count, float* total);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hash_f64s(double* values, UIntPtr count, ulong* hash);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hash_f32s(float* values, UIntPtr count, ulong* hash);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_new(IntPtr* hasher);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_free(IntPtr hasher);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_reset(IntPtr hasher);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_finish(IntPtr hasher, ulong* hash);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_write_u64(IntPtr hasher, ulong value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_write_f64(IntPtr hasher, double value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_write_f32(IntPtr hasher, float value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_write_f64s(IntPtr hasher, double* values, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_write_f32s(IntPtr hasher, float* values, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_hasher_write_bytes(IntPtr hasher, void* values, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_fpenv_check();
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_fpenv_restore();
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_fpenv_reads_register();
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_fpenv_describe(uint faults, byte* text, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_fpenv_scope(byte[] label, IntPtr call, void* context, uint* faults, byte* text, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_new(IntPtr* test);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_free(IntPtr test);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_set_budget(IntPtr test, ulong microseconds);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_add_probes(IntPtr test, IntPtr probes);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_add_simulation(IntPtr test, byte[] name, IntPtr tick, void* context, ulong* hashes, UIntPtr count, UIntPtr quick_count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_start(IntPtr test);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_start_in_slices(IntPtr test, ulong slice_microseconds, IntPtr clock, void* context);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_check_thread(IntPtr test);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_poll(IntPtr test, uint* outcome);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_wait(IntPtr test, uint* outcome);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_cancel(IntPtr test);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_text(IntPtr test, uint key, byte** text);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_selftest_number(IntPtr test, uint key, ulong* number);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_new(IntPtr* frame);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_free(IntPtr frame);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_clear(IntPtr frame);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_enter(IntPtr frame, byte[] name);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_enter_id(IntPtr frame, ulong id);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_leave(IntPtr frame);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_f64(IntPtr frame, byte[] name, double value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_f32(IntPtr frame, byte[] name, float value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_i64(IntPtr frame, byte[] name, long value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_u64(IntPtr frame, byte[] name, ulong value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_bool(IntPtr frame, byte[] name, uint value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_f64s(IntPtr frame, byte[] name, double* values, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_f32s(IntPtr frame, byte[] name, float* values, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_text(IntPtr frame, byte[] name, byte[] text);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_bytes(IntPtr frame, byte[] name, void* bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_frame_add_encoded(IntPtr frame, void* names, UIntPtr names_size, void* values, UIntPtr values_size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern byte* samebits_trace_error();
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_create(IntPtr* recorder, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_note(IntPtr recorder, byte[] key, byte[] value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_snapshot(IntPtr recorder, ulong tick, void* bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_input(IntPtr recorder, ulong tick, void* bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_record(IntPtr recorder, ulong tick, IntPtr frame);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_flush(IntPtr recorder);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_finish(IntPtr recorder);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_recorder_free(IntPtr recorder);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_open(IntPtr* reader, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_free(IntPtr reader);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_ticks(IntPtr reader, ulong* first, ulong* last);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_ignore(IntPtr reader, byte[] pattern);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_compare(IntPtr reader, ulong tick, IntPtr frame, uint* outcome, byte** report);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_snapshot(IntPtr reader, ulong from, ulong* tick, void** bytes, UIntPtr* size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_reader_input(IntPtr reader, ulong tick, void** bytes, UIntPtr* size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_new(IntPtr* monitor, ulong match_id, uint peer, ulong first_tick);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_free(IntPtr monitor);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_keep_states(IntPtr monitor, UIntPtr states);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_keep_bytes(IntPtr monitor, UIntPtr bytes);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_report_ticks(IntPtr monitor, uint before, uint after);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_add_peer(IntPtr monitor, uint peer);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_remove_peer(IntPtr monitor, uint peer);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_confirm(IntPtr monitor, ulong tick, IntPtr frame, void* input, UIntPtr input_size, void* save, UIntPtr save_size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_next_tick(IntPtr monitor, ulong* tick);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_message(IntPtr monitor, void** bytes, UIntPtr* size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_receive(IntPtr monitor, void* bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_agreed_tick(IntPtr monitor, uint peer, ulong* tick);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_stop(IntPtr monitor);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_desync(IntPtr monitor, uint* stage, byte** text);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_number(IntPtr monitor, uint key, ulong* number);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_minority(IntPtr monitor, uint** peers, UIntPtr* count);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_note(IntPtr monitor, byte[] key, byte[] value);
        [DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true)]
        internal static extern uint samebits_monitor_save_report(IntPtr monitor, byte[] path);
    }
}
