// The state of a running shader, and the functions that carry out one instruction for one lane.
#pragma once

#include "interpreter.hpp"
#include "opcodes.hpp"
#include "program.hpp"
#include "scalars.hpp"

#include <llvm/IR/Instructions.h>

#include <deque>

namespace bindery::test::dxil {

/// The scalars that have been stored, by variable and byte offset.
using Memory = llvm::DenseMap<std::pair<const llvm::Value *, std::int64_t>, llvm::Constant *>;

/// A descriptor, as a handle sees it. The value of a handle is its view's place in `Dispatch::views`.
struct View {
  /// Of its data in the job.
  std::string name;
  Data *data;
  Properties properties;
  bool is_non_uniform;
};

struct Dispatch {
  const Program &program;
  Job &job;
  Watcher watcher;
  /// The names of the data in each range of registers, by the record of the range.
  llvm::DenseMap<const ResourceRecord *, std::vector<std::string>> ranges{};
  std::deque<View> views{};
};

struct Group {
  Dispatch &dispatch;
  std::array<std::uint32_t, 3> id;
  Memory groupshared{};
};

struct Lane {
  Group &group;
  std::array<std::uint32_t, 3> id_in_group;
  std::uint32_t index_in_wave;
  llvm::DenseMap<const llvm::Value *, llvm::Constant *> results{};
  /// Local and static variables.
  Memory memory{};

  llvm::Constant *value_of(llvm::Value *value) const {
    auto *constant = llvm::dyn_cast<llvm::Constant>(value);
    return constant ? constant : results.at(value);
  }
};

/// A call of a `dx.op` function in one lane. Operands are numbered as in the specification, where 0 is the opcode.
struct Call {
  const llvm::CallInst &instruction;
  Lane &lane;
  /// The lanes of the wave that run the instruction together, in order.
  llvm::ArrayRef<Lane *> active;
  /// If it is set, this component stands for each vector among the operands and for the result.
  std::optional<unsigned> component{};

  Dispatch &dispatch() const { return lane.group.dispatch; }
  Opcode opcode() const { return static_cast<Opcode>(word(0)); }
  llvm::Type *type() const { return component ? instruction.getType()->getScalarType() : instruction.getType(); }
  /// The type of the first member of a result that is a struct.
  llvm::Type *member_type() const { return type()->getStructElementType(0); }
  Call in(Lane &other) const { return {instruction, other, active, component}; }
  Call on_component(unsigned index) const { return {instruction, lane, active, index}; }
  /// An inactive lane has no defined values.
  Call in_lane(std::uint32_t index) const;

  llvm::Constant *operand(unsigned number) const;
  llvm::APInt bits(unsigned number) const { return bits_of(operand(number)); }
  std::uint32_t word(unsigned number) const { return bits(number).getZExtValue(); }
  double real(unsigned number) const { return real_of(operand(number)); }
  /// A texel offset, which a shader that has none may leave undefined.
  std::int64_t offset(unsigned number) const;
  /// Fails if the lanes' handles differ though they were not created as non-uniform.
  View &view(unsigned number = 1) const;
  /// How an operand changes across the lane's quad, along x (0) or y (1).
  double derivative(unsigned number, unsigned axis, bool is_fine = false) const;

  /// The result of a call that returns a struct. Members that are null or left out are undefined.
  llvm::Constant *members(llvm::ArrayRef<llvm::Constant *> given) const;
  /// The result of a call that returns `dx.types.ResRet`, with a status which says that all was mapped.
  llvm::Constant *loaded(const std::array<llvm::Constant *, 4> &components) const;
  /// The result of a call that returns nothing.
  llvm::Constant *nothing() const { return llvm::ConstantTokenNone::get(instruction.getContext()); }
};

/// Fills in `Dispatch::ranges` from the job's reflection.
void bind_ranges(Dispatch &dispatch);

/// Any instruction but a call, a phi or a terminator. Gives null if it has no result that needs keeping.
llvm::Constant *run_instruction(llvm::Instruction &instruction, Lane &lane);

/// The vector whose components `work` gives; null if it gives null.
llvm::Constant *by_components(const llvm::Type *vector, llvm::function_ref<llvm::Constant *(unsigned)> work);
/// Gives null unless the instruction extracts, inserts or shuffles components.
llvm::Constant *rearrange_components(const llvm::Instruction &instruction, const Lane &lane);

/// What an atomic operation leaves in memory.
llvm::APInt combine_atomically(llvm::AtomicRMWInst::BinOp operation, const llvm::APInt &old, const llvm::APInt &given);

// Each of these gives the call's result, or null if the opcode is not one of its own.
llvm::Constant *run_arithmetic(const Call &call);
llvm::Constant *run_handle_operation(const Call &call);
llvm::Constant *run_reduction(const Call &call);
llvm::Constant *run_resource_access(const Call &call);
llvm::Constant *run_sampling(const Call &call);
llvm::Constant *run_thread_operation(const Call &call);

} // namespace bindery::test::dxil
