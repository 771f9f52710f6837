mutate_shaders = executable('mutate-shaders', 'mutate.cpp',
  cpp_args: '-DTESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests'),
  dependencies: [harness_dep, external_compiler_dep, random_generator_dep], build_by_default: false)

if get_option('fuzzers')
  executable('fuzz-compiler', 'compiler.cpp', dependencies: compiler_internals, link_args: '-fsanitize=fuzzer')
  executable('fuzz-parse-resource', 'parse_resource.cpp', dependencies: bindery_dep, link_args: '-fsanitize=fuzzer')
endif
