// A simulation and a renderer, for names, inlining and filters. It includes no header.

extern "C" float sinf(float), powf(float, float), atan2f(float, float);

namespace geometry {
[[gnu::noinline]] float bearing(float x, float y) { return atan2f(y, x) + 1; }
} // namespace geometry

namespace sim {
[[gnu::always_inline]] inline float wave(float time) { return sinf(time) + 1; }

struct World {
    float step(float time);
};

float World::step(float time) { return wave(time) + geometry::bearing(time, 2); }
} // namespace sim

namespace render {
float shade(float light, float gamma) { return powf(light, gamma) + sinf(light); }
} // namespace render
