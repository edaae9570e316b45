/* What libsamebits_override_c holds besides the functions of samebits.h and <math.h>. */
#ifndef SAMEBITS_OVERRIDE_H
#define SAMEBITS_OVERRIDE_H

#ifdef __cplusplus
extern "C" {
#endif

/* 1 if sinf, pow and their kin are samebits', and otherwise 0. On Linux, a program's answer also
 * holds for the libraries that it loads. */
int samebits_override_is_active(void);

#ifdef __cplusplus
}
#endif

#endif
