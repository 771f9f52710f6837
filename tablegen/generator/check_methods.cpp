// Each function and method keeps the contract of its operation, on each kind that its traits fit.
#include "checks.hpp"
#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TableGen/Error.h>

#include <set>

using namespace llvm;

namespace bindery::generator {
namespace {

/// All ways to call an intrinsic on one object.
class CallCheck {
public:
  /// The object is the method's, or the kind of a function's resource, or null. `resource` is the kind in either case.
  CallCheck(const Model &model, const Signature &method, const Record *object, const Record *resource)
      : model_(model), method_(method), object_(object), resource_(resource),
        operation_(*method.record->getValueAsDef("Operation")), rules_(operation_.getValueAsListOfDefs("Operands")) {}

  /// The first fault of any call, as the end of a sentence about the method; empty if there is none.
  std::string run() {
    if (operation_.getValueAsBit("IsInternal"))
      return "cannot perform " + name_of(&operation_) + ", which only the compiler does";
    check_object();
    for (const Record *implied : method_.record->getValueAsListOfDefs("Implies"))
      add_implied(implied->getValueAsDef("Role"), implied->getValueAsInt("Value"));
    for (const Operand &parameter : method_.parameters) {
      if (parameter.is_conditional &&
          (object_ ? !fits(*object_, *parameter.record) : !parameter.record->getValueAsListInit("With")->empty()))
        continue;
      if (parameter.is_optional)
        check_counts();
      parameter.direction == "Out" ? add_output(parameter) : add_input(parameter);
    }
    check_counts();
    require(any_of(operation_.getValueAsListOfDefs("Gives"),
                   [&](const Record *type) { return gives(operand_of(model_, *type)); }),
            "returns a type that " + name_of(&operation_) + " does not give");
    return fault_;
  }

private:
  std::string name_of(const Record *row) const { return model_.row_of(row).name.str(); }
  const Record *def(const Twine &name) const { return operation_.getRecords().getDef(name.str()); }
  bool applies(const Record &rule) const { return !resource_ || fits(*resource_, rule); }

  void require(bool condition, const Twine &fault) {
    if (!condition && fault_.empty())
      fault_ = fault.str();
  }

  void check_object() {
    if (const Record *subject = resource_ ? resource_ : object_) {
      for (const Record *trait : operation_.getValueAsListOfDefs("With"))
        if (!lists(*subject, "Traits", trait))
          require(false, "needs the trait " + name_of(trait));
      for (const Record *trait : operation_.getValueAsListOfDefs("Without"))
        if (lists(*subject, "Traits", trait))
          require(false, "cannot have the trait " + name_of(trait));
    }
    if (!object_)
      return;
    for (const Operand &part : concat<const Operand>(ArrayRef(method_.result), ArrayRef(method_.parameters))) {
      require(object_->getValueAsBit("TakesElement") || (part.basis != "Element" && part.basis != "Texel"),
              "needs an element type");
      require(part.basis != "Texel" || lists(*object_, "Traits", def("TexelsTrait")), "needs the trait Texels");
      require(!part.has_objects_extent() ||
                  (object_ == resource_ && part.rows == "Absent" && columns_of(part) >= 1 && columns_of(part) <= 4),
              "has a vector whose size its object does not give");
    }
    roles_.push_back(object_ == resource_ ? def("ResourceRole") : role_of_object(model_, *method_.record));
  }

  /// 0 if it depends on the call.
  int64_t columns_of(const Operand &type) const {
    if (!type.has_objects_extent() || !resource_)
      return type.columns == "Absent" ? 1 : type.column_count;
    if (type.columns == "Directions")
      return resource_->getValueAsDef("Shape")->getValueAsInt("Coordinates");
    return type.columns == "Size" ? std::max<int64_t>(resource_->getValueAsInt("Extents"), 1)
                                  : resource_->getValueAsInt("Coordinates") + (type.columns == "CoordinatesAndLevel");
  }

