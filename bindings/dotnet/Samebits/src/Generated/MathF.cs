// Generated: `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
using System;
using System.Runtime.CompilerServices;

namespace Samebits
{
    /// <summary>Stands in for <c>System.MathF</c>, with the same bits on every platform.</summary>
    public static partial class MathF
    {
        /// <summary>π.</summary>
        public const float PI = 3.14159265358979323846f;

        /// <summary>2π, a whole turn in radians.</summary>
        public const float Tau = 6.28318530717958647692f;

        /// <summary>The base of the natural logarithm.</summary>
        public const float E = 2.71828182845904523536f;

        // IEEE 754 fixes these results but for a NaN's bits, so they need not leave managed code.

        /// <summary>The absolute value.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Abs(float x) => Canonical(System.MathF.Abs(x));

        /// <summary>The square root.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Sqrt(float x) => Canonical(System.MathF.Sqrt(x));

        /// <summary>The greatest integer that is not above this number.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Floor(float x) => Canonical(System.MathF.Floor(x));

        /// <summary>The least integer that is not below this number.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Ceiling(float x) => Canonical(System.MathF.Ceiling(x));

        /// <summary>The smaller one. -0 is below +0, and NaN wins.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Min(float x, float y) => x < y ? x : y < x ? y : Native.samebits_fminimumf(x, y);

        /// <summary>The greater one. -0 is below +0, and NaN wins.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Max(float x, float y) => x > y ? x : y > x ? y : Native.samebits_fmaximumf(x, y);

        /// <summary>The one that is nearer to zero, or else <c>Min</c>.</summary>
        public static float MinMagnitude(float x, float y) => Abs(x) < Abs(y) ? x : Abs(y) < Abs(x) ? y : Min(x, y);

        /// <summary>The one that is further from zero, or else <c>Max</c>.</summary>
        public static float MaxMagnitude(float x, float y) => Abs(x) > Abs(y) ? x : Abs(y) > Abs(x) ? y : Max(x, y);

        /// <summary>The value, or the bound that it is beyond.</summary>
        /// <exception cref="ArgumentException">The bounds are in the wrong order.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Clamp(float value, float min, float max)
        {
            if (min > max) Errors.ThrowBounds(min, max);
            return value < min ? min : value > max ? max : Canonical(value);
        }

        /// <summary>-1, 0 or 1.</summary>
        /// <exception cref="ArithmeticException">The number is NaN.</exception>
        public static int Sign(float x) => System.MathF.Sign(x);

        /// <summary>The next number above this one.</summary>
        public static float BitIncrement(float x) => NextAfter(x, float.PositiveInfinity);

        /// <summary>The next number below this one.</summary>
        public static float BitDecrement(float x) => NextAfter(x, float.NegativeInfinity);

        /// <summary>The exponent. Zero gives <c>int.MinValue</c>; infinity and NaN give <c>int.MaxValue</c>.</summary>
        public static int ILogB(float x) => float.IsNaN(x) ? int.MaxValue : Native.samebits_ilogbf(x);

        /// <summary><c>1 / x</c>, correctly rounded: an estimate would depend on the processor.</summary>
        public static float ReciprocalEstimate(float x) => Canonical((float)(1 / x));

        /// <summary>The same as <c>ReciprocalSqrt</c>: an estimate would depend on the processor.</summary>
        public static float ReciprocalSqrtEstimate(float x) => ReciprocalSqrt(x);

        /// <summary><c>Log(x) / Log(newBase)</c>, each step rounded. A base that has no logarithms gives NaN.</summary>
        public static float Log(float x, float newBase)
        {
            bool isDegenerate = newBase == 0 || float.IsPositiveInfinity(newBase);
            return newBase == 1 || (isDegenerate && x != 1) ? NaN : Canonical((float)(Log(x) / Log(newBase)));
        }

        /// <summary>An integer, chosen as <paramref name="mode"/> says.</summary>
        public static float Round(float x, MidpointRounding mode)
        {
            // Mono and Unity have no names for the last three.
            switch ((int)mode)
            {
                case 0: return Round(x);
                case 1: return Native.samebits_roundf(x);
                case 2: return Truncate(x);
                case 3: return Floor(x);
                case 4: return Ceiling(x);
                default: throw new ArgumentException($"{mode} is no MidpointRounding", nameof(mode));
            }
        }

