using System;
using System.Globalization;
using System.IO;
using System.Text;

namespace Samebits
{
    /// <summary>
    /// Makes this program a suite for <c>samebits bless</c>, <c>verify</c> and <c>matrix</c>. It prints states on
    /// standard output, among any other lines, and needs no native library.
    /// </summary>
    public sealed class Suite
    {
        /// <summary>Keeps a line under 4 KiB, so that it is one write, and no other output gets into it.</summary>
        private const int BytesPerLine = 3000;

        private static readonly Stream Output = Console.OpenStandardOutput();
        private static readonly long MarkTick = Variable("SAMEBITS_MARK_TICK") ?? -1;
        private static volatile bool isMarking = MarkTick == 0;
        private static volatile int stepper = Environment.CurrentManagedThreadId;

        private readonly ByteList printedNames = new ByteList();
        private bool isFinished;

        /// <summary>Starts the run.</summary>
        /// <param name="usualTicks">The last tick, unless the command asks for another.</param>
        public Suite(long usualTicks)
        {
            LastTick = Variable("SAMEBITS_TICKS") ?? (long)Errors.Unsigned(usualTicks, nameof(usualTicks));
            Console.Out.Flush();
            Print("begin 1");
            Approach(0);
        }

        /// <summary>Whether a bad tick is being run again, which is the only time that a mark is read.</summary>
        public static bool IsMarking => isMarking;

        /// <summary>The tick to stop at.</summary>
        public long LastTick { get; }

        /// <summary>
        /// Marks the end of a stage of the step, on any thread, so that the matrix can name the stage that first differs.
        /// Ask <see cref="IsMarking"/> first, to save the work of filling the frame.
        /// </summary>
        public static void Mark(string stage, Frame frame)
        {
            if (!isMarking) return;
            Frame.RequireWhole(frame);
            byte[] name = Native.Text(stage, nameof(stage));
            int id = Environment.CurrentManagedThreadId;
            string thread = (id == stepper ? 0 : id).ToString("x16", CultureInfo.InvariantCulture);
            Print("view " + thread, name, 0, name.Length);
            Print("view " + thread, frame.Names.Items, 0, frame.Names.Count);
            Print("view " + thread, frame.Values.Items, 0, frame.Values.Count);
            Print("mark " + thread, frame.Names.Count);
        }

        /// <summary>Prints the state at a tick. Ticks must increase.</summary>
        public void Record(long tick, Frame frame)
        {
            if (isFinished) throw new InvalidOperationException("The suite is finished already.");
            Errors.Unsigned(tick, nameof(tick));
            Frame.RequireWhole(frame);
            Console.Out.Flush();
            PrintNames(frame.Names);
            Print("values", frame.Values.Items, 0, frame.Values.Count);
            Print("tick", tick);
            Approach(tick + 1);
        }

        /// <summary>Says that the run is whole. A run that ends without this is an error.</summary>
        public void Finish()
        {
            if (isFinished) return;
            isFinished = true;
            isMarking = false;
            Console.Out.Flush();
            Print("end");
        }

        private static long? Variable(string name)
        {
            var text = Environment.GetEnvironmentVariable(name);
            if (string.IsNullOrEmpty(text)) return null;
            if (long.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out long number)) return number;
            throw new FormatException($"{name} is \"{text}\", which is not a whole number.");
        }

        private static void Approach(long tick)
        {
            stepper = Environment.CurrentManagedThreadId;
            isMarking = tick == MarkTick;
        }

        private static void Print(string record)
        {
            byte[] line = Encoding.ASCII.GetBytes("@samebits " + record + "\n");
            lock (Output) Output.Write(line, 0, line.Length);
        }

        private static void Print(string record, long number) => Print(record + " " + number.ToString(CultureInfo.InvariantCulture));

        private static void Print(string record, byte[] bytes, int start, int end)
        {
            for (; start < end; start += BytesPerLine)
                Print(record + " " + Convert.ToBase64String(bytes, start, System.Math.Min(BytesPerLine, end - start)));
        }

        /// <summary>An entity that comes or goes leaves most of the names as they were, and those are left out.</summary>
        private void PrintNames(ByteList now)
        {
            ByteList then = printedNames;
            int shorter = System.Math.Min(now.Count, then.Count), head = 0, tail = 0;
            while (head < shorter && now.Items[head] == then.Items[head]) head++;
            if (head == now.Count && head == then.Count) return;
            while (head + tail < shorter && now.Items[now.Count - 1 - tail] == then.Items[then.Count - 1 - tail]) tail++;
            Print("keep-last", tail);
            Print("keep-first", head);
            Print("names", now.Items, head, now.Count - tail);
            then.Count = 0;
            then.Add(now.Span);
        }
    }
}
