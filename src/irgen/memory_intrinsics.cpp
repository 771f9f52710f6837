// The methods and intrinsics that become several operations on a resource or on memory.
#include "irgen/generator.hpp"

#include <bindery/layout.hpp>

using namespace llvm;

namespace bindery::irgen {

Leaves Generator::dimensions(IntrinsicCall &call) {
  const auto query = [&](Operation operation, unsigned components = 1) {
    return emit(operation, Scalar::UInt, ir::vector_of(builder_.getInt32Ty(), components), call.operands,
                call.location);
  };
  Value *size = query(Operation::QuerySize, std::max(info(call.resource->kind).extents, 1));
  Leaves results;
  for (const IntrinsicCall::Output &output : call.outputs)
    switch (output.role) {
    case Role::Levels: results.push_back(query(Operation::QueryLevels)); break;
    case Role::Samples: results.push_back(query(Operation::QuerySamples)); break;
    case Role::Stride: results.push_back(query(Operation::QueryStride)); break;
    default:
      results.push_back(builder_.part(size, output.role == Role::Width ? 0 : output.role == Role::Height ? 1 : 2));
    }
  return results;
}

bool Generator::suits_atomic(const IntrinsicCall &call) {
  const ScalarInfo &scalar = info(call.scalar);
  const AtomicFunction function = *call.intrinsic.atomic_function;
  const bool moves_bits = function == AtomicFunction::Exchange || function == AtomicFunction::CompareExchange;
  const auto is_that_scalar = [&](SourceType type) {
    return type->is_single() && llvm_type(type) == builder_.type_of(call.scalar);
  };
  const sema::IntrinsicUse &use = *call.expression.intrinsic;
  for (const auto [parameter, type] : zip(use.parameters, use.types))
    if (is_contained({Role::Destination, Role::Value, Role::Comparand, Role::Original}, parameter->role) &&
        !is_that_scalar(type))
      return false;
  const SourceType element = call.resource ? call.resource->element : nullptr;
  return (!element || is_that_scalar(element)) &&
         (call.expression.type->is(Category::Void) || is_that_scalar(call.expression.type)) && scalar.bits >= 32 &&
         scalar.minimum_bits == 0 && scalar.domain != Domain::Boolean &&
         (scalar.domain != Domain::Real || (moves_bits && scalar.bits == 32));
}

Leaves Generator::atomic(IntrinsicCall &call) {
  if (!suits_atomic(call)) {
    give_up(call.location, Message::UnfitAtomic, call.intrinsic.name);
    return {};
  }
  const size_t result_count = call.outputs.size() + !call.expression.type->is(Category::Void);
  if (call.subject.type) {
    Place target = call.subject;
    if (!target.components.empty() && !target.is<InValues>() && target.container->is_single()) {
      target.type = std::exchange(target.container, nullptr);
      target.components.clear();
    } else if (!target.components.empty() && !target.is<InValues, InTexel>()) {
      target = component(target, 0);
    }
    const bool has_pointer = target.is_group_shared() || target.is<InPointee>();
    if (target.container || !(has_pointer || target.is<InBuffer, InTexel>())) {
      report(target.location, Message::BadAtomicDestination);
      return Leaves(result_count, Constant::getNullValue(builder_.type_of(call.scalar)));
    }
    ir::Operands where = has_pointer ? ir::Operands{{Role::Pointer, pointer_to(target)}} : operands_of(target);
    if (target.is_in_record())
      where = {{Role::Pointer,
                emit(Operation::RecordAddress, call.scalar, builder_.getPtrTy(ir::NodeRecord), where, call.location)}};
    call.operands.insert(call.operands.begin(), where.begin(), where.end());
  }
  Value *old =
      calls_.create(builder_, call.intrinsic, call.scalar, builder_.type_of(call.scalar), call.operands, call.location);
  return Leaves(result_count, old);
}

Place Generator::value_operand(IntrinsicCall &call) {
  const sema::IntrinsicUse &use = *call.expression.intrinsic;
  const size_t place = find_if(use.parameters, [](const Parameter *given) { return given->role == Role::Value; }) -
                       use.parameters.begin();
  Value *number = call.take(Role::Value);
  return number ? values(use.types[place], number) : call.subject;
}

Leaves Generator::stored_value(IntrinsicCall &call) {
  const Place given = value_operand(call);
  return fitted(call, load(given), given.type, call.resource->element);
}

Leaves Generator::read_texels(IntrinsicCall &call) {
  const SourceType wanted = call.expression.type;
  const sema::Number element = call.resource->element->number;
  const Operation operation = call.intrinsic.operation;
  const bool compares = operation == Operation::Sample && any_of(call.operands, [](const ir::Operand &operand) {
                          return operand.role == Role::Reference;
                        });
  const SourceType read = operation == Operation::Gather ? types_.vector(element, 4)
                          : compares                     ? types_.scalar(Scalar::Float)
                                                         : types_.like(wanted, element);
  call.scalar = element.scalar;
  Leaves results = perform(call, llvm_type(read));
  results[0] = convert(results[0], read, wanted);
  return results;
}

Leaves Generator::store_texel(IntrinsicCall &call) {
  call.operands.push_back({Role::Value, stored_value(call)[0]});
  call.scalar = call.resource->element->number.scalar;
  return perform(call, builder_.getVoidTy());
}

Leaves Generator::structure(IntrinsicCall &call) {
  const Operation operation = call.intrinsic.operation;
  Place element = call.object;
  element.location = call.location;
  if (operation == Operation::LoadMember || operation == Operation::StoreMember) {
    element.path().push_back(call.take(Role::Path));
  } else {
    call.operands.push_back(
        {Role::Step, ConstantInt::getSigned(builder_.getInt32Ty(), operation == Operation::Append ? 1 : -1)});
    element.path().push_back(
        emit(Operation::UpdateCounter, Scalar::UInt, builder_.getInt32Ty(), call.operands, call.location));
  }
  if (operation == Operation::Append || operation == Operation::StoreMember) {
    store(element, stored_value(call));
    return {};
  }
  Leaves results = fitted(call, load(element), element.type, call.expression.type);
  if (call.outputs.empty() || has_failed_)
    return results;

  // A structure lies within one tile, so the residency status of its first member holds for all of it.
  while (element.type->is_aggregate() && extent_of(element.type).leaves != 0) {
    unsigned first = 0;
    while (element.type->is(Category::Struct) && extent_of(element.type->record->slots[first].type).leaves == 0)
      ++first;
    element = element.type->is(Category::Struct) ? slot(element, first) : index(element, builder_.getInt32(0));
  }
  if (element.type->is(Category::Matrix))
    element = index(element, builder_.getInt32(0));
  call.operands = operands_of(element);
  call.scalar = element.type->number.scalar;
  results.push_back(element.type->is_numeric() ? perform(call, llvm_type(element.type)).back() : builder_.getInt32(0));
  return results;
}

/// Moves a value of any type to or from bytes, a vector at a time.
class Generator::ByteAccess {
public:
  ByteAccess(Generator &generator, IntrinsicCall &call, ArrayRef<Value *> to_store)
      : generator_(generator), builder_(generator.builder_), call_(call), to_store_(to_store),
        is_store_(call.subject.type), role_(call.resource ? Role::ByteOffset : Role::Address),
        start_(call.take(role_)) {
    Value *given = call.take(Role::Alignment);
    const auto *known = dyn_cast_or_null<ConstantInt>(given);
    if (given && !(known && known->getValue().isPowerOf2()))
      generator.report(call.location, Message::BadAlignment);
    else if (known)
      alignment_ = known->getZExtValue();
  }

