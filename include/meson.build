subdir('bindery/generated')

if needs_tables
  bindery_dep = declare_dependency(include_directories: '.', sources: library_tables)
else
  # These come first, since the build folder may still have the tables of an earlier configuration.
  bindery_dep = declare_dependency(include_directories: include_directories('../pregenerated', '.'))
endif
meson.override_dependency('bindery', bindery_dep)

llvm_compile_args = ['-isystem', run_command(llvm_config, '--includedir', check: true).stdout().strip()]
llvm_link_args = ['-L' + llvm_libdir, run_command(llvm_config, '--libs', 'core', check: true).stdout().split()]
llvm_headers = declare_dependency(compile_args: llvm_compile_args)

bindery_llvm_dep = declare_dependency(link_args: llvm_link_args, dependencies: [bindery_dep, llvm_headers])
meson.override_dependency('bindery-llvm', bindery_llvm_dep)

if not installs
  subdir_done()
endif

install_subdir('bindery', install_dir: get_option('includedir'), exclude_directories: 'generated')

amalgamated_header = custom_target(
  input: library_tables,
  output: 'bindery.hpp',
  command: [find_program('amalgamate.sh'), '@OUTPUT@', '@DEPFILE@', meson.current_source_dir(),
            meson.current_build_dir()],
  depfile: 'bindery.d',
  install: true,
  install_dir: data_dir)

# The committed headers are those of the project's own descriptions. A test fails while they are stale.
update_header = find_program('update-header.sh')
if not has_extra_descriptions
  run_target('update-header', command: [update_header, meson.project_source_root(), library_tables])
endif

pkgconfig = import('pkgconfig')
pkgconfig.generate(name: 'bindery', description: 'HLSL resources as DirectX and SPIR-V handles, layouts and bindings',
  variables: 'descriptionsdir=${prefix}' / data_dir / 'tablegen')
pkgconfig.generate(name: 'bindery-llvm', description: 'Bindery\'s adapters to LLVM IR', requires: 'bindery',
  extra_cflags: '-isystem' + llvm_compile_args[1], libraries: llvm_link_args)

# Written without Meson's CMake module, which needs CMake itself.
cmake_dir = get_option('libdir') / 'cmake/Bindery'
cmake_to_prefix = ''
foreach part : cmake_dir.split('/')
  cmake_to_prefix += '/..'
endforeach
foreach file : ['BinderyConfig.cmake', 'BinderyConfigVersion.cmake']
  configure_file(input: 'cmake' / file + '.in', output: file, install_dir: cmake_dir, configuration: {
    'VERSION': meson.project_version(),
    'HAS_COMPILER': has_compiler.to_int(),
    'TO_PREFIX': cmake_to_prefix,
    'BINDIR': get_option('bindir'),
    'DATADIR': data_dir,
    'INCLUDEDIR': get_option('includedir'),
    'LIBDIR': get_option('libdir'),
  })
endforeach
