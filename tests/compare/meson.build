external_compiler_dep = declare_dependency(include_directories: '.',
  link_with: static_library('external-compiler', 'external.cpp', dependencies: compiler_internals,
    build_by_default: false))

compare_compilers = executable('compare-compilers', 'bindings.cpp', 'contents.cpp', 'main.cpp',
  dependencies: [harness_dep, external_compiler_dep], build_by_default: false)
test('compare-compilers', executable('compare-tests', 'tests.cpp', dependencies: doctest_main_dep,
    build_by_default: false),
  depends: [bindery, compare_compilers], timeout: 120)
