driver_sources = files('main.cpp')
