// Two peers play the race over a link that loses and delays messages. With the argument `nudge`,
// the second has a bug. Each then writes a report, for `samebits diff peer-0.trace peer-1.trace`.
#include <deque>

#include "race.hpp"

struct Peer {
    Race race;
    samebits::Monitor monitor;
    std::deque<std::string> on_the_way;
};

static int fail(const char *what) {
    fprintf(stderr, "%s: %s\n", what, samebits_trace_error());
    return 2;
}

int main(int argc, char **argv) {
    const uint64_t match = 0x5eed;
    Peer peers[] = {{Race(), {match, 0}, {}}, {Race(argc > 1 ? argv[1] : ""), {match, 1}, {}}};
    peers[0].monitor.add_peer(1);
    peers[1].monitor.add_peer(0);

    samebits::Frame frame;
    for (uint64_t tick = 0; tick < 600; tick++) {
        const Race::Input input = script(tick);
        for (uint32_t me = 0; me < 2; me++) {
            Peer &peer = peers[me];
            if (tick > 0) peer.race.step({&input, sizeof input});
            frame.clear();
            peer.race.describe(frame);
            const std::vector<char> save = tick % 10 == 0 ? peer.race.save() : std::vector<char>();
            if (peer.monitor.confirm(tick, frame, {&input, sizeof input}, samebits::Bytes::of(save)))
                return fail("the tick was refused");

            const samebits::Bytes message = peer.monitor.message();
            if ((tick + me) % 3 != 0)
                peers[1 - me].on_the_way.emplace_back(static_cast<const char *>(message.data), message.size);
            for (; peer.on_the_way.size() > 8; peer.on_the_way.pop_front())
                if (peer.monitor.receive(samebits::Bytes::of(peer.on_the_way.front())))
                    return fail("a message was rejected");
        }
    }

    int code = 0;
    for (uint32_t me = 0; me < 2; me++) {
        const samebits::Monitor &monitor = peers[me].monitor;
        const std::string name = "peer-" + std::to_string(me);
        if (const auto desync = monitor.desync()) {
            printf("%s: %s\n", name.c_str(), desync->text.c_str());
            if (monitor.save_report(name + ".trace")) return fail("the report was not written");
            code = 1;
        } else {
            const std::string agreed = std::to_string(monitor.agreed_tick(1 - me).value_or(0));
            printf("%s: in step up to tick %s\n", name.c_str(), agreed.c_str());
        }
    }
    return code;
}
