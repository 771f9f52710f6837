#include "ir/registers.hpp"

#include "ir/keys.hpp"
#include "ir/uses.hpp"

#include <bindery/binding.hpp>

#include <map>

using namespace llvm;

namespace bindery::ir {
namespace {

/// Every use of a member, by the variables that hold them and then in the order of the code.
std::vector<ResourceOperand> uses_of_members(const Program &program) {
  std::map<unsigned, std::vector<ResourceOperand>> by_order;
  for (Function &function : program.module)
    for (const ResourceUse &use : resource_uses(program, function))
      if (const unsigned order = program.resources[use.resource.id].member_order)
        by_order[order].push_back(use.resource);
  std::vector<ResourceOperand> uses;
  for (const auto &[order, group] : by_order)
    append_range(uses, group);
  return uses;
}

/// Returns the suffix that names an array's element, such as ".1.0" for `[1][0]`.
std::string subscripts(const GlobalVariable *array, std::uint64_t element) {
  std::string text;
  if (const MDNode *lengths = array ? array->getMetadata(key::dimensions) : nullptr)
    for (const MDOperand &operand : reverse(drop_begin(lengths->operands()))) {
      const std::uint64_t length = mdconst::extract<ConstantInt>(operand)->getZExtValue();
      text.insert(0, "." + std::to_string(element % length));
      element /= length;
    }
  return "." + std::to_string(element) + text;
}

} // namespace

Registers::Registers(const Program &program)
    : declarations_(program.resources.declarations().begin(), program.resources.declarations().end()) {
  if (none_of(declarations_, [](const Declaration &declaration) { return declaration.member_order != 0; }))
    return;
  close_gaps();
  const std::vector<ResourceOperand> uses = uses_of_members(program);
  // DXC accepts only constant indices that are in range here. With any other index, Bindery keeps the array whole.
  DenseSet<unsigned> whole;
  for (const ResourceOperand &use : uses)
    if (const auto *index = dyn_cast<ConstantInt>(use.index);
        !index || index->uge(declarations_[use.id].array_length.value_or(0)))
      whole.insert(use.id);

  DenseSet<unsigned> ordered;
  for (const ResourceOperand &use : uses) {
    const unsigned id = whole.contains(use.id) ? use.id : add_element(program, use);
    if (ordered.insert(id).second)
      declarations_[id].member_order = ordered.size();
  }
}

void Registers::close_gaps() {
  std::vector<Resource> used_types;
  for (const Declaration &declaration : declarations_)
    if (declaration.is_used && !is_contained(used_types, declaration.resource))
      used_types.push_back(declaration.resource);
  std::map<std::pair<std::uint32_t, ResourceClass>, std::uint32_t> gaps;
  for (auto [id, member] : enumerate(declarations_)) {
    if (!member.place_in_struct || !given_register(member))
      continue;
    std::uint32_t &gap = gaps[{member.location, info(member.resource.kind).resource_class}];
    if (!is_contained(used_types, member.resource)) {
      gap += member.array_length.value_or(1);
      member.register_is_ignored = true;
    } else if (gap != 0) {
      member.register_number = *member.register_number - gap;
      if (member.is_used)
        moved_.push_back(id);
    }
  }
}

unsigned Registers::add_element(const Program &program, const ResourceOperand &array) {
  const auto [entry, is_new] = elements_.try_emplace({array.id, array.index}, declarations_.size());
  if (!is_new)
    return entry->second;
  const std::uint64_t index = cast<ConstantInt>(array.index)->getZExtValue();
  Declaration element = program.resources[array.id];
  element.name = names_.emplace_back(std::string(element.name) + subscripts(program.resources.global(array.id), index));
  element.array_length = std::nullopt;
  if (element.register_number)
    element.register_number = *element.register_number + static_cast<std::uint32_t>(index);
  declarations_[array.id].is_used = false;
  declarations_.push_back(element);
  return entry->second;
}

ResourceOperand Registers::resolve(const ResourceOperand &resource) const {
  const auto element = elements_.find({resource.id, resource.index});
  if (element == elements_.end())
    return resource;
  return {element->second, Constant::getNullValue(resource.index->getType()), false};
}

void set_dimensions(GlobalVariable &array, ArrayRef<std::uint32_t> lengths) {
  NodeWriter writer(array.getContext());
  for (const std::uint32_t length : lengths)
    writer.add(length);
  array.setMetadata(key::dimensions, writer.node());
}

} // namespace bindery::ir
