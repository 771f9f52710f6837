compiler_sources += files('preprocessor.cpp')
