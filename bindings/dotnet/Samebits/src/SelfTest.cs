using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace Samebits
{
    /// <summary>
    /// A test for start-up: do this machine and this runtime compute what the others do? Add to it, start it, and poll or
    /// wait. Any thread may call it.
    /// </summary>
    public sealed unsafe class SelfTest : IDisposable
    {
        private const long TicksPerMicrosecond = TimeSpan.TicksPerMillisecond / 1000;

        [ThreadStatic]
        private static bool isSimulating;

        private readonly List<(string Name, Callback Callback)> callbacks = new List<(string, Callback)>();
        private readonly object turn = new object();
        private readonly Handle handle;
        private Lazy<Findings> findings = new Lazy<Findings>(() => new Findings(checksNumerics: true));
        private bool isSliced;

        /// <summary>Makes the quick test, and does not start it.</summary>
        public SelfTest()
        {
            IntPtr created;
            Errors.Check(Native.samebits_selftest_new(&created));
            var owned = callbacks;
            handle = new Handle(nameof(SelfTest), created, test =>
            {
                // No callback runs once this has returned.
                uint status = Native.samebits_selftest_free(test);
                owned.ForEach(each => each.Callback.Dispose());
                return status;
            });
        }

        /// <summary>Runs the quick test, and waits for it.</summary>
        public static Verdict Run()
        {
            using (var test = new SelfTest()) return test.Start().Wait();
        }

        /// <summary>Lets the test go on to longer checks for this long. The quick checks always finish.</summary>
        public SelfTest SetBudget(TimeSpan budget) => Call(test => Native.samebits_selftest_set_budget(test, Microseconds(budget, nameof(budget))));

        /// <summary>
        /// Leaves <c>System.Numerics</c> out of the verdict and the fingerprint. It is for a simulation in which
        /// <c>samebits audit</c> finds none of the methods that vary.
        /// </summary>
        public SelfTest IgnoreNumerics() => Call(test =>
        {
            if (findings.IsValueCreated) return Native.ERROR_STATE;
            findings = new Lazy<Findings>(() => new Findings(checksNumerics: false));
            return Native.OK;
        });

        /// <summary>Adds the probes of a C or C++ plug-in: the address of a function that returns <c>samebits_probes_run()</c>.</summary>
        public SelfTest AddProbes(IntPtr function) => Call(test => Native.samebits_selftest_add_probes(test, function));

        /// <summary>Adds the game's own simulation.</summary>
        /// <param name="name">For the report.</param>
        /// <param name="tick">Advances it, and gives the hash of its state. It runs on the test's thread.</param>
        /// <param name="hashes">The right answers, from a machine that you trust: 1 to 100,000 of them.</param>
        /// <param name="quickTicks">How many always run. The rest run as the budget allows.</param>
        public SelfTest AddSimulation(string name, Func<ulong> tick, ReadOnlySpan<ulong> hashes, int quickTicks)
        {
            if (tick == null) throw new ArgumentNullException(nameof(tick));
            ulong[] answers = hashes.ToArray();
            byte[] label = Native.Text(name, nameof(name));
            var quickCount = new UIntPtr(Errors.Unsigned(quickTicks, nameof(quickTicks)));
            return Call(test =>
            {
                void* context = Keep(name, () => Simulate(tick));
                fixed (ulong* start = answers)
                    return Native.samebits_selftest_add_simulation(test, label, Callback.NumberEntry, context, start, (UIntPtr)answers.Length, quickCount);
            });
        }

        /// <summary>Checks the calling thread, runs the C# probes on it, and leaves the rest to a background thread.</summary>
        public SelfTest Start() => Begin(Native.samebits_selftest_start);

        /// <summary>Starts without a thread: each <see cref="Poll"/> works for one slice.</summary>
        public SelfTest StartInSlices(TimeSpan slice) => Begin(test =>
        {
            var clock = Stopwatch.StartNew();
            void* context = Keep("the clock", () => Microseconds(clock.Elapsed, nameof(clock)));
            uint status = Native.samebits_selftest_start_in_slices(test, Microseconds(slice, nameof(slice)), Callback.NumberEntry, context);
            isSliced |= status == Native.OK;
            return status;
        });

        /// <summary>Instead of starting, checks only the calling thread's mode and runs the probes on it. Do this on each thread that simulates.</summary>
        public Verdict CheckThread() => Begin(Native.samebits_selftest_check_thread).Wait();

        /// <summary>Whether there is a verdict, which <see cref="Wait"/> then gives at once. It never waits for the background thread.</summary>
        public bool Poll() => Outcome() != Native.SELFTEST_RUNNING;

        /// <summary>Waits for the verdict or, without a thread, does all the remaining work.</summary>
        public Verdict Wait()
        {
            // The C library's own wait would keep another thread from cancelling.
            while (!Poll())
            {
                if (!isSliced) Thread.Sleep(1);
            }
            uint outcome = Outcome();
            lock (turn)
            {
                var errors = new List<string>();
                foreach (var each in callbacks) errors.AddRange(each.Callback.Thrown.ConvertAll(thrown => $"{each.Name} threw {thrown.SourceException}"));
                using (var test = handle.Lend()) return new Verdict(test, outcome, findings.Value, errors);
            }
        }

        /// <summary>Asks the test to stop, and returns at once. A verdict on the work so far follows.</summary>
        public void Cancel() => Call(Native.samebits_selftest_cancel);

        /// <summary>Cancels the test, waits for the step that is under way, and frees the test.</summary>
        public void Dispose()
        {
            RefuseSimulations();
            lock (turn) handle.Dispose();
        }

        private static ulong Microseconds(TimeSpan time, string parameter) => Errors.Unsigned(time.Ticks, parameter) / TicksPerMicrosecond;

        private static ulong Simulate(Func<ulong> tick)
        {
            isSimulating = true;
            try
            {
                return tick();
            }
            finally
            {
                isSimulating = false;
            }
        }

        /// <summary>A tick that waited for its own test, or freed it, would wait for ever.</summary>
        private static void RefuseSimulations()
        {
            if (isSimulating) throw new InvalidOperationException("A simulation's tick cannot call a SelfTest.");
        }

        private void* Keep(string name, Func<ulong> function)
        {
            var callback = new Callback(function);
            callbacks.Add((name, callback));
            return callback.Context;
        }

        private SelfTest Begin(Func<IntPtr, uint> start) => Call(test =>
        {
            // The probes run now, so that they see this thread.
            GC.KeepAlive(findings.Value);
            return start(test);
        });

        private uint Outcome()
        {
            uint seen = Native.SELFTEST_RUNNING;
            Call(test =>
            {
                uint outcome = Native.SELFTEST_RUNNING, status = Native.samebits_selftest_poll(test, &outcome);
                seen = outcome;
                return status;
            });
            return seen;
        }

        private SelfTest Call(Func<IntPtr, uint> call)
        {
            RefuseSimulations();
            lock (turn)
            {
                using (var test = handle.Lend()) Errors.Check(call(test));
            }
            return this;
        }
    }
}
