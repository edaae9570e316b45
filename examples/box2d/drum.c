// A drum that a motor turns, with 20 chains and 20 balls in it: 222 bodies and 201 joints.
#include <box2d/box2d.h>

#include "samebits_suite.h"

enum { CHAINS = 20, LINKS = 10, BALLS = 20, MOST_BODIES = 1 + CHAINS * LINKS + BALLS };

static b2WorldId world;
static b2BodyId bodies[MOST_BODIES];
static int body_count;

static b2BodyId add_body(float x, float y) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = b2_dynamicBody;
    body.position.x = x;
    body.position.y = y;
    return bodies[body_count++] = b2CreateBody(world, &body);
}

static void add_box(b2BodyId body, float half_width, float half_height, b2Vec2 centre) {
    b2ShapeDef material = b2DefaultShapeDef();
    b2Polygon box = b2MakeOffsetBox(half_width, half_height, centre, b2Rot_identity);
    b2CreatePolygonShape(body, &material, &box);
}

static b2RevoluteJointDef hinge(b2BodyId a, b2Vec2 on_a, b2BodyId b, b2Vec2 on_b) {
    b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
    joint.base.bodyIdA = a;
    joint.base.bodyIdB = b;
    joint.base.localFrameA.p = on_a;
    joint.base.localFrameB.p = on_b;
    return joint;
}

static b2BodyId add_drum(void) {
    b2BodyDef fixed = b2DefaultBodyDef();
    b2BodyId ground = b2CreateBody(world, &fixed), drum = add_body(0, 0);
    for (int side = -1; side <= 1; side += 2) {
        add_box(drum, 1, 22, (b2Vec2){21.0f * side, 0});
        add_box(drum, 22, 1, (b2Vec2){0, 21.0f * side});
    }
    b2RevoluteJointDef axle = hinge(ground, b2Vec2_zero, drum, b2Vec2_zero);
    axle.enableMotor = true;
    axle.motorSpeed = 0.25f;
    axle.maxMotorTorque = 1e8f;
    b2CreateRevoluteJoint(world, &axle);
    return drum;
}

// It hangs from the drum's top wall.
static void add_chain(b2BodyId drum, float x) {
    b2BodyId last = drum;
    for (int i = 0; i < LINKS; i++) {
        b2BodyId link = add_body(x, 19.0f - i);
        add_box(link, 0.125f, 0.5f, b2Vec2_zero);
        b2Vec2 end = i == 0 ? (b2Vec2){x, 19.5f} : (b2Vec2){0, -0.5f};
        b2RevoluteJointDef joint = hinge(last, end, link, (b2Vec2){0, 0.5f});
        joint.enableLimit = i % 2 == 1;
        joint.lowerAngle = -1;
        joint.upperAngle = 1;
        b2CreateRevoluteJoint(world, &joint);
        last = link;
    }
}

static void create_world(void) {
    b2WorldDef settings = b2DefaultWorldDef();
    world = b2CreateWorld(&settings);
    b2BodyId drum = add_drum();
    for (int i = 0; i < CHAINS; i++) add_chain(drum, 1.75f * i - 16.5f);
    for (int i = 0; i < BALLS; i++) {
        b2ShapeDef material = b2DefaultShapeDef();
        b2Circle ball = {b2Vec2_zero, 0.4f + 0.02f * i};
        b2CreateCircleShape(add_body(1.8f * i - 17, -0.7f * i), &material, &ball);
    }
}

static void describe(samebits_suite *suite) {
    samebits_suite_enter(suite, "bodies");
    for (int i = 0; i < body_count; i++) {
        b2Rot rotation = b2Body_GetRotation(bodies[i]);
        samebits_suite_enter(suite, "");
        samebits_suite_f32(suite, "x", b2Body_GetPosition(bodies[i]).x);
        samebits_suite_f32(suite, "y", b2Body_GetPosition(bodies[i]).y);
        samebits_suite_f32(suite, "cos", rotation.c);
        samebits_suite_f32(suite, "sin", rotation.s);
        samebits_suite_f32(suite, "speed_x", b2Body_GetLinearVelocity(bodies[i]).x);
        samebits_suite_f32(suite, "speed_y", b2Body_GetLinearVelocity(bodies[i]).y);
        samebits_suite_f32(suite, "spin", b2Body_GetAngularVelocity(bodies[i]));
        samebits_suite_leave(suite);
    }
    samebits_suite_leave(suite);
}

int main(void) {
    create_world();
    samebits_suite suite;
    uint64_t ticks = samebits_suite_begin(&suite, 600);
    for (uint64_t tick = 0; tick <= ticks; tick++) {
        if (tick > 0) b2World_Step(world, 1.0f / 60, 4);
        describe(&suite);
        samebits_suite_tick(&suite, tick);
    }
    b2DestroyWorld(world);
    return samebits_suite_end(&suite);
}
