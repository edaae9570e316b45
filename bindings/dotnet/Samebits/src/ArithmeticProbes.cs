using System;
using System.Runtime.CompilerServices;

namespace Samebits
{
    /// <summary>
    /// Has the runtime compute expressions as a game would write them, and compares each with the same steps in integer
    /// arithmetic. A JIT has several ways to compute one: unoptimised, optimised, and folded from constants.
    /// </summary>
    internal static class ArithmeticProbes
    {
#if NETCOREAPP3_0_OR_GREATER
        internal const MethodImplOptions Optimised = MethodImplOptions.NoInlining | MethodImplOptions.AggressiveOptimization;
#else
        internal const MethodImplOptions Optimised = MethodImplOptions.NoInlining;
#endif
        private const int Rounds = 32;
        private const float A = 0.1f, B = 0.7f, C = -0.3f;
        private const string Excess = "excess-precision", FastMath = "build without fast math; with IL2CPP, check the C++ compiler's flags";

        /// <summary>In the order of <c>Compute</c>. Only excess precision changes the first, and it changes most others.</summary>
        private static readonly Shape[] Shapes =
        {
            new Shape("(a + b) * c", Excess, "a result was kept with more bits than its type has",
                "run Mono with -O=float32, or cast each step's result to its type, or use Samebits.Soft"),
            Fused("a * b + c"),
            Fused("a * b - c * a"),
            Reordered("a + b + c"),
            Reordered("a + b - a"),
            Reordered("a * 3 * 7"),
            new Shape("a / 3", "reciprocal", "a division became a multiplication by a reciprocal", FastMath),
            new Shape("a + 0", "signed-zero", "-0 and +0 were taken for each other", FastMath),
            new Shape("a - a", "finite-math", "infinities and NaN were assumed not to occur", FastMath),
            new Shape("a * b", "flush-to-zero", "subnormal numbers were replaced by zero", FastMath),
        };

        internal static void Run(Findings findings, Hasher hasher)
        {
            hasher.Add(Probe(findings, new Width(true)));
            hasher.Add(Probe(findings, new Width(false)));
        }

        /// <summary>A frozen sequence between -2 and 2, with full significands, made with integers only.</summary>
        internal static double Next(ref ulong state)
        {
            state = unchecked((state * 6364136223846793005) + 1442695040888963407);
            ulong exponent = 1020 + ((state >> 9) & 3);
            return BitConverter.Int64BitsToDouble(unchecked((long)(((state >> 11) << 63) | (exponent << 52) | (state >> 12))));
        }

        /// <summary>By its bits, since a compiler that assumes finite math drops the usual test.</summary>
        private static bool IsNaN(double x) => (BitConverter.DoubleToInt64Bits(x) & long.MaxValue) > 0x7ff0000000000000;

        private static Shape Fused(string text) => new Shape(text, "fma-contraction", "a product and a sum were rounded only once",
            "with IL2CPP, give the C++ compiler -ffp-contract=off; or use Samebits.Soft");

        private static Shape Reordered(string text) => new Shape(text, "reassociation", "operations were done in another order", FastMath);

        /// <summary>Gives a bit for each shape that was ever wrong.</summary>
        private static ulong Probe(Findings findings, Width width)
        {
            ulong wrong = 0, state = 1;
            var check = new Action<Way, double, double, double>((way, a, b, c) =>
            {
                double[] actual = width.IsSingle ? Singles(way, a, b, c) : Doubles(way, a, b, c), right = width.Right(a, b, c);
                for (int at = 0; at < Shapes.Length; at++)
                {
                    bool bothAreNaN = IsNaN(actual[at]) && IsNaN(right[at]);
                    if (bothAreNaN || BitConverter.DoubleToInt64Bits(actual[at]) == BitConverter.DoubleToInt64Bits(right[at])) continue;
                    if ((wrong >> at & 1) == 0) width.Sightings[at] = width.Describe(Shapes[at], a, b, c, actual[at], right[at]);
                    wrong |= 1UL << at;
                }
            });
            double negativeZero = BitConverter.Int64BitsToDouble(long.MinValue);
            double subnormal = width.IsSingle ? width.Round(1e-40) : BitConverter.Int64BitsToDouble(12345);
            foreach (Way way in new[] { Way.Plain, Way.Optimised })
            {
                for (int round = 0; round < Rounds; round++)
                    check(way, width.Round(Next(ref state)), width.Round(Next(ref state)), width.Round(Next(ref state)));
                foreach (double special in new[] { negativeZero, double.PositiveInfinity, subnormal }) check(way, special, 0.5, 1);
            }
            check(Way.Folded, A, B, C);

            for (int at = 0; at < Shapes.Length; at++)
            {
                if ((wrong >> at & 1) == 0) continue;
                findings.Add(Shapes[at].Cause, width.Sightings[at], Shapes[at].Meaning, Shapes[at].Fix);
                if (Shapes[at].Cause == Excess) break;
            }
            return wrong;
        }

