/* Magnetic marbles in a round bowl: they attract one another, collide with friction and spin, and
 * ring when they are hit. The first few are strung on springs.
 *
 * scene.rs is the twin of this file, operation for operation. This one is included once for each
 * width, with REAL, SQRT, EPSILON and NAME defined. */

struct NAME(bowl) {
    REAL x[MARBLES], y[MARBLES], vx[MARBLES], vy[MARBLES], spin[MARBLES], ring[MARBLES], energy;
};

static void NAME(set_up)(struct NAME(bowl) *b) {
    /* Hidden, as a level's data is. What a compiler does to constants is a probe of its own. */
    volatile int i;
    for (i = 0; i < MARBLES; i = i + 1) {
        b->x[i] = (REAL)(i % 4) * (REAL)1.1 - (REAL)1.7 + (REAL)i / (REAL)70;
        b->y[i] = (REAL)(i / 4) * (REAL)1.05 - (REAL)2.1;
        b->vx[i] = (REAL)(i * 7 % 5 - 2) / (REAL)0.7;
        b->vy[i] = (REAL)(i * 5 % 7 - 3) / (REAL)1.3;
        b->spin[i] = b->ring[i] = 0;
    }
}

static void NAME(accelerate)(struct NAME(bowl) *b, REAL dt) {
    int i, j;
    for (i = 0; i < MARBLES; i++) {
        REAL ax = 0, ay = (REAL)-9.81;
        for (j = 0; j < MARBLES; j++) {
            REAL dx = b->x[j] - b->x[i], dy = b->y[j] - b->y[i];
            REAL square = dx * dx + dy * dy + (REAL)0.3;
            REAL cube = square * SQRT(square);
            ax += dx / cube;
            ay += dy / cube;
        }
        b->vx[i] += ax * dt;
        b->vy[i] += ay * dt;
    }
    for (i = 1; i < STRUNG; i++) {
        REAL dx = b->x[i] - b->x[i - 1], dy = b->y[i] - b->y[i - 1];
        REAL length = SQRT(dx * dx + dy * dy);
        REAL pull = (length - (REAL)1.2) * (REAL)30 * dt / length;
        b->vx[i] -= pull * dx;
        b->vy[i] -= pull * dy;
        b->vx[i - 1] += pull * dx;
        b->vy[i - 1] += pull * dy;
    }
}

/* An impulse along the normal (nx, ny), with friction along the rim. */
static void NAME(strike)(struct NAME(bowl) *b, int i, REAL nx, REAL ny, REAL push, REAL rub) {
    b->vx[i] += push * nx - rub * ny;
    b->vy[i] += push * ny + rub * nx;
    b->spin[i] -= rub * (REAL)5;
    b->ring[i] += push;
}

/* Coulomb's law: as much as stops the slip, up to a share of the push. */
static REAL NAME(friction)(REAL wanted, REAL push) {
    REAL most = push * (REAL)0.4;
    return wanted > most ? most : wanted < -most ? -most : wanted;
}

/* Marbles have mass 1 and diameter 1. The centres stay within 3 of the bowl's. */
static void NAME(collide)(struct NAME(bowl) *b) {
    int i, j;
    for (i = 0; i < MARBLES; i++) {
        REAL reach = SQRT(b->x[i] * b->x[i] + b->y[i] * b->y[i]);
        if (reach > (REAL)3) {
            REAL nx = -b->x[i] / reach, ny = -b->y[i] / reach;
            REAL speed = b->vx[i] * nx + b->vy[i] * ny;
            REAL slip = b->vy[i] * nx - b->vx[i] * ny - b->spin[i] * (REAL)0.5;
            REAL push = (reach - (REAL)3) * (REAL)6 - speed * (REAL)1.6;
            if (push > 0) NAME(strike)(b, i, nx, ny, push, NAME(friction)(-slip / (REAL)3.5, push));
        }
        for (j = 0; j < i; j++) {
            REAL dx = b->x[i] - b->x[j], dy = b->y[i] - b->y[j];
            REAL square = dx * dx + dy * dy;
            if (square < (REAL)1) {
                REAL distance = SQRT(square), nx = dx / distance, ny = dy / distance;
                REAL ux = b->vx[i] - b->vx[j], uy = b->vy[i] - b->vy[j];
                REAL slip = uy * nx - ux * ny - (b->spin[i] + b->spin[j]) * (REAL)0.5;
                REAL push = ((REAL)1 - distance) * (REAL)3 - (ux * nx + uy * ny) * (REAL)0.8;
                if (push > 0) {
                    REAL rub = NAME(friction)(-slip / (REAL)7, push);
                    NAME(strike)(b, i, nx, ny, push, rub);
                    NAME(strike)(b, j, -nx, -ny, push, rub);
                }
            }
        }
    }
}

static void NAME(step)(struct NAME(bowl) *b) {
    REAL dt = (REAL)0.02, energy = 0;
    int i;
    NAME(accelerate)(b, dt);
    NAME(collide)(b);
    for (i = 0; i < MARBLES; i++) {
        b->x[i] += b->vx[i] * dt;
        b->y[i] += b->vy[i] * dt;
        /* It dies away through the subnormals within a few ticks. */
        b->ring[i] *= EPSILON;
        energy += (b->vx[i] * b->vx[i] + b->vy[i] * b->vy[i]) * (REAL)0.5 + b->y[i] * (REAL)9.81;
    }
    b->energy = energy;
}

static void NAME(run)(const char *tag) {
    struct NAME(bowl) bowl;
    /* The compiler must not know the state, as it does not know a game's. */
    struct NAME(bowl) *volatile hidden = &bowl;
    int tick;
    NAME(set_up)(hidden);
    for (tick = 0; tick < TICKS; tick++) {
        NAME(step)(hidden);
        say(tag, hidden, sizeof(REAL), 6 * MARBLES + 1);
    }
}

#undef REAL
#undef SQRT
#undef EPSILON
#undef NAME
