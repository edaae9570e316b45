// Generated: `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
using System;

namespace Samebits
{
    public static unsafe partial class Batch
    {
        /// <summary>The bits of the scalar <c>Sin</c>, for each element.</summary>
        public static void Sin(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_sin(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Sin</c>, for each element.</summary>
        public static void Sin(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_sinf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Cos</c>, for each element.</summary>
        public static void Cos(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_cos(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Cos</c>, for each element.</summary>
        public static void Cos(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_cosf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Tan</c>, for each element.</summary>
        public static void Tan(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_tan(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Tan</c>, for each element.</summary>
        public static void Tan(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_tanf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>SinPi</c>, for each element.</summary>
        public static void SinPi(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_sinpi(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>SinPi</c>, for each element.</summary>
        public static void SinPi(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_sinpif(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>CosPi</c>, for each element.</summary>
        public static void CosPi(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_cospi(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>CosPi</c>, for each element.</summary>
        public static void CosPi(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_cospif(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>TanPi</c>, for each element.</summary>
        public static void TanPi(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_tanpi(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>TanPi</c>, for each element.</summary>
        public static void TanPi(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_tanpif(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Asin</c>, for each element.</summary>
        public static void Asin(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_asin(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Asin</c>, for each element.</summary>
        public static void Asin(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_asinf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Acos</c>, for each element.</summary>
        public static void Acos(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_acos(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Acos</c>, for each element.</summary>
        public static void Acos(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_acosf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Atan</c>, for each element.</summary>
        public static void Atan(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_atan(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Atan</c>, for each element.</summary>
        public static void Atan(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_atanf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>AsinPi</c>, for each element.</summary>
        public static void AsinPi(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_asinpi(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>AsinPi</c>, for each element.</summary>
        public static void AsinPi(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_asinpif(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>AcosPi</c>, for each element.</summary>
        public static void AcosPi(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_acospi(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>AcosPi</c>, for each element.</summary>
        public static void AcosPi(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_acospif(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>AtanPi</c>, for each element.</summary>
        public static void AtanPi(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_atanpi(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>AtanPi</c>, for each element.</summary>
        public static void AtanPi(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_atanpif(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Sinh</c>, for each element.</summary>
        public static void Sinh(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_sinh(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Sinh</c>, for each element.</summary>
        public static void Sinh(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_sinhf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Cosh</c>, for each element.</summary>
        public static void Cosh(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_cosh(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Cosh</c>, for each element.</summary>
        public static void Cosh(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_coshf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Tanh</c>, for each element.</summary>
        public static void Tanh(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_tanh(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Tanh</c>, for each element.</summary>
        public static void Tanh(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_tanhf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Asinh</c>, for each element.</summary>
        public static void Asinh(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_asinh(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Asinh</c>, for each element.</summary>
        public static void Asinh(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_asinhf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Acosh</c>, for each element.</summary>
        public static void Acosh(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_acosh(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Acosh</c>, for each element.</summary>
        public static void Acosh(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_acoshf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Atanh</c>, for each element.</summary>
        public static void Atanh(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_atanh(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Atanh</c>, for each element.</summary>
        public static void Atanh(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_atanhf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp</c>, for each element.</summary>
        public static void Exp(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_exp(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp</c>, for each element.</summary>
        public static void Exp(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_expf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp2</c>, for each element.</summary>
        public static void Exp2(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_exp2(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp2</c>, for each element.</summary>
        public static void Exp2(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_exp2f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp10</c>, for each element.</summary>
        public static void Exp10(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_exp10(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp10</c>, for each element.</summary>
        public static void Exp10(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_exp10f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>ExpM1</c>, for each element.</summary>
        public static void ExpM1(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_expm1(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>ExpM1</c>, for each element.</summary>
        public static void ExpM1(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_expm1f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp2M1</c>, for each element.</summary>
        public static void Exp2M1(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_exp2m1(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp2M1</c>, for each element.</summary>
        public static void Exp2M1(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_exp2m1f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp10M1</c>, for each element.</summary>
        public static void Exp10M1(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_exp10m1(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Exp10M1</c>, for each element.</summary>
        public static void Exp10M1(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_exp10m1f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log</c>, for each element.</summary>
        public static void Log(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_log(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log</c>, for each element.</summary>
        public static void Log(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_logf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log2</c>, for each element.</summary>
        public static void Log2(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_log2(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log2</c>, for each element.</summary>
        public static void Log2(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_log2f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log10</c>, for each element.</summary>
        public static void Log10(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_log10(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log10</c>, for each element.</summary>
        public static void Log10(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_log10f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>LogP1</c>, for each element.</summary>
        public static void LogP1(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_log1p(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>LogP1</c>, for each element.</summary>
        public static void LogP1(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_log1pf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log2P1</c>, for each element.</summary>
        public static void Log2P1(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_log2p1(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log2P1</c>, for each element.</summary>
        public static void Log2P1(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_log2p1f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log10P1</c>, for each element.</summary>
        public static void Log10P1(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_log10p1(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Log10P1</c>, for each element.</summary>
        public static void Log10P1(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_log10p1f(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Sqrt</c>, for each element.</summary>
        public static void Sqrt(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_sqrt(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Sqrt</c>, for each element.</summary>
        public static void Sqrt(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_sqrtf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>ReciprocalSqrt</c>, for each element.</summary>
        public static void ReciprocalSqrt(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_rsqrt(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>ReciprocalSqrt</c>, for each element.</summary>
        public static void ReciprocalSqrt(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_rsqrtf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Cbrt</c>, for each element.</summary>
        public static void Cbrt(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_cbrt(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Cbrt</c>, for each element.</summary>
        public static void Cbrt(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_cbrtf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Erf</c>, for each element.</summary>
        public static void Erf(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_erf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Erf</c>, for each element.</summary>
        public static void Erf(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_erff(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Erfc</c>, for each element.</summary>
        public static void Erfc(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_erfc(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Erfc</c>, for each element.</summary>
        public static void Erfc(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_erfcf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Gamma</c>, for each element.</summary>
        public static void Gamma(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_tgamma(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Gamma</c>, for each element.</summary>
        public static void Gamma(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_tgammaf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>LogGamma</c>, for each element.</summary>
        public static void LogGamma(ReadOnlySpan<double> input, Span<double> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (double* inputStart = input)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_lgamma(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>LogGamma</c>, for each element.</summary>
        public static void LogGamma(ReadOnlySpan<float> input, Span<float> output)
        {
            Holds(input.Length, output.Length, nameof(output));
            fixed (float* inputStart = input)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_lgammaf(inputStart, outputStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>Atan2</c>, for each element.</summary>
        public static void Atan2(ReadOnlySpan<double> first, ReadOnlySpan<double> second, Span<double> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (double* firstStart = first)
            fixed (double* secondStart = second)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_atan2(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Atan2</c>, for each element.</summary>
        public static void Atan2(ReadOnlySpan<float> first, ReadOnlySpan<float> second, Span<float> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (float* firstStart = first)
            fixed (float* secondStart = second)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_atan2f(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Atan2Pi</c>, for each element.</summary>
        public static void Atan2Pi(ReadOnlySpan<double> first, ReadOnlySpan<double> second, Span<double> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (double* firstStart = first)
            fixed (double* secondStart = second)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_atan2pi(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Atan2Pi</c>, for each element.</summary>
        public static void Atan2Pi(ReadOnlySpan<float> first, ReadOnlySpan<float> second, Span<float> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (float* firstStart = first)
            fixed (float* secondStart = second)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_atan2pif(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Pow</c>, for each element.</summary>
        public static void Pow(ReadOnlySpan<double> first, ReadOnlySpan<double> second, Span<double> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (double* firstStart = first)
            fixed (double* secondStart = second)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_pow(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Pow</c>, for each element.</summary>
        public static void Pow(ReadOnlySpan<float> first, ReadOnlySpan<float> second, Span<float> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (float* firstStart = first)
            fixed (float* secondStart = second)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_powf(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Hypot</c>, for each element.</summary>
        public static void Hypot(ReadOnlySpan<double> first, ReadOnlySpan<double> second, Span<double> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (double* firstStart = first)
            fixed (double* secondStart = second)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_hypot(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>Hypot</c>, for each element.</summary>
        public static void Hypot(ReadOnlySpan<float> first, ReadOnlySpan<float> second, Span<float> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (float* firstStart = first)
            fixed (float* secondStart = second)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_hypotf(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>PowN</c>, for each element.</summary>
        public static void PowN(ReadOnlySpan<double> first, ReadOnlySpan<int> second, Span<double> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (double* firstStart = first)
            fixed (int* secondStart = second)
            fixed (double* outputStart = output)
                Errors.Check(Native.samebits_batch_powi(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>PowN</c>, for each element.</summary>
        public static void PowN(ReadOnlySpan<float> first, ReadOnlySpan<int> second, Span<float> output)
        {
            Pairs(first.Length, second.Length, nameof(second));
            Holds(first.Length, output.Length, nameof(output));
            fixed (float* firstStart = first)
            fixed (int* secondStart = second)
            fixed (float* outputStart = output)
                Errors.Check(Native.samebits_batch_powif(firstStart, secondStart, outputStart, (UIntPtr)first.Length));
        }

        /// <summary>The bits of the scalar <c>SinCos</c>, for each element.</summary>
        public static void SinCos(ReadOnlySpan<double> input, Span<double> sines, Span<double> cosines)
        {
            Holds(input.Length, sines.Length, nameof(sines));
            Holds(input.Length, cosines.Length, nameof(cosines));
            fixed (double* inputStart = input)
            fixed (double* sinesStart = sines)
            fixed (double* cosinesStart = cosines)
                Errors.Check(Native.samebits_batch_sincos(inputStart, sinesStart, cosinesStart, (UIntPtr)input.Length));
        }

        /// <summary>The bits of the scalar <c>SinCos</c>, for each element.</summary>
        public static void SinCos(ReadOnlySpan<float> input, Span<float> sines, Span<float> cosines)
        {
            Holds(input.Length, sines.Length, nameof(sines));
            Holds(input.Length, cosines.Length, nameof(cosines));
            fixed (float* inputStart = input)
            fixed (float* sinesStart = sines)
            fixed (float* cosinesStart = cosines)
                Errors.Check(Native.samebits_batch_sincosf(inputStart, sinesStart, cosinesStart, (UIntPtr)input.Length));
        }
    }
}
