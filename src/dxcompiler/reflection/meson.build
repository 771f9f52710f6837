dxcompiler_sources += files()
