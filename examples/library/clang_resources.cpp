// A Clang tool that prints the resources of an HLSL file, with their handle types on both targets.
#include <bindery/clang/resource.hpp>
#include <bindery/spelling.hpp>

#include <clang/Frontend/ASTUnit.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Support/MemoryBuffer.h>

using namespace bindery;

namespace {

/// Stands in for Clang's hlsl.h, which not every distribution ships.
std::string prelude() {
  std::string text = "typedef unsigned uint;";
  for (const std::string scalar : {"bool", "int", "uint", "half", "float", "double"})
    for (const char width : {'2', '3', '4'})
      text += "typedef vector<" + scalar + ", " + width + "> " + scalar + width + ";";
  return text + "\n#line 1\n";
}

void print(ClangAdapter &adapter, llvm::StringRef name, const clang::HLSLAttributedResourceType &handle) {
  const Result<Resource> resource = adapter.to_resource(handle);
  llvm::outs() << name << ": " << (resource ? spelling(*resource).view() : resource.message()) << '\n';
  llvm::LLVMContext context;
  for (const Target target : {DirectX, SPIRV})
    if (const Result<llvm::Type *> type = adapter.to_llvm(context, target, handle))
      llvm::outs() << "  " << **type << '\n';
    else
      llvm::outs() << "  " << type.message() << '\n';
}

} // namespace

int main(int argc, char **argv) {
  const auto source = llvm::MemoryBuffer::getFile(argc == 2 ? argv[1] : "");
  if (!source) {
    llvm::errs() << "usage: clang-resources FILE.hlsl\n";
    return 2;
  }
  const std::unique_ptr<clang::ASTUnit> unit = clang::tooling::buildASTFromCodeWithArgs(
      prelude() + (*source)->getBuffer().str(), {"-xhlsl", "--target=dxil-pc-shadermodel6.6-library", "-nostdinc"},
      argv[1]);
  if (!unit || unit->getDiagnostics().hasErrorOccurred())
    return 1;

  ClangAdapter adapter(unit->getASTContext());
  for (const clang::Decl *declaration : unit->getASTContext().getTranslationUnitDecl()->decls())
    if (const auto *variable = llvm::dyn_cast<clang::VarDecl>(declaration))
      if (const auto *handle = clang::HLSLAttributedResourceType::findHandleTypeOnResource(
              variable->getType()->getBaseElementTypeUnsafe()))
        print(adapter, variable->getName(), *handle);
}
