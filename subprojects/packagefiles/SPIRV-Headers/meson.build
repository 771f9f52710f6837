project('SPIRV-Headers')

folder = meson.current_source_dir()
meson.override_dependency('SPIRV-Headers',
  declare_dependency(include_directories: include_directories('include', is_system: true)))