  /// `more` is the number of components that the given type has for another role.
  bool has_type(const Operand &given, const Operand &wanted, int64_t more = 0) const {
    if (wanted.basis == "Any")
      return given.is_numeric() || is_contained({"Element", "Any", "Named"}, given.basis);
    if (wanted.basis == "Generic")
      return given.is_numeric();
    if (wanted.basis == "Texel")
      return given.basis == "Element" || (given.is_numeric() && given.rows == "Absent");
    if (wanted.basis == "Object" || wanted.basis == "Held")
      return given.basis == wanted.basis &&
             all_of(wanted.pattern->getValueAsListOfDefs("Traits"),
                    [&](const Record *trait) { return lists(*given.pattern, "Traits", trait); });
    if (wanted.basis != "Fixed")
      return given.basis == wanted.basis &&
             given.pattern->getValueInit("StructName") == wanted.pattern->getValueInit("StructName");
    const auto is_alike = [&](const Record *scalar) {
      return scalar->getValueInit("LLVMType") == wanted.scalar().getValueInit("LLVMType") &&
             scalar->getValueAsInt("MinimumBits") == 0 && (scalar == def("Bool")) == (&wanted.scalar() == def("Bool"));
    };
    return (given.basis == "Fixed" ? is_alike(&given.scalar())
                                   : given.basis == "Generic" && all_of(method_.types, is_alike)) &&
           given.rows == "Absent" && columns_of(given) == columns_of(wanted) + more;
  }

  bool gives(const Operand &wanted) const {
    const Operand &result = method_.result;
    if (wanted.basis != "Generic")
      return has_type(result, wanted);
    return !method_.parameters.empty() && result.is_numeric() && result.pattern == method_.parameters[0].pattern;
  }

  void add_role(const Record *role) {
    require(!is_contained(roles_, role) || role == def("ArgumentRole"), "has two parameters for " + name_of(role));
    roles_.push_back(role);
  }

  void add_implied(const Record *role, int64_t value) {
    const std::vector<int64_t> values = role->getValueAsListOfInts("Values");
    const auto is_word = [&](const Record *rule) {
      const std::vector<const Record *> types = rule->getValueAsListOfDefs("Types");
      return lists(*rule, "Roles", role) && types.size() == 1 && types[0]->getValueAsDef("Scalar") == def("UInt");
    };
    require(values.empty() ? any_of(rules_, is_word) && !role->getValueAsBit("Repeats") : is_contained(values, value),
            "cannot imply " + Twine(value) + " for " + name_of(role));
    add_role(role);
  }

  void add_output(const Operand &parameter) {
    const std::vector<const Record *> outputs = operation_.getValueAsListOfDefs("Outputs");
    const auto rule =
        find_if(outputs, [&](const Record *one) { return lists(*one, "Roles", parameter.role) && applies(*one); });
    require(rule != outputs.end(), "has an output that " + name_of(&operation_) + " does not give");
    require(rule == outputs.end() ||
                has_type(parameter, operand_of(model_, *(*rule)->getValueAsListOfDefs("Types")[0])),
            "has the wrong type for its " + name_of(parameter.role));
    require(parameter.role != def("StatusRole") || !std::exchange(has_status_, true), "has two parameters for Status");
  }

  void add_input(const Operand &parameter) {
    std::vector<const Record *> made = parameter.role->getValueAsListOfDefs("StandsFor");
    const int64_t more = made.size() > 1 ? 1 : 0;
    if (made.empty())
      made = {parameter.role};
    const std::string wrong = "has the wrong type for its " + name_of(parameter.role);
    const bool is_node = parameter.role == def("NodeRole");
    require((is_node || parameter.role->getValueAsBit("IsResource")) == (parameter.basis == "Object"), wrong);
    require(!is_node || (name_of(&operation_) == "Barrier" && lists(*parameter.pattern, "Traits", def("RecordsTrait"))),
            wrong);
    require(parameter.role->getValueAsListInit("Values")->empty() || has_type(parameter, word()), wrong);
    const size_t place = count(roles_, made[0]);
    for (const Record *rule : rules_)
      if (const std::vector<const Record *> types = rule->getValueAsListOfDefs("Types");
          lists(*rule, "Roles", made[0]) && !types.empty())
        require(!applies(*rule) ||
                    (place < types.size() && has_type(parameter, operand_of(model_, *types[place]), more)),
                wrong);
    if (parameter.role == def("SamplerRole") && name_of(&operation_) != "QueryLevelOfDetail")
      compares_ = lists(*parameter.pattern, "Traits", def("ComparisonTrait"));
    for_each(made, [&](const Record *role) { add_role(role); });
  }

  Operand word() const { return operand_of(model_, *def("OneWord")); }

