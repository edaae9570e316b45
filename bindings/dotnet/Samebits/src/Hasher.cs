using System;

namespace Samebits
{
    /// <summary>The canonical hash, equal to C's and Rust's. All NaNs hash alike; -0 and +0 do not.</summary>
    public sealed unsafe class Hasher : IDisposable
    {
        private readonly Handle handle;

        /// <summary>Makes a hasher that has seen nothing.</summary>
        public Hasher()
        {
            IntPtr created;
            Errors.Check(Native.samebits_hasher_new(&created));
            handle = new Handle(nameof(Hasher), created, Native.samebits_hasher_free);
        }

        /// <summary>What a new hasher gives after these values alone.</summary>
        public static ulong Hash(ReadOnlySpan<float> values)
        {
            ulong hash;
            fixed (float* start = values) Errors.Check(Native.samebits_hash_f32s(start, (UIntPtr)values.Length, &hash));
            return hash;
        }

        /// <summary>What a new hasher gives after these values alone.</summary>
        public static ulong Hash(ReadOnlySpan<double> values)
        {
            ulong hash;
            fixed (double* start = values) Errors.Check(Native.samebits_hash_f64s(start, (UIntPtr)values.Length, &hash));
            return hash;
        }

        /// <summary>Adds a number.</summary>
        public void Add(float value)
        {
            using (var hasher = handle.Lend()) Errors.Check(Native.samebits_hasher_write_f32(hasher, value));
        }

        /// <summary>Adds a number.</summary>
        public void Add(double value)
        {
            using (var hasher = handle.Lend()) Errors.Check(Native.samebits_hasher_write_f64(hasher, value));
        }

        /// <summary>Adds an integer, as 64 bits.</summary>
        public void Add(long value) => Add(unchecked((ulong)value));

        /// <summary>Adds an integer.</summary>
        public void Add(ulong value)
        {
            using (var hasher = handle.Lend()) Errors.Check(Native.samebits_hasher_write_u64(hasher, value));
        }

        /// <summary>Adds the elements and then their count.</summary>
        public void Add(ReadOnlySpan<float> values)
        {
            using (var hasher = handle.Lend())
            {
                fixed (float* start = values) Errors.Check(Native.samebits_hasher_write_f32s(hasher, start, (UIntPtr)values.Length));
            }
        }

        /// <summary>Adds the elements and then their count.</summary>
        public void Add(ReadOnlySpan<double> values)
        {
            using (var hasher = handle.Lend())
            {
                fixed (double* start = values) Errors.Check(Native.samebits_hasher_write_f64s(hasher, start, (UIntPtr)values.Length));
            }
        }

        /// <summary>Adds the bytes and then their count.</summary>
        public void Add(ReadOnlySpan<byte> bytes)
        {
            using (var hasher = handle.Lend())
            {
                fixed (byte* start = bytes) Errors.Check(Native.samebits_hasher_write_bytes(hasher, start, (UIntPtr)bytes.Length));
            }
        }

        /// <summary>The hash of everything so far. More can be added afterwards.</summary>
        public ulong Finish()
        {
            ulong hash;
            using (var hasher = handle.Lend()) Errors.Check(Native.samebits_hasher_finish(hasher, &hash));
            return hash;
        }

        /// <summary>Forgets all that was added.</summary>
        public void Reset()
        {
            using (var hasher = handle.Lend()) Errors.Check(Native.samebits_hasher_reset(hasher));
        }

        /// <summary>Frees the hasher.</summary>
        public void Dispose() => handle.Dispose();
    }
}
