// One function an output.
#pragma once

#include "model.hpp"

namespace bindery::generator {

/// The enums and structs of a unit's tables.
void emit_types(const Model &model, llvm::StringRef unit, llvm::raw_ostream &out);
/// The rows of a unit's tables, as constexpr data.
void emit_rows(const Model &model, llvm::StringRef unit, llvm::raw_ostream &out);

} // namespace bindery::generator
