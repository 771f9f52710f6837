platform_dep = declare_dependency(include_directories: ['../../src', '../../src/compiler/include'],
  sources: platform_sources, dependencies: platform_packages)
platform_module = shared_library('module', 'module.cpp', dependencies: platform_dep, kwargs: exports['dxcompiler'],
  build_by_default: false)
test('platform', executable('platform-tests', 'platform.cpp', dependencies: [doctest_main_dep, platform_dep],
    build_by_default: false),
  depends: platform_module)
test('platform-compile', executable('platform-compile-tests', 'compile.cpp',
    dependencies: [doctest_main_dep, compiler_shared_dep], build_by_default: false))
test('platform-windows', find_program('windows.sh'), timeout: 600)
