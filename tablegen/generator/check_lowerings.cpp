// Each intrinsic has a lowering for each of its targets and types, and each lowering's term makes sense.
#include "checks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

std::vector<StringRef> inputs_of(const Record &intrinsic) {
  std::vector<StringRef> names;
  if (!intrinsic.getValueAsListInit("With")->empty())
    names.emplace_back("self");
  for (const Record *parameter : intrinsic.getValueAsListOfDefs("Parameters"))
    if (parameter->getValueAsDef("Direction")->getName() != "OutDirection")
      names.push_back(parameter->getValueAsString("ParameterName"));
  return names;
}

/// Calls `visit` for a term and each that it contains.
void for_each_term(const DagInit &term, function_ref<void(const DagInit &)> visit) {
  visit(term);
  for (const Init *operand : term.getArgs())
    if (const auto *inner = dyn_cast<DagInit>(operand))
      for_each_term(*inner, visit);
}

const Record *intrinsic_called(const DagInit &term) {
  const auto *head = dyn_cast<DefInit>(term.getOperator());
  return head && head->getDef()->isSubClassOf("Intrinsic") ? head->getDef() : nullptr;
}

/// A term and its operands are rows of the tables that `TermKind` names; those of a formula's step may be numbers too.
void check_step(const Model &model, const Record &lowering, const DagInit &term) {
  const auto check_row = [&](const Init *init) {
    const auto *row = dyn_cast<DefInit>(init);
    if (!row ||
        none_of(model.table("TermKind").rows, [&](const Row &kind) { return row->getDef()->isSubClassOf(kind.name); }))
      PrintError(&lowering, "'" + init->getAsString() + "' cannot be part of a lowering");
  };
  check_row(term.getOperator());
  const auto *head = dyn_cast<DefInit>(term.getOperator());
  const bool is_formula = intrinsic_called(term) || (head && head->getDef()->isSubClassOf("Primitive"));
  for (const Init *operand : term.getArgs()) {
    double number = 0;
    if (isa<DefInit>(operand))
      check_row(operand);
    else if (const auto *text = dyn_cast<StringInit>(operand);
             text && is_formula && text->getValue().getAsDouble(number))
      PrintError(&lowering, "'" + text->getValue() + "' is not a number");
  }
  if (!head || !head->getDef()->isSubClassOf("Taking"))
    return;
  const int64_t count = term.getNumArgs();
  if (count < head->getDef()->getValueAsInt("Least") || count > head->getDef()->getValueAsInt("Most"))
    PrintError(&lowering,
               "'" + head->getAsString() + "' cannot take " + Twine(count) + (count == 1 ? " operand" : " operands"));
}

/// The name of each generic input, and nothing for the others.
std::vector<StringRef> generic_inputs_of(const Model &model, const Record &intrinsic) {
  std::vector<StringRef> names = inputs_of(intrinsic);
  for (StringRef &name : names)
    if (none_of(intrinsic.getValueAsListOfDefs("Parameters"), [&](const Record *parameter) {
          return parameter->getValueAsString("ParameterName") == name &&
                 model.enumerator(*parameter->getValueAsDef("Pattern"), "Basis") == "Generic";
        }))
      name = "";
  return names;
}

/// A callee that gets its scalar type straight from a parameter must take each type that this can have.
void check_types(const Model &model, const Record &lowering, const Record &callee, const DagInit &call) {
  const Record &intrinsic = *lowering.getValueAsDef("Intrinsic");
  const std::vector<StringRef> inputs = generic_inputs_of(model, callee);
  const size_t first = find_if(inputs, [](StringRef name) { return !name.empty(); }) - inputs.begin();
  if (first == inputs.size() || !isa<UnsetInit>(call.getArg(first)) ||
      !is_contained(generic_inputs_of(model, intrinsic), call.getArgNameStr(first)))
    return;
  for (const Record *scalar : intrinsic.getValueAsListOfDefs("Types"))
    if (lists(lowering, "Types", scalar) && !lists(callee, "Types", scalar))
      return PrintError(&lowering, "'" + model.row_of(&callee).name + "' does not take " + model.row_of(scalar).name);
}

