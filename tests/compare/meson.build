external_compiler_dep = declare_dependency(include_directories: '.',
  link_with: static_library('external-compiler', 'external.cpp', dependencies: compiler_internals,
    build_by_default: false))

executable('compare-compilers', 'contents.cpp', 'main.cpp', dependencies: [harness_dep, external_compiler_dep],
  build_by_default: false)
