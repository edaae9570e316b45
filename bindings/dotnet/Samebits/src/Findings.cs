using System;
using System.Collections.Generic;
using System.Globalization;

namespace Samebits
{
    /// <summary>What the C# probes saw on one thread.</summary>
    internal sealed class Findings
    {
        /// <summary>Names the frozen list of probes. Any change to what they compute needs a new one.</summary>
        private const string Scheme = "cs1";

        private readonly List<string> causes = new List<string>();

        internal Findings(bool checksNumerics)
        {
            using (var hasher = new Hasher())
            {
                ArithmeticProbes.Run(this, hasher);
                if (checksNumerics) NumericsProbes.Run(this, hasher);
                Fingerprint = Scheme + "-" + hasher.Finish().ToString("x16", CultureInfo.InvariantCulture);
            }

            // A wrong mode trips most probes. The C library names it, and their causes would mislead.
            if (FpuGuard.Check() != FpuFaults.None)
            {
                causes.Clear();
                Lines.Clear();
            }
        }

        internal string Fingerprint { get; }

        internal IReadOnlyList<string> Causes => causes;

        /// <summary>For the report.</summary>
        internal List<string> Lines { get; } = new List<string>();

        internal static string Bits(double value, bool isSingle) => isSingle
            ? "0x" + BitConverter.SingleToInt32Bits(Native.samebits_soft_f64_to_f32(value)).ToString("x8", CultureInfo.InvariantCulture)
            : "0x" + BitConverter.DoubleToInt64Bits(value).ToString("x16", CultureInfo.InvariantCulture);

        /// <summary>Keeps the first sighting of each cause.</summary>
        internal void Add(string cause, string found, string meaning, string fix)
        {
            if (causes.Contains(cause)) return;
            causes.Add(cause);
            Lines.AddRange(new[] { $"  found: {found}", $"  cause: {cause}: {meaning}", $"  fix:   {fix}" });
        }
    }
}
