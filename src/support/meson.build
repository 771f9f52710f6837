compiler_sources += files('reporter.cpp', 'source_files.cpp', 'text_table.cpp')
