/* Leaves the FPU in a wrong mode when it is loaded, as a careless driver or plug-in does.
 * Threads inherit the mode. Build it with -DROUNDING=FE_... or with -DMXCSR_BITS=0x... */
#include <fenv.h>
#include <xmmintrin.h>

__attribute__((constructor)) static void spoil_the_mode(void) {
#ifdef ROUNDING
    fesetround(ROUNDING);
#else
    _mm_setcsr(_mm_getcsr() | MXCSR_BITS);
#endif
}
