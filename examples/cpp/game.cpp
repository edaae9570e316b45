// A C++ game loop with the self-test, the guard, and a hash of the state for its peers.
#include <array>
#include <cfenv>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <samebits.h>
#include <samebits_probes.h>

namespace {

void must(samebits_status status) {
    if (status == SAMEBITS_OK) return;
    std::fprintf(stderr, "samebits: %s\n", samebits_status_text(status));
    std::exit(3);
}

// Pendulums that are driven into chaos, so one wrong bit soon changes everything.
struct World {
    static constexpr std::size_t count = 16;
    std::array<float, count> angles{}, speeds{};
    float time = 0;

    World() {
        for (std::size_t i = 0; i < count; i++) angles[i] = 0.125f * static_cast<float>(i);
    }

    void step() {
        constexpr float dt = 1.0f / 16;
        std::array<float, count> sines;
        must(samebits_batch_sinf(angles.data(), sines.data(), count));
        const float drive = 1.5f * samebits_cosf(time * (2.0f / 3));
        for (std::size_t i = 0; i < count; i++) {
            speeds[i] += (drive - sines[i] - 0.5f * speeds[i]) * dt;
            angles[i] += speeds[i] * dt;
        }
        time += dt;
    }

    std::uint64_t hash() const {
        std::uint64_t result;
        must(samebits_hash_f32s(angles.data(), count, &result));
        return result;
    }
};

// Compiled with this file's flags, so the verdict covers them.
extern "C" std::uint32_t engine_probes() { return samebits_probes_run(); }

extern "C" void careless_plug_in(void *) { std::fesetround(FE_UPWARD); }

bool passes_self_test() {
    samebits_selftest *made;
    must(samebits_selftest_new(&made));
    std::unique_ptr<samebits_selftest, decltype(&samebits_selftest_free)> test(made, samebits_selftest_free);
    must(samebits_selftest_add_probes(test.get(), engine_probes));
    must(samebits_selftest_start(test.get()));

    // A game loads its assets here, and calls samebits_selftest_poll now and then.
    std::uint32_t outcome;
    must(samebits_selftest_wait(test.get(), &outcome));

    const auto text = [&](std::uint32_t key) {
        const char *result;
        must(samebits_selftest_text(test.get(), key, &result));
        return result;
    };
    std::puts(text(SAMEBITS_TEXT_SENTENCE));
    if (outcome != SAMEBITS_SELFTEST_PASSED) {
        std::puts(text(SAMEBITS_TEXT_REPORT));
        return false;
    }
    std::printf("fingerprint %s\n", text(SAMEBITS_TEXT_FINGERPRINT));
    return true;
}

}  // namespace

int main() {
    if (!passes_self_test()) return 1;

    World world;
    for (int frame = 0; frame < 2000; frame++) {
        char text[512];
        if (const std::uint32_t faults = samebits_fpenv_restore()) {
            must(samebits_fpenv_describe(faults, text, sizeof text));
            std::printf("frame %d: the FPU was left with %s\n", frame, text);
        }
        if (frame == 300) {
            std::uint32_t faults;
            must(samebits_fpenv_scope("the plug-in", careless_plug_in, nullptr, &faults, text, sizeof text));
            if (faults) std::printf("frame %d: %s\n", frame, text);
        }
        world.step();
    }
    std::printf("state %016" PRIx64 "\n", world.hash());
}
