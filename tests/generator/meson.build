test('generator', executable('generator-tests', 'checks.cpp', 'outputs.cpp',
    dependencies: [doctest_main_dep, bindery_llvm_dep], build_by_default: false),
  depends: tblgen, timeout: 300)
