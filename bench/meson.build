# Set DXC to the path of a dxc to have it timed too.
benchmark('compiler', executable('bench-compiler', 'compiler.cpp', 'inputs.cpp',
    dependencies: compiler_internals, build_by_default: false),
  args: [bindery, meson.project_source_root() / 'examples', meson.current_build_dir()], timeout: 1800)
