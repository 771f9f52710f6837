// Expands calls of intrinsics into instructions, by the formulas in tablegen/formulas.td and the targets' own formulas.
#include "ir/keys.hpp"
#include "ir/limits.hpp"
#include "ir/lowerings.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/pass_messages_rows.hpp>
#include <bindery/generated/signatures_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// A value with its HLSL scalar type, which gives its sign, or a literal number that has no type yet.
struct Typed {
  Value *value = nullptr;
  Scalar scalar = Scalar::UInt;
  const Term *number = nullptr;
};
using Operands = SmallVector<Typed, 4>;

llvm::Type *scalar_type_of(const Value *value) {
  llvm::Type *type = value->getType();
  return (type->isArrayTy() ? type->getArrayElementType() : type)->getScalarType();
}

/// Returns a matrix's number of rows, and 0 for a scalar or a vector.
unsigned rows_of(const Value *value) { return value->getType()->isArrayTy() ? ir::part_count(value->getType()) : 0; }
unsigned columns_of(const Value *value) { return ir::columns_of(value->getType()); }

/// Whether a step that neither converts nor unifies its operands can take their shapes.
bool takes(Primitive operation, ArrayRef<Typed> operands) {
  const Value *x = operands.front().value, *y = operands.back().value;
  switch (operation) {
  case Primitive::Pick:
    return (operands.size() == 2 || rows_of(x) == 0) && all_of(drop_begin(operands), [&](const Typed &index) {
             return static_cast<unsigned>(index.number->value) < ir::part_count(x->getType());
           });
  case Primitive::Product:
    return (rows_of(x) != 0 || rows_of(y) != 0) && scalar_type_of(x) == scalar_type_of(y) &&
           columns_of(x) == (rows_of(y) != 0 ? rows_of(y) : columns_of(y));
  case Primitive::Transposed: return rows_of(x) != 0;
  case Primitive::Determinant: return rows_of(x) == columns_of(x) && scalar_type_of(x)->isFloatingPointTy();
  default: return true;
  }
}

const IntrinsicInfo &dot_product() { return info(*named<Intrinsic>("dot")); }

/// Replaces the operands that the target's instruction ignores with zero. The code that computes them is then dead, and
/// the resources that it reads do not count as used.
void drop_ignored_operands(const ir::Call &call, const Term &instruction) {
  const auto inputs =
      make_filter_range(call.intrinsic().parameters, [](const Parameter &p) { return p.direction != Direction::Out; });
  for (auto [parameter, operand] : zip(inputs, call.operands(Role::Argument)))
    if (!is_contained(map_range(instruction.operands, std::mem_fn(&Term::text)), parameter.parameter_name))
      operand = Constant::getNullValue(operand->getType());
}

/// Answers the formulas' question of how the hull shader partitions its edges. Returns null for any other call.
Value *known_partitioning(const PassContext &context, const ir::Call &call) {
  if (!call.intrinsic().internal || call.intrinsic().name != "partitioning")
    return nullptr;
  const auto row =
      named<Partitioning>(call.instruction().getFunction()->getFnAttribute(ir::key::partitioning).getValueAsString());
  if (row == Partitioning::PowerOfTwo && context.options.target == Target::DirectX)
    context.diagnostics.report_once(call.location(), PassMessage::PowerOfTwoFactors);
  return row ? ConstantInt::get(call.instruction().getType(), info(*row).number) : nullptr;
}

/// Returns the value that replaces the call, or null if the call stays for the back end.
Value *lower(const PassContext &context, const ir::Call &call) {
  if (call.operation() != Operation::Instruction)
    return nullptr;
  if (Value *number = known_partitioning(context, call))
    return number;
  const LoweringInfo *lowering = ir::find_lowering(call, context.options);
  if (!lowering || !ir::is_formula(*lowering)) {
    if (lowering)
      drop_ignored_operands(call, lowering->term);
    return nullptr;
  }
  Value *known = rewrite(context, call.instruction());
  return known ? known : expand(context, call, *lowering);
}

class Expansion {
public:
  Expansion(const PassContext &context, const ir::Call &call)
      : context_(context), call_(call), builder_(context, call.instruction()) {}

  Value *run(const Term &term) {
    llvm::Type *wanted = call_.instruction().getType();
    Value *result = typed(evaluate(term), scalar_of(call_.intrinsic().result, nullptr)).value;
    if (fits_ && result && result->getType() != wanted && result->getType() == wanted->getScalarType())
      result = builder_.splat(result, wanted);
    if (require(result && (wanted->isVoidTy() || result->getType() == wanted)))
      return result;
    context_.diagnostics.report(call_.location(), PassMessage::UnfitFormula, call_.intrinsic().name);
    return PoisonValue::get(wanted->isVoidTy() ? builder_.getInt1Ty() : wanted);
  }

private:
  /// The generator has checked the scalar types of each step, but the shapes are known only now. Once one does not fit,
  /// nothing more is built.
  bool require(bool condition) { return fits_ = fits_ && condition; }

