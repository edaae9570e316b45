using System;
using System.Collections.Generic;

namespace Samebits
{
    /// <summary>The gist of a <see cref="Verdict"/>. Later versions may add values.</summary>
    public enum SelfTestStatus
    {
        /// <summary>The quick checks finished, and everything that ran was right.</summary>
        Passed = (int)Native.SELFTEST_PASSED,
        /// <summary>This machine or this runtime computes differently.</summary>
        Failed = (int)Native.SELFTEST_FAILED,
        /// <summary>Nothing was wrong, but the test was cancelled before the quick checks finished.</summary>
        Cancelled = (int)Native.SELFTEST_CANCELLED,
        /// <summary>A check could not run, as when a simulation throws.</summary>
        Error = (int)Native.SELFTEST_ERROR,
    }

    /// <summary>The result of a <see cref="SelfTest"/>: the C library's verdict, joined with that of the C# probes.</summary>
    public sealed unsafe class Verdict
    {
        private readonly string report, fingerprint = "";

        internal Verdict(IntPtr test, uint outcome, Findings findings, List<string> errors)
        {
            Status = (SelfTestStatus)outcome;
            Sentence = Text(test, Native.TEXT_SENTENCE);
            Faults = (FpuFaults)Number(test, Native.NUMBER_FAULTS);
            Coverage = (long)Number(test, Native.NUMBER_COVERAGE);
            ProbeCauses = findings.Causes;
            string text = Text(test, Native.TEXT_REPORT);
            byte* ofLibrary;
            if (Native.samebits_selftest_text(test, Native.TEXT_FINGERPRINT, &ofLibrary) == Native.OK)
            {
                fingerprint = Native.Read(ofLibrary) + "-" + findings.Fingerprint;
                text = text.Replace(Native.Read(ofLibrary), fingerprint);
            }

            var lines = new List<string>(text.Split('\n'));
            string heading = lines[0].Substring(0, lines[0].LastIndexOf(':'));
            if (ProbeCauses.Count > 0)
            {
                Status = SelfTestStatus.Failed;
                Sentence = "The game calculates differently on this computer, so online games and replays may go out of sync.";
                lines[0] = heading + ": FAILED";
            }
            else if (errors.Count > 0 && Faults == FpuFaults.None)
            {
                // The C library saw only a wrong hash, which the exception explains.
                Status = SelfTestStatus.Error;
                Sentence = "The calculation check could not be completed.";
                lines[0] = heading + ": could not finish";
            }
            if (ProbeCauses.Count + errors.Count > 0) lines.RemoveAll(line => line.StartsWith("  cause: unknown", StringComparison.Ordinal));
            lines.AddRange(findings.Lines);
            lines.AddRange(errors.ConvertAll(error => "  error: " + error));
            report = string.Join("\n", lines);
        }

        /// <summary>Whether it passed, and if not, in which way.</summary>
        public SelfTestStatus Status { get; }

        /// <summary>Whether the status is <see cref="SelfTestStatus.Passed"/>.</summary>
        public bool Passed => Status == SelfTestStatus.Passed;

        /// <summary>A sentence for the player, in English.</summary>
        public string Sentence { get; }

        /// <summary>False after <see cref="SelfTest.CheckThread"/>, or if the quick checks did not finish.</summary>
        public bool HasFingerprint => fingerprint.Length > 0;

        /// <summary>For the lobby: players whose fingerprints differ compute differently.</summary>
        /// <exception cref="InvalidOperationException">There is none. An empty one would equal another player's.</exception>
        public string Fingerprint => HasFingerprint ? fingerprint : throw new InvalidOperationException("The quick checks did not run to their end, so there is no fingerprint.");

        /// <summary>What was wrong with the FPU's mode, on any thread that was checked.</summary>
        public FpuFaults Faults { get; }

        /// <summary>What the C# probes found, by names such as <c>excess-precision</c> and <c>numerics-without-fma</c>.</summary>
        public IReadOnlyList<string> ProbeCauses { get; }

        /// <summary>How many calls and ticks were found right. It grows with the budget.</summary>
        public long Coverage { get; }

        /// <summary>The report for the developer.</summary>
        public override string ToString() => report;

        private static string Text(IntPtr test, uint key)
        {
            byte* text;
            Errors.Check(Native.samebits_selftest_text(test, key, &text));
            return Native.Read(text);
        }

        private static ulong Number(IntPtr test, uint key)
        {
            ulong number;
            Errors.Check(Native.samebits_selftest_number(test, key, &number));
            return number;
        }
    }
}
