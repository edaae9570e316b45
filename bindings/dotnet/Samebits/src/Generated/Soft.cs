// Generated: `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.

namespace Samebits
{
    /// <summary>Arithmetic from integers alone: slower, but right in any runtime and FPU mode.</summary>
    public static class Soft
    {
        /// <summary><c>x + y</c>.</summary>
        public static double Add(double x, double y) => Native.samebits_soft_add(x, y);

        /// <summary><c>x + y</c>.</summary>
        public static float Add(float x, float y) => Native.samebits_soft_addf(x, y);

        /// <summary><c>x - y</c>.</summary>
        public static double Subtract(double x, double y) => Native.samebits_soft_sub(x, y);

        /// <summary><c>x - y</c>.</summary>
        public static float Subtract(float x, float y) => Native.samebits_soft_subf(x, y);

        /// <summary><c>x * y</c>.</summary>
        public static double Multiply(double x, double y) => Native.samebits_soft_mul(x, y);

        /// <summary><c>x * y</c>.</summary>
        public static float Multiply(float x, float y) => Native.samebits_soft_mulf(x, y);

        /// <summary><c>x / y</c>.</summary>
        public static double Divide(double x, double y) => Native.samebits_soft_div(x, y);

        /// <summary><c>x / y</c>.</summary>
        public static float Divide(float x, float y) => Native.samebits_soft_divf(x, y);
    }
}
