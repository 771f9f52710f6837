compiler_sources += files('access_path.cpp', 'calls.cpp', 'lowerings.cpp', 'values.cpp')
