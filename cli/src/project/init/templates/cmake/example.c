// A simulation that must give the same bits on every platform. Replace it with your own.
#include "samebits_suite.h"

enum { BALLS = 8 };

typedef struct {
    float x, y, speed_x, speed_y;
} Ball;

// Each ball hangs from the one before it, on a spring.
static void step(Ball *balls) {
    const float dt = 1.0f / 60, stiffness = 30, gravity = 9.81f;
    for (int i = 1; i < BALLS; i++) {
        float pull_x = (balls[i - 1].x - balls[i].x) * stiffness * dt;
        float pull_y = (balls[i - 1].y - balls[i].y) * stiffness * dt;
        balls[i].speed_x += pull_x;
        balls[i].speed_y += pull_y - gravity * dt;
        if (i == 1) continue;
        balls[i - 1].speed_x -= pull_x;
        balls[i - 1].speed_y -= pull_y;
    }
    for (int i = 1; i < BALLS; i++) {
        balls[i].x += balls[i].speed_x * dt;
        balls[i].y += balls[i].speed_y * dt;
    }
}

// Names all that the players must agree on: balls[3].x, and so on.
static void describe(samebits_suite *suite, const Ball *balls) {
    samebits_suite_enter(suite, "balls");
    for (int i = 0; i < BALLS; i++) {
        samebits_suite_enter(suite, "");
        samebits_suite_f32(suite, "x", balls[i].x);
        samebits_suite_f32(suite, "y", balls[i].y);
        samebits_suite_f32(suite, "speed_x", balls[i].speed_x);
        samebits_suite_f32(suite, "speed_y", balls[i].speed_y);
        samebits_suite_leave(suite);
    }
    samebits_suite_leave(suite);
}

int main(void) {
    static Ball balls[BALLS];
    for (int i = 1; i < BALLS; i++) balls[i].x = balls[i - 1].x + 0.5f;

    samebits_suite suite;
    uint64_t ticks = samebits_suite_begin(&suite, 600);
    for (uint64_t tick = 0; tick <= ticks; tick++) {
        if (tick > 0) step(balls);
        describe(&suite, balls);
        samebits_suite_tick(&suite, tick);
    }
    return samebits_suite_end(&suite);
}
