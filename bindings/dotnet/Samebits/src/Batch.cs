using System;

namespace Samebits
{
    /// <summary>
    /// Math over spans, with vector instructions. Inputs have one length, and an output has at least that. An output
    /// may start where an input does. Any other overlap with an output is an <see cref="ArgumentException"/>.
    /// </summary>
    public static unsafe partial class Batch
    {
        /// <summary>The exact sum, rounded once, so the order of the terms does not matter.</summary>
        public static float Sum(ReadOnlySpan<float> terms)
        {
            float total;
            fixed (float* start = terms) Errors.Check(Native.samebits_sumf(start, (UIntPtr)terms.Length, &total));
            return total;
        }

        /// <summary>The exact sum, rounded once, so the order of the terms does not matter.</summary>
        public static double Sum(ReadOnlySpan<double> terms)
        {
            double total;
            fixed (double* start = terms) Errors.Check(Native.samebits_sum(start, (UIntPtr)terms.Length, &total));
            return total;
        }

        /// <summary>The exact sum of the exact products, rounded once.</summary>
        public static float Dot(ReadOnlySpan<float> first, ReadOnlySpan<float> second)
        {
            Pairs(first.Length, second.Length, nameof(second));
            float total;
            fixed (float* x = first, y = second) Errors.Check(Native.samebits_dotf(x, y, (UIntPtr)first.Length, &total));
            return total;
        }

        /// <summary>The exact sum of the exact products, rounded once.</summary>
        public static double Dot(ReadOnlySpan<double> first, ReadOnlySpan<double> second)
        {
            Pairs(first.Length, second.Length, nameof(second));
            double total;
            fixed (double* x = first, y = second) Errors.Check(Native.samebits_dot(x, y, (UIntPtr)first.Length, &total));
            return total;
        }

        private static void Pairs(int count, int length, string parameter)
        {
            if (length != count) throw new ArgumentException($"It has {length} elements, and the first input has {count}.", parameter);
        }

        private static void Holds(int count, int length, string parameter)
        {
            if (length < count) throw new ArgumentException($"It has room for {length} of {count} results.", parameter);
        }
    }
}
