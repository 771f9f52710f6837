test('passes', executable('pass-tests', 'structurizer.cpp', 'verify.cpp',
    dependencies: [doctest_main_dep, compiler_internals], build_by_default: false),
  timeout: 600)
