#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
int puts(const char *);
int fflush(void *);
#ifdef __cplusplus
}
#endif
