// A compute shader that is built with the library alone, for LLVM's own back ends.
#pragma once

#include "../driver/folder.hpp"
#include "../library/samples.hpp"
#include "runner.hpp"

#include <bindery/llvm/access.hpp>
#include <bindery/llvm/entry_point.hpp>

#include <llvm/IR/Verifier.h>

namespace bindery::test {

class StockShader {
public:
  StockShader(Target target, std::vector<Declaration> declarations, Packing packing = Packing::Default)
      : target_(target), packing_(packing), declarations_(std::move(declarations)),
        bindings_(assign_bindings(target, declarations_, {})) {
    module_.setTargetTriple(
        llvm::Triple(target == SPIRV ? "spirv1.6-unknown-vulkan1.3-compute" : "dxil-pc-shadermodel6.6-compute"));
    module_.setDataLayout(module_.getTargetTriple().computeDataLayout());
    auto *main = llvm::Function::Create(llvm::FunctionType::get(builder.getVoidTy(), false),
                                        llvm::Function::ExternalLinkage, "main", module_);
    set_entry_point(*main, Stage::Compute, target);
    set_thread_group(*main, 1, 1, 1);
    builder.SetInsertPoint(llvm::BasicBlock::Create(context_, "", main));
  }

  Result<BoundBuffer> try_buffer(std::size_t which, llvm::Value *index = nullptr) {
    return BoundBuffer::make(builder, target_, declarations_[which], bindings_[which], index, packing_);
  }
  BoundBuffer buffer(std::size_t which, llvm::Value *index = nullptr) {
    const Result<BoundBuffer> made = try_buffer(which, index);
    REQUIRE_MESSAGE(made, made.message());
    return *made;
  }

  /// Ends the function, and gives what a command prints for the module, which is in `a.ll`.
  std::string output_of(const std::string &command) {
    builder.CreateRetVoid();
    std::string text;
    llvm::raw_string_ostream out(text);
    REQUIRE_MESSAGE(!llvm::verifyModule(module_, &out), text);
    out << module_;
    const Folder folder;
    folder.write("a.ll", text);
    return folder.output_of(command);
  }

  /// Compiles it with `llc`, validates that, and runs it on the job's data.
  void run(Job &job) {
    const bool is_tight = packing_ == Packing::DirectX || packing_ == Packing::Scalar;
    const std::string code =
        output_of("llc-22 -O0 -filetype=obj a.ll -o a.spv; spirv-val --target-env vulkan1.3 a.spv " +
                  std::string(is_tight ? "--scalar-block-layout" : "") + "; cat a.spv");
    compiler::Result &shader = job.shaders.emplace_back();
    shader.succeeded = true;
    shader.code.assign(code.begin(), code.end());
    shader.reflection.entry_points.emplace_back().name = "main";
    shader.reflection.entry_points[0].stage = "compute";
    for (std::size_t i = 0; i < declarations_.size(); ++i)
      shader.reflection.resources.push_back(reflected(declarations_[i], bindings_[i]));
    const Outcome outcome = test::run(job);
    REQUIRE_MESSAGE(outcome.status == Outcome::Passed, outcome.reason);
  }

private:
  /// As much as the runner needs.
  static reflection::Resource reflected(const Declaration &declaration, const Binding &binding) {
    const KindInfo &kind = info(declaration.resource.kind);
    reflection::Resource resource;
    resource.name = declaration.name;
    resource.count = declaration.array_length.value_or(1);
    resource.used = true;
    resource.shape = info(kind.shape).name;
    resource.element.emplace();
    reflection::VulkanBinding &place = resource.vulkan.emplace();
    place.set = binding.slot->space;
    place.binding = binding.slot->number;
    place.descriptor_type_value = info(kind.descriptor).number;
    if (binding.counter)
      place.counter_binding = binding.counter->number;
    return resource;
  }

  Target target_;
  Packing packing_;
  std::vector<Declaration> declarations_;
  Bindings bindings_;
  llvm::LLVMContext context_;
  llvm::Module module_{"stock", context_};

public:
  llvm::IRBuilder<> builder{context_};
};

} // namespace bindery::test
