using System;
using System.Diagnostics;
using System.Globalization;

/// <summary>Prints the cost of a call beside the runtime's own, in nanoseconds: the best of many short rounds, which alternate.</summary>
internal static class Bench
{
    private const int Count = 4096, Rounds = 300;

    private static void Main()
    {
        var random = new Random(1);
        double[] x = new double[Count], y = new double[Count], z = new double[Count];
        for (int i = 0; i < Count; i++)
        {
            x[i] = 0.01 + 10 * random.NextDouble();
            y[i] = 8 * random.NextDouble() - 4;
        }
        float[] a = Array.ConvertAll(x, it => (float)it), b = Array.ConvertAll(y, it => (float)it), c = new float[Count];

        // Each loop is written out, since a call through a delegate would cost as much as some of these.
        Console.WriteLine("ns a call       System  Samebits     Batch");
        Row("MathF.Sin",
            () => { for (int i = 0; i < Count; i++) c[i] = MathF.Sin(b[i]); },
            () => { for (int i = 0; i < Count; i++) c[i] = Samebits.MathF.Sin(b[i]); },
            () => Samebits.Batch.Sin(b, c));
        Row("MathF.Atan2",
            () => { for (int i = 0; i < Count; i++) c[i] = MathF.Atan2(b[i], a[i]); },
            () => { for (int i = 0; i < Count; i++) c[i] = Samebits.MathF.Atan2(b[i], a[i]); },
            () => Samebits.Batch.Atan2(b, a, c));
        Row("MathF.Sqrt",
            () => { for (int i = 0; i < Count; i++) c[i] = MathF.Sqrt(a[i]); },
            () => { for (int i = 0; i < Count; i++) c[i] = Samebits.MathF.Sqrt(a[i]); },
            () => Samebits.Batch.Sqrt(a, c));
        Row("Math.Sin",
            () => { for (int i = 0; i < Count; i++) z[i] = Math.Sin(y[i]); },
            () => { for (int i = 0; i < Count; i++) z[i] = Samebits.Math.Sin(y[i]); },
            () => Samebits.Batch.Sin(y, z));
        Row("Math.Pow",
            () => { for (int i = 0; i < Count; i++) z[i] = Math.Pow(x[i], y[i]); },
            () => { for (int i = 0; i < Count; i++) z[i] = Samebits.Math.Pow(x[i], y[i]); },
            () => Samebits.Batch.Pow(x, y, z));
    }

    private static void Row(string name, params Action[] loops)
    {
        long[] best = Array.ConvertAll(loops, _ => long.MaxValue);
        for (int round = 0; round < Rounds; round++)
        {
            for (int at = 0; at < loops.Length; at++)
            {
                long start = Stopwatch.GetTimestamp();
                loops[at]();
                best[at] = Math.Min(best[at], Stopwatch.GetTimestamp() - start);
            }
        }
        string[] cells = Array.ConvertAll(best, it => (it * 1e9 / Stopwatch.Frequency / Count).ToString("F1", CultureInfo.InvariantCulture).PadLeft(10));
        Console.WriteLine(name.PadRight(12) + string.Concat(cells));
    }
}
