tests_folder = '-DTESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests')

executable('write-seeds', 'seeds.cpp', cpp_args: tests_folder, dependencies: [harness_dep, random_generator_dep],
  build_by_default: false)

# They link only with the option, but are always listed, so that they are linted.
executable('fuzz-compiler', 'compiler.cpp', 'mutator.cpp', 'sanitizer_options.cpp', cpp_args: tests_folder,
  dependencies: compiler_internals, link_args: '-fsanitize=fuzzer', build_by_default: get_option('fuzzers'))
executable('fuzz-parse-resource', 'parse_resource.cpp', dependencies: bindery_dep, link_args: '-fsanitize=fuzzer',
  build_by_default: get_option('fuzzers'))
executable('fuzz-container', 'container.cpp', 'sanitizer_options.cpp', dependencies: dxcompiler_internals,
  link_args: '-fsanitize=fuzzer', build_by_default: get_option('fuzzers'))
