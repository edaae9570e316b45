// samebits for C++17: owners of the frames, sync tests and monitors of samebits.h, which has the
// details. Nothing here throws; a call that can fail returns a samebits_status.
//
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef SAMEBITS_HPP
#define SAMEBITS_HPP

#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "samebits.h"
// It has the marks.
#if __has_include("samebits_suite.h")
#include "samebits_suite.h"
#endif

namespace samebits {

namespace detail {
template <class T, samebits_status (*Free)(T *)> struct Deleter {
    void operator()(T *handle) const { Free(handle); }
};
template <class T, samebits_status (*Free)(T *)> using Owner = std::unique_ptr<T, Deleter<T, Free>>;
} // namespace detail

// Bytes that something else owns: a message, an input or a save.
struct Bytes {
    const void *data = nullptr;
    size_t size = 0;

    // Those of a std::string, a std::vector or the like.
    template <class Container> static Bytes of(const Container &all) {
        return {all.data(), all.size() * sizeof *all.data()};
    }

    // Fills a plain value, if there are exactly enough bytes for it.
    template <class T> bool copy_to(T &value) const {
        static_assert(std::is_trivially_copyable_v<T>);
        if (size == sizeof value) std::memcpy(&value, data, size);
        return size == sizeof value;
    }
};

// One tick's named fields. A mistake, such as a group left open, is reported where it is used.
class Frame {
public:
    Frame() {
        samebits_frame_new(&frame_);
        owner_.reset(frame_);
    }
    // Borrows the frame of a C callback.
    explicit Frame(samebits_frame *frame) : frame_(frame) {}

    samebits_frame *get() const { return frame_; }
    void clear() { samebits_frame_clear(frame_); }
    void enter(const char *name = "") { samebits_frame_enter(frame_, name); }
    void enter_id(uint64_t id) { samebits_frame_enter_id(frame_, id); }
    samebits_status leave() { return samebits_frame_leave(frame_); }

    // Adds a float, a double, a bool, an integer or an enum, as what it is.
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>>>
    void add(const char *name, T value) {
        static_assert(!std::is_same_v<T, long double>, "long double differs between platforms");
        if constexpr (std::is_same_v<T, float>) samebits_frame_f32(frame_, name, value);
        else if constexpr (std::is_same_v<T, double>) samebits_frame_f64(frame_, name, value);
        else if constexpr (std::is_same_v<T, bool>) samebits_frame_bool(frame_, name, value);
        // The sign of char, wchar_t and an enum's type depends on the platform, and a small value's
        // kind must not.
        else if constexpr (std::is_unsigned_v<T> && !std::is_same_v<T, char> &&
                           !std::is_same_v<T, wchar_t>) samebits_frame_u64(frame_, name, value);
        else samebits_frame_i64(frame_, name, static_cast<int64_t>(value));
    }
    void add(const char *name, const std::string &text) { samebits_frame_text(frame_, name, text.c_str()); }
    void add(const char *name, Bytes bytes) { samebits_frame_bytes(frame_, name, bytes.data, bytes.size); }
    void add(const char *name, const float *values, size_t count) { samebits_frame_f32s(frame_, name, values, count); }
    void add(const char *name, const double *values, size_t count) { samebits_frame_f64s(frame_, name, values, count); }

private:
    samebits_frame *frame_ = nullptr;
    detail::Owner<samebits_frame, samebits_frame_free> owner_;
};

// What a sync test found.
struct SyncReport {
    uint32_t outcome = SAMEBITS_SYNC_ERROR;
    std::string text;

