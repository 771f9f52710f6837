// An entry point's attributes. Their rows in tablegen/language.td say which stages take them and need them.
#pragma once

#include "interface/reader.hpp"

namespace bindery::interface {

/// Fills in the fields of the entry point that its attributes give.
void read_attributes(Reader &reader, const sema::Attributes &given);

} // namespace bindery::interface
