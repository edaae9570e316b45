using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Samebits
{
    /// <summary>
    /// Probes <c>System.Numerics</c>. No standard fixes its results, so they go into the fingerprint. But from .NET 9 on,
    /// it fuses products and sums wherever the processor can, so a machine that does not is the odd one out, and fails.
    /// </summary>
    internal sealed class NumericsProbes
    {
        private const int Rounds = 16;
        private ulong state = 1;

        private static bool RuntimeFuses => Environment.Version.Major >= 9;

        internal static void Run(Findings findings, Hasher hasher)
        {
            var probes = new NumericsProbes();
            for (int round = 0; round < Rounds; round++)
            {
                hasher.Add(probes.Compute());
                hasher.Add(probes.ComputeOptimised());
            }

            if (RuntimeFuses && probes.IsAlwaysUnfused())
            {
                findings.Add(
                    "numerics-without-fma",
                    "Vector2.Lerp rounds each product here, but is fused where this runtime has FMA",
                    "System.Numerics gives other bits on this processor, which lacks FMA, or has it or AVX2 switched off",
                    "write out the methods that `samebits audit` lists, with + - * /, and call SelfTest.IgnoreNumerics");
            }
        }

        /// <summary>Fusing changes about one result in three, so it cannot hide in all of these.</summary>
        private bool IsAlwaysUnfused()
        {
            for (int round = 0; round < 4 * Rounds; round++)
            {
                Vector2 from = Pair(), to = Pair();
                float amount = Number();
                float unfused = Soft.Add(Soft.Multiply(from.X, Soft.Subtract(1f, amount)), Soft.Multiply(to.X, amount));
                if (Vector2.Lerp(from, to, amount).X != unfused) return false;
            }
            return true;
        }

        [MethodImpl(ArithmeticProbes.Optimised)]
        private float[] ComputeOptimised() => Compute();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private float[] Compute()
        {
            Matrix4x4.Invert(Matrix(), out Matrix4x4 inverse);
            return new[]
            {
                Vector2.Lerp(Pair(), Pair(), Number()).X,
                Vector3.Lerp(Triple(), Triple(), Number()).Y,
                Vector4.Lerp(Quad(), Quad(), Number()).Z,
                Vector3.Dot(Triple(), Triple()),
                Vector4.Dot(Quad(), Quad()),
                Vector3.Cross(Triple(), Triple()).X,
                Vector3.Normalize(Triple()).Y,
                Vector3.Reflect(Triple(), Triple()).Z,
                Vector2.Transform(Pair(), new Matrix3x2(Number(), Number(), Number(), Number(), Number(), Number())).X,
                Vector3.Transform(Triple(), Matrix()).Y,
                Vector3.Transform(Triple(), Rotation()).Z,
                (Rotation() * Rotation()).W,
                (Matrix() * Matrix()).M23,
                inverse.M32,
            };
        }

        private float Number() => Native.samebits_soft_f64_to_f32(ArithmeticProbes.Next(ref state));

        private Vector2 Pair() => new Vector2(Number(), Number());

        private Vector3 Triple() => new Vector3(Pair(), Number());

        private Vector4 Quad() => new Vector4(Triple(), Number());

        private Quaternion Rotation() => new Quaternion(Triple(), Number());

        private Matrix4x4 Matrix() => new Matrix4x4(
            Number(), Number(), Number(), Number(), Number(), Number(), Number(), Number(),
            Number(), Number(), Number(), Number(), Number(), Number(), Number(), Number());
    }
}
