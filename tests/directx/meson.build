directx_tests = executable('directx-tests', 'bitcode.cpp', 'container.cpp',
  dependencies: [compiler_internals, doctest_main_dep], build_by_default: false)
test('directx', directx_tests)
