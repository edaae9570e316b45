/* Loads the program where a command builds it as a shared library. */

#undef main
#ifdef __cplusplus
extern "C"
#endif
int samebits_main(void);

int main(void) { return samebits_main(); }
