// A method makes sense for each kind that its traits fit.
#include "checks.hpp"
#include "signature.hpp"

#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

/// Whether a kind has a method, or a parameter.
bool offers(const Record &kind, const Record &conditional) {
  const auto has = [&](const Record *trait) { return lists(kind, "Traits", trait); };
  return all_of(conditional.getValueAsListOfDefs("With"), has) &&
         none_of(conditional.getValueAsListOfDefs("Without"), has);
}

/// What a kind or a method lacks for the two to go together; empty if nothing.
StringRef need_of(const Model &model, const Signature &method, const Record &kind) {
  const auto is_element = [](const Operand &operand) { return operand.basis == "Element" || operand.basis == "Texel"; };
  if ((is_element(method.result) || any_of(method.parameters, is_element)) && !kind.getValueAsBit("TakesElement"))
    return "an element type";
  if (model.enumerator(*method.record, "Operation") != "LoadTexel")
    return "";
  const auto has = [&](StringRef role) {
    return any_of(method.record->getValueAsListOfDefs("Parameters"), [&](const Record *parameter) {
      return model.enumerator(*parameter, "Role") == role && offers(kind, *parameter) &&
             !parameter->getValueAsBit("Optional");
    });
  };
  if (model.enumerator(kind, "Payload") != "Texels")
    return "texels";
  if (kind.getValueAsInt("Coordinates") != 0 && !has("Location") && !has("LocationAndLevel"))
    return "a location";
  return "";
}

} // namespace

void check_methods(const Model &model) {
  for (const Signature &method : signatures(model))
    for (const Row &kind : model.table("Kind").rows)
      if (const StringRef need = offers(*kind.record, *method.record) ? need_of(model, method, *kind.record) : "";
          !need.empty()) {
        PrintError(method.record,
                   "'" + method.name + "' needs " + need + " for " + kind.name + ", which its traits fit");
        break;
      }
}

} // namespace bindery::generator
