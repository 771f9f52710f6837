test('messages', executable('message-tests', 'messages.cpp', dependencies: [harness_dep, doctest_main_dep],
    build_by_default: false),
  depends: [bindery, foreign_definitions], timeout: 600)
