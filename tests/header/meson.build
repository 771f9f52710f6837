test('header', executable('header-tests', 'header.cpp', 'random_structs.cpp',
    dependencies: [doctest_main_dep, harness_dep], build_by_default: false),
  depends: bindery, timeout: 600)
