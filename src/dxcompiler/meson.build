# MinGW and the Windows SDK have Direct3D's headers themselves.
direct3d_headers = declare_dependency()
if host_machine.system() != 'windows'
  direct3d_headers = dependency('DirectX-Headers', include_type: 'system', required: installs, disabler: true
    ).partial_dependency(compile_args: true, includes: true)
endif

dxcompiler_sources = files('arguments.cpp', 'blob.cpp', 'compiler.cpp', 'containers.cpp', 'instance.cpp', 'pdb_utils.cpp',
  'result.cpp', 'stream.cpp', 'utils.cpp')
subdir('reflection')

# Exceptions stay on, since a program's include handler may throw.
dxcompiler_library = static_library('bindery-dxcompiler', dxcompiler_sources,
  cpp_args: compiler_cpp_args + (is_msvc ? [] : ['-fexceptions']),
  override_options: cpp_options,
  gnu_symbol_visibility: 'inlineshidden',
  dependencies: [compiler_headers, direct3d_headers],
  build_by_default: false)

# It is installed in a folder of its own, so that it replaces DXC's only for a program that is pointed there.
dxcompiler = shared_library('dxcompiler',
  link_whole: dxcompiler_library,
  link_with: compiler_library,
  kwargs: exports['dxcompiler'],
  name_prefix: host_machine.system() == 'windows' ? '' : 'lib',
  build_by_default: installs,
  install: installs,
  install_dir: get_option('libdir') / 'bindery')

# For tests of the library's parts.
dxcompiler_internals = declare_dependency(link_with: dxcompiler_library,
  dependencies: [compiler_internals, direct3d_headers])
