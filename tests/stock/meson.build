test('stock-llvm', executable('stock-llvm-tests', 'buffers.cpp', 'counterparts.cpp',
    dependencies: [harness_dep, doctest_main_dep], build_by_default: false),
  timeout: 600)
