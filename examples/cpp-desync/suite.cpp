// The race as a program of the matrix, with its sync tests. An argument plants a bug:
// unsaved-field or render-dice.
#include "race.hpp"

int main(int argc, char **argv) {
    const std::string bug = argc > 1 ? argv[1] : "";

    Race race(bug);
    samebits_suite suite;
    const uint64_t ticks = samebits_suite_begin(&suite, 0);
    for (uint64_t tick = 0; tick <= ticks; tick++) {
        const Race::Input input = script(tick);
        if (tick > 0) race.step({&input, sizeof input});
        race.describe(&suite);
        samebits_suite_tick(&suite, tick);
    }
    if (samebits_suite_end(&suite) != 0) return 1;

    samebits::SyncTest<Race> test([&] { return std::make_unique<Race>(bug); });
    test.saves().render().set(SAMEBITS_SYNC_TICKS, 200);
    test.inputs([](uint64_t, uint64_t random) { return static_cast<Race::Input>(random); });
    const samebits::SyncReport report = test.run();
    puts(report.text.c_str());
    return report.passed() ? 0 : 1;
}
