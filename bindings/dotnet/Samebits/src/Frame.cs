using System;

namespace Samebits
{
    /// <summary>
    /// One tick's named fields, for a <see cref="Suite"/>, a trace or a monitor. A name is added to the path of the
    /// groups that are open. An empty name stands for the group's next element: [0], [1] and so on.
    /// </summary>
    public sealed class Frame
    {
        private int depth;

        // The encoding is that of docs/reference/formats.md, "The output of programs". The C library
        // reads it too, so a whole state crosses over in one call.
        internal ByteList Names { get; } = new ByteList();

        internal ByteList Values { get; } = new ByteList();

        /// <summary>Empties the frame for the next tick, and keeps its memory.</summary>
        public void Clear() => Names.Count = Values.Count = depth = 0;

        /// <summary>Opens a group: a struct, a list or one of its elements.</summary>
        public void Enter(string name)
        {
            Start('{', name, 0);
            depth++;
        }

        /// <summary>Opens the group [id], for an entity with a number of its own. Such groups may come in any order.</summary>
        public void Enter(long id) => Enter(Errors.Unsigned(id, nameof(id)));

        /// <summary>Opens the group [id], for an entity with a number of its own. Such groups may come in any order.</summary>
        public void Enter(ulong id)
        {
            Number('#', "", unchecked((long)id), 8);
            depth++;
        }

        /// <summary>Closes the group that was opened last.</summary>
        public void Leave()
        {
            if (depth == 0) throw new InvalidOperationException("The frame has no group to leave.");
            Start('}', "", 0);
            depth--;
        }

        /// <summary>Adds a field.</summary>
        public void Add(string name, float value) => Number('f', name, BitConverter.SingleToInt32Bits(value), 4);

        /// <summary>Adds a field.</summary>
        public void Add(string name, double value) => Number('d', name, BitConverter.DoubleToInt64Bits(value), 8);

        /// <summary>Adds a field.</summary>
        public void Add(string name, long value) => Number('i', name, value, 8);

        /// <summary>Adds a field.</summary>
        public void Add(string name, ulong value) => Number('u', name, unchecked((long)value), 8);

        /// <summary>Adds a field.</summary>
        public void Add(string name, bool value) => Number('b', name, value ? 1 : 0, 1);

        /// <summary>Adds a field of text.</summary>
        public void Add(string name, string text)
        {
            int size = Native.Utf8.GetByteCount(text ?? throw new ArgumentNullException(nameof(text)));
            StartList('t', name, size, 1);
            Values.Add(text, size);
        }

        /// <summary>Adds bytes as one field. A struct's padding would count, so add its members instead.</summary>
        public void Add(string name, ReadOnlySpan<byte> bytes)
        {
            StartList('x', name, bytes.Length, 1);
            Values.Add(bytes);
        }

        /// <summary>Adds a list, with a field for each number.</summary>
        public void Add(string name, ReadOnlySpan<float> values)
        {
            StartList('F', name, values.Length, 4);
            for (int at = 0; at < values.Length; at++) Values.Add(BitConverter.SingleToInt32Bits(values[at]), 4);
        }

        /// <summary>Adds a list, with a field for each number.</summary>
        public void Add(string name, ReadOnlySpan<double> values)
        {
            StartList('D', name, values.Length, 8);
            for (int at = 0; at < values.Length; at++) Values.Add(BitConverter.DoubleToInt64Bits(values[at]), 8);
        }

        internal static void RequireWhole(Frame frame)
        {
            if (frame == null) throw new ArgumentNullException(nameof(frame));
            if (frame.depth > 0) throw new ArgumentException("A group was entered and never left.", nameof(frame));
        }

        private void Number(char kind, string name, long bits, int width)
        {
            Start(kind, name, width);
            Values.Add(bits, width);
        }

        private void StartList(char kind, string name, int count, long width)
        {
            Start(kind, name, 8 + (count * width));
            Values.Add(count, 8);
        }

        /// <summary>All that can throw comes first, so a refused field leaves the frame as it was.</summary>
        private void Start(char kind, string name, long valueSize)
        {
            int size = Native.Utf8.GetByteCount(Native.WithoutNul(name, nameof(name)));
            Names.Reserve(size + 2L);
            Values.Reserve(valueSize);
            Names.Add(kind, 1);
            Names.Add(name, size);
            Names.Add(0, 1);
        }
    }
}
