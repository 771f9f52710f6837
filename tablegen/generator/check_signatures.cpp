// Each signature makes sense by itself: a call says what every pattern stands for, and the record's fields agree.
#include "checks.hpp"
#include "signature.hpp"

#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

class SignatureCheck {
public:
  SignatureCheck(const Model &model, const Signature &signature)
      : model_(model), signature_(signature), record_(*signature.record),
        operation_(model.enumerator(record_, "Operation")) {}

  void run() {
    check_pattern(signature_.result);
    require(signature_.result.basis != "Object" && signature_.result.basis != "Text" &&
                signature_.result.basis != "Named",
            "cannot return such a type");
    for (const Operand &parameter : signature_.parameters) {
      check_pattern(parameter);
      check_parameter(parameter);
    }
    if (operation_ == "Instruction")
      check_instruction();
    check_fields();
  }

private:
  void require(bool condition, const Twine &fault) {
    if (!condition && !std::exchange(has_failed_, true))
      PrintError(&record_, "'" + signature_.name + "' " + fault);
  }

  /// Whether every call has an input of which this holds.
  bool has_input(function_ref<bool(const Operand &)> holds) const {
    return any_of(ArrayRef(signature_.parameters).take_until([](const Operand &p) { return p.is_optional; }),
                  [&](const Operand &p) { return p.direction != "Out" && !p.is_conditional && holds(p); });
  }

  void check_pattern(const Operand &operand) {
    if (operand.basis == "Generic")
      require(!signature_.types.empty() && has_input([](const Operand &p) { return p.basis == "Generic"; }),
              "needs Types, and an input that chooses among them");
    if (operand.basis == "Named")
      require(any_of(model_.table("PredefinedStruct").rows,
                     [&](const Row &row) { return row.name == operand.pattern->getValueAsString("StructName"); }),
              "names a struct that is not predefined");
    require(operand.pattern->getValueAsInt("BuiltinBits") == 0 || operation_ == "CreateHandle",
            "cannot have BuiltinBits");
    require(signature_.is_method ||
                (operand.basis != "Element" && operand.basis != "Texel" && !operand.has_objects_extent()),
            "is no method, so no type of it can depend on an object");
    require((operand.rows == "Like") == (operand.columns == "Like") &&
                (operand.rows == "Absent" || operand.columns != "Absent") &&
                (operand.is_numeric() || operand.is_scalar()),
            "has a type with no such shape");
    if (operand.columns == "Like")
      require(has_input([](const Operand &p) { return p.columns == "Like"; }),
              "needs an input that gives it its shape");
    if (operand.basis == "Held")
      require(held_object(model_, operand) != nullptr, "names traits that no held object has");
    if (operand.basis == "Fixed")
      require(operand.scalar().getValueAsBit("IsNative"), "has a scalar that no target can compute with");
  }

  void check_parameter(const Operand &parameter) {
    const StringRef role = model_.row_of(parameter.role).enumerator;
    require(!parameter.is_void() && parameter.basis != "Handle" && parameter.basis != "Node",
            "cannot take such a type");
    require(parameter.basis != "Held" || (role == "Argument" && parameter.direction == "In"),
            "can take a held object only as an input argument");
    if (role == "Destination")
      require(parameter.direction == "Reference" && parameter.basis == "Generic",
              "needs a generic reference as its Destination");
    else if (role != "Data")
      require(parameter.direction == "In" || parameter.direction == "Out", "can copy its " + role + " only in or out");
    require(role != "Pointer" && role != "Variable" && role != "Stream" && role != "Object",
            "cannot have a parameter for " + role + ", which only the compiler gives");
    require(count_if(signature_.parameters, [&](const Operand &p) { return p.name == parameter.name; }) == 1,
            "has two parameters named '" + parameter.name + "'");
  }

  /// A lowering works on scalars, vectors and matrices, of which a componentwise one sees a row at a time.
  void check_instruction() {
    const ArrayRef<Operand> parameters = signature_.parameters;
    const auto is_plain = [](const Operand &part) { return is_contained({"Fixed", "Generic", "Held"}, part.basis); };
    require(all_of(parameters, is_plain) && (signature_.result.is_void() || is_plain(signature_.result)),
            "has a lowering, so its types are scalars, vectors and matrices");
    require(none_of(parameters, [](const Operand &p) { return p.is_optional || p.is_conditional; }),
            "has a lowering, so every call needs all its parameters");
    if (any_of(parameters, [](const Operand &p) { return p.columns == "Like"; }))
      require(
          parameters[0].columns == "Like" && parameters[0].direction == "In" && !signature_.is_method &&
              all_of(
                  parameters,
                  [](const Operand &p) { return p.columns == "Like" || (p.direction == "In" && p.rows == "Absent"); }),
          "is componentwise, so its first parameter and all its outputs have the shape that the arguments agree on");
  }

  void check_fields() {
    const ArrayRef<Operand> parameters = signature_.parameters;
    const auto is_t = [](const Operand &part) {
      return part.basis == "Generic" && part.columns == "Like" && part.direction != "Out";
    };
    if (!isa<UnsetInit>(record_.getValueInit("Evaluation")))
      require(operation_ == "Instruction" && !parameters.empty() && all_of(parameters, is_t) &&
                  signature_.result.columns == "Like",
              "has an Evaluation, so it is componentwise");
    if (record_.getValueAsBit("Memberwise"))
      require(operation_ == "Instruction" && !parameters.empty() && is_t(parameters[0]) && is_t(signature_.result) &&
                  all_of(parameters.drop_front(), [](const Operand &p) { return p.is_fixed() && p.direction == "In"; }),
              "is Memberwise, so it gives back its first parameter's type, and its others are fixed");
    if (record_.getValueAsBit("NeedsScalarArgument"))
      require(!parameters.empty(), "needs a parameter for its scalar argument");
    if (record_.getValueAsBit("ChangesObject"))
      require(operation_ == "Instruction" && lists(record_, "With", record_.getRecords().getDef("HitTrait")) &&
                  signature_.result.is_void() &&
                  all_of(parameters, [](const Operand &p) { return p.direction == "In"; }),
              "changes its object, so it is an instruction on a hit object with no other result");
    if (record_.getValueAsBit("Terminates"))
      require(operation_ == "Instruction" && signature_.result.is_void(),
              "ends the invocation, so it is an instruction with no result");
  }

  const Model &model_;
  const Signature &signature_;
  const Record &record_;
  StringRef operation_;
  bool has_failed_ = false;
};

} // namespace

void check_signature(const Model &model, const Signature &signature) { SignatureCheck(model, signature).run(); }

} // namespace bindery::generator
