# Only the core library is wanted, and the project's own CMake files build it.
project('SPIRV-Tools')

archive = custom_target(
  output: 'libSPIRV-Tools.a',
  command: ['sh', '-ec', '''
      "$1" -S "$2" -B "$3" -G Ninja -DCMAKE_BUILD_TYPE=Release -DSPIRV_SKIP_EXECUTABLES=ON -DSPIRV-Headers_SOURCE_DIR="$4"
      "$1" --build "$3" --target SPIRV-Tools-static
      cp "$3/source/libSPIRV-Tools.a" "$5"''',
    'build', find_program('cmake'), meson.current_source_dir(), '@PRIVATE_DIR@',
    subproject('SPIRV-Headers').get_variable('folder'), '@OUTPUT@'],
  console: true)

meson.override_dependency('SPIRV-Tools',
  declare_dependency(link_with: archive, include_directories: include_directories('include', is_system: true)))
