// Loading from places and storing to them, leaf by leaf.
#include "irgen/generator.hpp"

using namespace llvm;

namespace bindery::irgen {
namespace {

constexpr std::uint64_t leaf_limit = 1 << 18;

Place container_of(Place place) {
  place.type = std::exchange(place.container, nullptr);
  place.components.clear();
  place.bit_field = nullptr;
  return place;
}

/// Returns the components' indices, or nothing unless they are all constant components of a vector.
SmallVector<int, 4> constant_columns(ArrayRef<Place::Component> components) {
  SmallVector<int, 4> columns;
  for (const Place::Component &component : components) {
    const auto *known = dyn_cast<ConstantInt>(component.column);
    if (!known || component.row)
      return {};
    columns.push_back(static_cast<int>(known->getZExtValue()));
  }
  return columns;
}

/// The operations that a load or a store counts for, not including those of its members or elements.
std::uint64_t own_operations(SourceType type) { return type->is_numeric() ? type->scalar_count : 1; }

bool is_read_only(const Place &place) {
  const SourceType resource = place.is<InTexel>() ? place.as<InTexel>()->image_type : place.as<InBuffer>()->buffer_type;
  return !resource->traits().contains(Trait::Writeable);
}

} // namespace

void Generator::require_length(SourceType type, Location location) {
  if (type->is_unsized())
    give_up(location, Message::UnboundedCopy);
  else if (type->is_specialized())
    give_up(location != 0 ? location : location_, Message::SpecializedCopy, type);
}

Leaves Generator::load(const Place &place) {
  const SourceType type = place.type;
  require_length(type, place.location);
  if (extent_of(type).leaves > leaf_limit)
    give_up(place.location, Message::ValueTooLarge, type, leaf_limit);
  if (!may_go_on(place.location, type->is_numeric() ? 0 : operations_in(type)))
    return zero(type);
  Leaves leaves;
  load(place, leaves);
  return leaves;
}

void Generator::load(const Place &place, Leaves &into) {
  const SourceType type = place.type;
  if (place.is<InValues>() && !place.container) {
    append_range(into, leaves_of(place));
  } else if (!may_go_on(place.location, own_operations(type))) {
    into.append(zero(type));
  } else if (place.container) {
    into.push_back(load_selection(place));
  } else if (extent_of(type).leaves == 0) {
    return;
  } else if (type->is(Category::Struct)) {
    for (unsigned i = 0; i < type->record->slots.size(); ++i)
      load(slot(place, i), into);
  } else if (is_list(type)) {
    for (std::uint32_t i = 0; i < type->length; ++i)
      load(index(place, builder_.getInt32(i)), into);
  } else if (const auto *bound = place.as<InBuffer>(); bound && type->is(Category::Resource)) {
    into.append({builder_.getInt32(bound->resources->id),
                 bound->resource_index ? bound->resource_index : builder_.getInt32(0)});
  } else if (type->is(Category::Resource)) {
    for (Value *const &root : place.as<InVariables>()->variables)
      into.push_back(load_leaf({types_.scalar(Scalar::UInt), InVariables{root, place.path()}}));
  } else if (goes_by_rows(place)) {
    Leaves row_values;
    for (unsigned i = 0; i < type->rows; ++i)
      load(index(place, builder_.getInt32(i)), row_values);
    into.push_back(builder_.matrix(row_values));
  } else {
    into.push_back(load_leaf(place));
  }
}

bool Generator::goes_by_rows(const Place &place) {
  return place.type->is(Category::Matrix) && place.is<InVariables, InGlobal>() &&
         (options_.target == Target::DirectX || !ir::is_float_matrix(llvm_type(place.type)));
}

Value *Generator::load_leaf(const Place &place) {
  llvm::Type *type = llvm_type(place.type);
  const Scalar scalar = place.type->number.scalar;
  if (place.is<InVariables, InGlobal>())
    return builder_.CreateAlignedLoad(type, address(place), Align(4));
  if (place.is_in_record())
    return emit(Operation::LoadRecord, scalar, type, operands_of(place), place.location);
  if (place.is<InBuffer, InTexel>())
    return emit(place.is<InBuffer>() ? Operation::LoadMember : Operation::LoadTexel, scalar, type, operands_of(place),
                place.location, is_read_only(place));
  if (place.is<InPointee>())
    return emit(Operation::LoadPointee, scalar, type, operands_of(place), place.location);
  if (!place.is_readable())
    report(place.location, Message::OutputIsRead);
  return emit(Operation::Input, scalar, type, operands_of(place), place.location);
}

Value *Generator::load_selection(const Place &place) {
  if (place.bit_field)
    return extract_bits(load(container_of(place))[0], *place.bit_field);
  const bool is_in_registers =
      place.is<InValues>() || (place.is<InVariables>() && place.path().empty() && !place.container->has_long_vector);
  const bool is_cheaper_whole =
      is_in_registers || place.is<InTexel, InStage>() || (place.components.size() > 1 && !place.components[0].row);
  if (is_cheaper_whole)
    return pick(load(container_of(place))[0], place.container, place.components);
  ir::Values scalars;
  for (size_t i = 0; i < place.components.size(); ++i)
    scalars.push_back(load_leaf(component(place, i)));
  return builder_.vector(scalars);
}

Value *Generator::pick(Value *container, SourceType type, ArrayRef<Place::Component> components) {
  if (const SmallVector<int, 4> columns = constant_columns(components); !columns.empty())
    return builder_.swizzle(container, columns);
  ir::Values scalars;
  for (const auto [row, column] : components) {
    Value *vector = row ? leaves_of(index(values(type, container), row))[0] : container;
    scalars.push_back(type->columns == 1 ? vector : builder_.CreateExtractElement(vector, column));
  }
  return builder_.vector(scalars);
}

void Generator::store(const Place &place, ArrayRef<Value *> leaves) {
  const SourceType type = place.type;
  if (!leaves.empty())
    require_length(type, place.location);
  if (leaves.size() > leaf_limit)
    give_up(place.location != 0 ? place.location : location_, Message::ValueTooLarge, type, leaf_limit);
  if (!may_go_on(place.location, own_operations(type)) || leaves.empty())
    return;
  const auto store_part = [&](const Place &part) {
    const std::uint64_t count = extent_of(part.type).leaves;
    store(part, leaves.take_front(count));
    leaves = leaves.drop_front(count);
  };
  if (place.container) {
    store_selection(place, leaves[0]);
  } else if (type->is(Category::Struct)) {
    for (unsigned i = 0; i < type->record->slots.size(); ++i)
      store_part(slot(place, i));
  } else if (is_list(type)) {
    for (std::uint32_t i = 0; i < type->length; ++i)
      store_part(index(place, builder_.getInt32(i)));
  } else if (type->is(Category::Resource)) {
    for (const auto [root, leaf] : zip(place.as<InVariables>()->variables, leaves))
      store_leaf({types_.scalar(Scalar::UInt), InVariables{root, place.path()}}, leaf);
  } else if (goes_by_rows(place)) {
    for (unsigned i = 0; i < type->rows; ++i)
      store_leaf(index(place, builder_.getInt32(i)), builder_.part(leaves[0], i));
  } else {
    store_leaf(place, leaves[0]);
  }
}

void Generator::store_leaf(const Place &place, Value *value) {
  const Scalar scalar = place.type->number.scalar;
  if (place.is_precise)
    emit(Operation::Precise, scalar, builder_.getVoidTy(), {{Role::Value, value}}, 0);
  if (place.is<InVariables, InGlobal>()) {
    builder_.CreateAlignedStore(value, address(place), Align(4));
    return note_write(place, value->getType());
  }
  if (place.is<InStage>() && place.as<InStage>()->offset)
    return store_chosen_output(place, value);
  if (place.is<InStage>() &&
      interface_.variables[place.as<InStage>()->tree->number].system_value == SystemValue::Position)
    output_.position = value;
  ir::Operands operands = operands_of(place);
  operands.push_back({Role::Value, value});
  const Operation to_resource = place.is_in_record()    ? Operation::StoreRecord
                                : place.is<InPointee>() ? Operation::StorePointee
                                : place.is<InBuffer>()  ? Operation::StoreMember
                                                        : Operation::StoreTexel;
  emit(place.is<InStage>() ? Operation::Output : to_resource, scalar, builder_.getVoidTy(), operands, place.location);
}

void Generator::store_chosen_output(const Place &place, Value *value) {
  const InStage &outputs = *place.as<InStage>();
  // Each variable that may be chosen takes a case, a block and a store.
  work_ += 3 * outputs.offsets.size();
  BasicBlock *after = new_block("stored");
  SwitchInst *choice = builder_.CreateSwitch(outputs.offset, after);
  for (const unsigned offset : outputs.offsets) {
    const interface::VariableTree variable{outputs.tree->number + offset, outputs.tree->is_arrayed};
    Place chosen = place;
    chosen.as<InStage>()->tree = &variable;
    chosen.as<InStage>()->offset = nullptr;
    enter(new_block("output"));
    choice->addCase(builder_.getInt32(offset), builder_.GetInsertBlock());
    store_leaf(chosen, value);
    builder_.CreateBr(after);
  }
  enter(after);
}

void Generator::store_selection(const Place &place, Value *value) {
  const Place container = container_of(place);
  if (place.bit_field)
    return store(container, insert_bits(load(container)[0], value, *place.bit_field));

  if (const SmallVector<int, 4> columns = constant_columns(place.components);
      columns.size() == container.type->columns) {
    SmallVector<int, 4> inverse(columns.size());
    for (const auto [i, column] : enumerate(columns))
      inverse[column] = static_cast<int>(i);
    return store(container, builder_.swizzle(value, inverse));
  }
  if (place.is<InTexel>()) {
    Value *texel = load_leaf(container);
    for (const auto [i, chosen] : enumerate(place.components))
      texel = container.type->is_single() ? value
                                          : builder_.CreateInsertElement(texel, builder_.part(value, i), chosen.column);
    return store_leaf(container, texel);
  }
  // Each component is stored separately, since other threads may be writing the others.
  for (size_t i = 0; i < place.components.size(); ++i)
    store_leaf(component(place, i), builder_.part(value, i));
}

Value *Generator::extract_bits(Value *unit, const sema::Field &member) {
  const unsigned bits = unit->getType()->getIntegerBitWidth(), width = std::min<unsigned>(member.bit_width, bits);
  const unsigned offset = std::min<unsigned>(member.bit_offset, bits - width);
  if (member.type->number.is_bool())
    return builder_.CreateTrunc(builder_.CreateLShr(unit, offset), builder_.getInt1Ty());
  if (member.has_sign())
    return builder_.CreateAShr(builder_.CreateShl(unit, bits - offset - width), bits - width);
  return builder_.CreateAnd(builder_.CreateLShr(unit, offset), APInt::getLowBitsSet(bits, width));
}

Value *Generator::insert_bits(Value *unit, Value *value, const sema::Field &member) {
  const unsigned bits = unit->getType()->getIntegerBitWidth(), width = std::min<unsigned>(member.bit_width, bits);
  const unsigned offset = std::min<unsigned>(member.bit_offset, bits - width);
  const APInt mask = APInt::getBitsSet(bits, offset, offset + width);
  Value *kept = builder_.CreateAnd(unit, ~mask);
  return builder_.CreateOr(
      kept, builder_.CreateAnd(builder_.CreateShl(builder_.CreateZExt(value, unit->getType()), offset), mask));
}

ir::Operands Generator::operands_of(const Place &place) {
  ir::Operands operands;
  if (const auto *texel = place.as<InTexel>()) {
    add_resource(operands, Role::Resource, texel->image_type, texel->image);
    operands.push_back({Role::Location, texel->coordinates});
    Value *second = texel->level_or_sample ? texel->level_or_sample : builder_.getInt32(0);
    if (texel->image_type->traits().contains(Trait::Mipmapped))
      operands.push_back({Role::Level, second});
    if (texel->image_type->traits().contains(Trait::Multisampled))
      operands.push_back({Role::SampleIndex, second});
    return operands;
  }
  if (const auto *stage = place.as<InStage>()) {
    operands.push_back({Role::Variable, builder_.getInt32(stage->tree->number)});
    if (stage->tree->is_arrayed)
      operands.push_back({Role::Vertex, stage->vertex});
  } else if (place.is_in_record()) {
    operands.push_back({Role::Node, place.as<InBuffer>()->buffer[0]});
  } else if (const auto *pointee = place.as<InPointee>()) {
    const sema::Record &pointer = *pointee->pointer_type->record;
    operands = {{Role::Address, pointee->address},
                {Role::Id, builder_.getInt32(pointer.spirv_number)},
                {Role::Alignment, builder_.getInt32(*pointer.arguments[1].value)}};
  } else {
    add_resource(operands, Role::Resource, place.as<InBuffer>()->buffer_type, place.as<InBuffer>()->buffer);
  }
  for (Value *step : place.path())
    operands.push_back({Role::Path, step});
  return operands;
}

} // namespace bindery::irgen
