// A small race, with bugs that can be switched on by name.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <samebits.hpp>
#include <samebits_suite.h>

struct Kart {
    float x = 0, y = 0, heading = 0, speed = 0, boost = 0;
};

class Race {
public:
    // A bit for each player who steers left.
    using Input = uint8_t;

    explicit Race(std::string bug = "") : bug_(std::move(bug)) {}

    void step(samebits::Bytes bytes) {
        Input input = 0;
        bytes.copy_to(input);
        state_.tick++;
        for (size_t i = 0; i < state_.karts.size(); i++)
            state_.karts[i].heading += (input >> i & 1) ? 0.05f : -0.02f;
        mark("steer");
        for (Kart &kart : state_.karts) {
            kart.boost = roll() % 50 == 0 ? 1 : kart.boost * 0.9f;
            kart.speed += (3 + kart.boost - kart.speed) * 0.1f;
        }
        mark("accelerate");
        for (Kart &kart : state_.karts) {
            kart.x += samebits_cosf(kart.heading) * kart.speed;
            kart.y += samebits_sinf(kart.heading) * kart.speed;
        }
        mark("move");
        if (bug_ == "nudge" && state_.tick == 217) state_.karts[2].speed += 1e-6f;
    }

    // One description serves the matrix, the marks, the sync tests and the monitor.
    void describe(samebits_suite *suite) const {
        samebits_suite_enter(suite, "karts");
        for (const Kart &kart : state_.karts) {
            samebits_suite_enter(suite, "");
            samebits_suite_f32(suite, "x", kart.x);
            samebits_suite_f32(suite, "y", kart.y);
            samebits_suite_f32(suite, "heading", kart.heading);
            samebits_suite_f32(suite, "speed", kart.speed);
            samebits_suite_leave(suite);
        }
        samebits_suite_leave(suite);
        samebits_suite_u64(suite, "random", state_.random);
    }

    void describe(samebits::Frame &frame) const {
        samebits_suite suite = {};
        describe(&suite);
        samebits_suite_to_frame(&suite, frame.get());
    }

    std::vector<char> save() const {
        State saved = state_;
        if (bug_ == "unsaved-field")
            for (Kart &kart : saved.karts) kart.boost = 0;
        const char *bytes = reinterpret_cast<const char *>(&saved);
        return {bytes, bytes + sizeof saved};
    }

    bool load(samebits::Bytes save) { return save.copy_to(state_); }

    void render() { sparks_ += bug_ == "render-dice" ? roll() % 3 : 1; }

private:
    // It has no padding, so its bytes can be the save.
    struct State {
        std::array<Kart, 4> karts;
        uint32_t tick = 0, random = 7;
    };

    void mark(const char *stage) const {
        samebits_suite view;
        if (samebits_suite_mark(&view, stage)) {
            describe(&view);
            samebits_suite_mark_end(&view);
        }
    }

    uint32_t roll() { return (state_.random = state_.random * 1664525u + 1013904223u) >> 16; }

    State state_;
    uint32_t sparks_ = 0;
    std::string bug_;
};

// What the players do on the way to a tick.
inline Race::Input script(uint64_t tick) { return static_cast<Race::Input>(tick / 20 * 7 % 16); }