        /// <summary>Rounds to 0 to 6 decimal places, with ties to even.</summary>
        public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);

        /// <summary>Scales by a power of ten, rounds to an integer and scales back, as .NET 10 does.</summary>
        public static float Round(float x, int digits, MidpointRounding mode)
        {
            if (digits < 0 || digits > 6) throw new ArgumentOutOfRangeException(nameof(digits), digits, "Give 0 to 6.");
            float scale = PowN(10, digits);
            float rounded = Round((float)(x * scale), mode);
            return Abs(x) < 1e8f ? (float)(rounded / scale) : Canonical(x);
        }

        // The sign and payload of the processor's own NaN differ between x86 and Arm.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static float Canonical(float x) => float.IsNaN(x) ? NaN : x;

        private static float NaN => BitConverter.Int32BitsToSingle(0x7fc00000);

        /// <summary>The sine of an angle in radians.</summary>
        public static float Sin(float x) => Native.samebits_sinf(x);

        /// <summary>The cosine of an angle in radians.</summary>
        public static float Cos(float x) => Native.samebits_cosf(x);

        /// <summary>The tangent of an angle in radians.</summary>
        public static float Tan(float x) => Native.samebits_tanf(x);

        /// <summary>The sine of an angle in half turns, sin(πx).</summary>
        public static float SinPi(float x) => Native.samebits_sinpif(x);

        /// <summary>The cosine of an angle in half turns, cos(πx).</summary>
        public static float CosPi(float x) => Native.samebits_cospif(x);

        /// <summary>The tangent of an angle in half turns, tan(πx).</summary>
        public static float TanPi(float x) => Native.samebits_tanpif(x);

        /// <summary>The arcsine, from -π/2 to π/2.</summary>
        public static float Asin(float x) => Native.samebits_asinf(x);

        /// <summary>The arccosine, from 0 to π.</summary>
        public static float Acos(float x) => Native.samebits_acosf(x);

        /// <summary>The arctangent, from -π/2 to π/2.</summary>
        public static float Atan(float x) => Native.samebits_atanf(x);

        /// <summary>The arcsine in half turns, from -½ to ½.</summary>
        public static float AsinPi(float x) => Native.samebits_asinpif(x);

        /// <summary>The arccosine in half turns, from 0 to 1.</summary>
        public static float AcosPi(float x) => Native.samebits_acospif(x);

        /// <summary>The arctangent in half turns, from -½ to ½.</summary>
        public static float AtanPi(float x) => Native.samebits_atanpif(x);

        /// <summary>The hyperbolic sine.</summary>
        public static float Sinh(float x) => Native.samebits_sinhf(x);

        /// <summary>The hyperbolic cosine.</summary>
        public static float Cosh(float x) => Native.samebits_coshf(x);

        /// <summary>The hyperbolic tangent.</summary>
        public static float Tanh(float x) => Native.samebits_tanhf(x);

        /// <summary>The inverse hyperbolic sine.</summary>
        public static float Asinh(float x) => Native.samebits_asinhf(x);

        /// <summary>The inverse hyperbolic cosine.</summary>
        public static float Acosh(float x) => Native.samebits_acoshf(x);

        /// <summary>The inverse hyperbolic tangent.</summary>
        public static float Atanh(float x) => Native.samebits_atanhf(x);

        /// <summary>The exponential, e^x.</summary>
        public static float Exp(float x) => Native.samebits_expf(x);

        /// <summary>The power of two, 2^x.</summary>
        public static float Exp2(float x) => Native.samebits_exp2f(x);

        /// <summary>The power of ten, 10^x.</summary>
        public static float Exp10(float x) => Native.samebits_exp10f(x);

        /// <summary>e^x - 1, which keeps its precision near zero.</summary>
        public static float ExpM1(float x) => Native.samebits_expm1f(x);

