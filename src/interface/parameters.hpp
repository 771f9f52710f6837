// What each parameter and result means in each stage.
#pragma once

#include "interface/reader.hpp"

namespace bindery::interface {

Function read_function(Reader &reader, const sema::Function &source);
/// Reports a parameter that the stage needs and that the entry point lacks.
void check_missing_parameters(Reader &reader);

} // namespace bindery::interface
