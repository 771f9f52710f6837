# The archives are linked, since libLLVM.so has no TableGen.
native_llvm_config = find_program('llvm-config-22', 'llvm-config', version: llvm_version, native: true)
native_libdir = run_command(native_llvm_config, '--libdir', check: true).stdout().strip()
native_link_args = []
foreach name : run_command(native_llvm_config, '--link-static', '--libnames', 'tablegen', check: true).stdout().split()
  native_link_args += native_libdir / name
endforeach
# On Linux these include libraries that the generator does not reach and that need not be installed, such as Z3.
if build_machine.system() != 'linux'
  native_link_args += run_command(native_llvm_config, '--link-static', '--system-libs', check: true).stdout().split()
endif
native_llvm = declare_dependency(
  compile_args: ['-isystem', run_command(native_llvm_config, '--includedir', check: true).stdout().strip()],
  link_args: native_link_args,
  dependencies: [dependency('threads', native: true)])

generator_sources = files(
  'check_formulas.cpp',
  'check_lowerings.cpp',
  'check_methods.cpp',
  'check_signatures.cpp',
  'checks.cpp',
  'emit_builtins.cpp',
  'emit_cpp_types.cpp',
  'emit_hlsl_header.cpp',
  'emit_json.cpp',
  'emit_reference.cpp',
  'emit_tables.cpp',
  'llvm_form.cpp',
  'main.cpp',
  'model.cpp',
  'signature.cpp')

tblgen = executable('bindery-tblgen', generator_sources,
  cpp_args: '-DBINDERY_VERSION="@0@"'.format(meson.project_version()),
  dependencies: native_llvm,
  override_options: cpp_options,
  native: true,
  build_by_default: installs,
  install: installs and not meson.is_cross_build())
meson.override_find_program('bindery-tblgen', tblgen)
