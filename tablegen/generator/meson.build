# Debian's plain llvm-config is an older LLVM, and libLLVM.so has no TableGen.
native_llvm_config = find_program('llvm-config-22', 'llvm-config', version: llvm_version, native: true)
native_llvm = declare_dependency(
  compile_args: ['-isystem', run_command(native_llvm_config, '--includedir', check: true).stdout().strip()],
  link_args: run_command(native_llvm_config, '--link-static', '--libfiles', 'tablegen', check: true).stdout().split(),
  dependencies: [dependency('threads', native: true)])

tblgen = executable('bindery-tblgen',
  'checks.cpp',
  'emit_cpp_types.cpp',
  'emit_tables.cpp',
  'main.cpp',
  'model.cpp',
  dependencies: native_llvm,
  native: true)
