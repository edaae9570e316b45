// Unoptimised, the call of cosf is in the standard library's wrapper.

#include <cmath>

float turn(float angle) { return std::cos(angle); }

int main() {}
