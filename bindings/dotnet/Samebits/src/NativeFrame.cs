using System;

namespace Samebits
{
    /// <summary>The C library's form of a <see cref="Frame"/>, which is used again at each tick.</summary>
    internal sealed unsafe class NativeFrame : IDisposable
    {
        private readonly Handle handle;

        internal NativeFrame()
        {
            IntPtr created;
            Errors.Check(Native.samebits_frame_new(&created));
            handle = new Handle(nameof(Frame), created, Native.samebits_frame_free);
        }

        /// <summary>Call it under its owner's lease, which keeps other threads away between the two leases here.</summary>
        internal Handle.Lease Load(Frame frame)
        {
            Frame.RequireWhole(frame);
            ReadOnlySpan<byte> names = frame.Names.Span, values = frame.Values.Span;
            using (var native = handle.Lend())
            {
                Errors.Check(Native.samebits_frame_clear(native));
                fixed (byte* namesStart = names, valuesStart = values)
                    Errors.Check(Native.samebits_frame_add_encoded(native, namesStart, (UIntPtr)names.Length, valuesStart, (UIntPtr)values.Length));
            }
            return handle.Lend();
        }

        public void Dispose() => handle.Dispose();
    }
}
