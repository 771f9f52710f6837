packaging_tests = executable('packaging-tests', 'packaging.cpp', dependencies: doctest_main_dep, build_by_default: false)

installed_targets = [tblgen, library_tables, amalgamated_header, foreign_definitions, reference_pages]
if has_compiler
  installed_targets += [bindery, compiler_shared_library]
endif
test('installed', packaging_tests, args: '--test-case=installed*', depends: installed_targets, timeout: 300)
test('vendored', packaging_tests, args: '--test-case=vendored*', timeout: 300)
if not has_extra_descriptions
  test('committed-headers', find_program('committed-headers.sh'), args: library_tables)
endif
# These build the project again.
test('subproject', packaging_tests, args: '--test-case=subproject*', suite: 'slow', timeout: 600)
test('release', packaging_tests, depends: [tblgen, write_mutants], args: '--test-case=release*', suite: 'slow', timeout: 1800, priority: 1)
