// Generated: `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
using System;
using System.Runtime.CompilerServices;

namespace Samebits
{
    /// <summary>Stands in for <c>System.Math</c>, with the same bits on every platform.</summary>
    public static partial class Math
    {
        /// <summary>π.</summary>
        public const double PI = 3.14159265358979323846;

        /// <summary>2π, a whole turn in radians.</summary>
        public const double Tau = 6.28318530717958647692;

        /// <summary>The base of the natural logarithm.</summary>
        public const double E = 2.71828182845904523536;

        // IEEE 754 fixes these results but for a NaN's bits, so they need not leave managed code.

        /// <summary>The absolute value.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Abs(double x) => Canonical(System.Math.Abs(x));

        /// <summary>The square root.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Sqrt(double x) => Canonical(System.Math.Sqrt(x));

        /// <summary>The greatest integer that is not above this number.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Floor(double x) => Canonical(System.Math.Floor(x));

        /// <summary>The least integer that is not below this number.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Ceiling(double x) => Canonical(System.Math.Ceiling(x));

        /// <summary>The smaller one. -0 is below +0, and NaN wins.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Min(double x, double y) => x < y ? x : y < x ? y : Native.samebits_fminimum(x, y);

        /// <summary>The greater one. -0 is below +0, and NaN wins.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Max(double x, double y) => x > y ? x : y > x ? y : Native.samebits_fmaximum(x, y);

        /// <summary>The one that is nearer to zero, or else <c>Min</c>.</summary>
        public static double MinMagnitude(double x, double y) => Abs(x) < Abs(y) ? x : Abs(y) < Abs(x) ? y : Min(x, y);

        /// <summary>The one that is further from zero, or else <c>Max</c>.</summary>
        public static double MaxMagnitude(double x, double y) => Abs(x) > Abs(y) ? x : Abs(y) > Abs(x) ? y : Max(x, y);

        /// <summary>The value, or the bound that it is beyond.</summary>
        /// <exception cref="ArgumentException">The bounds are in the wrong order.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Clamp(double value, double min, double max)
        {
            if (min > max) Errors.ThrowBounds(min, max);
            return value < min ? min : value > max ? max : Canonical(value);
        }

        /// <summary>-1, 0 or 1.</summary>
        /// <exception cref="ArithmeticException">The number is NaN.</exception>
        public static int Sign(double x) => System.Math.Sign(x);

        /// <summary>The next number above this one.</summary>
        public static double BitIncrement(double x) => NextAfter(x, double.PositiveInfinity);

        /// <summary>The next number below this one.</summary>
        public static double BitDecrement(double x) => NextAfter(x, double.NegativeInfinity);

        /// <summary>The exponent. Zero gives <c>int.MinValue</c>; infinity and NaN give <c>int.MaxValue</c>.</summary>
        public static int ILogB(double x) => double.IsNaN(x) ? int.MaxValue : Native.samebits_ilogb(x);

        /// <summary><c>1 / x</c>, correctly rounded: an estimate would depend on the processor.</summary>
        public static double ReciprocalEstimate(double x) => Canonical((double)(1 / x));

        /// <summary>The same as <c>ReciprocalSqrt</c>: an estimate would depend on the processor.</summary>
        public static double ReciprocalSqrtEstimate(double x) => ReciprocalSqrt(x);

        /// <summary><c>Log(x) / Log(newBase)</c>, each step rounded. A base that has no logarithms gives NaN.</summary>
        public static double Log(double x, double newBase)
        {
            bool isDegenerate = newBase == 0 || double.IsPositiveInfinity(newBase);
            return newBase == 1 || (isDegenerate && x != 1) ? NaN : Canonical((double)(Log(x) / Log(newBase)));
        }

        /// <summary>An integer, chosen as <paramref name="mode"/> says.</summary>
        public static double Round(double x, MidpointRounding mode)
        {
            // Mono and Unity have no names for the last three.
            switch ((int)mode)
            {
                case 0: return Round(x);
                case 1: return Native.samebits_round(x);
                case 2: return Truncate(x);
                case 3: return Floor(x);
                case 4: return Ceiling(x);
                default: throw new ArgumentException($"{mode} is no MidpointRounding", nameof(mode));
            }
        }

