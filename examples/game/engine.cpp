// Build this with the flags of the engine's simulation.
#include "samebits_probes.h"

extern "C" uint32_t engine_probes() { return samebits_probes_run(); }