  void move(const bindery::Type &type, const Layout &layout, std::uint32_t offset) {
    if (!generator_.may_go_on(call_.location, 2 * type.rows * type.columns))
      return;
    if (type.is_opaque()) {
      move_opaque(type, offset);
    } else if (type.form == Form::Struct) {
      for (size_t i = 0; i < type.members.size(); ++i)
        move(*type.members[i].type, layout.member(i), offset + layout.member(i).offset);
    } else if (type.form == Form::Array) {
      for (std::uint32_t i = 0; i < type.length && !generator_.has_failed_; ++i)
        move(*type.element, layout.element(), offset + (i * layout.stride));
    } else if (type.form == Form::Matrix) {
      move_matrix(type, offset);
    } else if (Value *vector =
                   move_vector(type.scalar, type.columns, offset, is_store_ ? to_store_.consume_front() : nullptr)) {
      loaded_.push_back(vector);
    }
  }

  Leaves results() {
    if (status_)
      loaded_.push_back(status_);
    return loaded_;
  }

private:
  void move_opaque(const bindery::Type &type, std::uint32_t offset) {
    if (role_ != Role::Address)
      return generator_.give_up(call_.location, Message::SpirvTypeInBytes, type.name);
    IntrinsicCall one = call_at(offset, type.opaque_alignment);
    if (is_store_)
      one.operands.push_back({Role::Value, to_store_.consume_front()});
    llvm::Type *own = ir::inline_type(generator_.context_, type.spirv_number);
    loaded_.append(generator_.perform(one, is_store_ ? builder_.getVoidTy() : own));
  }

