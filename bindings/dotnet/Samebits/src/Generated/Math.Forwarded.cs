// Generated: `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
using System;

namespace Samebits
{
    public static partial class Math
    {
        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static sbyte Min(sbyte x, sbyte y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static sbyte Max(sbyte x, sbyte y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Abs</c>.</summary>
        public static sbyte Abs(sbyte x) => System.Math.Abs(x);

        /// <summary>The same as <c>System.Math.Sign</c>.</summary>
        public static int Sign(sbyte x) => System.Math.Sign(x);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static byte Min(byte x, byte y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static byte Max(byte x, byte y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static byte Clamp(byte value, byte min, byte max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static short Min(short x, short y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static short Max(short x, short y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static short Clamp(short value, short min, short max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Abs</c>.</summary>
        public static short Abs(short x) => System.Math.Abs(x);

        /// <summary>The same as <c>System.Math.Sign</c>.</summary>
        public static int Sign(short x) => System.Math.Sign(x);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static ushort Min(ushort x, ushort y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static ushort Max(ushort x, ushort y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static ushort Clamp(ushort value, ushort min, ushort max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static int Min(int x, int y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static int Max(int x, int y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static int Clamp(int value, int min, int max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Abs</c>.</summary>
        public static int Abs(int x) => System.Math.Abs(x);

        /// <summary>The same as <c>System.Math.Sign</c>.</summary>
        public static int Sign(int x) => System.Math.Sign(x);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static uint Min(uint x, uint y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static uint Max(uint x, uint y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static uint Clamp(uint value, uint min, uint max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static long Min(long x, long y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static long Max(long x, long y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static long Clamp(long value, long min, long max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Abs</c>.</summary>
        public static long Abs(long x) => System.Math.Abs(x);

        /// <summary>The same as <c>System.Math.Sign</c>.</summary>
        public static int Sign(long x) => System.Math.Sign(x);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static ulong Min(ulong x, ulong y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static ulong Max(ulong x, ulong y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static ulong Clamp(ulong value, ulong min, ulong max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static decimal Min(decimal x, decimal y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static decimal Max(decimal x, decimal y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static decimal Clamp(decimal value, decimal min, decimal max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Abs</c>.</summary>
        public static decimal Abs(decimal x) => System.Math.Abs(x);

        /// <summary>The same as <c>System.Math.Sign</c>.</summary>
        public static int Sign(decimal x) => System.Math.Sign(x);

        /// <summary>The same as <c>MathF.Min</c>.</summary>
        public static float Min(float x, float y) => MathF.Min(x, y);

        /// <summary>The same as <c>MathF.Max</c>.</summary>
        public static float Max(float x, float y) => MathF.Max(x, y);

        /// <summary>The same as <c>MathF.Clamp</c>.</summary>
        public static float Clamp(float value, float min, float max) => MathF.Clamp(value, min, max);

        /// <summary>The same as <c>MathF.Abs</c>.</summary>
        public static float Abs(float x) => MathF.Abs(x);

        /// <summary>The same as <c>MathF.Sign</c>.</summary>
        public static int Sign(float x) => MathF.Sign(x);

        /// <summary>The same as <c>System.Math.Floor</c>.</summary>
        public static decimal Floor(decimal x) => System.Math.Floor(x);

        /// <summary>The same as <c>System.Math.Ceiling</c>.</summary>
        public static decimal Ceiling(decimal x) => System.Math.Ceiling(x);

        /// <summary>The same as <c>System.Math.Truncate</c>.</summary>
        public static decimal Truncate(decimal x) => System.Math.Truncate(x);

        /// <summary>The same as <c>System.Math.Round</c>.</summary>
        public static decimal Round(decimal x) => System.Math.Round(x);

        /// <summary>The same as <c>System.Math.Round</c>.</summary>
        public static decimal Round(decimal x, MidpointRounding mode) => System.Math.Round(x, mode);

        /// <summary>The same as <c>System.Math.Round</c>.</summary>
        public static decimal Round(decimal x, int decimals) => System.Math.Round(x, decimals);

        /// <summary>The same as <c>System.Math.Round</c>.</summary>
        public static decimal Round(decimal x, int decimals, MidpointRounding mode) => System.Math.Round(x, decimals, mode);

        /// <summary>The same as <c>System.Math.BigMul</c>.</summary>
        public static long BigMul(int x, int y) => System.Math.BigMul(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static int DivRem(int x, int y, out int remainder) => System.Math.DivRem(x, y, out remainder);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static long DivRem(long x, long y, out long remainder) => System.Math.DivRem(x, y, out remainder);

#if NET6_0_OR_GREATER
        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static nint Min(nint x, nint y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static nint Max(nint x, nint y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static nint Clamp(nint value, nint min, nint max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.Abs</c>.</summary>
        public static nint Abs(nint x) => System.Math.Abs(x);

        /// <summary>The same as <c>System.Math.Sign</c>.</summary>
        public static int Sign(nint x) => System.Math.Sign(x);

        /// <summary>The same as <c>System.Math.Min</c>.</summary>
        public static nuint Min(nuint x, nuint y) => System.Math.Min(x, y);

        /// <summary>The same as <c>System.Math.Max</c>.</summary>
        public static nuint Max(nuint x, nuint y) => System.Math.Max(x, y);

        /// <summary>The same as <c>System.Math.Clamp</c>.</summary>
        public static nuint Clamp(nuint value, nuint min, nuint max) => System.Math.Clamp(value, min, max);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte x, sbyte y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (byte Quotient, byte Remainder) DivRem(byte x, byte y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (short Quotient, short Remainder) DivRem(short x, short y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (ushort Quotient, ushort Remainder) DivRem(ushort x, ushort y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (int Quotient, int Remainder) DivRem(int x, int y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (uint Quotient, uint Remainder) DivRem(uint x, uint y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (long Quotient, long Remainder) DivRem(long x, long y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (ulong Quotient, ulong Remainder) DivRem(ulong x, ulong y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (nint Quotient, nint Remainder) DivRem(nint x, nint y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.DivRem</c>.</summary>
        public static (nuint Quotient, nuint Remainder) DivRem(nuint x, nuint y) => System.Math.DivRem(x, y);

        /// <summary>The same as <c>System.Math.BigMul</c>.</summary>
        public static long BigMul(long x, long y, out long low) => System.Math.BigMul(x, y, out low);

        /// <summary>The same as <c>System.Math.BigMul</c>.</summary>
        public static ulong BigMul(ulong x, ulong y, out ulong low) => System.Math.BigMul(x, y, out low);

#endif
#if NET9_0_OR_GREATER
        /// <summary>The same as <c>System.Math.BigMul</c>.</summary>
        public static ulong BigMul(uint x, uint y) => System.Math.BigMul(x, y);

        /// <summary>The same as <c>System.Math.BigMul</c>.</summary>
        public static Int128 BigMul(long x, long y) => System.Math.BigMul(x, y);

        /// <summary>The same as <c>System.Math.BigMul</c>.</summary>
        public static UInt128 BigMul(ulong x, ulong y) => System.Math.BigMul(x, y);

#endif
    }
}
