// How a type is flattened into leaves, and how a local variable is split into LLVM variables.
#include "irgen/generator.hpp"

#include "ir/sizes.hpp"

using namespace llvm;

namespace bindery::irgen {

Generator::Extent Generator::extent_of(SourceType type) {
  if (type->is_numeric() || type->is(Category::Pointer) || type->is(Category::SpirvType) || type->is_held())
    return {1, 1};
  if (type->is(Category::Resource))
    return {2, 2};
  if (type->is(Category::Struct))
    return offset_of(*type->record, type->record->slots.size());
  if (!is_list(type))
    return {};
  const Extent each = extent_of(type->element);
  return {each.leaves * type->length, each.roots, true};
}

Generator::Extent Generator::offset_of(const sema::Record &record, unsigned slot) {
  if (const auto known = offsets_.find(&record); known != offsets_.end())
    return known->second[slot];
  std::vector<Extent> offsets(1);
  for (const sema::Slot &member : record.slots) {
    const Extent own = extent_of(member.type), before = offsets.back();
    offsets.push_back({before.leaves + own.leaves, before.roots + own.roots, before.has_arrays || own.has_arrays});
  }
  return (offsets_[&record] = std::move(offsets))[slot];
}

llvm::Type *Generator::llvm_type(SourceType type) {
  if (type->is_numeric()) {
    llvm::Type *row = ir::vector_of(builder_.type_of(type->number.scalar), type->columns);
    return type->is(Category::Matrix) ? ArrayType::get(row, type->rows) : row;
  }
  if (is_list(type))
    return ArrayType::get(llvm_type(type->element), type->specialized ? 0 : type->length);
  switch (type->category) {
  case Category::Void: return builder_.getVoidTy();
  case Category::Pointer: return builder_.getPtrTy();
  case Category::Resource: return StructType::get(builder_.getInt32Ty(), builder_.getInt32Ty());
  case Category::Object:
    return type->traits().contains(Trait::Hit) ? ir::hit_object_type(context_) : builder_.getInt32Ty();
  case Category::SpirvType: return ir::inline_type(context_, type->record->spirv_number);
  case Category::Struct: break;
  default: return StructType::get(context_);
  }
  SmallVector<llvm::Type *> members;
  for (const sema::Slot &member : type->record->slots)
    members.push_back(llvm_type(member.type));
  return StructType::get(context_, members);
}

void Generator::set_lengths(GlobalVariable &variable, SourceType type) {
  if (!type->is_specialized() || type->is_unsized())
    return;
  std::vector<Size> lengths;
  for (; type->is(Category::Array); type = type->element)
    lengths.push_back(type->specialized ? Size(*type->specialized) : Size::fixed(type->length));
  ir::set_sizes(variable, lengths);
}

void Generator::root_types(SourceType type, SmallVectorImpl<llvm::Type *> &into) {
  if (is_list(type)) {
    const size_t first = into.size();
    root_types(type->element, into);
    for (llvm::Type *&root : drop_begin(into, first))
      root = ArrayType::get(root, type->length);
  } else if (type->is(Category::Struct)) {
    for (const sema::Slot &member : type->record->slots)
      if (extent_of(member.type).roots != 0)
        root_types(member.type, into);
  } else {
    into.append(extent_of(type).roots, type->is(Category::Resource) ? builder_.getInt32Ty() : llvm_type(type));
  }
}

SmallVector<Constant *, 2> Generator::root_constants(SourceType type, ArrayRef<Value *> &leaves) {
  SmallVector<Constant *, 2> roots;
  if (is_list(type)) {
    std::vector<SmallVector<Constant *>> elements(extent_of(type).roots);
    for (std::uint32_t i = 0; i < type->length; ++i)
      for (auto [list, element] : zip(elements, root_constants(type->element, leaves)))
        list.push_back(element);
    for (const ArrayRef<Constant *> list : elements)
      roots.push_back(ConstantArray::get(ArrayType::get(list[0]->getType(), list.size()), list));
  } else if (type->is(Category::Struct)) {
    for (const sema::Slot &member : type->record->slots)
      roots.append(root_constants(member.type, leaves));
  } else {
    while (roots.size() < extent_of(type).roots)
      roots.push_back(cast<Constant>(leaves.consume_front()));
  }
  return roots;
}

std::uint64_t Generator::operations_in(SourceType type) {
  if (type->is_numeric())
    return type->scalar_count;
  // Leaves are handed on without any code, which is cheaper than an operation.
  const SourceType leaf = type->innermost();
  return 1 + ((extent_of(type).leaves + (leaf->is(Category::Struct) ? leaf->record->member_count : 0)) / 4);
}

Leaves Generator::zero(SourceType type) {
  Leaves leaves;
  if (!(type->is_aggregate() || type->is_patch()) || may_go_on(0, operations_in(type)))
    append_zero(type, leaves);
  return leaves;
}

void Generator::append_zero(SourceType type, Leaves &into) {
  if (extent_of(type).leaves == 0)
    return;
  if (is_list(type)) {
    Leaves each;
    append_zero(type->element, each);
    for (std::uint32_t i = 0; i < type->length; ++i)
      into.append(each);
  } else if (type->is(Category::Struct)) {
    for (const sema::Slot &member : type->record->slots)
      append_zero(member.type, into);
  } else if (type->is(Category::Resource)) {
    into.append({builder_.getInt32(ir::no_resource), builder_.getInt32(0)});
  } else {
    into.push_back(Constant::getNullValue(llvm_type(type)));
  }
}

} // namespace bindery::irgen
