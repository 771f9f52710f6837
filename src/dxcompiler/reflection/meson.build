dxcompiler_sources += files('buffers.cpp', 'library.cpp', 'reflection.cpp', 'resources.cpp', 'shader.cpp')
