spirv_headers = dependency('SPIRV-Headers')
spirv_grammar = declare_dependency(
  compile_args: '-DSPIRV_GRAMMAR="@0@/spirv/unified1/spirv.core.grammar.json"'.format(spirv_headers.get_variable('includedir')),
  dependencies: [spirv_headers, dependency('vulkan').partial_dependency(compile_args: true)])

core_tests = files('binding.cpp', 'binding_properties.cpp', 'constant_mapping.cpp', 'host.cpp', 'layout.cpp',
  'mapping.cpp', 'parse.cpp')
# As C++17, like the toolchains that vendor it. Each file is compiled alone, since they choose different headers.
test('library', executable('library-tests', core_tests,
    dependencies: [doctest_main_dep, bindery_dep], override_options: ['cpp_std=c++17', 'unity=off'],
    build_by_default: false),
  timeout: 120)
test('library-windows', find_program('windows.sh'), args: [meson.project_build_root(), core_tests],
  depends: library_tables, timeout: 600)
test('library-llvm', executable('library-llvm-tests', 'llvm.cpp', 'spirv_numbers.cpp',
    dependencies: [doctest_main_dep, bindery_llvm_dep, spirv_grammar], override_options: 'cpp_std=c++17',
    build_by_default: false),
  timeout: 120)

clang_dep = declare_dependency(link_args: llvm_libdir / 'libclang-cpp.so.22.1', dependencies: bindery_llvm_dep)
clang_resources = executable('clang-resources', '../../examples/library/clang_resources.cpp', dependencies: clang_dep,
  build_by_default: false)
test('library-clang', executable('library-clang-tests', 'clang.cpp', dependencies: [doctest_main_dep, clang_dep],
    build_by_default: false),
  depends: clang_resources, timeout: 120)

test('library-headers', executable('library-headers-tests', 'headers.cpp', dependencies: doctest_main_dep,
    build_by_default: false),
  depends: [library_tables, amalgamated_header], timeout: 300)

if has_compiler
  test('library-emitted', executable('library-emitted-tests', 'emitted.cpp',
      dependencies: [doctest_main_dep, bindery_dep, spirv_headers], build_by_default: false),
    depends: bindery, timeout: 300)
endif
