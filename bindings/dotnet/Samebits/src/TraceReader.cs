using System;

namespace Samebits
{
    /// <summary>How a frame compares with a trace's.</summary>
    public enum TraceComparison
    {
        /// <summary>Every field that counts is the same.</summary>
        Identical = (int)Native.COMPARED_IDENTICAL,
        /// <summary>The frame differs from the trace's.</summary>
        Diverged = (int)Native.COMPARED_DIVERGED,
        /// <summary>The trace has no frame of that tick.</summary>
        Absent = (int)Native.COMPARED_ABSENT,
    }

    /// <summary>Reads a trace, to compare a running game with an earlier run, or to replay one.</summary>
    public sealed unsafe class TraceReader : IDisposable
    {
        private readonly NativeFrame scratch = new NativeFrame();
        private readonly Handle handle;

        /// <summary>Opens a trace. One that was cut off reads up to its last whole block.</summary>
        public TraceReader(string path)
        {
            IntPtr created;
            Errors.Check(Native.samebits_reader_open(&created, Native.Text(path, nameof(path))));
            handle = new Handle(nameof(TraceReader), created, Native.samebits_reader_free);
            ulong first, last;
            using (var reader = handle.Lend()) Errors.Check(Native.samebits_reader_ticks(reader, &first, &last));
            FirstTick = checked((long)first);
            LastTick = checked((long)last);
        }

        /// <summary>The tick of the first frame, or 1 if there is none.</summary>
        public long FirstTick { get; }

        /// <summary>The tick of the last frame, or 0 if there is none.</summary>
        public long LastTick { get; }

        /// <summary>Leaves fields out of later comparisons, by a pattern such as <c>ships[*].sprite</c>.</summary>
        public void Ignore(string pattern)
        {
            using (var reader = handle.Lend()) Errors.Check(Native.samebits_reader_ignore(reader, Native.Text(pattern, nameof(pattern))));
        }

        /// <summary>Compares a frame with the trace's of that tick. The report has the fields that differ, or is empty.</summary>
        public TraceComparison Compare(long tick, Frame frame, out string report)
        {
            using (var reader = handle.Lend())
            using (var state = scratch.Load(frame))
            {
                uint outcome;
                byte* text;
                Errors.Check(Native.samebits_reader_compare(reader, Errors.Unsigned(tick, nameof(tick)), state, &outcome, &text));
                report = Native.Read(text);
                return (TraceComparison)outcome;
            }
        }

        /// <summary>Gives the first snapshot at or after a tick, with its own tick, if there is one.</summary>
        public bool TryGetSnapshot(long from, out long tick, out byte[] bytes)
        {
            using (var reader = handle.Lend())
            {
                ulong found;
                void* start;
                UIntPtr size;
                Errors.Check(Native.samebits_reader_snapshot(reader, Errors.Unsigned(from, nameof(from)), &found, &start, &size));
                tick = checked((long)found);
                bytes = Native.Copy(start, size);
                return start != null;
            }
        }

        /// <summary>Gives the input that led to a tick, if there is one.</summary>
        public bool TryGetInput(long tick, out byte[] bytes)
        {
            using (var reader = handle.Lend())
            {
                void* start;
                UIntPtr size;
                Errors.Check(Native.samebits_reader_input(reader, Errors.Unsigned(tick, nameof(tick)), &start, &size));
                bytes = Native.Copy(start, size);
                return start != null;
            }
        }

        /// <summary>Closes the file.</summary>
        public void Dispose()
        {
            handle.Dispose();
            scratch.Dispose();
        }
    }
}
