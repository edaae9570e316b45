/* Usage: host PLUGIN. Loads the plug-in into a process that has libm already, as an engine does. */
#include <dlfcn.h>

int main(int count, char **arguments) {
    void *plugin = count == 2 ? dlopen(arguments[1], RTLD_NOW) : 0;
    if (!plugin) return 3;
    ((void (*)(void))dlsym(plugin, "report"))();
    return 0;
}
