using System;

namespace Samebits
{
    /// <summary>A trace could not be written or read, a monitor refused a tick, or samebits caught a bug of its own.</summary>
    public sealed class SamebitsException : Exception
    {
        internal SamebitsException(string message) : base(message)
        {
        }
    }

    /// <summary>Turns the C library's statuses, and bad arguments, into exceptions.</summary>
    internal static unsafe class Errors
    {
        internal static void Check(uint status)
        {
            if (status != Native.OK) throw Explain(status);
        }

        /// <summary>Ticks and counts are signed here, as in a game, and unsigned in C.</summary>
        internal static ulong Unsigned(long value, string parameter) =>
            value >= 0 ? (ulong)value : throw new ArgumentOutOfRangeException(parameter, value, "It cannot be negative.");

        internal static void ThrowBounds(double min, double max) =>
            throw new ArgumentException($"The least value, {min}, is above the greatest, {max}.");

        private static Exception Explain(uint status)
        {
            bool hasDetail = status == Native.ERROR_TRACE || status == Native.ERROR_MONITOR || status == Native.ERROR_REJECTED;
            string message = Native.Read(hasDetail ? Native.samebits_trace_error() : Native.samebits_status_text(status));
            if (status == Native.ERROR_NULL || status == Native.ERROR_ARGUMENT) return new ArgumentException(message);
            if (status == Native.ERROR_STATE) return new InvalidOperationException(message);
            return new SamebitsException(message);
        }
    }
}
