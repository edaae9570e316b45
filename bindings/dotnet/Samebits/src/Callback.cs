using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Samebits
{
    /// <summary>A function that the C library may call. What it throws is kept, and never crosses C's frames.</summary>
    internal sealed unsafe class Callback : IDisposable
    {
        // IL2CPP calls back only into static methods. These fields keep their delegates alive.
        private static readonly NumberFunction Number = GiveNumber;
        private static readonly VoidFunction Void = GiveNothing;
        internal static readonly IntPtr NumberEntry = Marshal.GetFunctionPointerForDelegate(Number);
        internal static readonly IntPtr VoidEntry = Marshal.GetFunctionPointerForDelegate(Void);

        private readonly Func<ulong> function;
        private GCHandle root;

        internal Callback(Func<ulong> function)
        {
            this.function = function;
            root = GCHandle.Alloc(this);
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate ulong NumberFunction(IntPtr context);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void VoidFunction(IntPtr context);

        internal void* Context => (void*)GCHandle.ToIntPtr(root);

        /// <summary>At most one, since a function that has thrown is not called again.</summary>
        internal List<ExceptionDispatchInfo> Thrown { get; } = new List<ExceptionDispatchInfo>();

        public void Dispose() => root.Free();

        [MonoPInvokeCallback(typeof(NumberFunction))]
        private static ulong GiveNumber(IntPtr context) => GCHandle.FromIntPtr(context).Target is Callback callback ? callback.Call() : 0;

        [MonoPInvokeCallback(typeof(VoidFunction))]
        private static void GiveNothing(IntPtr context) => GiveNumber(context);

        private ulong Call()
        {
            try
            {
                return Thrown.Count == 0 ? function() : 0;
            }
            catch (Exception exception)
            {
                Thrown.Add(ExceptionDispatchInfo.Capture(exception));
                return 0;
            }
        }
    }

    /// <summary>IL2CPP and Mono's AOT compiler know this by its name, so it needs no reference to UnityEngine.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

        public Type DelegateType { get; }
    }
}