  /// The call for one part of the value, without the value itself.
  IntrinsicCall call_at(std::uint32_t offset, std::uint64_t usual_alignment) {
    IntrinsicCall one = call_;
    one.operands.push_back({role_, builder_.CreateAdd(start_, ConstantInt::get(start_->getType(), offset))});
    if (role_ == Role::Address)
      one.operands.push_back(
          {Role::Alignment, builder_.getInt32(MinAlign(alignment_.value_or(usual_alignment), offset))});
    return one;
  }

  void move_matrix(const bindery::Type &type, std::uint32_t offset) {
    const Options &options = generator_.options_;
    const bool asks_for_rows = type.orientation == Orientation::RowMajor;
    const bool is_overruled = options.target == Target::SPIRV && role_ == Role::ByteOffset;
    const bool by_rows = (asks_for_rows && !is_overruled) || options.spirv.legacy_buffer_matrix_order;
    if (asks_for_rows && !by_rows && type.rows > 1 && type.columns > 1)
      generator_.report(call_.location, Message::RowMajorBytes);
    const unsigned count = by_rows ? type.rows : type.columns, length = by_rows ? type.columns : type.rows;
    ir::Values scalars =
        is_store_ ? builder_.components(to_store_.consume_front()) : ir::Values(size_t{count} * length);
    const auto at = [&](unsigned major, unsigned minor) -> Value *& {
      return scalars[by_rows ? (major * type.columns) + minor : (minor * type.columns) + major];
    };
    for (unsigned major = 0; major < count; ++major) {
      ir::Values run;
      for (unsigned minor = 0; minor < length && is_store_; ++minor)
        run.push_back(at(major, minor));
      Value *vector = move_vector(type.scalar, length, offset + (major * length * info(type.scalar).bits / 8),
                                  is_store_ ? builder_.vector(run) : nullptr);
      for (unsigned minor = 0; minor < length && !is_store_; ++minor)
        at(major, minor) = builder_.part(vector, minor);
    }
    ir::Values row_values;
    for (size_t row = 0; row < type.rows && !is_store_; ++row)
      row_values.push_back(builder_.vector(ArrayRef(scalars).slice(row * type.columns, type.columns)));
    if (!is_store_)
      loaded_.push_back(builder_.matrix(row_values));
  }

  Value *move_vector(Scalar scalar, unsigned components, std::uint32_t offset, Value *stored) {
    const ScalarInfo &row = info(scalar);
    const Scalar wide = row.domain == Domain::Real     ? Scalar::Float
                        : row.domain == Domain::Signed ? Scalar::Int
                                                       : Scalar::UInt;
    IntrinsicCall one = call_at(offset, std::max(row.bits / 8, 4));
    one.scalar = row.domain == Domain::Boolean || row.minimum_bits != 0 ? wide : scalar;
    if (stored) {
      one.operands.push_back({Role::Value, builder_.convert(stored, scalar, one.scalar)});
      generator_.perform(one, builder_.getVoidTy());
      return nullptr;
    }
    const Leaves results = generator_.perform(one, ir::vector_of(builder_.type_of(one.scalar), components));
    if (!call_.outputs.empty()) {
      status_ = results.back();
      call_.outputs.clear();
    }
    return builder_.convert(results[0], one.scalar, scalar);
  }

  Generator &generator_;
  ir::Builder &builder_;
  IntrinsicCall &call_;
  ArrayRef<Value *> to_store_;
  bool is_store_;
  Role role_;
  Value *start_;
  std::optional<std::uint64_t> alignment_;
  Leaves loaded_;
  Value *status_ = nullptr;
};

Leaves Generator::bytes(IntrinsicCall &call) {
  IntrinsicCall own = call;
  own.subject = value_operand(own);
  const SourceType type = own.subject.type ? own.subject.type : call.expression.type;
  const bindery::Type &described = types_.describe(type);
  std::vector<Layout> storage;
  ByteAccess access(*this, own, leaves_of(own.subject));
  access.move(described, lay_out(described, LayoutStyle{}, storage), 0);

  Leaves results = access.results();
  results.resize(extent_of(call.expression.type).leaves + call.outputs.size(), builder_.getInt32(0));
  return results;
}

} // namespace bindery::irgen
