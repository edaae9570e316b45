project('game', 'c', 'cpp')

static_library('physics', 'physics.cpp',
  cpp_args: ['-mfma', '-ffp-contract=off', '-Werror', '-DTITLE="a game\'s $(touch) name"'])
static_library('render', 'render.cpp', cpp_args: ['-ffast-math', '-save-temps=obj', '--coverage'])
static_library('audio', 'audio.c',
  c_args: ['-mfma', '-fprofile-generate=' + meson.current_build_dir() / 'profile'])