  Typed evaluate(const Term &term) {
    if (term.kind == TermKind::Name)
      return parameter(term.text);
    if (term.kind == TermKind::Integer || term.kind == TermKind::Text)
      return {.number = &term};
    if (term.kind == TermKind::Scalar)
      return {.scalar = static_cast<Scalar>(term.value)};
    if (term.kind == TermKind::Primitive && static_cast<Primitive>(term.value) == Primitive::Each)
      return each(term.operands[0]);
    if (term.kind == TermKind::Primitive && static_cast<Primitive>(term.value) == Primitive::Reduce)
      return reduce(static_cast<Primitive>(term.operands[0].value), typed(evaluate(term.operands[1]), Scalar::UInt));
    Operands operands;
    for (const Term &operand : term.operands)
      operands.push_back(evaluate(operand));
    if (!fits_)
      return {};
    return term.kind == TermKind::Intrinsic ? call(rows<Intrinsic>[term.value], operands)
                                            : primitive(static_cast<Primitive>(term.value), operands);
  }

  Scalar scalar_of(const Pattern &pattern, const Value *value) const {
    // Without 16-bit types, `half` is float.
    if (value && value->getType()->getScalarType()->isFloatTy() && pattern.scalar == Scalar::Half)
      return Scalar::Float;
    return pattern.basis == Basis::Fixed ? pattern.scalar : call_.scalar();
  }

  Typed parameter(std::string_view name) {
    Value *value = ir::operand_named(call_, name);
    if (component_ && require(!value->getType()->isArrayTy() &&
                              (!value->getType()->isVectorTy() || *component_ < ir::part_count(value->getType()))))
      value = builder_.part(value, *component_);
    for (const Parameter &candidate : call_.intrinsic().parameters)
      if (candidate.parameter_name == name)
        return {value, scalar_of(candidate.pattern, value)};
    return {value};
  }

  Typed typed(Typed operand, Scalar scalar) {
    if (!operand.number)
      return operand;
    llvm::Type *type = builder_.type_of(scalar);
    const Term &number = *operand.number;
    if (number.kind == TermKind::Text)
      return {ConstantFP::get(type, StringRef(number.text)), scalar};
    return {type->isIntegerTy() ? ConstantInt::get(type, number.value, true, true)
                                : ConstantFP::get(type, number.value),
            scalar};
  }

  /// Gives literal numbers the scalar type of the first typed operand. With `splats`, scalars are also splat to the
  /// shape of the other operands. Returns false if the operands still differ in scalar type or, with `splats`, in
  /// shape.
  bool unify(MutableArrayRef<Typed> operands, bool splats, llvm::Type *shape = nullptr) {
    const Typed *model = find_if(operands, [](const Typed &operand) { return operand.value; });
    const Scalar scalar = model == operands.end() ? Scalar::UInt : model->scalar;
    for (Typed &operand : operands) {
      operand = typed(operand, scalar);
      if (ir::columns_of(operand.value->getType()) > 1)
        shape = operand.value->getType();
    }
    for (Typed &operand : operands)
      if (splats && shape && operand.value->getType()->getNumContainedTypes() == 0)
        operand.value = builder_.splat(operand.value, shape);
    return require(all_equal(map_range(operands, [&](const Typed &operand) {
      return splats ? operand.value->getType() : scalar_type_of(operand.value);
    })));
  }

