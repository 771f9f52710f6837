// Reads from a buffer instead of from a local copy of it. An array is copied when it is returned, assigned or cast, and
// with an index that is not constant the copy would stay, and be filled by every invocation.
//
// The pass traces each scalar of the copy to its path in the buffer. It needs those paths to count up like the digits
// of a number, as they do wherever whole arrays are copied. For `float2 pairs[8] = (float2[8])block.rows`, where `rows`
// is a `float4[4]`, scalar k has the path `rows, k / 4, k % 4`. So `pairs[i].y` is read at those digits of `2 * i + 1`.
#include "ir/access_path.hpp"
#include "passes/debug_values.hpp"
#include "passes/filled_arrays.hpp"
#include "passes/steps.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// One step of a path. For scalar k of the copy, it is `first + k / stride % extent`.
struct Step {
  Value *first;
  /// The type that the step goes into, if that is a vector or a matrix.
  llvm::Type *numeric = nullptr;
  bool is_member = false;
  unsigned stride = 1, extent = 1;
};

/// The part of a buffer that an array is a copy of.
struct Original {
  ir::Call load;
  SmallVector<Step, 4> steps;
};

/// The origin of each scalar of the array. The result is empty unless all are written.
SmallVector<ir::Component> contents_of(const FilledArray &array) {
  constexpr std::uint64_t most_in_a_store = 16;
  llvm::Type *whole = array.variable->getAllocatedType();
  std::uint64_t count = ir::columns_of(whole);
  llvm::Type *leaf = whole;
  for (; leaf->isArrayTy(); leaf = leaf->getArrayElementType())
    count *= leaf->getArrayNumElements();
  if (leaf->isStructTy() || ir::is_long_vector(leaf) || count > array.stores.size() * most_in_a_store)
    return {};
  SmallVector<ir::Component> contents(count, {nullptr, 0});
  for (StoreInst *store : array.stores) {
    llvm::Type *type = whole;
    std::uint64_t first = 0;
    for (const ir::AccessPath path = *ir::access_path(store->getPointerOperand()); Value *index : path.indices) {
      type = ir::part_type(type, 0);
      first += cast<ConstantInt>(index)->getZExtValue() * ir::scalars_in(type);
    }
    for (unsigned i = 0; i < ir::scalars_in(type) && first + i < count; ++i)
      contents[first + i] = ir::origin_of({store->getValueOperand(), i});
  }
  return all_of(contents, [](ir::Component scalar) { return scalar.value; }) ? contents : SmallVector<ir::Component>();
}

std::optional<ir::Call> unchanging_load(const PassContext &context, Value *value) {
  const std::optional<ir::Call> load = context.calls.match(value, Operation::LoadMember);
  const std::optional<std::int64_t> id = load ? load->constant(Role::Resource) : std::nullopt;
  // All invocations must agree on an index into push constants.
  return id && static_cast<size_t>(*id) < context.resources.size() && load->instruction().doesNotAccessMemory() &&
                 !load->has(Role::Status) && context.resources[*id].source != Source::PushConstant
             ? load
             : std::nullopt;
}

ir::Values path_to(const ir::Call &load, unsigned component) {
  ir::Values path(load.operands(Role::Path));
  for (const unsigned index : ir::indices_of(load.instruction().getType(), component))
    path.push_back(ConstantInt::get(llvm::Type::getInt32Ty(load.instruction().getContext()), index));
  return path;
}

SmallVector<Step, 4> steps_of(const PassContext &context, const ir::Call &load, ArrayRef<Value *> path) {
  const Resource &buffer = context.resources[*load.constant(Role::Resource)].resource;
  SmallVector<Step, 4> steps;
  if (has(buffer.kind, Trait::Structures))
    steps.push_back({path.consume_front()});
  Type type = buffer.element;
  for (Value *index : path) {
    const bool is_member = type.form == Form::Struct;
    steps.push_back({index,
                     type.is_numeric() ? ir::value_type(index->getContext(), type, context.options.target) : nullptr,
                     is_member});
    type = ir::part_type(type, is_member ? cast<ConstantInt>(index)->getZExtValue() : 0);
  }
  return steps;
}

