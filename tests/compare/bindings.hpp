// Shaders spread their resources over more sets than a device can bind, so all are moved into one.
#pragma once

#include <bindery/compiler.hpp>

namespace bindery::test {

/// Changes the module and its reflection alike. Gives a line for each binding of the module that the reflection lacks.
std::string gather_bindings(compiler::Result &shader);

} // namespace bindery::test