        /// <summary>Rounds to 0 to 15 decimal places, with ties to even.</summary>
        public static double Round(double x, int digits) => Round(x, digits, MidpointRounding.ToEven);

        /// <summary>Scales by a power of ten, rounds to an integer and scales back, as .NET 10 does.</summary>
        public static double Round(double x, int digits, MidpointRounding mode)
        {
            if (digits < 0 || digits > 15) throw new ArgumentOutOfRangeException(nameof(digits), digits, "Give 0 to 15.");
            double scale = PowN(10, digits);
            double rounded = Round((double)(x * scale), mode);
            return Abs(x) < 1e16 ? (double)(rounded / scale) : Canonical(x);
        }

        // The sign and payload of the processor's own NaN differ between x86 and Arm.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Canonical(double x) => double.IsNaN(x) ? NaN : x;

        private static double NaN => BitConverter.Int64BitsToDouble(0x7ff8000000000000);

        /// <summary>The sine of an angle in radians.</summary>
        public static double Sin(double x) => Native.samebits_sin(x);

        /// <summary>The cosine of an angle in radians.</summary>
        public static double Cos(double x) => Native.samebits_cos(x);

        /// <summary>The tangent of an angle in radians.</summary>
        public static double Tan(double x) => Native.samebits_tan(x);

        /// <summary>The sine of an angle in half turns, sin(πx).</summary>
        public static double SinPi(double x) => Native.samebits_sinpi(x);

        /// <summary>The cosine of an angle in half turns, cos(πx).</summary>
        public static double CosPi(double x) => Native.samebits_cospi(x);

        /// <summary>The tangent of an angle in half turns, tan(πx).</summary>
        public static double TanPi(double x) => Native.samebits_tanpi(x);

        /// <summary>The arcsine, from -π/2 to π/2.</summary>
        public static double Asin(double x) => Native.samebits_asin(x);

        /// <summary>The arccosine, from 0 to π.</summary>
        public static double Acos(double x) => Native.samebits_acos(x);

        /// <summary>The arctangent, from -π/2 to π/2.</summary>
        public static double Atan(double x) => Native.samebits_atan(x);

        /// <summary>The arcsine in half turns, from -½ to ½.</summary>
        public static double AsinPi(double x) => Native.samebits_asinpi(x);

        /// <summary>The arccosine in half turns, from 0 to 1.</summary>
        public static double AcosPi(double x) => Native.samebits_acospi(x);

        /// <summary>The arctangent in half turns, from -½ to ½.</summary>
        public static double AtanPi(double x) => Native.samebits_atanpi(x);

        /// <summary>The hyperbolic sine.</summary>
        public static double Sinh(double x) => Native.samebits_sinh(x);

        /// <summary>The hyperbolic cosine.</summary>
        public static double Cosh(double x) => Native.samebits_cosh(x);

        /// <summary>The hyperbolic tangent.</summary>
        public static double Tanh(double x) => Native.samebits_tanh(x);

        /// <summary>The inverse hyperbolic sine.</summary>
        public static double Asinh(double x) => Native.samebits_asinh(x);

        /// <summary>The inverse hyperbolic cosine.</summary>
        public static double Acosh(double x) => Native.samebits_acosh(x);

        /// <summary>The inverse hyperbolic tangent.</summary>
        public static double Atanh(double x) => Native.samebits_atanh(x);

        /// <summary>The exponential, e^x.</summary>
        public static double Exp(double x) => Native.samebits_exp(x);

        /// <summary>The power of two, 2^x.</summary>
        public static double Exp2(double x) => Native.samebits_exp2(x);

        /// <summary>The power of ten, 10^x.</summary>
        public static double Exp10(double x) => Native.samebits_exp10(x);

        /// <summary>e^x - 1, which keeps its precision near zero.</summary>
        public static double ExpM1(double x) => Native.samebits_expm1(x);