std::optional<Original> original_of(const PassContext &context, const FilledArray &array) {
  const SmallVector<ir::Component> contents = contents_of(array);
  const std::optional<ir::Call> first = contents.empty() ? std::nullopt : unchanging_load(context, contents[0].value);
  if (!first)
    return std::nullopt;
  SmallVector<Step, 4> steps = steps_of(context, *first, path_to(*first, contents[0].index));
  Step *slowest = nullptr;
  for (const auto [k, scalar] : enumerate(contents)) {
    const std::optional<ir::Call> load = unchanging_load(context, scalar.value);
    if (!load || !equal(load->operands(Role::Resource), first->operands(Role::Resource)))
      return std::nullopt;
    const ir::Values path = path_to(*load, scalar.index);
    if (path.size() != steps.size())
      return std::nullopt;
    // A step that changes for the first time is the next digit. Until another follows, it may count to any length.
    for (auto [step, index] : zip(steps, path))
      if (step.extent == 1 && index != step.first) {
        if (step.is_member || !isa<ConstantInt>(step.first) ||
            (slowest && (k % slowest->stride != 0 || k == slowest->stride)))
          return std::nullopt;
        if (slowest)
          slowest->extent = k / slowest->stride;
        slowest = &step;
        step.stride = k;
        step.extent = divideCeil(contents.size(), k);
      }
    for (const auto [step, index] : zip(steps, path))
      if (const auto *known = dyn_cast<ConstantInt>(index);
          step.extent != 1 &&
          (!known || known->getValue() != cast<ConstantInt>(step.first)->getValue() + (k / step.stride % step.extent)))
        return std::nullopt;
  }
  return Original{*first, std::move(steps)};
}

/// Replaces one load from the copy.
class Reader {
public:
  Reader(const PassContext &context, const Original &original, LoadInst &load)
      : context_(context), original_(original), builder_(context, load),
        whole_(ir::variable_type(ir::access_path(load.getPointerOperand())->variable)) {}

  Value *read(llvm::Type *type, ir::Values indices) {
    if (const std::optional<ArrayRef<Step>> steps = steps_to_whole(type)) {
      ir::Operands operands = original_.load.operands();
      erase_if(operands, [](const ir::Operand &operand) { return operand.role == Role::Path; });
      for (const Step &step : *steps)
        operands.push_back({Role::Path, index_for(step, indices)});
      return context_.calls.create(builder_, original_.load.intrinsic(), original_.load.scalar(), type, operands,
                                   original_.load.location(), true);
    }
    ir::Values parts;
    indices.emplace_back();
    for (unsigned i = 0; i < ir::part_count(type); ++i) {
      indices.back() = builder_.getInt32(i);
      parts.push_back(read(ir::part_type(type, 0), indices));
    }
    return type->isVectorTy() ? builder_.vector(parts) : builder_.matrix(parts);
  }

private:
  static bool counts_parts_of(const Step &step, llvm::Type *type) {
    return step.extent == ir::part_count(type) &&
           (step.extent == 1 || step.stride == ir::scalars_in(ir::part_type(type, 0)));
  }

  /// The steps to a value of this type, if the buffer has it in one piece.
  std::optional<ArrayRef<Step>> steps_to_whole(llvm::Type *type) const {
    const ArrayRef<Step> steps = original_.steps;
    const size_t depth = ir::indices_of(type, 0).size();
    if (depth > steps.size())
      return std::nullopt;
    for (const Step &step : steps.take_back(depth)) {
      if (step.numeric != type || !counts_parts_of(step, type))
        return std::nullopt;
      type = ir::part_type(type, 0);
    }
    return steps.drop_back(depth);
  }

  Value *index_for(const Step &step, ArrayRef<Value *> indices) {
    return step.extent == 1 ? step.first : builder_.CreateAdd(digit(step, indices), step.first);
  }

  Value *digit(const Step &step, ArrayRef<Value *> indices) {
    llvm::Type *type = whole_;
    Value *scalar = builder_.getInt32(0);
    for (Value *index : indices) {
      if (counts_parts_of(step, type))
        return index;
      type = ir::part_type(type, 0);
      scalar = builder_.CreateAdd(builder_.CreateMul(index, builder_.getInt32(ir::scalars_in(type))), scalar);
    }
    Value *quotient = builder_.CreateUDiv(scalar, builder_.getInt32(step.stride));
    const bool is_slowest = step.stride * step.extent >= ir::scalars_in(whole_);
    return is_slowest ? quotient : builder_.CreateURem(quotient, builder_.getInt32(step.extent));
  }

  const PassContext &context_;
  const Original &original_;
  BuilderAt builder_;
  llvm::Type *whole_;
};

} // namespace

bool read_buffers_in_place(const PassContext &context, Function &function) {
  const SmallVector<FilledArray, 0> arrays = filled_arrays(function);
  if (arrays.empty())
    return false;
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  bool changed = false;
  for (const FilledArray &array : arrays) {
    const std::optional<Original> original = original_of(context, array);
    if (!original)
      continue;
    // The lanes in one iteration of a loop may agree on a resource's index, and yet differ once they have left it.
    const BasicBlock *filling = array.stores[0]->getParent();
    const Loop *loop = original->load.depends_on_other_lanes() ? loops.getLoopFor(filling) : nullptr;
    if (!all_of(array.loads, [&](const LoadInst *load) {
          return dominators.dominates(filling, load->getParent()) && (!loop || loop->contains(load));
        }))
      continue;
    for (LoadInst *load : array.loads) {
      load->replaceAllUsesWith(
          Reader(context, *original, *load).read(load->getType(), ir::access_path(load->getPointerOperand())->indices));
      load->eraseFromParent();
    }
    describe_stores(*array.variable);
    changed = true;
  }
  return changed;
}

} // namespace bindery::passes
