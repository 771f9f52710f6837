descriptions_dir = meson.current_source_dir()
descriptions = files('bindery.td')

subdir('generator')

tblgen_command = [tblgen, '@INPUT@', '-I', descriptions_dir, '-o', '@OUTPUT@', '-d', '@DEPFILE@', '--write-if-changed']
