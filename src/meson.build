llvm_config = find_program('llvm-config-22', 'llvm-config', version: llvm_version)
llvm_headers = declare_dependency(
  compile_args: ['-isystem', run_command(llvm_config, '--includedir', check: true).stdout().strip()])

compiler_headers = declare_dependency(
  include_directories: include_directories('.'),
  sources: compiler_tables,
  dependencies: [bindery_dep, llvm_headers])

# Each folder adds its sources.
compiler_sources = []
subdir('ir')

compiler_library = static_library('bindery-compiler', compiler_sources, dependencies: compiler_headers)