void check_term(const Model &model, const Record &lowering) {
  const Record &intrinsic = *lowering.getValueAsDef("Intrinsic");
  std::vector<StringRef> names = inputs_of(intrinsic);
  if (const Record *target = lowering.getValueAsOptionalDef("Target"))
    for (const Record *own : model.records_of("TargetName"))
      if (own->getValueAsDef("Target") == target)
        names.push_back(own->getValueAsString("Name"));

  for_each_term(*lowering.getValueAsDag("Term"), [&](const DagInit &term) {
    for (unsigned i = 0; i < term.getNumArgs(); ++i)
      if (isa<UnsetInit>(term.getArg(i)) && !is_contained(names, term.getArgNameStr(i)))
        PrintError(&lowering,
                   "'" + model.row_of(&intrinsic).name + "' has no input named '" + term.getArgNameStr(i) + "'");
    check_step(model, lowering, term);
    const Record *callee = intrinsic_called(term);
    if (callee && inputs_of(*callee).size() == term.getNumArgs())
      check_types(model, lowering, *callee, term);
    else if (callee)
      PrintError(&lowering, "'" + model.row_of(callee).name + "' takes " + Twine(inputs_of(*callee).size()) +
                                " operands, not " + Twine(term.getNumArgs()));
  });
}

/// Whether a lowering serves a target in the intrinsic's first shader model, with nothing that the target lacks.
bool serves(const Record &lowering, const Record *target) {
  const Record *own_target = lowering.getValueAsOptionalDef("Target");
  if ((own_target && own_target != target) || lowering.getValueAsBit("Wide") ||
      lowering.getValueAsInt("FirstModel") > lowering.getValueAsDef("Intrinsic")->getValueAsInt("FirstModel"))
    return false;
  bool is_available = true;
  for_each_term(*lowering.getValueAsDag("Term"), [&](const DagInit &term) {
    const Record *callee = intrinsic_called(term);
    is_available = is_available && (!callee || lists(*callee, "Targets", target));
  });
  return is_available;
}

void check_lowered(const Model &model, const Row &intrinsic, ArrayRef<const Record *> lowerings) {
  if (lowerings.size() == 1)
    for_each_term(*lowerings[0]->getValueAsDag("Term"), [&](const DagInit &term) {
      if (intrinsic_called(term) == intrinsic.record)
        PrintError(lowerings[0], "the only lowering of '" + intrinsic.name + "' calls it again");
    });
  for (const Record *target : intrinsic.record->getValueAsListOfDefs("Targets")) {
    const auto usable =
        to_vector(make_filter_range(lowerings, [&](const Record *row) { return serves(*row, target); }));
    std::vector<StringRef> missing;
    for (const Record *scalar : intrinsic.record->getValueAsListOfDefs("Types"))
      if (none_of(usable, [&](const Record *row) { return lists(*row, "Types", scalar); }))
        missing.push_back(model.row_of(scalar).name);
    if (usable.empty() || !missing.empty())
      PrintError(intrinsic.record, "'" + intrinsic.name + "' has no lowering for " + model.row_of(target).name +
                                       (usable.empty() ? "" : " with " + join(missing, ", ")));
  }
}

} // namespace

void check_lowerings(const Model &model) {
  DenseMap<const Record *, std::vector<const Record *>> lowerings;
  for (const Row &row : model.table("Lowering").rows) {
    check_term(model, *row.record);
    lowerings[row.record->getValueAsDef("Intrinsic")].push_back(row.record);
  }
  for (const Row &row : model.table("Intrinsic").rows)
    if (model.enumerator(*row.record, "Operation") == "Instruction")
      check_lowered(model, row, lowerings[row.record]);
}

} // namespace bindery::generator
