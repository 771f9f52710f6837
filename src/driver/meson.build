driver_sources = files('batch.cpp', 'files.cpp', 'main.cpp', 'queries.cpp')
