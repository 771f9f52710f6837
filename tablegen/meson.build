descriptions_dir = meson.current_source_dir()

# A relative path counts from the top of the outermost project.
extra_includes = []
foreach path : get_option('extra_descriptions')
  extra_includes += 'include "@0@"'.format(meson.global_source_root() / path)
endforeach
descriptions = configure_file(input: 'all.td.in', output: 'all.td', configuration: {'EXTRA': '\n'.join(extra_includes)})

subdir('generator')

tblgen_command = [tblgen, '@INPUT@', '-I', descriptions_dir, '-o', '@OUTPUT@', '-d', '@DEPFILE@', '--write-if-changed']
data_dir = get_option('datadir') / 'bindery'

if not installs
  subdir_done()
endif

install_subdir('.', install_dir: data_dir / 'tablegen', strip_directory: true,
  exclude_directories: 'generator', exclude_files: ['meson.build', 'all.td.in'])

# For other toolchains and tools.
foreign_definitions = []
foreach output, emitter : {'IntrinsicsBindery.td': 'llvm-intrinsics', 'BuiltinsBindery.td': 'clang-builtins',
                           'bindery_intrinsics.h': 'hlsl-header', 'tables.json': 'json'}
  foreign_definitions += custom_target(input: descriptions, output: output, depfile: output + '.d',
    command: [tblgen_command, '--gen-' + emitter], install: true, install_dir: data_dir)
endforeach
