/* This folder lets clang-cl build for Wine without Microsoft's SDK. This is the start-up code. */

int main(void);
void exit(int);

int _fltused;
unsigned long long __security_cookie;

void __attribute__((naked)) __security_check_cookie(void) { __asm__("ret"); }
void mainCRTStartup(void) { exit(main()); }
