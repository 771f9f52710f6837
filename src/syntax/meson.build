compiler_sources += files(
  'identifiers.cpp',
  'parse_annotations.cpp',
  'parse_declarations.cpp',
  'parse_expressions.cpp',
  'parse_statements.cpp',
  'parse_types.cpp',
  'parser.cpp',
  'preprocessor.cpp',
  'preprocessor_guard.cpp',
  'print.cpp',
  'recovery.cpp',
  'tokens.cpp',
  'unused.cpp',
)
compiler_sources += files('includes.cpp', 'legacy_macros.cpp')
