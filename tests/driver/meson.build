test('driver', executable('driver-tests', 'arguments.cpp', 'bad_files.cpp', 'container.cpp', 'examples.cpp',
    'outputs.cpp',
    dependencies: doctest_main_dep, build_by_default: false),
  depends: [bindery, compiler_shared_library], timeout: 600)
