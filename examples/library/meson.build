# Uses an installed Bindery through pkg-config, or else a copy in subprojects/bindery.
project('consumer', 'cpp', meson_version: '>= 1.0.0', default_options: ['cpp_std=c++17'])

executable('describe', 'describe.cpp', dependencies: dependency('bindery', fallback: 'bindery'))
executable('declare', 'declare.cpp', dependencies: dependency('bindery-llvm'))

compiler = dependency('bindery-compiler', required: false)
if compiler.found()
  executable('compile', 'compile.cpp', dependencies: compiler)
endif
