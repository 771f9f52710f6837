library_includes = include_directories('.')

subdir('bindery/generated')

bindery_dep = declare_dependency(include_directories: library_includes, sources: library_tables)
