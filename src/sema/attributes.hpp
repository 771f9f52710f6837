// Attributes, which are checked against their rows in the AttributeKind table.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

Attributes attributes(Analyzer &analyzer, ArrayRef<syntax::Attribute> source, Subject subject);
/// Combines the attributes of two declarations of the same function.
Attributes merged(Analyzer &analyzer, Attributes earlier, Attributes later);

} // namespace bindery::sema
