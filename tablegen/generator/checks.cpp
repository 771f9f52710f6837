#include "checks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

constexpr size_t rows_in_a_set = 64;

void check_unique(const Table &table, StringRef Row::*key, StringRef what) {
  StringMap<const Record *> seen;
  for (const Row &row : table.rows) {
    const auto [earlier, is_new] = seen.try_emplace(row.*key, row.record);
    if (is_new)
      continue;
    PrintError(row.record, "there is already a " + table.name + " " + what + " '" + row.*key + "'");
    PrintNote(earlier->second->getLoc(), "it is defined here");
  }
}

void check_table(const Table &table) {
  if (table.as_set && table.rows.size() > rows_in_a_set)
    PrintError(table.rows[rows_in_a_set].record,
               "the " + table.name + " table is limited to " + Twine(rows_in_a_set) + " rows");
  for (const Row &row : table.rows) {
    for (const StringRef error : row.record->getValueAsListOfStrings("Errors"))
      PrintError(row.record, error);
    if (const StringRef like = row.record->getValueAsString("Like");
        !like.empty() && none_of(table.rows, [&](const Row &other) { return other.record->getName() == like; }))
      PrintError(row.record, "no " + table.name + " has the def name '" + like + "'");
    if (table.has_enumerators && (row.record->isAnonymous() || row.enumerator.empty() || isDigit(row.enumerator[0])))
      PrintError(row.record, "a " + table.name + " needs a def name that can be a C++ enumerator");
  }
  if (table.has_enumerators)
    check_unique(table, &Row::enumerator, "with the enumerator");
  if (!table.record->getValueAsBit("Overloaded"))
    check_unique(table, &Row::name, "named");
}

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
    if (const Record *callee = intrinsic_called(term); callee && inputs_of(*callee).size() != term.getNumArgs())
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

} // namespace

void check(const Model &model) {
  for (const Table &table : model.tables())
    if (!table.is_struct)
      check_table(table);
  check_lowerings(model);
}

} // namespace bindery::generator
