# Static, since loading the shared libraries takes several times as long as a compile. Users come before what they use.
llvm_archives = []
foreach name : ['Frontend', 'Edit', 'Lex', 'Basic']
  llvm_archives += llvm_libdir / 'libclang' + name + '.a'
endforeach
llvm_archives += run_command(llvm_config, '--link-static', '--libfiles', 'scalaropts', 'frontendhlsl', 'frontendopenmp',
  check: true).stdout().split()

compiler_headers = declare_dependency(
  include_directories: include_directories('.', 'compiler/include'),
  sources: compiler_tables,
  dependencies: [bindery_dep, llvm_headers])

# Each folder adds its sources, and the packages that they need.
compiler_sources = []
compiler_packages = [
  declare_dependency(link_args: llvm_archives + ['-Wl,--gc-sections']),
  dependency('zlib', static: true),
  dependency('libzstd', static: true),
]
subdir('platform')
subdir('support')
subdir('syntax')
subdir('sema')
subdir('ir')
subdir('interface')
subdir('irgen')
subdir('passes')
subdir('directx')
subdir('container')
subdir('spirv')
subdir('header')
subdir('compiler')

compiler_library = static_library('bindery-compiler', compiler_sources,
  cpp_args: ['-ffunction-sections', '-fdata-sections', '-fno-exceptions'],
  override_options: cpp_options,
  gnu_symbol_visibility: 'inlineshidden',
  dependencies: [compiler_headers, compiler_packages],
  build_by_default: installs,
  install: installs)

compiler_shared_library = shared_library('bindery-compiler',
  link_whole: compiler_library,
  kwargs: exports['compiler'],
  soversion: 0,
  build_by_default: installs,
  install: installs)
if installs
  pkgconfig.generate(compiler_shared_library, description: 'An HLSL compiler for DirectX and Vulkan',
    libraries_private: compiler_packages)
endif

# For programs that embed the compiler.
compiler_static_dep = declare_dependency(link_with: compiler_library, include_directories: 'compiler/include')
compiler_shared_dep = declare_dependency(link_with: compiler_shared_library, include_directories: 'compiler/include')
meson.override_dependency('bindery-compiler', compiler_shared_dep, static: false)
meson.override_dependency('bindery-compiler', compiler_static_dep, static: true)

# For the driver, and for tests of the compiler's parts.
compiler_internals = declare_dependency(link_with: compiler_library, dependencies: compiler_headers)

subdir('driver')
subdir('dxcompiler')