        /// <summary>2^x - 1, which keeps its precision near zero.</summary>
        public static float Exp2M1(float x) => Native.samebits_exp2m1f(x);

        /// <summary>10^x - 1, which keeps its precision near zero.</summary>
        public static float Exp10M1(float x) => Native.samebits_exp10m1f(x);

        /// <summary>The natural logarithm.</summary>
        public static float Log(float x) => Native.samebits_logf(x);

        /// <summary>The logarithm in base 2.</summary>
        public static float Log2(float x) => Native.samebits_log2f(x);

        /// <summary>The logarithm in base 10.</summary>
        public static float Log10(float x) => Native.samebits_log10f(x);

        /// <summary>ln(1 + x), which keeps its precision near zero.</summary>
        public static float LogP1(float x) => Native.samebits_log1pf(x);

        /// <summary>log₂(1 + x), which keeps its precision near zero.</summary>
        public static float Log2P1(float x) => Native.samebits_log2p1f(x);

        /// <summary>log₁₀(1 + x), which keeps its precision near zero.</summary>
        public static float Log10P1(float x) => Native.samebits_log10p1f(x);

        /// <summary>The reciprocal of the square root.</summary>
        public static float ReciprocalSqrt(float x) => Native.samebits_rsqrtf(x);

        /// <summary>The cube root.</summary>
        public static float Cbrt(float x) => Native.samebits_cbrtf(x);

        /// <summary>The error function.</summary>
        public static float Erf(float x) => Native.samebits_erff(x);

        /// <summary>1 - erf x, which keeps its precision for large x.</summary>
        public static float Erfc(float x) => Native.samebits_erfcf(x);

        /// <summary>The gamma function, Γ(x).</summary>
        public static float Gamma(float x) => Native.samebits_tgammaf(x);

        /// <summary>The natural logarithm of |Γ(x)|.</summary>
        public static float LogGamma(float x) => Native.samebits_lgammaf(x);

        /// <summary>The angle of the point (x, y), from -π to π. The ordinate y comes first.</summary>
        public static float Atan2(float y, float x) => Native.samebits_atan2f(y, x);

        /// <summary>The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first.</summary>
        public static float Atan2Pi(float y, float x) => Native.samebits_atan2pif(y, x);

        /// <summary>The first argument raised to the power of the second.</summary>
        public static float Pow(float x, float y) => Native.samebits_powf(x, y);

        /// <summary>The length of the vector (x, y), without overflow on the way.</summary>
        public static float Hypot(float x, float y) => Native.samebits_hypotf(x, y);

        /// <summary><c>x</c> raised to an integer power.</summary>
        public static float PowN(float x, int n) => Native.samebits_powif(x, n);

        /// <summary>The sine and the cosine of an angle in radians.</summary>
        public static unsafe (float Sin, float Cos) SinCos(float x)
        {
            float first;
            float second;
            Errors.Check(Native.samebits_sincosf(x, &first, &second));
            return (first, second);
        }

        /// <summary><c>lgamma(x)</c>, and the sign of the gamma function as 1 or -1.</summary>
        public static unsafe (float Log, int Sign) LogGammaWithSign(float x)
        {
            float first;
            int second;
            Errors.Check(Native.samebits_lgammaf_r(x, &first, &second));
            return (first, second);
        }

        /// <summary><c>x * y + z</c>, rounded once, without the FMA instruction.</summary>
        public static float FusedMultiplyAdd(float x, float y, float z) => Native.samebits_fmaf(x, y, z);

        /// <summary>The integer part: rounds toward zero.</summary>
        public static float Truncate(float x) => Native.samebits_truncf(x);

        /// <summary>The nearest integer, with ties to even.</summary>
        public static float Round(float x) => Native.samebits_roundevenf(x);

        /// <summary><c>x % y</c>: the exact <c>x - n * y</c>, where n is <c>x / y</c> rounded toward zero.</summary>
        public static float FMod(float x, float y) => Native.samebits_fmodf(x, y);

        /// <summary>The exact <c>x - n * y</c>, where n is the integer nearest <c>x / y</c>, with ties to even.</summary>
        public static float IEEERemainder(float x, float y) => Native.samebits_remainderf(x, y);

