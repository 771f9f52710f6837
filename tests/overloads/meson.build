test('overloads', executable('overload-tests', 'calls.cpp', 'overloads.cpp',
    dependencies: [compiler_internals, doctest_main_dep], build_by_default: false),
  timeout: 900)
