test('driver', executable('driver-tests', 'arguments.cpp', 'bad_files.cpp', 'container.cpp', 'examples.cpp',
    'outputs.cpp', 'traces.cpp',
    cpp_args: '-DIS_SANITIZED=@0@'.format(get_option('b_sanitize') == 'none' ? 0 : 1),
    dependencies: doctest_main_dep, build_by_default: false),
  depends: [bindery, compiler_shared_library], timeout: 600)
