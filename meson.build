project('bindery', 'cpp',
  version: '0.1.0',
  license: 'Apache-2.0 WITH LLVM-exception',
  meson_version: '>= 1.0.0',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2', 'cpp_rtti=false', 'b_ndebug=if-release',
                    'pkgconfig.relocatable=true'])

llvm_version = ['>= 22', '< 23']
has_compiler = get_option('compiler').allowed()
# As a subproject, the defaults above give way to the parent's.
cpp_options = ['cpp_std=c++20', 'cpp_rtti=false']

# GCC 12 warns falsely inside its own std::string and std::optional.
cpp = meson.get_compiler('cpp')
if cpp.get_id() == 'gcc' and cpp.version().version_compare('< 13')
  foreach native : [false, true]
    add_project_arguments('-Wno-restrict', '-Wno-maybe-uninitialized', language: 'cpp', native: native)
  endforeach
endif

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
endif

subdir('tablegen')
subdir('include')
subdir('docs/reference')
install_data('LICENSE', install_dir: data_dir)

if has_compiler
  subdir('src')
  # Defined here so that it is build/bindery.
  bindery = executable('bindery', driver_sources, dependencies: compiler_internals, link_args: driver_link_args,
    override_options: cpp_options, install: true)
  meson.override_find_program('bindery', bindery)
endif

if get_option('tests') and not meson.is_subproject()
  subdir('tests')
  subdir('bench')
endif
