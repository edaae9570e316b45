// Included before a source file, it makes that file's std::sort keep ties in order.
#ifdef __cplusplus
#define sort samebits_unstable_sort
#include <algorithm>
#undef sort

namespace std {
// So that the linker cannot take another file's std::sort for this one.
inline namespace samebits_stable {
template <class... Arguments> void sort(Arguments... arguments) { std::stable_sort(arguments...); }
}
#ifdef __cpp_lib_ranges
namespace ranges {
inline constexpr const auto &sort = stable_sort;
}
#endif
}
#endif
