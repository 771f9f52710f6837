#include "llvm_form.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>
#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

/// Goes through the types in LLVM's order: results, then operands. What can vary is overloaded, and operands that must
/// agree match the first of them.
class FormBuilder {
public:
  FormBuilder(const Model &model, const Signature &signature)
      : model_(model), signature_(signature), record_(*signature.record) {}

  LLVMForm build() {
    add_results();
    results_are_done_ = true;
    if (signature_.is_method)
      add(role_of_object(model_, record_), any());
    for (const Operand &parameter : signature_.parameters)
      if (parameter.direction != "Out")
        add(parameter);
    // The name of the intrinsic stands for a choice among constants, but not for any other operand that it implies.
    for (const Record *implied : record_.getValueAsListOfDefs("Implies"))
      if (implied->getValueAsDef("Role")->getValueAsListInit("Values")->empty())
        add(implied->getValueAsDef("Role"), "llvm_i32_ty");
    if (has_domain("Signed") && has_domain("Unsigned"))
      add(role("Signedness"), "llvm_i1_ty");
    if (record_.getValueAsBit("Variadic"))
      form_.rest = role("Argument");
    return form_;
  }

private:
  const Record *role(StringRef name) const { return record_.getRecords().getDef((name + "Role").str()); }
  bool has_domain(StringRef domain) const {
    return any_of(signature_.types,
                  [&](const Record *scalar) { return model_.enumerator(*scalar, "Domain") == domain; });
  }

  void add_results() {
    const auto is_output = [](const Operand &parameter) { return parameter.direction == "Out"; };
    const auto is_status = [&](const Operand &parameter) { return parameter.role == role("Status"); };
    // An atomic gives the old value whether or not the call keeps it.
    if (model_.enumerator(record_, "Operation") == "Atomic")
      return form_.results.push_back(generic("Absent", "Absent"));
    // A status is there only in the calls that ask for it.
    if (any_of(signature_.parameters, is_status) || record_.getValueAsBit("ChangesObject"))
      return form_.results.push_back(any());
    if (!signature_.result.is_void())
      form_.results.push_back(spell(signature_.result));
    for (const Operand &parameter : make_filter_range(signature_.parameters, is_output))
      form_.results.push_back(spell(parameter));
  }

  void add(const Record *role, std::string type) {
    form_.roles.push_back(role);
    form_.operands.push_back(std::move(type));
  }

  void add(const Operand &parameter) {
    std::vector<const Record *> roles = parameter.role->getValueAsListOfDefs("StandsFor");
    append_range(roles, parameter.role->getValueAsListOfDefs("InResource"));
    const bool may_be_absent = !roles.empty() || parameter.is_optional || parameter.is_conditional;
    if (roles.empty())
      roles = {parameter.role};
    for (const Record *one : roles)
      if (one == role("Path"))
        form_.rest = one;
      else if (may_be_absent)
        add(one, any());
      else if (parameter.basis == "Named")
        add_members(parameter);
      else
        add(one, one == role("Data") ? any("llvm_anyptr_ty") : spell(parameter));
  }

  void add_members(const Operand &parameter) {
    for (const Row &structure : model_.table("PredefinedStruct").rows)
      if (structure.name == parameter.pattern->getValueAsString("StructName"))
        for (const Record *member : structure.record->getValueAsListOfDefs("Members")) {
          const int64_t count = member->getValueAsInt("Components");
          add(parameter.role, count == 1 ? "llvm_float_ty" : formatv("llvm_v{0}f32_ty", count).str());
        }
  }

  std::string any(StringRef type = "llvm_any_ty") {
    form_.overloaded.push_back(results_are_done_ ? static_cast<int>(form_.operands.size())
                                                 : -1 - static_cast<int>(form_.results.size()));
    return type.str();
  }

  std::string generic(StringRef rows, StringRef columns) {
    const auto [entry, is_new] = generics_.try_emplace({rows, columns}, form_.overloaded.size());
    return is_new ? any() : formatv("LLVMMatchType<{0}>", entry->second).str();
  }

