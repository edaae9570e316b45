# The flags without which the override can link and do nothing.

# Sets no_folding to what stops clang from working out a call itself, with the build machine's
# libm. Without errno it would still do so for C++'s overloads. GCC's own results are exact.
macro(_samebits_no_folding)
  set(no_folding -fmath-errno)
  foreach(function sin cos tan sinpi cospi asin acos atan atan2 sinh cosh tanh asinh acosh atanh
      exp exp2 exp10 expm1 log log2 log10 log1p pow cbrt hypot erf erfc tgamma lgamma
      tanpi asinpi acospi atanpi atan2pi exp2m1 exp10m1 logp1 log2p1 log10p1)
    list(APPEND no_folding -fno-builtin-${function} -fno-builtin-${function}f)
  endforeach()
endmacro()

# Sets take_override, which makes the linker take the functions though nothing has asked for them
# yet, and drop_unused, which keeps the rest of the library out of the program. With mingw,
# redirect sends the calls of lgamma_r to ours, and not to the one in Rust's runtime, and
# rename gives the program a signgam that the DLL can set.
macro(_samebits_override_link_flags)
  set(anchor samebits_override_anchor)
  if(APPLE OR (WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4))
    set(anchor _${anchor})
  endif()
  set(redirect "")
  set(rename "")
  if(MINGW)
    set(redirect -Wl,--wrap=lgamma_r,--wrap=lgammaf_r)
    set(rename -Dsigngam=samebits_override_signgam)
  endif()
  if(MSVC)
    set(take_override /INCLUDE:${anchor})
    set(drop_unused "")
  elseif(APPLE)
    set(take_override -Wl,-u,${anchor})
    set(drop_unused -Wl,-dead_strip)
  else()
    set(take_override -Wl,--undefined=${anchor})
    set(drop_unused -Wl,--gc-sections)
  endif()
endmacro()

# Link options precede all libraries, so `file` is put among them to come before any libm.
function(_samebits_make_override_win target file)
  _samebits_no_folding()
  if(MSVC)
    list(TRANSFORM no_folding PREPEND "/clang:")
  endif()
  foreach(language C CXX)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_OPTIONS
      "$<$<COMPILE_LANG_AND_ID:${language},Clang,AppleClang,IntelLLVM>:${no_folding}>")
  endforeach()

  _samebits_override_link_flags()
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    set(options ${take_override} "${file}" ${drop_unused})
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(options -Wl,--push-state,--no-as-needed "${file}" -Wl,--pop-state)
  else()
    set(options "")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_OPTIONS ${rename})
  endif()
  set_property(TARGET ${target} PROPERTY INTERFACE_LINK_OPTIONS ${options} ${redirect})
endfunction()
