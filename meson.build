project('bindery', 'cpp',
  version: '0.1.0',
  license: 'Apache-2.0 WITH LLVM-exception',
  meson_version: '>= 1.0.0',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2', 'cpp_rtti=false', 'b_ndebug=if-release'])

llvm_version = ['>= 22', '< 23']

subdir('tablegen')
subdir('include')
subdir('src')

# Defined here so that it is build/bindery. Fixed addresses spare each start the relocations.
bindery = executable('bindery', driver_sources, dependencies: compiler_internals, link_args: ['-no-pie'], install: true)

subdir('tests')
subdir('bench')
