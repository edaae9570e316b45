using System;

namespace Samebits
{
    /// <summary>Writes a trace, which <c>samebits diff</c> compares with another. Ticks must increase.</summary>
    public sealed unsafe class TraceRecorder : IDisposable
    {
        private readonly NativeFrame scratch = new NativeFrame();
        private readonly Handle handle;

        /// <summary>Starts a trace in a file. One that is there is kept as PATH.previous until the finish.</summary>
        public TraceRecorder(string path)
        {
            IntPtr created;
            Errors.Check(Native.samebits_recorder_create(&created, Native.Text(path, nameof(path))));
            handle = new Handle(nameof(TraceRecorder), created, Native.samebits_recorder_free);
        }

        /// <summary>Adds metadata, such as a build's name.</summary>
        public void Note(string key, string value)
        {
            using (var recorder = handle.Lend())
                Errors.Check(Native.samebits_recorder_note(recorder, Native.Text(key, nameof(key)), Native.Text(value, nameof(value))));
        }

        /// <summary>Stores a saved game that a replay can start from.</summary>
        public void Snapshot(long tick, ReadOnlySpan<byte> bytes)
        {
            using (var recorder = handle.Lend())
            {
                fixed (byte* start = bytes)
                    Errors.Check(Native.samebits_recorder_snapshot(recorder, Errors.Unsigned(tick, nameof(tick)), start, (UIntPtr)bytes.Length));
            }
        }

        /// <summary>Stores the input that led to a tick. Call it before recording that tick.</summary>
        public void Input(long tick, ReadOnlySpan<byte> bytes)
        {
            using (var recorder = handle.Lend())
            {
                fixed (byte* start = bytes)
                    Errors.Check(Native.samebits_recorder_input(recorder, Errors.Unsigned(tick, nameof(tick)), start, (UIntPtr)bytes.Length));
            }
        }

        /// <summary>Records the state at a tick.</summary>
        public void Record(long tick, Frame frame)
        {
            using (var recorder = handle.Lend())
            using (var state = scratch.Load(frame))
                Errors.Check(Native.samebits_recorder_record(recorder, Errors.Unsigned(tick, nameof(tick)), state));
        }

        /// <summary>Writes out all that was recorded. Otherwise a crash loses up to 256 ticks.</summary>
        public void Flush()
        {
            using (var recorder = handle.Lend()) Errors.Check(Native.samebits_recorder_flush(recorder));
        }

        /// <summary>Marks the trace as whole, and closes the file.</summary>
        public void Finish()
        {
            using (var recorder = handle.Lend()) Errors.Check(Native.samebits_recorder_finish(recorder));
        }

        /// <summary>Frees the recorder. A trace that was not finished keeps its ticks, and reads as cut off.</summary>
        public void Dispose()
        {
            handle.Dispose();
            scratch.Dispose();
        }
    }
}
