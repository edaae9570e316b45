using System;

namespace Samebits
{
    /// <summary>Bytes that grow at their end, and keep their memory from tick to tick.</summary>
    internal sealed class ByteList
    {
        /// <summary>The most that the command reads, of a state's names and of its values.</summary>
        private const int Limit = 128 << 20;

        internal byte[] Items { get; private set; } = new byte[256];

        internal int Count { get; set; }

        internal ReadOnlySpan<byte> Span => new ReadOnlySpan<byte>(Items, 0, Count);

        /// <summary>Makes room, so that adding this many bytes cannot fail.</summary>
        internal void Reserve(long size)
        {
            if (size <= Items.Length - Count) return;
            if (size > Limit - Count) throw new InvalidOperationException("A state has more than 128 MiB of names or of values.");
            var larger = new byte[System.Math.Min(2 * (Count + size), Limit)];
            Buffer.BlockCopy(Items, 0, larger, 0, Count);
            Items = larger;
        }

        /// <summary>Adds a number's lowest bytes, the lowest first.</summary>
        internal void Add(long bits, int width)
        {
            Reserve(width);
            for (int place = 0; place < width; place++) Items[Count++] = unchecked((byte)(bits >> (8 * place)));
        }

        internal void Add(ReadOnlySpan<byte> bytes)
        {
            Reserve(bytes.Length);
            bytes.CopyTo(new Span<byte>(Items, Count, bytes.Length));
            Count += bytes.Length;
        }

        /// <summary>Adds text whose size in UTF-8 is known.</summary>
        internal void Add(string text, int size)
        {
            Reserve(size);
            Count += Native.Utf8.GetBytes(text, 0, text.Length, Items, Count);
        }
    }
}
