compiler_sources += files(
  'evaluate.cpp',
  'reporter.cpp',
  'source_files.cpp',
  'text_table.cpp',
)
