# Static, since loading the shared libraries takes several times as long as a compile. Users come before what they use.
llvm_components = ['scalaropts', 'frontendhlsl', 'frontendopenmp']
llvm_archives = []
foreach name : ['Frontend', 'Edit', 'Lex', 'Basic']
  llvm_archives += llvm_libdir / archive_name.format('clang' + name)
endforeach
foreach name : run_command(llvm_config, '--link-static', '--libnames', llvm_components, check: true).stdout().split()
  llvm_archives += llvm_libdir / name
endforeach

# Linux distributions build LLVM with libraries that nothing here reaches, such as Z3, so the two that matter are named.
system = host_machine.system()
if system == 'linux'
  llvm_packages = [dependency('zlib', static: true), dependency('libzstd', static: true)]
else
  llvm_packages = declare_dependency(
    link_args: run_command(llvm_config, '--link-static', '--system-libs', check: true).stdout().split())
endif

# For the compiler's libraries. The linker drops the functions of theirs and of LLVM's that nothing calls.
compiler_cpp_args = is_msvc ? ['/Gy', '/Gw'] : ['-ffunction-sections', '-fdata-sections', '-fno-exceptions']
drop_unused_code = is_msvc ? '/OPT:REF' : cpp.first_supported_link_argument('-Wl,--gc-sections', '-Wl,-dead_strip')

compiler_headers = declare_dependency(
  include_directories: include_directories('.', 'compiler/include'),
  sources: compiler_tables,
  dependencies: [bindery_dep, llvm_headers])

# Each folder lists its sources, and adds the packages that they need.
compiler_packages = [declare_dependency(link_args: [llvm_archives, drop_unused_code]), llvm_packages]
folder_sources = {}
foreach folder : ['platform', 'support', 'syntax', 'sema', 'ir', 'interface', 'irgen', 'passes', 'flow', 'directx',
                  'container', 'spirv', 'header', 'compiler']
  compiler_sources = []
  subdir(folder)
  folder_sources += {folder: compiler_sources}
endforeach

# A folder is a target, so that a unity build makes it one translation unit. LLVM's headers are then read once for the
# folder, and calls between its files can be inlined.
folder_libraries = []
foreach folder, sources : folder_sources
  folder_libraries += static_library(folder, sources,
    cpp_args: compiler_cpp_args,
    # A static executable must be able to leave out the file that loads libraries.
    override_options: cpp_options + (folder == 'platform' ? ['unity=off'] : []),
    gnu_symbol_visibility: 'inlineshidden',
    dependencies: [compiler_headers, compiler_packages],
    build_by_default: false)
endforeach

compiler_library = static_library('bindery-compiler',
  link_whole: folder_libraries,
  dependencies: compiler_packages,
  build_by_default: installs,
  install: installs)

shared_contents = exports['compiler'] + {'link_whole': compiler_library}
if system == 'windows'
  # With dllexport in the archive, whatever links it would export the interface too. So its folder is compiled again.
  shared_contents = {'sources': folder_sources['compiler'], 'cpp_args': compiler_cpp_args + '-DBINDERY_BUILDING_DLL',
    'override_options': cpp_options, 'link_with': compiler_library, 'dependencies': compiler_headers}
endif
compiler_shared_library = shared_library('bindery-compiler',
  kwargs: shared_contents,
  soversion: 0,
  build_by_default: installs,
  install: installs)
if installs
  install_headers('compiler/include/bindery/export.h', subdir: 'bindery')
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
