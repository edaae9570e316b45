using System;

namespace Samebits
{
    /// <summary>
    /// Finds a match's first bad tick, and has each peer write a report for <c>samebits diff</c>. The game carries its
    /// messages, which may be lost, repeated or late.
    /// </summary>
    public sealed unsafe class DesyncMonitor : IDisposable
    {
        private readonly NativeFrame scratch = new NativeFrame();
        private readonly Handle handle;

        /// <summary>Makes one peer's monitor.</summary>
        /// <param name="matchId">The same for all peers. No other match should have it.</param>
        /// <param name="peer">This peer's number.</param>
        /// <param name="firstTick">The tick that will be confirmed first.</param>
        public DesyncMonitor(ulong matchId, int peer, long firstTick = 0)
        {
            IntPtr created;
            Errors.Check(Native.samebits_monitor_new(&created, matchId, Peer(peer), Errors.Unsigned(firstTick, nameof(firstTick))));
            handle = new Handle(nameof(DesyncMonitor), created, Native.samebits_monitor_free);
        }

        /// <summary>No message has more bytes than this.</summary>
        public static int MaxMessageSize => (int)Native.MONITOR_MESSAGE_SIZE;

        /// <summary>The tick that is to be confirmed next.</summary>
        public long NextTick
        {
            get
            {
                ulong tick;
                using (var monitor = handle.Lend()) Errors.Check(Native.samebits_monitor_next_tick(monitor, &tick));
                return checked((long)tick);
            }
        }

        /// <summary>The desync, if one is known.</summary>
        public Desync? Desync
        {
            get
            {
                using (var monitor = handle.Lend())
                {
                    uint stage;
                    byte* text;
                    Errors.Check(Native.samebits_monitor_desync(monitor, &stage, &text));
                    if (stage == Native.DESYNC_NONE) return null;
                    return new Desync(monitor, stage, Native.Read(text));
                }
            }
        }

        /// <summary>Keeps this many recent states: 512 unless told.</summary>
        public void KeepStates(int states)
        {
            using (var monitor = handle.Lend())
                Errors.Check(Native.samebits_monitor_keep_states(monitor, new UIntPtr(Errors.Unsigned(states, nameof(states)))));
        }

        /// <summary>Keeps the states within about this many bytes, packed if need be: 64 MB unless told.</summary>
        public void KeepBytes(long bytes)
        {
            using (var monitor = handle.Lend())
                Errors.Check(Native.samebits_monitor_keep_bytes(monitor, new UIntPtr(Errors.Unsigned(bytes, nameof(bytes)))));
        }

        /// <summary>Reports this many ticks before and after the first bad one: 30 of each unless told.</summary>
        public void ReportTicks(int before, int after)
        {
            uint earlier = (uint)Errors.Unsigned(before, nameof(before)), later = (uint)Errors.Unsigned(after, nameof(after));
            using (var monitor = handle.Lend()) Errors.Check(Native.samebits_monitor_report_ticks(monitor, earlier, later));
        }

        /// <summary>Expects messages from this peer.</summary>
        public void AddPeer(int peer)
        {
            using (var monitor = handle.Lend()) Errors.Check(Native.samebits_monitor_add_peer(monitor, Peer(peer)));
        }

        /// <summary>Stops waiting for a peer that has left.</summary>
        public void RemovePeer(int peer)
        {
            using (var monitor = handle.Lend()) Errors.Check(Native.samebits_monitor_remove_peer(monitor, Peer(peer)));
        }

        /// <summary>Copies the state at a tick, once no rollback can change it. Confirm every tick, in order.</summary>
        public void Confirm(long tick, Frame frame) => Confirm(tick, frame, ReadOnlySpan<byte>.Empty, ReadOnlySpan<byte>.Empty);

        /// <summary>Also keeps, for a replay from the report, the input that led to the tick, and a saved game every few ticks.</summary>
        public void Confirm(long tick, Frame frame, ReadOnlySpan<byte> input, ReadOnlySpan<byte> save)
        {
            ulong at = Errors.Unsigned(tick, nameof(tick));
            using (var monitor = handle.Lend())
            using (var state = scratch.Load(frame))
            {
                fixed (byte* inputStart = input, saveStart = save)
                    Errors.Check(Native.samebits_monitor_confirm(monitor, at, state, inputStart, (UIntPtr)input.Length, saveStart, (UIntPtr)save.Length));
            }
        }

        /// <summary>A message for any or all of the peers. Go on sending while the game is paused.</summary>
        public byte[] Message()
        {
            using (var monitor = handle.Lend())
            {
                void* start;
                UIntPtr size;
                Errors.Check(Native.samebits_monitor_message(monitor, &start, &size));
                return Native.Copy(start, size);
            }
        }

        /// <summary>Takes exactly the bytes of another peer's message. If it is refused, as a damaged one is, the game can go on.</summary>
        public bool TryReceive(ReadOnlySpan<byte> message, out string refusal)
        {
            uint status;
            using (var monitor = handle.Lend())
            {
                fixed (byte* start = message) status = Native.samebits_monitor_receive(monitor, start, (UIntPtr)message.Length);
            }
            if (status != Native.ERROR_REJECTED) Errors.Check(status);
            refusal = status == Native.OK ? "" : Native.Read(Native.samebits_trace_error());
            return status == Native.OK;
        }

        /// <summary>The last tick up to which a peer is known to agree, if there is one yet.</summary>
        public long? AgreedTick(int peer)
        {
            ulong tick;
            uint status;
            using (var monitor = handle.Lend()) status = Native.samebits_monitor_agreed_tick(monitor, Peer(peer), &tick);
            if (status == Native.ERROR_STATE) return null;
            Errors.Check(status);
            return checked((long)tick);
        }

        /// <summary>Keeps no further states, so that a game that halts at a desync can settle.</summary>
        public void Stop()
        {
            using (var monitor = handle.Lend()) Errors.Check(Native.samebits_monitor_stop(monitor));
        }

        /// <summary>Adds a note to the report, such as the game's build.</summary>
        public void Note(string key, string value)
        {
            using (var monitor = handle.Lend())
                Errors.Check(Native.samebits_monitor_note(monitor, Native.Text(key, nameof(key)), Native.Text(value, nameof(value))));
        }

        /// <summary>Writes the desync's report as a trace, whole or not at all. Call it on the simulation's thread, once it is settled.</summary>
        public void SaveReport(string path)
        {
            using (var monitor = handle.Lend()) Errors.Check(Native.samebits_monitor_save_report(monitor, Native.Text(path, nameof(path))));
        }

        /// <summary>Frees the monitor and its states.</summary>
        public void Dispose()
        {
            handle.Dispose();
            scratch.Dispose();
        }

        private static uint Peer(int peer) => (uint)Errors.Unsigned(peer, nameof(peer));
    }
}
