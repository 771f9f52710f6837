project('bindery', 'cpp',
  version: '0.1.0',
  license: 'Apache-2.0 WITH LLVM-exception',
  meson_version: '>= 1.0.0',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2', 'cpp_rtti=false', 'b_ndebug=if-release',
                    'pkgconfig.relocatable=true', 'unity=on', 'unity_size=1000'])

fs = import('fs')
# A subproject installs nothing unasked, and builds only what its parent uses.
installs = not meson.is_subproject() or get_option('install_subproject')
has_extra_descriptions = get_option('extra_descriptions').length() > 0
needs_tables = installs or has_extra_descriptions

# Debian's plain llvm-config is an older LLVM, and it comes without the archives unless the development package is there.
llvm_version = ['>= 22', '< 23']
needs_llvm = needs_tables or get_option('compiler').enabled()
llvm_config = find_program('llvm-config-22', 'llvm-config', version: llvm_version, required: needs_llvm)
llvm_libdir = llvm_config.found() ? run_command(llvm_config, '--libdir', check: true).stdout().strip() : ''
cpp = meson.get_compiler('cpp')
is_msvc = cpp.get_argument_syntax() == 'msvc'
archive_name = is_msvc ? '@0@.lib' : 'lib@0@.a'
has_llvm = needs_llvm or (llvm_config.found() and not meson.is_cross_build()
  and fs.is_file(llvm_libdir / archive_name.format('LLVMTableGen')))

has_compiler = get_option('compiler').allowed()
if meson.is_subproject() and get_option('compiler').auto()
  has_compiler = (has_llvm and fs.is_file(llvm_libdir / archive_name.format('clangLex'))
    and dependency('zlib', static: true, required: false).found()
    and dependency('libzstd', static: true, required: false).found())
endif

# As a subproject, the defaults above give way to the parent's. Its compiler and flags may warn where ours do not.
cpp_options = ['cpp_std=c++20', 'cpp_rtti=false']
if meson.is_subproject()
  cpp_options += ['werror=false', 'unity=on', 'unity_size=1000']
endif

# GCC 12 warns falsely inside its own std::string and std::optional, and takes a source of a unity build for a header.
if cpp.get_id() == 'gcc' and cpp.version().version_compare('< 13')
  foreach native : [false, true]
    add_project_arguments('-Wno-restrict', '-Wno-maybe-uninitialized', '-Wno-subobject-linkage', language: 'cpp',
      native: native)
  endforeach
endif

# Without these, Windows' headers define `min` and `max`, and Clang's declare its functions as imported from a DLL.
if host_machine.system() == 'windows'
  add_project_arguments('-DNOMINMAX', '-DCLANG_BUILD_STATIC', is_msvc ? ['/utf-8', '/bigobj'] : '-Wa,-mbig-obj',
    language: 'cpp')
endif

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
endif

if not has_llvm
  bindery_dep = declare_dependency(include_directories: ['pregenerated', 'include'])
  meson.override_dependency('bindery', bindery_dep)
  subdir_done()
endif

subdir('tablegen')
subdir('include')
if installs
  subdir('docs/reference')
  install_data('LICENSE', install_dir: data_dir)
endif

if has_compiler
  subdir('src')
  # Defined here so that it is build/bindery.
  bindery = executable('bindery', driver_sources, dependencies: compiler_internals, link_args: driver_link_args,
    link_depends: driver_link_files, override_options: cpp_options, build_by_default: installs, install: installs)
  meson.override_find_program('bindery', bindery)
  run_target('update-function-order', command: [find_program('src/driver/order-functions.sh'), bindery])
endif

if get_option('tests') and not meson.is_subproject()
  subdir('tests')
  subdir('bench')
endif