    bool passed() const { return outcome == SAMEBITS_SYNC_PASSED; }
};

// The sync tests of a `Game`, which has `void step(Bytes input)` and `void describe(Frame &)`.
template <class Game> class SyncTest {
public:
    using Create = std::function<std::unique_ptr<Game>()>;

    explicit SyncTest(Create create = [] { return std::make_unique<Game>(); })
        : hooks_(new Hooks{std::move(create), {}}) {
        samebits_sync *test = nullptr;
        samebits_sync_new(
            &test, hooks_.get(),
            [](void *hooks) noexcept -> void * { return static_cast<Hooks *>(hooks)->create().release(); },
            [](void *, void *state) noexcept { delete &game(state); },
            [](void *, void *state, const void *input, size_t size) noexcept { game(state).step(Bytes{input, size}); },
            [](void *, void *state, samebits_frame *borrowed) noexcept {
                Frame frame(borrowed);
                game(state).describe(frame);
            });
        test_.reset(test);
#ifdef SAMEBITS_SUITE_LISTEN
        samebits_sync_set_marks(test, samebits_suite_listen);
#endif
    }

    samebits_sync *get() const { return test_.get(); }

    // Uses `Game::save()`, which returns a string or a vector, and `bool Game::load(Bytes)`.
    SyncTest &saves() {
        samebits_sync_set_saves(
            get(),
            [](void *, void *state, samebits_bytes *out) noexcept {
                const auto &save = game(state).save();
                samebits_bytes_write(out, save.data(), Bytes::of(save).size);
            },
            [](void *, void *state, const void *save, size_t size) noexcept -> uint32_t {
                return game(state).load(Bytes{save, size}) ? 1 : 0;
            });
        return *this;
    }

    // Uses `Game::render()`.
    SyncTest &render() {
        samebits_sync_set_render(get(), [](void *, void *state) noexcept { game(state).render(); });
        return *this;
    }

    // Uses `Game::set_threads(size_t)`.
    SyncTest &threads() {
        samebits_sync_set_threads(get(), [](void *, void *state, size_t count) noexcept { game(state).set_threads(count); });
        return *this;
    }

    // `input(tick, random)` returns a plain value, whose bytes are the input that leads to `tick`.
    template <class Input> SyncTest &inputs(Input input) {
        hooks_->inputs = [input](uint64_t tick, uint64_t random, samebits_bytes *out) {
            const auto value = input(tick, random);
            static_assert(std::is_trivially_copyable_v<decltype(value)>);
            samebits_bytes_write(out, &value, sizeof value);
        };
        samebits_sync_set_inputs(get(), [](void *hooks, uint64_t tick, uint64_t random, samebits_bytes *out) noexcept {
            static_cast<Hooks *>(hooks)->inputs(tick, random, out);
        });
        return *this;
    }

    // Takes a SAMEBITS_SYNC_ setting.
    SyncTest &set(uint32_t key, uint64_t value) { return checked(samebits_sync_set(get(), key, value)); }
    // Takes a SAMEBITS_CHECK_.
    SyncTest &skip(uint32_t check) { return checked(samebits_sync_skip(get(), check)); }

    [[nodiscard]] SyncReport run() {
        SyncReport report;
        const char *text = "";
        const samebits_status status = refusal_ ? refusal_ : samebits_sync_run(get(), &report.outcome, &text);
        report.text = status == SAMEBITS_OK ? text : samebits_status_text(status);
        return report;
    }

private:
    struct Hooks {
        Create create;
        std::function<void(uint64_t, uint64_t, samebits_bytes *)> inputs;
    };

    static Game &game(void *state) { return *static_cast<Game *>(state); }

    SyncTest &checked(samebits_status status) {
        if (status != SAMEBITS_OK) refusal_ = status;
        return *this;
    }

    std::unique_ptr<Hooks> hooks_;
    detail::Owner<samebits_sync, samebits_sync_free> test_;
    samebits_status refusal_ = SAMEBITS_OK;
};

// What one peer knows of a match's first desync.
struct Desync {
    // The first bad tick lies between these two, which are equal once the search is over.
    uint64_t earliest = 0, tick = 0;
    bool settled = false;
    std::vector<uint32_t> minority;
    // A line for the log.
    std::string text;
};

// One peer's watch on one match. After a failure, samebits_trace_error() has the cause.
class Monitor {
public:
    Monitor(uint64_t match_id, uint32_t peer, uint64_t first_tick = 0) {
        samebits_monitor *monitor = nullptr;
        samebits_monitor_new(&monitor, match_id, peer, first_tick);
        monitor_.reset(monitor);
    }

    samebits_monitor *get() const { return monitor_.get(); }
    void keep_states(size_t states) { samebits_monitor_keep_states(get(), states); }
    void keep_bytes(size_t bytes) { samebits_monitor_keep_bytes(get(), bytes); }
    void report_ticks(uint32_t before, uint32_t after) { samebits_monitor_report_ticks(get(), before, after); }
    void add_peer(uint32_t peer) { samebits_monitor_add_peer(get(), peer); }
    void remove_peer(uint32_t peer) { samebits_monitor_remove_peer(get(), peer); }
    void stop() { samebits_monitor_stop(get()); }
    void note(const char *key, const char *value) { samebits_monitor_note(get(), key, value); }

    [[nodiscard]] samebits_status confirm(uint64_t tick, const Frame &frame, Bytes input = {}, Bytes save = {}) {
        return samebits_monitor_confirm(get(), tick, frame.get(), input.data, input.size, save.data, save.size);
    }

    // It lasts until the next one.
    Bytes message() {
        Bytes message;
        samebits_monitor_message(get(), &message.data, &message.size);
        return message;
    }

    samebits_status receive(Bytes message) { return samebits_monitor_receive(get(), message.data, message.size); }

    std::optional<uint64_t> agreed_tick(uint32_t peer) const {
        uint64_t tick = 0;
        if (samebits_monitor_agreed_tick(get(), peer, &tick) != SAMEBITS_OK) return std::nullopt;
        return tick;
    }

    std::optional<Desync> desync() const {
        uint32_t stage = SAMEBITS_DESYNC_NONE;
        const char *text = "";
        samebits_monitor_desync(get(), &stage, &text);
        if (stage == SAMEBITS_DESYNC_NONE) return std::nullopt;
        Desync found;
        const uint32_t *peers = nullptr;
        size_t count = 0;
        samebits_monitor_number(get(), SAMEBITS_DESYNC_EARLIEST, &found.earliest);
        samebits_monitor_number(get(), SAMEBITS_DESYNC_TICK, &found.tick);
        samebits_monitor_minority(get(), &peers, &count);
        found.settled = stage == SAMEBITS_DESYNC_SETTLED;
        found.minority.assign(peers, peers + count);
        found.text = text;
        return found;
    }

    [[nodiscard]] samebits_status save_report(const std::string &path) const {
        return samebits_monitor_save_report(get(), path.c_str());
    }

private:
    detail::Owner<samebits_monitor, samebits_monitor_free> monitor_;
};

} // namespace samebits

#endif