  void check_counts() {
    for (const Record *role : roles_)
      if (none_of(rules_, [&](const Record *rule) { return lists(*rule, "Roles", role); }))
        require(false, "has the role " + name_of(role) + ", which " + name_of(&operation_) + " does not take");
    for (const Record *rule : rules_) {
      const std::vector<const Record *> roles = rule->getValueAsListOfDefs("Roles");
      const int64_t given = count_if(roles, [&](const Record *role) { return is_contained(roles_, role); });
      // The front end gives an atomic's destination what its resource needs.
      const bool is_open = applies(*rule) && (resource_ || !is_conditional(*rule));
      if (is_open ? !is_contained(rule->getValueAsListOfInts("Counts"), given) : given != 0)
        require(false, (is_open ? "needs " : "cannot have ") + describe_rule(model_, *rule, is_open));
      if (const size_t wanted = rule->getValueAsListInit("Types")->size(); wanted > 1)
        require(std::cmp_equal(count(roles_, roles[0]), wanted), "needs " + Twine(wanted) + " arguments");
    }
    if (const Record *function = method_.record->getValueAsOptionalDef("AtomicFunction");
        name_of(&operation_) == "Atomic")
      require(function && (name_of(function) == "CompareExchange") == is_contained(roles_, def("ComparandRole")),
              "needs an AtomicFunction, and a Comparand just if that compares");
    require(!compares_ || *compares_ == is_contained(roles_, def("ReferenceRole")),
            "needs a sampler that compares just if it has a Reference");
  }

  const Model &model_;
  const Signature &method_;
  const Record *object_, *resource_;
  const Record &operation_;
  const std::vector<const Record *> rules_;
  std::vector<const Record *> roles_;
  std::optional<bool> compares_;
  bool has_status_ = false;
  std::string fault_;
};

/// The kinds that a call may be on. Only null if it is on none.
std::vector<const Record *> resources_of(const Model &model, const Signature &signature, const Record *object) {
  if (object && object->isSubClassOf("Kind"))
    return {object};
  const auto parameter =
      find_if(signature.parameters, [](const Operand &p) { return p.role->getName() == "ResourceRole"; });
  std::vector<const Record *> kinds;
  for (const Row &kind : model.table("Kind").rows)
    if (parameter != signature.parameters.end() &&
        all_of(parameter->pattern->getValueAsListOfDefs("Traits"),
               [&](const Record *trait) { return lists(*kind.record, "Traits", trait); }))
      kinds.push_back(kind.record);
  return kinds.empty() ? std::vector<const Record *>{nullptr} : kinds;
}

/// An intrinsic that works on some of its kinds is only warned of, and the others do not offer it.
void check_calls(const Model &model, const Signature &signature) {
  std::vector<const Record *> objects(signature.is_method ? 0 : 1);
  for (const StringRef table : {"Kind", "Object"})
    for (const Row &object : model.table(table).rows)
      if (signature.is_method && fits(*object.record, *signature.record))
        objects.push_back(object.record);
  std::string first_fault;
  SmallVector<const Init *> unfit;
  bool works = false;
  for (const Record *object : objects)
    for (const Record *resource : resources_of(model, signature, object)) {
      const std::string fault = CallCheck(model, signature, object, resource).run();
      works |= fault.empty();
      if (!fault.empty() && resource)
        unfit.push_back(resource->getDefInit());
      if (const Record *subject = resource ? resource : object; !fault.empty() && first_fault.empty())
        first_fault = fault + (subject ? " (on " + model.row_of(subject).name.str() + ", which its traits fit)" : "");
    }
  const std::string subject = ("'" + signature.name + "' ").str();
  if (!works && !first_fault.empty())
    PrintError(signature.record, subject + first_fault);
  else if (!works || !first_fault.empty())
    PrintWarning(signature.record->getLoc(), subject + (works ? first_fault + ", so it serves only its other kinds"
                                                              : "has traits that fit no kind"));
  set_field(*signature.record, "UnfitKinds",
            ListInit::get(unfit, signature.record->getValueAsListInit("UnfitKinds")->getElementType()));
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
    const unsigned earlier_errors = ErrorsPrinted;
    check_signature(model, signature);
    if (ErrorsPrinted == earlier_errors)
      check_calls(model, signature);
    if (!overloads.emplace(signature.name, overload_key(*signature.record)).second)
      PrintWarning(signature.record->getLoc(),
                   "'" + signature.name + "' already has an overload with these parameters");
  }
}

} // namespace bindery::generator