  Typed primitive(Primitive operation, Operands &operands) {
    Typed &x = operands.front(), &y = operands.back();
    if (is_contained({Primitive::Neg, Primitive::Not, Primitive::BitCast, Primitive::Product, Primitive::Transposed,
                      Primitive::Determinant},
                     operation)) {
      x = typed(x, y.scalar);
      y = typed(y, x.scalar);
    }
    if (!require(takes(operation, operands)))
      return {};
    switch (operation) {
    case Primitive::Same: return x;
    case Primitive::Neg:
    case Primitive::Not: return {builder_.apply(operation, x.value), x.scalar};
    case Primitive::Choose:
      if (!unify(MutableArrayRef(operands).drop_front(), true, x.value->getType()) ||
          !require(x.value->getType()->isIntegerTy() ||
                   (rows_of(x.value) == rows_of(y.value) && columns_of(x.value) == columns_of(y.value))))
        return {};
      return {builder_.choose(x.value, operands[1].value, y.value), operands[1].scalar};
    case Primitive::Convert:
      return {builder_.convert(typed(x, y.scalar).value, x.number ? y.scalar : x.scalar, y.scalar), y.scalar};
    case Primitive::BitCast: {
      llvm::Type *to = builder_.type_of(y.scalar);
      const unsigned count = x.value->getType()->getPrimitiveSizeInBits() / to->getPrimitiveSizeInBits();
      if (!require(count >= 1 && (count <= most_short_components || count == columns_of(x.value)) &&
                   count * to->getPrimitiveSizeInBits() == x.value->getType()->getPrimitiveSizeInBits()))
        return {};
      // DXIL has no vectors, and so no cast between them.
      if (!require(count == columns_of(x.value) || context_.options.target == Target::SPIRV || isa<Constant>(x.value)))
        return {};
      Value *bits = builder_.CreateBitCast(x.value, ir::vector_of(to, count));
      // The builder does not fold a cast that changes the number of components.
      auto *constant = dyn_cast<Constant>(bits);
      return {constant ? ConstantFoldConstant(constant, DataLayout()) : bits, y.scalar};
    }
    case Primitive::Pick: {
      SmallVector<int, 4> indices;
      for (const Typed &index : drop_begin(operands))
        indices.push_back(index.number->value);
      return {indices.size() == 1 ? builder_.part(x.value, indices[0]) : builder_.swizzle(x.value, indices), x.scalar};
    }
    case Primitive::Join: {
      unify(operands, false);
      ir::Values scalars;
      for (const Typed &operand : operands)
        scalars.append(builder_.components(operand.value));
      return {require(scalars.size() <= most_short_components) ? builder_.vector(scalars) : nullptr, x.scalar};
    }
    case Primitive::Product: return product(x, y);
    case Primitive::Transposed: return {builder_.matrix(columns(x.value)), x.scalar};
    case Primitive::Determinant:
      return {determinant(builder_.components(x.value), ir::part_count(x.value->getType())), x.scalar};
    case Primitive::Results: return results(operands);
    default: break;
    }
    if (!unify(operands, true))
      return {};
    Value *result = builder_.apply(operation, x.scalar, x.value, y.value);
    return {result, result->getType()->isIntOrIntVectorTy(1) ? Scalar::Bool : x.scalar};
  }

  Typed results(Operands &operands) {
    llvm::Type *type = call_.instruction().getType();
    if (operands.size() == 1)
      return operands[0];
    Value *all = PoisonValue::get(type);
    for (const auto [i, operand] : enumerate(operands))
      if (require(type->isStructTy() && ir::part_count(type) == operands.size() && operand.value &&
                  operand.value->getType() == ir::part_type(type, i)))
        all = builder_.CreateInsertValue(all, operand.value, i);
    return {all};
  }

  Typed each(const Term &term) {
    if (!require(!component_ && call_.has(Role::Argument)))
      return {};
    ir::Values scalars;
    Typed last;
    for (unsigned i = 0; i < ir::columns_of(call_.instruction().getArgOperand(0)->getType()); ++i) {
      component_ = i;
      last = typed(evaluate(term), call_.scalar());
      if (!require(last.value && last.value->getType()->getNumContainedTypes() == 0))
        return {};
      scalars.push_back(last.value);
    }
    component_.reset();
    return {builder_.vector(scalars), last.scalar};
  }

  Typed reduce(Primitive operation, const Typed &vector) {
    if (!fits_)
      return {};
    Value *result = nullptr;
    for (Value *scalar : builder_.components(vector.value))
      result = result ? builder_.apply(operation, vector.scalar, result, scalar) : scalar;
    return {result, vector.scalar};
  }

  ir::Values columns(Value *matrix) {
    const ir::Values scalars = builder_.components(matrix);
    const unsigned width = ir::columns_of(matrix->getType());
    ir::Values result;
    for (unsigned column = 0; column < width; ++column) {
      ir::Values run;
      for (size_t i = column; i < scalars.size(); i += width)
        run.push_back(scalars[i]);
      result.push_back(builder_.vector(run));
    }
    return result;
  }

  Typed product(const Typed &x, const Typed &y) {
    const auto dots = [&](Value *vector, ArrayRef<Value *> others) {
      ir::Values scalars;
      for (Value *other : others) {
        Operands pair{{vector, x.scalar}, {other, x.scalar}};
        scalars.push_back(call(dot_product(), pair).value);
      }
      return builder_.vector(scalars);
    };
    if (y.value->getType()->isArrayTy()) {
      const ir::Values right = columns(y.value);
      return {builder_.by_rows(x.value, [&](ArrayRef<Value *> row) { return dots(row[0], right); }), x.scalar};
    }
    ir::Values left;
    for (unsigned i = 0; i < ir::part_count(x.value->getType()); ++i)
      left.push_back(builder_.part(x.value, i));
    return {dots(y.value, left), x.scalar};
  }

