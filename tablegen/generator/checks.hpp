// What must hold of the records before anything is generated.
#pragma once

#include "signature.hpp"

namespace bindery::generator {

/// Reports each fault at its record's line, through TableGen's diagnostics.
void check(const Model &model);
/// Parts of that.
void check_signature(const Model &model, const Signature &signature);
void check_methods(const Model &model);
void check_lowerings(const Model &model);
/// For lowerings whose names and numbers of operands are right.
void check_formulas(const Model &model, llvm::ArrayRef<const llvm::Record *> lowerings);

} // namespace bindery::generator
