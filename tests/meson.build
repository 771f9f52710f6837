doctest_headers = dependency('doctest', include_type: 'system')
# For a test program that does not define main().
doctest_main_dep = declare_dependency(
  link_with: static_library('doctest-main', 'doctest_main.cpp', dependencies: doctest_headers, build_by_default: false),
  compile_args: ['-DPROJECT_FOLDER="@0@"'.format(meson.project_source_root()),
                 '-DBUILD_FOLDER="@0@"'.format(meson.project_build_root())],
  dependencies: doctest_headers)

# For a build with sanitizers: see docs/testing.md. Programs that tests link to the shared library need their runtime.
add_test_setup('sanitized', timeout_multiplier: 10, env: {
  'CC': 'clang-22',
  'CXX': 'clang++-22',
  'LDFLAGS': '-fsanitize=' + get_option('b_sanitize'),
  # LLVM's libraries are not instrumented, though its headers are.
  'ASAN_OPTIONS': 'allow_user_poisoning=0:detect_container_overflow=0',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.txt',
  'UBSAN_OPTIONS': 'halt_on_error=1',
})

subdir('library')
subdir('generator')
write_mutants = executable('write-mutants', 'mutants/write.cpp', dependencies: bindery_llvm_dep, build_by_default: false)
subdir('packaging')
if not has_compiler
  subdir_done()
endif

subdir('dxil')
subdir('harness')

shader_tests = executable('shader-tests', 'harness/main.cpp', dependencies: harness_dep, build_by_default: false)
test('shaders', shader_tests, args: meson.current_source_dir() / 'shaders', protocol: 'tap', timeout: 900)
test('dxil-interpreter', executable('dxil-tests', 'dxil/tests.cpp', dependencies: [harness_dep, doctest_main_dep],
    build_by_default: false))

subdir('stock')
subdir('api')
subdir('driver')
subdir('header')
subdir('messages')
subdir('directx')
subdir('container')
subdir('dxcompiler')
subdir('platform')
subdir('passes')
subdir('compare')
subdir('random')
subdir('fuzz')
subdir('overloads')
executable('call-mutants', 'mutants/call.cpp', link_with: overload_calls, dependencies: compiler_internals,
  build_by_default: false)
