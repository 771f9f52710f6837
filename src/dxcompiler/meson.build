# MinGW and the Windows SDK have Direct3D's headers themselves.
direct3d_headers = declare_dependency()
if host_machine.system() != 'windows'
  direct3d_headers = dependency('DirectX-Headers', include_type: 'system', required: installs, disabler: true
    ).partial_dependency(compile_args: true, includes: true)
endif

dxcompiler_sources = files('blob.cpp')
subdir('reflection')

dxcompiler_library = static_library('bindery-dxcompiler', dxcompiler_sources,
  cpp_args: ['-ffunction-sections', '-fdata-sections', '-fno-exceptions'],
  override_options: cpp_options,
  gnu_symbol_visibility: 'inlineshidden',
  dependencies: [compiler_headers, direct3d_headers],
  build_by_default: false)

# For tests of the library's parts.
dxcompiler_internals = declare_dependency(link_with: dxcompiler_library,
  dependencies: [compiler_internals, direct3d_headers])
