using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Samebits
{
    /// <summary>Owns an object of the C library, which serves one call at a time.</summary>
    internal sealed class Handle : SafeHandle
    {
        private readonly string owner;
        private readonly Func<IntPtr, uint> free;
        private int users;

        internal Handle(string owner, IntPtr created, Func<IntPtr, uint> free) : base(IntPtr.Zero, true)
        {
            this.owner = owner;
            this.free = free;
            SetHandle(created);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Until the lease ends, nothing frees or changes the object, so what it lends can be read.</summary>
        internal Lease Lend()
        {
            if (IsClosed) throw new ObjectDisposedException(owner);
            bool added = false;
            DangerousAddRef(ref added);
            if (Interlocked.Exchange(ref users, 1) == 0) return new Lease(this);
            DangerousRelease();
            throw new InvalidOperationException($"A {owner} serves one call at a time, and another is under way.");
        }

        protected override bool ReleaseHandle() => free(handle) == Native.OK;

        internal struct Lease : IDisposable
        {
            private readonly Handle lender;

            internal Lease(Handle lender) => this.lender = lender;

            public static implicit operator IntPtr(Lease lease) => lease.lender.handle;

            public void Dispose()
            {
                Volatile.Write(ref lender.users, 0);
                lender.DangerousRelease();
            }
        }
    }
}
