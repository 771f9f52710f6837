#include "spirv/sizes.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

/// Every operand and result is a `uint`, since SPIR-V's signed instructions take those too.
class SizeWriter {
public:
  explicit SizeWriter(ModuleBuilder &module) : module_(module), word_(module.integer_type()) {}

  Typed write(const Size &size) {
    for (const Size::Term &term : size.terms)
      stack_.push_back(write(term));
    return stack_.back();
  }

private:
  Typed write(const Size::Term &term) {
    if (term.kind == Size::Term::Number)
      return module_.number(term.value);
    if (term.kind == Size::Term::Constant)
      return constant(term);
    const Typed y = stack_.pop_back_val(), x = stack_.pop_back_val();
    if (term.kind == Size::Term::Operation)
      return operation(term.operation, term.scalar, x, y);
    return apply(word_,
                 {spv::OpSelect, apply(boolean(), {spv::OpINotEqual, stack_.pop_back_val(), module_.number(0)}), x, y});
  }

  const DataType *boolean() { return module_.plain_type(spv::OpTypeBool); }
  Typed apply(const DataType *type, Words operands) { return module_.constant(spv::OpSpecConstantOp, type, operands); }
  Typed number_of(Typed condition) {
    return apply(word_, {spv::OpSelect, condition, module_.number(1), module_.number(0)});
  }

  Typed constant(const Size::Term &term) {
    const DataType *type = term.scalar == Scalar::Bool ? boolean() : module_.scalar_type(term.scalar);
    const Typed own = module_.specialization_constant(term.name, term.id, type, term.value);
    if (term.scalar == Scalar::Bool)
      return number_of(own);
    return type == word_ ? own : apply(word_, {spv::OpIAdd, own, module_.number(0)});
  }

  Typed operation(Primitive primitive, Scalar scalar, Typed x, Typed y) {
    const bool is_signed = info(scalar).domain == Domain::Signed;
    // Vulkan leaves the remainder of negative numbers undefined, and a shift by the width or more.
    if (primitive == Primitive::Rem && is_signed)
      return operation(Primitive::Sub, scalar, x,
                       operation(Primitive::Mul, scalar, operation(Primitive::Div, scalar, x, y), y));
    if (primitive == Primitive::Shl || primitive == Primitive::Shr)
      y = operation(Primitive::And, scalar, y, module_.number(word_->size - 1));
    const SPIRVSizeOperationInfo &row = *find_if(
        rows<SPIRVSizeOperation>, [&](const SPIRVSizeOperationInfo &row) { return row.primitive == primitive; });
    const auto opcode = static_cast<Word>(is_signed ? row.signed_opcode : row.unsigned_opcode);
    return row.compares ? number_of(apply(boolean(), {opcode, x, y})) : apply(word_, {opcode, x, y});
  }

  ModuleBuilder &module_;
  const DataType *word_;
  SmallVector<Typed> stack_;
};

} // namespace

Typed size_constant(ModuleBuilder &module, const Size &size) { return SizeWriter(module).write(size); }

const DataType *specialized_array_type(ModuleBuilder &module, const DataType *element, const Size &length) {
  return module.type({.op = spv::OpTypeArray, .element = element, .size = length.value},
                     {element->id, size_constant(module, length)});
}

} // namespace bindery::spirv
