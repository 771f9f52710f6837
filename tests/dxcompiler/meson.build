# A stand-in for Microsoft's validator, which the library must prefer to its own. It has another name until a test
# copies it, since Meson puts its folder on the search path of all the tests.
mock_dxil = shared_library('mock-dxil', 'mock_dxil.cpp', cpp_args: '-DLLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING',
  dependencies: [compiler_headers, direct3d_headers],
  build_by_default: false)

test('dxcompiler', executable('dxcompiler-tests', 'blobs.cpp', 'compile.cpp', 'containers.cpp', 'library.cpp',
        link_with: dxcompiler,
    cpp_args: '-DLLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING',
    dependencies: [doctest_main_dep, compiler_headers, direct3d_headers, dependency('threads')],
    build_by_default: false),
  depends: [bindery, mock_dxil], timeout: 600)
