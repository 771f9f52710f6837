// Making places, and going from a place to a part of it.
#include "irgen/generator.hpp"

#include "ir/access_path.hpp"

using namespace llvm;

namespace bindery::irgen {
namespace {

constexpr unsigned no_offset = 0;

/// How many stage variables a type is flattened to.
unsigned variables_in(SourceType type) {
  if (type->innermost()->is_numeric())
    return 1;
  if (type->is(Category::Array))
    return type->length * variables_in(type->element);
  unsigned count = 0;
  for (const sema::Slot &member : type->record->slots)
    count += variables_in(member.type);
  return count;
}

/// Whether each element of an array is a value, a resource or a stage variable of its own, which only a constant index
/// can choose.
bool has_separate_elements(const Place &place) {
  if (const auto *stage = place.as<InStage>())
    return !stage->needs_vertex && !stage->tree->parts.empty();
  if (const auto *bound = place.as<InBuffer>())
    return bound->resources && !bound->resources->parts.empty();
  return place.is<InValues>();
}

} // namespace

Place Generator::values(SourceType type, ArrayRef<Value *> leaves) { return {type, InValues{arena_.copy(leaves)}}; }

Place Generator::allocate(SourceType type, StringRef name) {
  SmallVector<llvm::Type *, 4> root_list;
  root_types(type, root_list);
  ir::Values roots;
  for (llvm::Type *root : root_list)
    roots.push_back(new AllocaInst(root, 0, nullptr, Align(4), name, &output_.function->getEntryBlock()));
  work_ += roots.size() + (type->innermost()->record ? type->innermost()->record->member_count / 4 : 0);
  return {.type = type,
          .where = InVariables{.variables = arena_.copy(roots), .identity = roots.empty() ? nullptr : roots[0]},
          .is_writable = true};
}

Place Generator::copy_of(SourceType type, ArrayRef<Value *> leaves, StringRef name) {
  Place copy = allocate(type, name);
  store(copy, leaves);
  return copy;
}

Place Generator::whole(GlobalVariable *variable, SourceType type) {
  return {.type = type, .where = InGlobal{variable}, .is_writable = true};
}

GlobalVariable *Generator::make_global(SourceType type, ir::AddressSpace space, StringRef name, Location location) {
  auto *variable = new GlobalVariable(module_, llvm_type(type), false, GlobalValue::ExternalLinkage, nullptr, name,
                                      nullptr, GlobalValue::NotThreadLocal, space);
  variable->setMetadata(ir::key::type, type_metadata_.write(types_.describe(type)));
  set_lengths(*variable, type);
  ir::set_location(*variable, location);
  return variable;
}

Place Generator::addressable(const Place &place) {
  const Leaves copied = place.is<InValues>() ? Leaves() : load(place);
  ArrayRef<Value *> leaves = place.is<InValues>() ? leaves_of(place) : ArrayRef<Value *>(copied);
  const std::pair key(leaves.data(), place.type);
  const auto known = tables_.find(key);
  if (place.is<InValues>() && known != tables_.end())
    return {place.type, InVariables{known->second}};
  if (!may_go_on(place.location, operations_in(place.type)) || leaves.empty() || !all_of(leaves, IsaPred<Constant>))
    return copy_of(place.type, leaves);

  ir::Values roots;
  for (Constant *table : root_constants(place.type, leaves))
    roots.push_back(new GlobalVariable(module_, table->getType(), true, GlobalValue::InternalLinkage, table, "table"));
  const ArrayRef<Value *> kept = arena_.copy(roots);
  if (place.is<InValues>())
    tables_[key] = kept;
  return {place.type, InVariables{kept}};
}

Place Generator::slot(Place place, unsigned index) {
  const sema::Record &record = *place.type->record;
  const sema::Slot &member = record.slots[index];
  if (has_failed_)
    return values(member.type, zero(member.type));
  place.type = member.type;
  if (auto *value = place.as<InValues>())
    value->leaves = value->leaves.slice(offset_of(record, index).leaves, extent_of(member.type).leaves);
  else if (auto *split = place.as<InVariables>())
    split->variables = split->variables.slice(offset_of(record, index).roots, extent_of(member.type).roots);
  else if (auto *stage = place.as<InStage>())
    stage->tree = &stage->tree->parts[index];
  else
    place.path().push_back(builder_.getInt32(member.data_index));
  if (auto *bound = place.as<InBuffer>())
    bound->resources = bound->resources && member.type->has_objects ? &bound->resources->parts[index] : nullptr;
  place.is_precise |= member.is_precise;
  return place;
}

Place Generator::field(Place place, const sema::Field &member) {
  place = slot(std::move(place), member.slot);
  if (member.bit_width != 0) {
    place.container = std::exchange(place.type, member.type);
    place.bit_field = &member;
  }
  return place;
}

Place Generator::index(Place place, Value *position) {
  const SourceType type = place.type;
  if (type->is(Category::Vector))
    return select(std::move(place), types_.scalar(type->number), Place::Component{nullptr, position});

  const bool is_matrix = type->is(Category::Matrix);
  const SourceType part = is_matrix ? types_.vector(type->number, type->columns) : type->element;
  if (has_failed_)
    return values(part, zero(part));
  const std::uint64_t count = is_matrix ? type->rows : type->specialized ? INT32_MAX : type->length;
  const auto *known = dyn_cast<ConstantInt>(position);
  // An index out of range is undefined, and may be in code that never runs.
  const std::uint64_t fixed = known ? std::min(known->getZExtValue(), count - 1) : 0;

  if (place.is<InValues>() && is_matrix) {
    Value *row = builder_.part(leaves_of(place)[0], fixed);
    for (unsigned i = 1; !known && i < count; ++i)
      row = builder_.CreateSelect(builder_.CreateICmpEQ(position, builder_.getInt32(i)),
                                  builder_.part(leaves_of(place)[0], i), row);
    return values(part, row);
  }
  if (!known && has_separate_elements(place)) {
    if (place.is<InStage>() && place.is_writable)
      return choose_output(std::move(place), position);
    place = addressable(place);
  }

  place.type = part;
  position = known ? builder_.getInt32(fixed) : position;
  if (auto *value = place.as<InValues>()) {
    const std::uint64_t each = extent_of(part).leaves;
    value->leaves = value->leaves.slice(fixed * each, each);
  } else if (auto *stage = place.as<InStage>(); stage && has_separate_elements(place)) {
    stage->tree = &stage->tree->parts[fixed];
  } else if (stage && std::exchange(stage->needs_vertex, false)) {
    stage->vertex = position;
  } else if (auto *bound = place.as<InBuffer>(); bound && part->innermost()->is(Category::Resource)) {
    Value *&flat = bound->resource_index;
    Value *stride = flat && type->specialized ? single(*type->specialized->expression) : builder_.getInt32(count);
    flat = flat ? builder_.CreateAdd(builder_.CreateMul(flat, stride), position) : position;
  } else {
    if (bound && has_separate_elements(place))
      bound->resources = &bound->resources->parts[fixed];
    place.path().push_back(position);
  }
  return place;
}

Place Generator::choose_output(Place place, Value *position) {
  InStage &outputs = *place.as<InStage>();
  const unsigned stride = variables_in(place.type->element);
  SmallVector<unsigned> offsets;
  for (const unsigned earlier : outputs.offset ? outputs.offsets : ArrayRef(no_offset))
    for (std::uint32_t i = 0; i < place.type->length; ++i)
      offsets.push_back(earlier + (i * stride));
  work_ += offsets.size() / 4;
  Value *own = builder_.CreateMul(position, builder_.getInt32(stride));
  outputs.offset = outputs.offset ? builder_.CreateAdd(outputs.offset, own) : own;
  outputs.offsets = arena_.copy(offsets);
  return index(std::move(place), builder_.getInt32(0));
}

Place Generator::select(Place place, SourceType type, ArrayRef<Place::Component> components) {
  if (place.bit_field)
    return type->is_single() ? place : select(values(place.type, load(place)), type, components);
  decltype(place.components) chosen(components);
  if (!place.container)
    place.container = place.type;
  else
    for (Place::Component &component : chosen) {
      const auto through = [&](Value *Place::Component::*coordinate) -> Value * {
        if (const auto *known = dyn_cast<ConstantInt>(component.column); known || !(place.components[0].*coordinate))
          return place.components[known ? std::min<size_t>(known->getZExtValue(), place.components.size() - 1) : 0].*
                 coordinate;
        ir::Values all;
        for (const Place::Component &earlier : place.components)
          all.push_back(earlier.*coordinate);
        return all.size() == 1 ? all[0] : builder_.CreateExtractElement(builder_.vector(all), component.column);
      };
      component = {through(&Place::Component::row), through(&Place::Component::column)};
    }
  for (Place::Component &component : chosen)
    if (const auto *known = dyn_cast<ConstantInt>(component.column); known && known->uge(place.container->columns))
      component.column = builder_.getInt32(0);
  place.type = type;
  place.components = chosen;
  return place;
}

Place Generator::component(Place place, size_t which) {
  const Place::Component chosen = place.components[which];
  place.type = std::exchange(place.container, nullptr);
  place.components.clear();
  if (chosen.row)
    place = index(std::move(place), chosen.row);
  if (place.type->columns > 1)
    place.path().push_back(chosen.column);
  place.type = types_.scalar(place.type->number);
  return place;
}

Value *Generator::address(const Place &place) {
  Value *root = place.is<InGlobal>() ? place.as<InGlobal>()->global : place.as<InVariables>()->variables[0];
  if (place.path().empty())
    return root;
  ir::Values indices{builder_.getInt32(0)};
  indices.append(place.path());
  // The builder would fold this to a byte offset, from which no back end could tell the path.
  return builder_.Insert(GetElementPtrInst::Create(ir::variable_type(root), root, indices));
}

} // namespace bindery::irgen
