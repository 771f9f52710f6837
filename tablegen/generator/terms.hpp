// Reading the terms of lowerings.
#pragma once

#include "model.hpp"

namespace bindery::generator {

/// The row that a term applies; null if its operator is no def.
inline const llvm::Record *head_of(const llvm::DagInit &term) {
  const auto *head = llvm::dyn_cast<llvm::DefInit>(term.getOperator());
  return head ? head->getDef() : nullptr;
}

inline const llvm::Record *intrinsic_called(const llvm::DagInit &term) {
  return head_of(term) && head_of(term)->isSubClassOf("Intrinsic") ? head_of(term) : nullptr;
}

/// The names that a term can give its operands, in the order in which a call of the intrinsic takes them.
inline std::vector<llvm::StringRef> inputs_of(const llvm::Record &intrinsic) {
  std::vector<llvm::StringRef> names;
  if (!intrinsic.getValueAsListInit("With")->empty())
    names.emplace_back("self");
  for (const llvm::Record *parameter : intrinsic.getValueAsListOfDefs("Parameters"))
    if (parameter->getValueAsDef("Direction")->getName() != "OutDirection")
      names.push_back(parameter->getValueAsString("ParameterName"));
  return names;
}

/// Null for `$self`, and for the names that a target adds.
inline const llvm::Record *parameter_named(const llvm::Record &intrinsic, llvm::StringRef name) {
  for (const llvm::Record *parameter : intrinsic.getValueAsListOfDefs("Parameters"))
    if (parameter->getValueAsString("ParameterName") == name)
      return parameter;
  return nullptr;
}

} // namespace bindery::generator
