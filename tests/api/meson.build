test('api', executable('api-tests', 'api.cpp', 'blur.cpp', 'flags.cpp', 'harness.cpp', 'reflection.cpp',
    dependencies: [doctest_main_dep, harness_dep], build_by_default: false),
  timeout: 600)
