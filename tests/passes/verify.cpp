// Calls that the front end never makes, which the check after each pass must find.
#include "ir/verify.hpp"

#include <doctest/doctest.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

using namespace bindery;

namespace {

struct Function {
  llvm::LLVMContext context;
  llvm::Module module{"test", context};
  llvm::IRBuilder<> builder{context};
  ir::Calls calls{module};

  /// Of a function with one call, in which every operand is 0 and so names the one resource.
  std::string fault(Operation operation, const std::vector<Role> &roles, bool has_result = true, bool ends = true) {
    auto *function = llvm::Function::Create(llvm::FunctionType::get(builder.getVoidTy(), false),
                                            llvm::Function::ExternalLinkage, "main", module);
    builder.SetInsertPoint(llvm::BasicBlock::Create(context, "", function));
    ir::Operands operands{{Role::Resource, builder.getInt32(0), llvm::TargetExtType::get(context, "spirv.Sampler")},
                          {Role::Resource, builder.getInt32(0)},
                          {Role::Resource, builder.getFalse()}};
    for (const Role role : roles)
      operands.push_back({role, builder.getInt32(0)});
    calls.create(builder, ir::intrinsic_for(operation), Scalar::UInt,
                 has_result ? builder.getInt32Ty() : builder.getVoidTy(), operands, 0);
    if (ends)
      builder.CreateRetVoid();
    const Declaration resources[] = {{"line", {Kind::Texture1D}}};
    return ir::verify(*function, calls, resources);
  }
};

} // namespace

TEST_CASE_FIXTURE(Function, "a function is held to the contract of its operations") {
  constexpr Role location = Role::Location, level = Role::Level;
  CHECK(fault(Operation::LoadTexel, {location, level}) == "");
  CHECK(fault(Operation::LoadTexel, {location}) == "LoadTexel: Level is missing");
  CHECK(fault(Operation::LoadTexel, {location, level, Role::SampleIndex}) == "LoadTexel: SampleIndex is not allowed");
  CHECK(fault(Operation::LoadTexel, {level}) == "LoadTexel: Location is missing");
  CHECK(fault(Operation::StoreTexel, {location, Role::Value}, false) == "");
  CHECK(fault(Operation::StoreTexel, {location, Role::Value}) == "StoreTexel: it has no result");
  CHECK(fault(Operation::LoadTexel, {location, level}, true, false).find("terminator") != std::string::npos);
}
