// Each function and method keeps the contract of its operation, on each kind that its traits fit.
#include "checks.hpp"
#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TableGen/Error.h>

#include <set>

using namespace llvm;

namespace bindery::generator {
namespace {

/// One way to call a method: on one object, and with so many of its parameters.
class CallCheck {
public:
  /// A free function has no object.
  CallCheck(const Model &model, const Signature &method, const Record *object)
      : model_(model), method_(method), object_(object), operation_(*method.record->getValueAsDef("Operation")) {}

  /// The first fault of any call, as the end of a sentence about the method; empty if there is none.
  std::string run() {
    if (std::string fault = object_fault(); !fault.empty())
      return fault;
    for (const Record *implied : method_.record->getValueAsListOfDefs("Implies"))
      roles_.push_back(implied->getValueAsDef("Role"));
    for (const Record *parameter : method_.record->getValueAsListOfDefs("Parameters")) {
      if (object_ && !fits(*object_, *parameter))
        continue;
      std::string fault = parameter->getValueAsBit("Optional") ? count_fault() : "";
      if (fault.empty())
        fault = add(*parameter);
      if (!fault.empty())
        return fault;
    }
    return count_fault();
  }

private:
  std::string name_of(const Record *row) const { return model_.row_of(row).name.str(); }
  const Record *role_named(StringRef name) const { return operation_.getRecords().getDef((name + "Role").str()); }

  std::string object_fault() {
    if (operation_.getValueAsBit("IsInternal"))
      return "cannot perform " + name_of(&operation_) + ", which only the compiler does";
    if (operation_.getValueAsString("Result").empty() && !method_.result.is_void())
      return "returns a value, but " + name_of(&operation_) + " gives none";
    if (!object_)
      return "";
    const bool is_kind = object_->isSubClassOf("Kind");
    const auto is_element = [](const Operand &part) { return part.basis == "Element" || part.basis == "Texel"; };
    if (is_kind && !object_->getValueAsBit("TakesElement") &&
        (is_element(method_.result) || any_of(method_.parameters, is_element)))
      return "needs an element type";
    for (const Record *trait : operation_.getValueAsListOfDefs("With"))
      if (!lists(*object_, "Traits", trait))
        return "needs the trait " + name_of(trait);
    for (const Record *trait : operation_.getValueAsListOfDefs("Without"))
      if (lists(*object_, "Traits", trait))
        return "cannot have the trait " + name_of(trait);
    const bool is_stream = lists(*object_, "Traits", operation_.getRecords().getDef("StreamTrait"));
    roles_.push_back(role_named(is_kind ? "Resource" : is_stream ? "Stream" : "Object"));
    return "";
  }

  std::string add(const Record &parameter) {
    const Record *role = parameter.getValueAsDef("Role");
    const Record &pattern = *parameter.getValueAsDef("Pattern");
    const bool is_output = model_.enumerator(parameter, "Direction") == "Out";
    if (is_output && role != role_named("Status"))
      return lists(operation_, "Outputs", role) ? "" : "has an output that " + name_of(&operation_) + " does not give";
    if (role->getValueAsBit("IsResource") != (model_.enumerator(pattern, "Basis") == "Object"))
      return "has the wrong type for its " + name_of(role);
    std::vector<const Record *> made = role->getValueAsListOfDefs("StandsFor");
    if (made.empty())
      made = {role};
    for (const Record *operand : made) {
      if (is_contained(roles_, operand) && !operand->getValueAsBit("Repeats"))
        return "has two parameters for " + name_of(operand);
      for (const Record *rule : operation_.getValueAsListOfDefs("Operands"))
        if (lists(*rule, "Roles", operand) && !rule->getValueAsListInit("Domains")->empty() &&
            model_.enumerator(pattern, "Basis") == "Fixed" &&
            !lists(*rule, "Domains", pattern.getValueAsDef("Scalar")->getValueAsDef("Domain")))
          return "has the wrong type for its " + name_of(operand);
      roles_.push_back(operand);
    }
    return "";
  }

  std::string count_fault() const {
    const std::vector<const Record *> rules = operation_.getValueAsListOfDefs("Operands");
    for (const Record *role : roles_)
      if (none_of(rules, [&](const Record *rule) { return lists(*rule, "Roles", role); }))
        return "has the role " + name_of(role) + ", which " + name_of(&operation_) + " does not take";
    for (const Record *rule : rules) {
      const std::vector<const Record *> roles = rule->getValueAsListOfDefs("Roles");
      const int64_t count = count_if(roles, [&](const Record *role) { return is_contained(roles_, role); });
      const bool applies = !object_ || fits(*object_, *rule);
      // The resources of a free function are not known until it is called.
      if (count == 0 && (!applies || (!object_ && is_conditional(*rule))))
        continue;
      if (!applies || !is_contained(rule->getValueAsListOfInts("Counts"), count))
        return (applies ? "needs " : "cannot have ") + describe_rule(model_, *rule, applies);
    }
    return "";
  }

  const Model &model_;
  const Signature &method_;
  const Record *object_;
  const Record &operation_;
  std::vector<const Record *> roles_;
};

/// A method that works on some of its objects is only warned of. The compiler refuses its calls on the others.
void check_method(const Model &model, const Signature &method) {
  std::string first_fault;
  bool works = false;
  for (const StringRef table : {"Kind", "Object"})
    for (const Row &object : model.table(table).rows) {
      if (!fits(*object.record, *method.record))
        continue;
      const std::string fault = CallCheck(model, method, object.record).run();
      works |= fault.empty();
      if (!fault.empty() && first_fault.empty())
        first_fault = fault + " (on " + object.name.str() + ", which its traits fit)";
    }
  const std::string subject = ("'" + method.name + "' ").str();
  if (!works && !first_fault.empty())
    PrintError(method.record, subject + first_fault);
  else if (!works || !first_fault.empty())
    PrintWarning(method.record->getLoc(), subject + (works ? first_fault : "has traits that fit no kind"));
}

/// All by which a call chooses among overloads. TableGen keeps one copy of each value, so addresses can be compared.
std::vector<const Init *> overload_key(const Record &intrinsic) {
  std::vector<const Init *> key;
  for (const StringRef field : {"With", "Without", "Types"})
    key.push_back(intrinsic.getValueInit(field));
  for (const Record *parameter : intrinsic.getValueAsListOfDefs("Parameters"))
    for (const StringRef field : {"Pattern", "Direction", "With", "Without"})
      key.push_back(parameter->getValueInit(field));
  return key;
}

} // namespace

void check_methods(const Model &model) {
  std::set<std::pair<StringRef, std::vector<const Init *>>> overloads;
  for (const Signature &signature : signatures(model)) {
    if (signature.is_method)
      check_method(model, signature);
    else if (const std::string fault = CallCheck(model, signature, nullptr).run(); !fault.empty())
      PrintError(signature.record, "'" + signature.name + "' " + fault);
    if (!overloads.emplace(signature.name, overload_key(*signature.record)).second)
      PrintWarning(signature.record->getLoc(),
                   "'" + signature.name + "' already has an overload with these parameters");
  }
}

} // namespace bindery::generator
