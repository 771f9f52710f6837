compiler_sources += files('container.cpp')
