// Each intrinsic has a lowering for each of its targets and types, and each lowering's term makes sense.
#include "checks.hpp"
#include "terms.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

/// Calls `visit` for a term and each that it contains.
void for_each_term(const DagInit &term, function_ref<void(const DagInit &)> visit) {
  visit(term);
  for (const Init *operand : term.getArgs())
    if (const auto *inner = dyn_cast<DagInit>(operand))
      for_each_term(*inner, visit);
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
  if (!head || !head->getDef()->isSubClassOf("Primitive"))
    return;
  const int64_t count = term.getNumArgs();
  if (count < head->getDef()->getValueAsInt("Least") || count > head->getDef()->getValueAsInt("Most"))
    PrintError(&lowering,
               "'" + head->getAsString() + "' cannot take " + Twine(count) + (count == 1 ? " operand" : " operands"));
}

/// How many scalars a DXIL operation gets from an operand of its term. It is called for each component of a
/// componentwise intrinsic, and any other vector is spread. 0 if that depends on the call.
int64_t scalars_in(const Model &model, const Record &lowering, StringRef name) {
  const Record *parameter = parameter_named(*lowering.getValueAsDef("Intrinsic"), name);
  if (!parameter)
    return 1;
  const Record &pattern = *parameter->getValueAsDef("Pattern");
  if (is_contained({"Absent", "Like"}, model.enumerator(pattern, "Columns")))
    return 1;
  const int64_t count = pattern.getValueAsDef("Columns")->getValueAsInt("Count");
  const std::vector<int64_t> widths = lowering.getValueAsListOfInts("Widths");
  return count != 0 ? count : widths.size() == 1 ? widths[0] : 0;
}

void check_dxil_operands(const Model &model, const Record &lowering, const Record &operation, const DagInit &term) {
  int64_t wanted = 0, given = 0;
  for (const Record *operands : operation.getValueAsDef("Signature")->getValueAsListOfDefs("Operands"))
    wanted += operands->getValueAsInt("Count");
  for (unsigned i = 0; i < term.getNumArgs(); ++i) {
    const int64_t scalars = scalars_in(model, lowering, term.getArgNameStr(i));
    if (scalars == 0)
      return;
    given += scalars;
  }
  if (given != wanted)
    PrintError(&lowering, "'" + operation.getName() + "' takes " + Twine(wanted) + " operands, not " + Twine(given));
}

bool gives_type_of(const Model &model, const Record &lowering, const Record &built_in) {
  const Signature signature = signature_of(model, model.row_of(lowering.getValueAsDef("Intrinsic")));
  const Operand &result = signature.result;
  const auto has_count = [&](StringRef extent, int64_t count, StringRef field) {
    return (extent == "Absent" ? 1 : count) == built_in.getValueAsInt(field);
  };
  return result.basis == "Fixed" && has_count(result.rows, result.row_count, "Rows") &&
         has_count(result.columns, result.column_count, "Components") && built_in.getValueAsInt("Length") == 0 &&
         result.scalar().getValueInit("LLVMType") == built_in.getValueAsDef("Scalar")->getValueInit("LLVMType") &&
         none_of(signature.parameters, [](const Operand &parameter) { return parameter.direction == "Out"; });
}

/// A SPIR-V instruction's record has no number of operands, so its first use sets that.
using OperandCounts = DenseMap<const Record *, unsigned>;

void check_instruction(const Model &model, const Record &lowering, const DagInit &term, OperandCounts &counts) {
  const Record *instruction = head_of(term);
  const bool is_dxil = instruction && instruction->isSubClassOf("DXILOp");
  if (!instruction ||
      !(is_dxil || instruction->isSubClassOf("SPIRVInstruction") || instruction->isSubClassOf("SPIRVBuiltIn")))
    return;
  const Record *target = instruction->getRecords().getDef(is_dxil ? "DirectXTarget" : "SPIRVTarget");
  const std::string subject = ("'" + instruction->getName() + "' ").str();
  if (lowering.getValueAsOptionalDef("Target") != target)
    PrintError(&lowering, subject + "can only be in a lowering for " + model.row_of(target).name);
  else if (&term != lowering.getValueAsDag("Term") || !all_of(term.getArgs(), IsaPred<UnsetInit, IntInit>))
    PrintError(&lowering, subject + "must be the whole term, with only names and numbers as operands");
  else if (is_dxil)
    check_dxil_operands(model, lowering, *instruction, term);
  else if (instruction->isSubClassOf("SPIRVBuiltIn") && !gives_type_of(model, lowering, *instruction))
    PrintError(&lowering, subject + "has another type than the intrinsic's result");
  else if (const unsigned wanted = counts.try_emplace(instruction, term.getNumArgs()).first->second;
           wanted != term.getNumArgs())
    PrintError(&lowering, subject + "takes " + Twine(wanted) + " operands, not " + Twine(term.getNumArgs()));
}