  std::string spell(const Operand &operand) {
    if (operand.basis == "Handle" || operand.basis == "Text")
      return "llvm_ptr_ty";
    if (operand.basis == "Generic")
      return generic(operand.rows, operand.columns);
    // The width of `half` and of minimum precision depends on the flags.
    const StringRef domain = model_.enumerator(operand.scalar(), "Domain");
    if (!operand.is_fixed() || operand.scalar().getValueAsInt("MinimumBits") != 0 ||
        !operand.scalar().getValueAsBit("IsNative") || (domain == "Real" && bits_of(operand) == 16))
      return any();
    if (domain == "Real" && operand.column_count <= 1)
      return formatv("llvm_{0}_ty", operand.scalar().getValueAsString("LLVMType"));
    return formatv("llvm_{0}{1}{2}_ty", operand.column_count <= 1 ? "" : "v" + std::to_string(operand.column_count),
                   domain == "Real" ? 'f' : 'i', domain == "Boolean" ? 1 : bits_of(operand));
  }

  const Model &model_;
  const Signature &signature_;
  const Record &record_;
  LLVMForm form_;
  bool results_are_done_ = false;
  DenseMap<std::pair<StringRef, StringRef>, unsigned> generics_;
};

std::string identifier_of(const Row &row, bool is_method) {
  const StringRef given = row.record->getValueAsString("Identifier");
  SmallVector<StringRef> words;
  SplitString(!given.empty() ? given : row.record->isAnonymous() ? row.name : row.enumerator, words, ":_");
  return (is_method ? "method_" : "") + convertToSnakeFromCamelCase(join(words, "_"));
}

/// Tells apart overloads whose records do not, by what they take and not by where they stand.
std::string fingerprint(const Model &model, const Signature &signature) {
  std::string text;
  for (const StringRef field : {"With", "Without", "Types"})
    text += signature.record->getValueInit(field)->getAsString();
  for (const Operand &parameter : signature.parameters)
    text += formatv("{0} {1} {2} {3} {4};", parameter.name, parameter.basis, parameter.rows, parameter.columns,
                    model.row_of(&parameter.scalar()).name);
  return utohexstr(xxh3_64bits(text), /*LowerCase=*/true, 8);
}

void set_form(const Record &record, const LLVMForm &form) {
  const auto set_list = [&](StringRef field, ArrayRef<const Init *> elements) {
    set_field(record, field, ListInit::get(elements, record.getValueAsListInit(field)->getElementType()));
  };
  set_list("OperandRoles", SmallVector<const Init *>(map_range(form.roles, std::mem_fn(&Record::getDefInit))));
  set_list("OverloadedTypes", SmallVector<const Init *>(map_range(form.overloaded, [&](int place) {
             return IntInit::get(record.getRecords(), place);
           })));
  if (form.rest)
    set_field(record, "RestRole", form.rest->getDefInit());
}

} // namespace

int64_t bits_of(const Operand &operand) {
  const int64_t own = operand.pattern->getValueAsInt("BuiltinBits");
  return own != 0 ? own : operand.scalar().getValueAsInt("Bits");
}

LLVMForm llvm_form(const Model &model, const Signature &signature) { return FormBuilder(model, signature).build(); }

void name_intrinsics(const Model &model) {
  StringMap<const Record *> taken;
  for (const Row &row : model.table("Intrinsic").rows) {
    const Record &record = *row.record;
    const Signature signature = signature_of(model, row);
    std::string identifier = identifier_of(row, signature.is_method);
    if (taken.contains(identifier)) {
      while (taken.contains(identifier))
        identifier += "_" + fingerprint(model, signature);
      PrintWarning(record.getLoc(),
                   "'" + row.name + "' has another's Identifier, so its builtin is called '" + identifier + "'");
    }
    taken[identifier] = &record;
    const auto set_text = [&](StringRef field, const Twine &text) {
      set_field(record, field, StringInit::get(record.getRecords(), text.str()));
    };
    const StringRef given = record.getValueAsString("LLVMName");
    if (given.empty())
      set_text("LLVMName", "llvm.bindery." + identifier);
    else if (!given.starts_with("llvm.") || given.ends_with(".") || !taken.try_emplace(given, &record).second)
      PrintError(&record, "'" + given + "' is not a new name that starts with 'llvm.'");
    if (!record.getValueAsBit("Internal"))
      set_text("BuiltinName", row.name.starts_with("__builtin_") ? row.name.str() : "__builtin_bindery_" + identifier);
    set_form(record, llvm_form(model, signature));
  }
}

} // namespace bindery::generator
