// Calls of intrinsics and methods: each argument becomes operands by its role.
#include "irgen/generator.hpp"

#include "sema/conversions.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/signatures_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

using namespace llvm;

namespace bindery::irgen {
namespace {

ir::AddressSpace space_of_data(Operation operation) {
  switch (operation) {
  case Operation::CallShader: return ir::OutgoingCallableData;
  case Operation::DispatchMesh: return ir::GroupShared;
  case Operation::ReportHit:
  case Operation::HitFromQuery:
  case Operation::HitAttributes: return ir::HitAttributes;
  default: return ir::OutgoingPayload;
  }
}

} // namespace

Value *Generator::IntrinsicCall::take(Role role) {
  auto *found = find_if(operands, [role](const ir::Operand &operand) { return operand.role == role; });
  if (found == operands.end())
    return nullptr;
  Value *value = found->value;
  operands.erase(found);
  return value;
}

Leaves Generator::intrinsic(const Expr &e) {
  const sema::IntrinsicUse &use = *e.intrinsic;
  IntrinsicCall call{e, *use.intrinsic, use.scalar, e.site.caret};
  ArrayRef<const Expr *> arguments = e.operands;
  if (!call.intrinsic.with.empty()) {
    call.object = place(*arguments.consume_front());
    const SourceType type = call.object.type;
    if (type->is(Category::Resource)) {
      set_resource(call, type, load(call.object));
    } else if (type->is_held()) {
      call.operands.push_back({type->node_kind() ? Role::Node : Role::Object, load(call.object)[0]});
    }
  }
  for (const auto [parameter, type] : zip(use.parameters, use.types))
    add_argument(call, *parameter, type, *arguments.consume_front());
  for (const Expr *extra : arguments)
    call.operands.push_back({Role::Argument, single(*extra)});
  for (const Implied &implied : call.intrinsic.implies)
    call.operands.push_back({implied.role, ConstantInt::getSigned(builder_.getInt32Ty(), implied.value)});
  if (has_failed_)
    return zero(e.type);

  // The return value comes first, then one value for each output.
  Leaves results = dispatch(call);
  if (has_failed_)
    return zero(e.type);
  const size_t first_output = results.size() - call.outputs.size();
  for (const auto [output, result] : zip(call.outputs, drop_begin(results, first_output)))
    store(output.place, convert(result, output.type, output.place.type));
  results.truncate(first_output);
  return results;
}

void Generator::set_resource(IntrinsicCall &call, SourceType type, ArrayRef<Value *> resource) {
  add_resource(call.operands, Role::Resource, type, resource);
  call.resource = type;
  call.object = contents_of(type, resource);
  call.is_pure = call.intrinsic.effect == Effect::Reads && !call.object.is_writable;
}

Leaves Generator::fitted(const IntrinsicCall &call, ArrayRef<Value *> leaves, SourceType from, SourceType to) {
  if (from->is_numeric() ? to->is_numeric() && sema::shape_converts(from, to)
                         : !to->is_numeric() && sema::have_same_layout(from, to))
    return convert(leaves, from, to);
  give_up(call.location, Message::UnfitElement, call.intrinsic.name, from, to);
  return zero(to);
}

void Generator::add_argument(IntrinsicCall &call, const Parameter &parameter, SourceType type, const Expr &argument) {
  const Role role = parameter.role;
  const Basis basis = parameter.pattern.basis;
  if (parameter.direction == Direction::Out) {
    call.outputs.push_back({role, type, place(argument)});
  } else if (parameter.direction != Direction::In) {
    call.subject = place(argument);
  } else if (role == Role::Resource && call.intrinsic.with.empty()) {
    set_resource(call, type, value(argument));
  } else if (role == Role::Data || basis == Basis::Any || (basis == Basis::Named && role == Role::Value) ||
             basis == Basis::Element || (basis == Basis::Generic && type->is_aggregate())) {
    call.subject = values(type, value(argument));
  } else if (basis == Basis::Object && role != Role::Node) {
    add_resource(call.operands, role, type, value(argument));
  } else if (basis == Basis::Text) {
    if (argument.kind != Expr::String)
      report(argument.site, Message::NeedsLiteral);
    call.operands.push_back({role, text(argument.text)});
  } else if (role == Role::LocationAndLevel) {
    const ir::Values scalars = builder_.components(single(argument));
    call.operands.append(
        {{Role::Location, builder_.vector(ArrayRef(scalars).drop_back())}, {Role::Level, scalars.back()}});
  } else if (const int bits = parameter.pattern.builtin_bits) {
    call.operands.push_back({role, builder_.CreateTrunc(single(argument), builder_.getIntNTy(bits))});
  } else {
    for (Value *leaf : value(argument))
      call.operands.push_back({role, leaf});
  }
}

Leaves Generator::dispatch(IntrinsicCall &call) {
  switch (call.intrinsic.operation) {
  case Operation::Dimensions: return dimensions(call);
  case Operation::Atomic: return atomic(call);
  case Operation::LoadTexel:
  case Operation::Sample:
  case Operation::Gather: return read_texels(call);
  case Operation::StoreTexel: return store_texel(call);
  case Operation::LoadMember:
  case Operation::StoreMember:
  case Operation::Append:
  case Operation::Consume: return structure(call);
  case Operation::LoadBytes:
  case Operation::StoreBytes:
  case Operation::LoadAddress:
  case Operation::StoreAddress: return bytes(call);
  case Operation::AppendVertex:
  case Operation::EndPrimitive: return stream(call);
  case Operation::TraceRay:
  case Operation::TraceHit:
  case Operation::InvokeHit:
  case Operation::HitAttributes:
  case Operation::CallShader:
  case Operation::ReportHit:
  case Operation::DispatchMesh: return with_data(call);
  case Operation::Clip: return clip(call);
  default: break;
  }
  if (call.intrinsic.changes_object) {
    store(call.object, perform(call, llvm_type(call.object.type)));
    return {};
  }
  if (call.subject.type && call.intrinsic.operation == Operation::HitFromQuery)
    return with_data(call);
  if (call.subject.type)
    return memberwise(call);
  const bool is_like =
      !call.intrinsic.parameters.empty() && call.intrinsic.parameters[0].pattern.columns == bindery::Extent::Like;
  if (is_like && call.operands[0].value->getType()->isArrayTy())
    return componentwise(call);
  if (call.intrinsic.terminates && output_.next_iteration) {
    BasicBlock *end = new_block("end");
    leave(end, output_.next_iteration);
    enter(end);
  }
  Leaves results = perform(call, llvm_type(call.expression.type));
  if (call.intrinsic.terminates) {
    builder_.CreateUnreachable();
    enter(new_block("after_end"));
  }
  return results;
}

Leaves Generator::perform(IntrinsicCall &call, llvm::Type *result, bool is_one_row) {
  SmallVector<llvm::Type *, 3> result_types;
  if (!result->isVoidTy())
    result_types.push_back(result);
  for (const IntrinsicCall::Output &output : call.outputs)
    result_types.push_back(is_one_row ? ir::part_type(llvm_type(output.type), 0) : llvm_type(output.type));
  if (!result_types.empty())
    result = result_types.size() == 1 ? result_types[0] : StructType::get(context_, result_types);

  Value *made =
      calls_.create(builder_, call.intrinsic, call.scalar, result, call.operands, call.location, call.is_pure);
  Leaves results;
  for (unsigned i = 0; i < result_types.size(); ++i)
    results.push_back(result_types.size() == 1 ? made : builder_.part(made, i));
  return results;
}

Leaves Generator::componentwise(IntrinsicCall &call) {
  const ir::Operands whole_operands = call.operands;
  llvm::Type *result = llvm_type(call.expression.type);
  const bool reduces = call.intrinsic.result.columns != bindery::Extent::Like && !result->isVoidTy();
  // A reduction of a matrix reduces each row and then the rows' results, which must therefore have the component type.
  if (const SourceType whole = call.expression.intrinsic->types[0];
      reduces &&
      (whole_operands.size() != 1 || !call.outputs.empty() || result != builder_.type_of(whole->number.scalar))) {
    give_up(call.location, Message::UnfitElement, call.intrinsic.name, call.expression.type, whole);
    return {};
  }
  SmallVector<ir::Values, 2> by_result;
  for (unsigned row = 0; row < ir::part_count(whole_operands[0].value->getType()); ++row) {
    for (auto [operand, given] : zip(call.operands, whole_operands))
      if (given.value->getType()->isArrayTy())
        operand.value = builder_.part(given.value, row);
    const Leaves results = perform(call, result->isArrayTy() ? ir::part_type(result, 0) : result, true);
    by_result.resize(results.size());
    for (auto [row_values, row_result] : zip(by_result, results))
      row_values.push_back(row_result);
  }
  if (reduces) {
    call.operands[0].value = builder_.vector(by_result[0]);
    return perform(call, result);
  }
  Leaves results;
  for (const ir::Values &row_values : by_result)
    results.push_back(builder_.matrix(row_values));
  return results;
}

Leaves Generator::memberwise(IntrinsicCall &call) {
  if (!may_go_on(call.location, call.subject.type->scalar_count))
    return {};
  call.operands.insert(call.operands.begin(), {Role::Argument, nullptr});
  Leaves results;
  for (Value *leaf : leaves_of(call.subject))
    results.push_back(builder_.by_rows(leaf, [&](ArrayRef<Value *> row) {
      // Moving a value between lanes does not depend on its sign.
      call.scalar =
          find_if(rows<Scalar>, [&](const ScalarInfo &candidate) {
            return candidate.minimum_bits == 0 && builder_.type_of(candidate.id) == row[0]->getType()->getScalarType();
          })->id;
      call.operands[0].value = row[0];
      return perform(call, row[0]->getType())[0];
    }));
  return results;
}

Leaves Generator::clip(IntrinsicCall &call) {
  Value *tested = call.operands[0].value;
  const Scalar scalar = call.expression.intrinsic->types[0]->number.scalar;
  Value *any = nullptr;
  for (Value *is_negative :
       builder_.components(builder_.apply(Primitive::Less, scalar, tested, Constant::getNullValue(tested->getType()))))
    any = any ? builder_.CreateOr(any, is_negative) : is_negative;
  discard(any, call.location);
  return {};
}

Leaves Generator::stream(IntrinsicCall &call) {
  if (!call.object.is<InStage>()) {
    report(call.location, Message::UnboundObject);
    return {};
  }
  const ir::Operands which{{Role::Stream, builder_.getInt32(call.object.as<InStage>()->stream)}};
  if (call.intrinsic.operation == Operation::EndPrimitive) {
    call.operands = which;
    return perform(call, builder_.getVoidTy());
  }
  Place vertex = call.object;
  vertex.type = vertex.type->element;

  store(vertex, leaves_of(call.subject));
  emit(Operation::EmitVertex, Scalar::UInt, builder_.getVoidTy(), which, call.location);
  return {};
}

/// The group has one payload, which is its first thread's.
void Generator::share_payload(const Place &shared, const Place &given, Location location) {
  // A barrier is needed first, since other threads may still be writing the payload.
  if (given.is<InGlobal>()) {
    const IntrinsicInfo &barrier = info(*named<Intrinsic>("GroupMemoryBarrierWithGroupSync"));
    calls_.create(builder_, barrier, Scalar::UInt, builder_.getVoidTy(), {}, location);
  }
  only_if(builder_.CreateIsNull(thread_in_group(location)), [&] { store(shared, load(given)); });
}

Value *Generator::thread_in_group(Location location) {
  const SourceType type = types_.scalar(Scalar::UInt);
  ir::StageVariable &variable = interface_.variables.emplace_back();
  variable.entry_point = output_.function;
  variable.system_value = SystemValue::GroupIndex;
  variable.name = variable.semantic = info(SystemValue::GroupIndex).name;
  variable.type = types_.describe(type);
  variable.location = location;
  const interface::VariableTree number{static_cast<unsigned>(interface_.variables.size() - 1)};
  return load_leaf({type, InStage{&number}, location});
}

Leaves Generator::with_data(IntrinsicCall &call) {
  const Operation operation = call.intrinsic.operation;
  const Place &data = call.subject;
  const ir::AddressSpace space = space_of_data(operation);
  if (!data.type->is(Category::Struct))
    report(call.location, Message::DataNeedsStruct, call.intrinsic.name, data.type);

  const bool is_in_place = space == ir::GroupShared && data.is<InGlobal>() && data.path().empty();
  Place passed = data;
  if (!is_in_place) {
    GlobalVariable *&variable = output_.data_variables[{data.type->canonical, space}];
    if (!variable)
      variable = make_global(data.type, space, "data", call.location);
    passed = whole(variable, data.type);
    if (space == ir::GroupShared && output_.stage == Stage::Amplification)
      share_payload(passed, data, call.location);
    else if (operation != Operation::HitAttributes)
      store(passed, load(data));
  }
  call.operands.push_back({Role::Data, passed.as<InGlobal>()->global});
  Leaves results = perform(call, llvm_type(call.expression.type));
  if (!data.is<InValues>() &&
      (space == ir::OutgoingPayload || space == ir::OutgoingCallableData || operation == Operation::HitAttributes))
    store(data, load(passed));
  return results;
}

} // namespace bindery::irgen
