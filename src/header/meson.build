compiler_sources += files('header.cpp', 'names.cpp', 'struct_writer.cpp', 'structs.cpp', 'tables.cpp')
