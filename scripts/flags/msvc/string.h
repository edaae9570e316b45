#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
void *memcpy(void *, const void *, size_t);
int memcmp(const void *, const void *, size_t);
#ifdef __cplusplus
}
#endif