        /// <summary>The fractional part and the integer part, both with this number's sign.</summary>
        public static unsafe (float Fraction, float Integer) ModF(float x)
        {
            float first;
            float second;
            Errors.Check(Native.samebits_modff(x, &first, &second));
            return (first, second);
        }

        /// <summary><c>(m, n)</c> such that this number is m · 2^n and ½ ≤ |m| &lt; 1. Zeros, infinities and NaN come back with n = 0.</summary>
        public static unsafe (float Significand, int Exponent) FrExp(float x)
        {
            float first;
            int second;
            Errors.Check(Native.samebits_frexpf(x, &first, &second));
            return (first, second);
        }

        /// <summary>The neighbour of this number in the direction of <c>y</c>, or <c>y</c> if they are equal.</summary>
        public static float NextAfter(float x, float y) => Native.samebits_nextafterf(x, y);

        /// <summary>Radians to degrees: one multiplication by the float nearest 180/π.</summary>
        public static float RadiansToDegrees(float x) => Native.samebits_degreesf(x);

        /// <summary>Degrees to radians: one multiplication by the float nearest π/180.</summary>
        public static float DegreesToRadians(float x) => Native.samebits_radiansf(x);

        /// <summary><c>remainder(x, y)</c>, and the low 31 bits of its quotient's magnitude, with the sign of <c>x / y</c>. With NaN comes 0.</summary>
        public static unsafe (float Remainder, int Quotient) RemQuo(float x, float y)
        {
            float first;
            int second;
            Errors.Check(Native.samebits_remquof(x, y, &first, &second));
            return (first, second);
        }

        /// <summary>+0 if <c>x &lt;= y</c>, and otherwise <c>x - y</c>.</summary>
        public static float FDim(float x, float y) => Native.samebits_fdimf(x, y);

        /// <summary>The magnitude of <c>x</c> with the sign of <c>y</c>. Every NaN counts as positive.</summary>
        public static float CopySign(float x, float y) => Native.samebits_copysignf(x, y);

        /// <summary>The lesser number, with -0 below +0. If one operand is NaN, the other.</summary>
        public static float MinNumber(float x, float y) => Native.samebits_fminf(x, y);

        /// <summary>The greater number, with +0 above -0. If one operand is NaN, the other.</summary>
        public static float MaxNumber(float x, float y) => Native.samebits_fmaxf(x, y);

        /// <summary>The same as <c>ldexp</c>: <c>x</c> times 2^n, rounded once.</summary>
        public static float ScaleB(float x, int n) => Native.samebits_scalbnf(x, n);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static sbyte ToSByte(float x) => Native.samebits_f32_to_i8(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static short ToInt16(float x) => Native.samebits_f32_to_i16(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static int ToInt32(float x) => Native.samebits_f32_to_i32(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static long ToInt64(float x) => Native.samebits_f32_to_i64(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static byte ToByte(float x) => Native.samebits_f32_to_u8(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static ushort ToUInt16(float x) => Native.samebits_f32_to_u16(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static uint ToUInt32(float x) => Native.samebits_f32_to_u32(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static ulong ToUInt64(float x) => Native.samebits_f32_to_u64(x);

        /// <summary>The nearest float, ties to even.</summary>
        public static float FromInt32(int n) => Native.samebits_f32_from_i32(n);

        /// <summary>The nearest float, ties to even.</summary>
        public static float FromInt64(long n) => Native.samebits_f32_from_i64(n);

        /// <summary>The nearest float, ties to even.</summary>
        public static float FromUInt32(uint n) => Native.samebits_f32_from_u32(n);

        /// <summary>The nearest float, ties to even.</summary>
        public static float FromUInt64(ulong n) => Native.samebits_f32_from_u64(n);

        /// <summary>-1, 0 or 1 as <c>x</c> is below, equal to or above <c>y</c>. -0 is below +0, and all NaNs are one value, above infinity.</summary>
        public static int TotalCompare(float x, float y) => Native.samebits_totalcmpf(x, y);
    }
}
