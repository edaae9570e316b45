/* What the optimiser makes of ordinary code. Its faults come from the flags alone. */

#include <math.h>

void waves(float *restrict out, const float *restrict in) {
    for (int i = 0; i < 64; i++) out[i] = sinf(in[i]);
}

float step(float position, float speed, float time) { return position + speed * time; }

int main(void) { return 0; }