/// It needs nothing of the front end, and gives at most one value.
bool can_be_step(const Model &model, const Record &intrinsic) {
  return is_contained({"Instruction", "Discard", "Barrier", "NonUniform", "Divide", "Remainder"},
                      model.enumerator(intrinsic, "Operation")) &&
         all_of(signature_of(model, model.row_of(&intrinsic)).parameters,
                [](const Operand &parameter) { return parameter.direction == "In" && parameter.is_numeric(); });
}

void check_term(const Model &model, const Record &lowering, OperandCounts &counts) {
  const Record &intrinsic = *lowering.getValueAsDef("Intrinsic");
  std::vector<StringRef> names = inputs_of(intrinsic);
  const Record *head = head_of(*lowering.getValueAsDag("Term"));
  if (const Record *target = lowering.getValueAsOptionalDef("Target"); head && head->isSubClassOf("DXILOp"))
    for (const Record *own : model.records_of("TargetName"))
      if (own->getValueAsDef("Target") == target)
        names.push_back(own->getValueAsString("Name"));

  if (inputs_of(intrinsic).empty() &&
      (!lowering.getValueAsListInit("Widths")->empty() || lowering.getValueAsBit("ForLongVectors")))
    PrintError(&lowering, "'" + model.row_of(&intrinsic).name + "' has no input whose width could choose a lowering");

  for_each_term(*lowering.getValueAsDag("Term"), [&](const DagInit &term) {
    for (unsigned i = 0; i < term.getNumArgs(); ++i)
      if (isa<UnsetInit>(term.getArg(i)) && !is_contained(names, term.getArgNameStr(i)))
        PrintError(&lowering,
                   "'" + model.row_of(&intrinsic).name + "' has no input named '" + term.getArgNameStr(i) + "'");
    check_step(model, lowering, term);
    const Record *callee = intrinsic_called(term);
    check_instruction(model, lowering, term, counts);
    if (callee && !can_be_step(model, *callee))
      PrintError(&lowering, "'" + model.row_of(callee).name + "' cannot be a step of a formula");
    else if (callee && inputs_of(*callee).size() != term.getNumArgs())
      PrintError(&lowering, "'" + model.row_of(callee).name + "' takes " + Twine(inputs_of(*callee).size()) +
                                " operands, not " + Twine(term.getNumArgs()));
  });
}

/// Whether a lowering serves a target in the intrinsic's first shader model, with nothing that the target lacks.
bool serves(const Record &lowering, const Record *target) {
  const Record *own_target = lowering.getValueAsOptionalDef("Target");
  if ((own_target && own_target != target) || lowering.getValueAsBit("Wide") ||
      lowering.getValueAsBit("ForLongVectors") ||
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

} // namespace

void check_lowerings(const Model &model) {
  DenseMap<const Record *, std::vector<const Record *>> lowerings;
  std::vector<const Record *> well_formed;
  OperandCounts counts;
  for (const Row &row : model.table("Lowering").rows) {
    const unsigned earlier_errors = ErrorsPrinted;
    check_term(model, *row.record, counts);
    if (ErrorsPrinted == earlier_errors)
      well_formed.push_back(row.record);
    lowerings[row.record->getValueAsDef("Intrinsic")].push_back(row.record);
  }
  for (const Row &row : model.table("Intrinsic").rows)
    if (model.enumerator(*row.record, "Operation") == "Instruction")
      check_lowered(model, row, lowerings[row.record]);
  check_formulas(model, well_formed);
}

} // namespace bindery::generator