        private static double[] Singles(Way way, double a, double b, double c)
        {
            var results = new float[Shapes.Length];
            float x = Native.samebits_soft_f64_to_f32(a), y = Native.samebits_soft_f64_to_f32(b), z = Native.samebits_soft_f64_to_f32(c);
            if (way == Way.Plain) Compute(x, y, z, results);
            else ComputeOptimised(way == Way.Folded, x, y, z, results);
            return Array.ConvertAll(results, result => Native.samebits_soft_f32_to_f64(result));
        }

        private static double[] Doubles(Way way, double a, double b, double c)
        {
            var results = new double[Shapes.Length];
            if (way == Way.Plain) Compute(a, b, c, results);
            else ComputeOptimised(way == Way.Folded, a, b, c, results);
            return results;
        }

        [MethodImpl(Optimised)]
        private static void ComputeOptimised(bool folds, float a, float b, float c, float[] results)
        {
            if (folds) Compute(A, B, C, results);
            else Compute(a, b, c, results);
        }

        [MethodImpl(Optimised)]
        private static void ComputeOptimised(bool folds, double a, double b, double c, double[] results)
        {
            if (folds) Compute(A, B, C, results);
            else Compute(a, b, c, results);
        }

        // Once for each type, since a generic would hide the operators from the runtime under test. The zero is
        // a variable since mcs itself drops a literal one, whatever the runtime would do.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Compute(float a, float b, float c, float[] results)
        {
            float zero = 0;
            results[0] = (a + b) * c;
            results[1] = a * b + c;
            results[2] = a * b - c * a;
            results[3] = a + b + c;
            results[4] = a + b - a;
            results[5] = a * 3 * 7;
            results[6] = a / 3;
            results[7] = a + zero;
            results[8] = a - a;
            results[9] = a * b;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Compute(double a, double b, double c, double[] results)
        {
            double zero = 0;
            results[0] = (a + b) * c;
            results[1] = a * b + c;
            results[2] = a * b - c * a;
            results[3] = a + b + c;
            results[4] = a + b - a;
            results[5] = a * 3 * 7;
            results[6] = a / 3;
            results[7] = a + zero;
            results[8] = a - a;
            results[9] = a * b;
        }

        private enum Way { Plain, Optimised, Folded }

        private sealed class Shape
        {
            internal readonly string Text, Cause, Meaning, Fix;

            internal Shape(string text, string cause, string meaning, string fix)
            {
                Text = text;
                Cause = cause;
                Meaning = meaning;
                Fix = fix;
            }
        }

        /// <summary>Soft arithmetic of either type. A double is so wide that rounding to it first never changes a float's result.</summary>
        private sealed class Width
        {
            internal readonly bool IsSingle;
            internal readonly string[] Sightings = new string[Shapes.Length];

            internal Width(bool isSingle) => IsSingle = isSingle;

            internal double Round(double x) => IsSingle ? Native.samebits_soft_f32_to_f64(Native.samebits_soft_f64_to_f32(x)) : x;

            internal double[] Right(double a, double b, double c) => new[]
            {
                Times(Plus(a, b), c), Plus(Times(a, b), c), Minus(Times(a, b), Times(c, a)), Plus(Plus(a, b), c), Minus(Plus(a, b), a),
                Times(Times(a, 3), 7), Round(Soft.Divide(a, 3)), Plus(a, 0), Minus(a, a), Times(a, b),
            };

            internal string Describe(Shape shape, double a, double b, double c, double actual, double right) =>
                $"C#'s {(IsSingle ? "float" : "double")} gave {Bits(actual)} for {shape.Text}, not {Bits(right)}, with a, b, c = {Bits(a)}, {Bits(b)}, {Bits(c)}";

            private string Bits(double x) => Findings.Bits(x, IsSingle);

            private double Plus(double x, double y) => Round(Soft.Add(x, y));

            private double Minus(double x, double y) => Round(Soft.Subtract(x, y));

            private double Times(double x, double y) => Round(Soft.Multiply(x, y));
        }
    }
}
