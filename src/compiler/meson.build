compiler_sources += files('arguments.cpp', 'c_api.cpp', 'command.cpp', 'front_end.cpp', 'explain.cpp', 'outputs.cpp', 'pipeline.cpp',
  'reflect.cpp', 'reflect_code.cpp', 'merge_reflection.cpp', 'reflection_json.cpp', 'compile.cpp', 'translation.cpp',
  'timeline.cpp', 'container_outputs.cpp', 'recompile.cpp', 'reflect_nodes.cpp')
version_source = configure_file(input: 'version.cpp.in', output: 'version.cpp',
  configuration: {'VERSION': meson.project_version()})
compiler_sources += version_source
# These define what the shared library exports.
api_sources = [files('c_api.cpp', 'compile.cpp', 'reflection_json.cpp'), version_source]

if installs
  install_headers('include/bindery.h')
  install_headers('include/bindery/compiler.hpp', 'include/bindery/reflection.hpp', subdir: 'bindery')
endif
