compiler_sources += files('arguments.cpp', 'command.cpp', 'outputs.cpp', 'pipeline.cpp')
