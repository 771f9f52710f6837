// Declares a resource in an LLVM module, with its handle type and its metadata, and prints the module.
#include <bindery/bindery.hpp>
#include <bindery/llvm/handles.hpp>
#include <bindery/llvm/metadata.hpp>

using namespace bindery;

int main() {
  llvm::LLVMContext context;
  llvm::Module module("shader", context);
  TypeMetadata types(context);
  ResourceMetadata resources(module, types);

  Declaration output{"output", resource_of<hlsl::RWBuffer<int>>};
  output.register_number = 3;
  resources.add(output, declare_resource(module, output, DirectX, Convention::LLVM22));
  module.print(llvm::outs(), nullptr);
}
