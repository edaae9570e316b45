using System;
using System.Collections.Generic;

namespace Samebits
{
    /// <summary>What a <see cref="DesyncMonitor"/> knew of a desync when it was asked.</summary>
    public struct Desync
    {
        private readonly string text;

        internal unsafe Desync(IntPtr monitor, uint stage, string text)
        {
            this.text = text;
            IsSettled = stage == Native.DESYNC_SETTLED;
            Tick = Number(monitor, Native.DESYNC_TICK);
            EarliestTick = Number(monitor, Native.DESYNC_EARLIEST);
            StatesLost = Number(monitor, Native.DESYNC_STATES_LOST) != 0;
            ReportStart = Number(monitor, Native.DESYNC_REPORT_START);
            ReportEnd = Number(monitor, Native.DESYNC_REPORT_END);
            uint* peers;
            UIntPtr count;
            Errors.Check(Native.samebits_monitor_minority(monitor, &peers, &count));
            Minority = new ReadOnlySpan<int>(peers, (int)count).ToArray();
        }

        /// <summary>Whether every peer has found its first bad tick. Now all write reports of the same ticks.</summary>
        public bool IsSettled { get; }

        /// <summary>The first bad tick or, during the search, the latest that it can be.</summary>
        public long Tick { get; }

        /// <summary>The earliest that the first bad tick can be.</summary>
        public long EarliestTick { get; }

        /// <summary>Whether this peer no longer holds the state at that tick.</summary>
        public bool StatesLost { get; }

        /// <summary>The first tick that a report would hold.</summary>
        public long ReportStart { get; }

        /// <summary>The tick after the last that a report would hold.</summary>
        public long ReportEnd { get; }

        /// <summary>The peers that a majority outvotes. There are none between two peers, or while too few have been heard.</summary>
        public IReadOnlyList<int> Minority { get; }

        /// <summary>A line for the log.</summary>
        public override string ToString() => text ?? "";

        private static unsafe long Number(IntPtr monitor, uint key)
        {
            ulong number;
            Errors.Check(Native.samebits_monitor_number(monitor, key, &number));
            return checked((long)number);
        }
    }
}
