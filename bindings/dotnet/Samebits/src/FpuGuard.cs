using System;

namespace Samebits
{
    /// <summary>How a thread's FPU differs from the default mode.</summary>
    [Flags]
    public enum FpuFaults
    {
        /// <summary>It is in the default mode.</summary>
        None = 0,
        /// <summary>Results are rounded toward plus infinity.</summary>
        RoundsUp = (int)Native.FAULT_ROUNDS_UP,
        /// <summary>Results are rounded toward minus infinity.</summary>
        RoundsDown = (int)Native.FAULT_ROUNDS_DOWN,
        /// <summary>Results are rounded toward zero.</summary>
        RoundsTowardZero = (int)Native.FAULT_ROUNDS_TOWARD_ZERO,
        /// <summary>Ties are rounded away from zero.</summary>
        RoundsTiesAway = (int)Native.FAULT_ROUNDS_TIES_AWAY,
        /// <summary>Subnormal results become zero.</summary>
        FlushToZero = (int)Native.FAULT_FLUSH_TO_ZERO,
        /// <summary>Subnormal operands count as zero.</summary>
        DenormalsAreZero = (int)Native.FAULT_DENORMALS_ARE_ZERO,
        /// <summary>Arm's FPU drops the payloads of NaNs.</summary>
        DefaultNaN = (int)Native.FAULT_DEFAULT_NAN,
        /// <summary>The x87 unit rounds to another precision than the system gave it.</summary>
        X87Precision = (int)Native.FAULT_X87_PRECISION,
    }

    /// <summary>Finds and undoes a change of the calling thread's FPU mode, such as a driver or a plug-in makes.</summary>
    public static unsafe class FpuGuard
    {
        private const int SentenceSize = 1024;

        /// <summary>Whether the control register is known here. If not, <see cref="Restore"/> only reports.</summary>
        public static bool ReadsRegister => Native.samebits_fpenv_reads_register() != 0;

        /// <summary>This thread's faults. It is cheap enough for every frame.</summary>
        public static FpuFaults Check() => (FpuFaults)Native.samebits_fpenv_check();

        /// <summary>Puts this thread back in the default mode, and gives the faults that it had.</summary>
        public static FpuFaults Restore() => (FpuFaults)Native.samebits_fpenv_restore();

        /// <summary>The faults in English.</summary>
        public static string Describe(FpuFaults faults)
        {
            byte* text = stackalloc byte[SentenceSize];
            Errors.Check(Native.samebits_fpenv_describe((uint)faults, text, (UIntPtr)SentenceSize));
            return Native.Read(text);
        }

        /// <summary>Runs foreign code in the default mode, and restores that mode after it, even if it throws.</summary>
        /// <param name="label">What to blame, such as "the audio plug-in".</param>
        /// <param name="call">Calls the foreign code.</param>
        /// <param name="sentence">Blames the label or earlier code. It is empty if nothing was wrong.</param>
        /// <returns>What was wrong on either side of the call.</returns>
        public static FpuFaults Scope(string label, Action call, out string sentence)
        {
            if (call == null) throw new ArgumentNullException(nameof(call));
            byte[] name = Native.Text(label, nameof(label)), text = new byte[name.Length + SentenceSize];
            uint faults;
            using (var callback = new Callback(() => { call(); return 0; }))
            {
                fixed (byte* start = text)
                {
                    Errors.Check(Native.samebits_fpenv_scope(name, Callback.VoidEntry, callback.Context, &faults, start, (UIntPtr)text.Length));
                    sentence = Native.Read(start);
                }
                foreach (var thrown in callback.Thrown) thrown.Throw();
            }
            return (FpuFaults)faults;
        }
    }
}
