benchmark('library', executable('bench-library', 'library.cpp', dependencies: bindery_dep, build_by_default: false))
if not has_compiler
  subdir_done()
endif

# Set DXC to the path of a dxc to have it timed too.
benchmark('compiler', executable('bench-compiler', 'compiler.cpp', 'inputs.cpp',
    dependencies: compiler_internals, build_by_default: false),
  args: [bindery, meson.project_source_root() / 'examples', meson.current_build_dir()], timeout: 1800)

# Set DXCOMPILER to the path of another libdxcompiler to have it timed too.
benchmark('dxcompiler', executable('bench-dxcompiler', 'dxcompiler.cpp', 'inputs.cpp',
    dependencies: [compiler_internals, direct3d_headers], build_by_default: false),
  args: [dxcompiler, meson.project_source_root() / 'examples'], timeout: 600)
