compiler_sources += files(
  'identifiers.cpp',
  'parse_declarations.cpp',
  'parse_expressions.cpp',
  'parse_statements.cpp',
  'parse_types.cpp',
  'parser.cpp',
  'preprocessor.cpp',
  'tokens.cpp',
)