  /// Computes the determinant by cofactor expansion along the first row.
  Value *determinant(ArrayRef<Value *> scalars, unsigned size) {
    Value *sum = size == 1 ? scalars[0] : nullptr;
    for (unsigned column = 0; size > 1 && column < size; ++column) {
      ir::Values minor;
      for (unsigned i = size; i < scalars.size(); ++i)
        if (i % size != column)
          minor.push_back(scalars[i]);
      Value *term = builder_.CreateFMul(scalars[column], determinant(minor, size - 1));
      sum = !sum ? term : column % 2 == 0 ? builder_.CreateFAdd(sum, term) : builder_.CreateFSub(sum, term);
    }
    return sum;
  }

  Typed call(const IntrinsicInfo &intrinsic, Operands &operands) {
    ir::Operands given;
    if (!require(intrinsic.with.empty() ||
                 (operands.front().value && operands.front().value == call_.operand(Role::Object))))
      return {};
    if (!intrinsic.with.empty())
      given.push_back({Role::Object, operands.front().value});
    const MutableArrayRef<Typed> arguments = MutableArrayRef(operands).drop_front(given.size());

    std::optional<Scalar> generic;
    unsigned width = 1;
    for (const auto [argument, parameter] : zip(arguments, intrinsic.parameters)) {
      if (argument.value && parameter.pattern.basis == Basis::Generic && !generic)
        generic = argument.scalar;
      if (argument.value && parameter.pattern.columns != Extent::Absent && info(parameter.pattern.columns).count == 0)
        width = std::max(width, ir::columns_of(argument.value->getType()));
    }
    const Scalar scalar = generic.value_or(Scalar::UInt);
    const auto scalar_for = [&](const Pattern &pattern) {
      return pattern.basis == Basis::Fixed ? pattern.scalar : scalar;
    };
    const auto type_for = [&](const Pattern &pattern) -> llvm::Type * {
      if (pattern.basis == Basis::Void)
        return builder_.getVoidTy();
      const unsigned fixed = pattern.columns == Extent::Absent ? 1 : info(pattern.columns).count;
      llvm::Type *row = ir::vector_of(builder_.type_of(scalar_for(pattern)), fixed != 0 ? fixed : width);
      return info(pattern.rows).count != 0 ? ArrayType::get(row, info(pattern.rows).count) : row;
    };
    for (const auto [argument, parameter] : zip(arguments, intrinsic.parameters)) {
      const Typed known = typed(argument, scalar_for(parameter.pattern));
      Value *value = builder_.convert(known.value, known.scalar, scalar_for(parameter.pattern));
      const bool is_scalar = value->getType()->getNumContainedTypes() == 0;
      given.push_back({parameter.role, is_scalar ? builder_.splat(value, type_for(parameter.pattern)) : value});
      if (!require(given.back().value->getType() == type_for(parameter.pattern) &&
                   (parameter.pattern.rows == Extent::Like ||
                    (parameter.pattern.rows != Extent::Absent) == (rows_of(value) != 0))))
        return {};
    }

    CallInst *made =
        context_.calls.create(builder_, intrinsic, scalar, type_for(intrinsic.result), given, call_.location());
    const ir::Call inner = *context_.calls.match(made);
    Value *replacement = lower(context_, inner);
    if (!replacement)
      replacement = rewrite(context_, *made);
    if (replacement)
      made->eraseFromParent();
    return {replacement ? replacement : made, scalar_for(intrinsic.result)};
  }

  const PassContext &context_;
  const ir::Call &call_;
  BuilderAt builder_;
  /// Inside `Each`, the component that parameters stand for.
  std::optional<unsigned> component_;
  bool fits_ = true;
};

} // namespace

Value *expand(const PassContext &context, const ir::Call &call, const LoweringInfo &formula) {
  return Expansion(context, call).run(formula.term);
}

void expand_formulas(const PassContext &context, Function &function, std::uint64_t &operations) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    const std::optional<ir::Call> call = context.calls.match(&instruction);
    const Instruction *before = instruction.getPrevNode();
    Value *replacement = call ? lower(context, *call) : nullptr;
    if (!replacement)
      continue;
    for (const Instruction *made = instruction.getPrevNode(); made != before; made = made->getPrevNode())
      operations += operations_in(*made);
    if (operations > ir::operation_limit)
      return context.diagnostics.report(call->location(), PassMessage::TooManyOperations, ir::operation_limit);
    if (!instruction.use_empty())
      instruction.replaceAllUsesWith(replacement);
    instruction.eraseFromParent();
  }
}

} // namespace bindery::passes
