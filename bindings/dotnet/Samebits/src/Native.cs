using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Samebits
{
    /// <summary>The C library, and the forms in which it takes and gives text and bytes.</summary>
    internal static unsafe partial class Native
    {
        // These players have no shared libraries, so the plug-in is linked into the program.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "samebits_c";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        /// <summary>Refuses half of a surrogate pair, since a replacement could hide a difference.</summary>
        internal static readonly Encoding Utf8 = new UTF8Encoding(false, true);

        /// <summary>C would take a NUL for the end, and so name another file or field.</summary>
        internal static string WithoutNul(string text, string parameter)
        {
            if (text == null) throw new ArgumentNullException(parameter);
            if (text.Contains('\0')) throw new ArgumentException("The text holds a NUL character.", parameter);
            return text;
        }

        internal static byte[] Text(string text, string parameter) => Utf8.GetBytes(WithoutNul(text, parameter) + "\0");

        internal static string Read(byte* text)
        {
            int length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }

        internal static byte[] Copy(void* bytes, UIntPtr size) => new ReadOnlySpan<byte>(bytes, checked((int)(ulong)size)).ToArray();
    }

#if !NET5_0_OR_GREATER
    /// <summary>Stands in for .NET's, which makes a brief call cheaper. Other runtimes ignore it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class SuppressGCTransitionAttribute : Attribute
    {
    }
#endif
}