        /// <summary>2^x - 1, which keeps its precision near zero.</summary>
        public static double Exp2M1(double x) => Native.samebits_exp2m1(x);

        /// <summary>10^x - 1, which keeps its precision near zero.</summary>
        public static double Exp10M1(double x) => Native.samebits_exp10m1(x);

        /// <summary>The natural logarithm.</summary>
        public static double Log(double x) => Native.samebits_log(x);

        /// <summary>The logarithm in base 2.</summary>
        public static double Log2(double x) => Native.samebits_log2(x);

        /// <summary>The logarithm in base 10.</summary>
        public static double Log10(double x) => Native.samebits_log10(x);

        /// <summary>ln(1 + x), which keeps its precision near zero.</summary>
        public static double LogP1(double x) => Native.samebits_log1p(x);

        /// <summary>log₂(1 + x), which keeps its precision near zero.</summary>
        public static double Log2P1(double x) => Native.samebits_log2p1(x);

        /// <summary>log₁₀(1 + x), which keeps its precision near zero.</summary>
        public static double Log10P1(double x) => Native.samebits_log10p1(x);

        /// <summary>The reciprocal of the square root.</summary>
        public static double ReciprocalSqrt(double x) => Native.samebits_rsqrt(x);

        /// <summary>The cube root.</summary>
        public static double Cbrt(double x) => Native.samebits_cbrt(x);

        /// <summary>The error function.</summary>
        public static double Erf(double x) => Native.samebits_erf(x);

        /// <summary>1 - erf x, which keeps its precision for large x.</summary>
        public static double Erfc(double x) => Native.samebits_erfc(x);

        /// <summary>The gamma function, Γ(x).</summary>
        public static double Gamma(double x) => Native.samebits_tgamma(x);

        /// <summary>The natural logarithm of |Γ(x)|.</summary>
        public static double LogGamma(double x) => Native.samebits_lgamma(x);

        /// <summary>The angle of the point (x, y), from -π to π. The ordinate y comes first.</summary>
        public static double Atan2(double y, double x) => Native.samebits_atan2(y, x);

        /// <summary>The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first.</summary>
        public static double Atan2Pi(double y, double x) => Native.samebits_atan2pi(y, x);

        /// <summary>The first argument raised to the power of the second.</summary>
        public static double Pow(double x, double y) => Native.samebits_pow(x, y);

        /// <summary>The length of the vector (x, y), without overflow on the way.</summary>
        public static double Hypot(double x, double y) => Native.samebits_hypot(x, y);

        /// <summary><c>x</c> raised to an integer power.</summary>
        public static double PowN(double x, int n) => Native.samebits_powi(x, n);

        /// <summary>The sine and the cosine of an angle in radians.</summary>
        public static unsafe (double Sin, double Cos) SinCos(double x)
        {
            double first;
            double second;
            Errors.Check(Native.samebits_sincos(x, &first, &second));
            return (first, second);
        }

        /// <summary><c>lgamma(x)</c>, and the sign of the gamma function as 1 or -1.</summary>
        public static unsafe (double Log, int Sign) LogGammaWithSign(double x)
        {
            double first;
            int second;
            Errors.Check(Native.samebits_lgamma_r(x, &first, &second));
            return (first, second);
        }

        /// <summary><c>x * y + z</c>, rounded once, without the FMA instruction.</summary>
        public static double FusedMultiplyAdd(double x, double y, double z) => Native.samebits_fma(x, y, z);

        /// <summary>The integer part: rounds toward zero.</summary>
        public static double Truncate(double x) => Native.samebits_trunc(x);

        /// <summary>The nearest integer, with ties to even.</summary>
        public static double Round(double x) => Native.samebits_roundeven(x);

        /// <summary><c>x % y</c>: the exact <c>x - n * y</c>, where n is <c>x / y</c> rounded toward zero.</summary>
        public static double FMod(double x, double y) => Native.samebits_fmod(x, y);

        /// <summary>The exact <c>x - n * y</c>, where n is the integer nearest <c>x / y</c>, with ties to even.</summary>
        public static double IEEERemainder(double x, double y) => Native.samebits_remainder(x, y);

