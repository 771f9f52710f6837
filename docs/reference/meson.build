# The pages beside this file are committed. `ninja update-reference` rewrites them, and a test fails if they are stale.
reference_pages = []
foreach page : ['resources', 'functions', 'methods', 'operations', 'attributes', 'system-values', 'dxil-operations']
  reference_pages += custom_target(input: descriptions, output: page + '.md', depfile: page + '.d',
    command: [tblgen_command, '--gen-@0@-page'.format(page)], install: true, install_dir: data_dir / 'reference')
endforeach

run_target('update-reference', command: ['cp', reference_pages, meson.current_source_dir()])
