subdir('harness')

shader_tests = executable('shader-tests', 'harness/main.cpp', dependencies: harness_dep, build_by_default: false)
test('shaders', shader_tests, args: meson.current_source_dir() / 'shaders', protocol: 'tap', timeout: 900)
