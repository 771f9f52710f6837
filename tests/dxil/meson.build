# The harness is built with these.
dxil_headers = include_directories('.')
dxil_interpreter_sources = files('arithmetic.cpp', 'call.cpp', 'handles.cpp', 'instructions.cpp', 'interpreter.cpp',
  'program.cpp', 'resource_access.cpp', 'sampling.cpp', 'texture.cpp', 'threads.cpp', 'vectors.cpp', 'wave.cpp')