        /// <summary>The fractional part and the integer part, both with this number's sign.</summary>
        public static unsafe (double Fraction, double Integer) ModF(double x)
        {
            double first;
            double second;
            Errors.Check(Native.samebits_modf(x, &first, &second));
            return (first, second);
        }

        /// <summary><c>(m, n)</c> such that this number is m · 2^n and ½ ≤ |m| &lt; 1. Zeros, infinities and NaN come back with n = 0.</summary>
        public static unsafe (double Significand, int Exponent) FrExp(double x)
        {
            double first;
            int second;
            Errors.Check(Native.samebits_frexp(x, &first, &second));
            return (first, second);
        }

        /// <summary>The neighbour of this number in the direction of <c>y</c>, or <c>y</c> if they are equal.</summary>
        public static double NextAfter(double x, double y) => Native.samebits_nextafter(x, y);

        /// <summary>Radians to degrees: one multiplication by the float nearest 180/π.</summary>
        public static double RadiansToDegrees(double x) => Native.samebits_degrees(x);

        /// <summary>Degrees to radians: one multiplication by the float nearest π/180.</summary>
        public static double DegreesToRadians(double x) => Native.samebits_radians(x);

        /// <summary><c>remainder(x, y)</c>, and the low 31 bits of its quotient's magnitude, with the sign of <c>x / y</c>. With NaN comes 0.</summary>
        public static unsafe (double Remainder, int Quotient) RemQuo(double x, double y)
        {
            double first;
            int second;
            Errors.Check(Native.samebits_remquo(x, y, &first, &second));
            return (first, second);
        }

        /// <summary>+0 if <c>x &lt;= y</c>, and otherwise <c>x - y</c>.</summary>
        public static double FDim(double x, double y) => Native.samebits_fdim(x, y);

        /// <summary>The magnitude of <c>x</c> with the sign of <c>y</c>. Every NaN counts as positive.</summary>
        public static double CopySign(double x, double y) => Native.samebits_copysign(x, y);

        /// <summary>The lesser number, with -0 below +0. If one operand is NaN, the other.</summary>
        public static double MinNumber(double x, double y) => Native.samebits_fmin(x, y);

        /// <summary>The greater number, with +0 above -0. If one operand is NaN, the other.</summary>
        public static double MaxNumber(double x, double y) => Native.samebits_fmax(x, y);

        /// <summary>The same as <c>ldexp</c>: <c>x</c> times 2^n, rounded once.</summary>
        public static double ScaleB(double x, int n) => Native.samebits_scalbn(x, n);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static sbyte ToSByte(double x) => Native.samebits_f64_to_i8(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static short ToInt16(double x) => Native.samebits_f64_to_i16(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static int ToInt32(double x) => Native.samebits_f64_to_i32(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static long ToInt64(double x) => Native.samebits_f64_to_i64(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static byte ToByte(double x) => Native.samebits_f64_to_u8(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static ushort ToUInt16(double x) => Native.samebits_f64_to_u16(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static uint ToUInt32(double x) => Native.samebits_f64_to_u32(x);

        /// <summary>Rounds toward zero and saturates. NaN gives 0.</summary>
        public static ulong ToUInt64(double x) => Native.samebits_f64_to_u64(x);

        /// <summary>The nearest float, ties to even.</summary>
        public static double FromInt32(int n) => Native.samebits_f64_from_i32(n);

        /// <summary>The nearest float, ties to even.</summary>
        public static double FromInt64(long n) => Native.samebits_f64_from_i64(n);

        /// <summary>The nearest float, ties to even.</summary>
        public static double FromUInt32(uint n) => Native.samebits_f64_from_u32(n);

        /// <summary>The nearest float, ties to even.</summary>
        public static double FromUInt64(ulong n) => Native.samebits_f64_from_u64(n);

        /// <summary>-1, 0 or 1 as <c>x</c> is below, equal to or above <c>y</c>. -0 is below +0, and all NaNs are one value, above infinity.</summary>
        public static int TotalCompare(double x, double y) => Native.samebits_totalcmp(x, y);
    }
}
