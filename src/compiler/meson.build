compiler_sources += files('arguments.cpp', 'c_api.cpp', 'command.cpp', 'front_end.cpp', 'explain.cpp', 'outputs.cpp', 'pipeline.cpp',
  'reflect.cpp', 'reflect_code.cpp', 'merge_reflection.cpp', 'reflection_json.cpp', 'compile.cpp', 'translation.cpp',
  'timeline.cpp', 'container_outputs.cpp', 'recompile.cpp', 'reflect_nodes.cpp')
compiler_sources += configure_file(input: 'version.cpp.in', output: 'version.cpp',
  configuration: {'VERSION': meson.project_version()})

if installs
  install_headers('include/bindery.h')
  install_headers('include/bindery/compiler.hpp', 'include/bindery/reflection.hpp', subdir: 'bindery')
endif
