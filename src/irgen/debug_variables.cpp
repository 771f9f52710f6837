#include "irgen/debug_variables.hpp"

#include "ir/debug_records.hpp"
#include "irgen/debug_types.hpp"

#include <llvm/IR/DebugInfo.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

/// Each store gets a record for each variable that shares the storage, so their number must be bounded.
constexpr size_t most_names_of_storage = 16;
constexpr std::uint64_t most_scalars_in_values = 4096;

/// Goes through a type in the order of its leaves, or of its LLVM variables, and uses up one of `rest` for each.
struct Describer {
  DebugTypes &types;
  ir::DebugVariable variable;
  ArrayRef<Value *> rest{};

  void walk_members(SourceType type, std::uint64_t offset, function_ref<void(SourceType, std::uint64_t)> visit) {
    if (type->is(Category::Struct))
      for (const sema::Slot &member : type->record->slots) {
        visit(member.type, offset);
        offset += types.bits_of(member.type);
      }
    else if (type->is(Category::Resource) || type->is(Category::Pointer) || type->is(Category::SpirvType) ||
             type->is_held())
      rest = rest.drop_front(std::min<size_t>(type->is(Category::Resource) ? 2 : 1, rest.size()));
  }

  void add_values(SourceType type, std::uint64_t offset, BasicBlock &block) {
    // After an error, a value may lack leaves.
    if (rest.empty())
      return;
    if (type->is_numeric()) {
      Value *leaf = rest.consume_front();
      const std::uint64_t bits = types.bits_of(type) / type->scalar_count;
      for (unsigned i = 0; i < type->scalar_count; ++i)
        ir::add_record(variable, {leaf, i, offset + (i * bits), bits}, block, block.end());
    } else if (is_list(type)) {
      for (std::uint32_t i = 0; i < type->length && !rest.empty(); ++i)
        add_values(type->element, offset + (i * types.bits_of(type->element)), block);
    } else {
      walk_members(type, offset, [&](SourceType member, std::uint64_t start) { add_values(member, start, block); });
    }
  }

  void add_storage(SourceType type, ir::DebugStorage storage, const Function &function) {
    if (is_list(type)) {
      storage.strides.push_back(types.bits_of(type->element));
      return add_storage(type->element, storage, function);
    }
    if (!type->is_numeric())
      return walk_members(type, storage.offset, [&](SourceType member, std::uint64_t start) {
        storage.offset = start;
        add_storage(member, storage, function);
      });
    storage.bits = types.bits_of(type) / type->scalar_count;
    if (type->is(Category::Matrix))
      storage.strides.push_back(storage.bits * type->columns);
    if (type->columns > 1)
      storage.strides.push_back(storage.bits);
    auto *memory = dyn_cast<AllocaInst>(rest.consume_front());
    if (memory && memory->getFunction() == &function && findDVRDeclares(memory).size() < most_names_of_storage)
      ir::add_record(variable, storage, *memory);
  }
};

} // namespace

void describe_local(LineTable &lines, BasicBlock *block, const sema::Declared &source, const Place &place,
                    unsigned argument) {
  if (!lines.types() || !block || source.name.empty() || !place.type || place.container ||
      !same(place.type, source.type))
    return;
  Describer describer{*lines.types(), {lines.variable(source, argument), lines.at(source.location)}};
  if (place.is<InValues>() && source.type->part_count <= most_scalars_in_values) {
    describer.rest = leaves_of(place);
    describer.add_values(source.type, 0, *block);
  } else if (const auto *split = place.as<InVariables>(); split && all_of(split->path, IsaPred<ConstantInt>)) {
    ir::DebugStorage storage;
    for (const Value *index : split->path)
      storage.path.push_back(cast<ConstantInt>(index)->getZExtValue());
    describer.rest = split->variables;
    describer.add_storage(source.type, storage, *block->getParent());
  }
}

void describe_parameters(LineTable &lines, BasicBlock *block, const sema::Function &function, const Frame &frame) {
  if (!lines.types())
    return;
  lines.set_signature(function);
  unsigned argument = 0;
  if (function.owner)
    describe_local(lines, block, {"this", function.location, frame.self.type, {}, {}, {}}, frame.self, ++argument);
  for (const Variable *parameter : function.parameters)
    if (const Place *place = frame.variables.lookup(parameter); ++argument, place)
      describe_local(lines, block, *parameter, *place, argument);
}

void describe_global(LineTable &lines, Function &root, const Variable &source, const Place &place, Target target) {
  if (!lines.types())
    return;
  if (!place.is<InVariables>() || !all_of(place.as<InVariables>()->variables, IsaPred<AllocaInst>))
    return lines.add_global(source,
                            place.is<InGlobal>() ? dyn_cast<GlobalVariable>(place.as<InGlobal>()->global) : nullptr);
  // A static is a local variable of the entry point. For DirectX, its name says what it was, as in DXC.
  const std::string name = (target == Target::DirectX ? "global." : "") + source.name.str();
  const LineTable::Scope scope = lines.exchange(lines.outermost());
  describe_local(lines, &root.getEntryBlock(), {name, source.location, source.type, {}, {}, {}}, place);
  lines.exchange(scope);
}

} // namespace bindery::irgen
