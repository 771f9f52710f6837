// The adapter against Clang's own front end and code generator.
#include "../driver/folder.hpp"
#include "samples.hpp"

#include <bindery/clang/resource.hpp>

#include <clang/Basic/CodeGenOptions.h>
#include <clang/CodeGen/CodeGenABITypes.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/ASTUnit.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Tooling/Tooling.h>

using namespace bindery;
using namespace bindery::test;

namespace {

using ClangHandle = clang::HLSLAttributedResourceType;

class Clang {
public:
  Clang(Target target, const std::string &source)
      : target_(target), unit_(clang::tooling::buildASTFromCodeWithArgs(
                             source,
                             {"-xhlsl", "-nostdinc", "-Xclang", "-fnative-half-type", "-Xclang", "-fnative-int16-type",
                              target == DirectX ? "--target=dxil-pc-shadermodel6.6-library"
                                                : "--target=spirv-unknown-vulkan1.3-library"},
                             "test.hlsl")),
        adapter_(unit_->getASTContext()) {
    REQUIRE(!unit_->getDiagnostics().hasErrorOccurred());
    generator_ = std::unique_ptr<clang::CodeGenerator>(
        clang::CreateLLVMCodeGen(unit_->getDiagnostics(), "test", unit_->getVirtualFileSystemPtr(),
                                 unit_->getPreprocessor().getHeaderSearchInfo().getHeaderSearchOpts(),
                                 unit_->getPreprocessor().getPreprocessorOpts(), options_, context_));
    generator_->Initialize(unit_->getASTContext());
  }

  /// Of the variables, with their counters, of the blocks, and of the typedefs.
  std::vector<const ClangHandle *> handles() const {
    std::vector<const ClangHandle *> all;
    clang::ASTContext &ast = unit_->getASTContext();
    for (const clang::Decl *declaration : ast.getTranslationUnitDecl()->decls())
      if (const auto *variable = llvm::dyn_cast<clang::VarDecl>(declaration)) {
        for (const clang::FieldDecl *field : variable->getType()->getAsCXXRecordDecl()->fields())
          all.push_back(field->getType()->getAs<ClangHandle>());
      } else if (const auto *block = llvm::dyn_cast<clang::HLSLBufferDecl>(declaration)) {
        const clang::QualType layout = ast.getCanonicalTagType(block->getLayoutStruct());
        all.push_back(
            ast.getHLSLAttributedResourceType(ast.HLSLResourceTy, layout, {llvm::dxil::ResourceClass::CBuffer})
                ->getAs<ClangHandle>());
      } else if (const auto *alias = llvm::dyn_cast<clang::TypedefDecl>(declaration);
                 alias && alias->getUnderlyingType()->getAs<ClangHandle>()) {
        all.push_back(alias->getUnderlyingType()->getAs<ClangHandle>());
      }
    return all;
  }

  llvm::Type *theirs(clang::QualType type) { return clang::CodeGen::convertTypeForMemory(generator_->CGM(), type); }

  Result<llvm::Type *> ours(const ClangHandle &handle) {
    const bool has_struct =
        handle.getAttrs().RawBuffer && handle.hasContainedType() && handle.getContainedType()->isRecordType();
    return adapter_.to_llvm(context_, target_, handle, Convention::LLVM22,
                            has_struct ? theirs(handle.getContainedType()) : nullptr);
  }

  /// Gives the number of handles compared.
  int compare() {
    int count = 0;
    for (const ClangHandle *handle : handles()) {
      const clang::QualType type(handle, 0);
      INFO(type.getAsString());
      if (target_ == SPIRV && handle->getAttrs().IsROV) {
        CHECK(ours(*handle).reason() == Reason::NoClangInterlock);
        continue;
      }
      const llvm::Type *expected = theirs(type);
      const Result<llvm::Type *> actual = ours(*handle);
      REQUIRE_MESSAGE(actual, actual.message());
      CHECK_MESSAGE(*actual == expected, printed(*actual), " is not ", printed(expected));
      ++count;
    }
    return count;
  }

private:
  static std::string printed(const llvm::Type *type) {
    std::string text;
    llvm::raw_string_ostream(text) << *type;
    return text;
  }

  Target target_;
  std::unique_ptr<clang::ASTUnit> unit_;
  ClangAdapter adapter_;
  llvm::LLVMContext context_;
  clang::CodeGenOptions options_;
  std::unique_ptr<clang::CodeGenerator> generator_;
};

/// Each resource type of Clang 22 with each element that it takes.
std::string all_declarations() {
  std::vector<std::string> texels;
  for (const std::string scalar :
       {"short", "unsigned short", "int", "unsigned", "long", "unsigned long", "half", "float", "double"}) {
    texels.push_back(scalar);
    for (int width = 1; width <= (scalar.ends_with("long") || scalar == "double" ? 2 : 4); ++width)
      texels.push_back("vector<" + scalar + ", " + std::to_string(width) + ">");
  }
  std::vector<std::string> structures = texels;
  structures.insert(structures.end(),
                    {"bool", "vector<bool, 3>", "vector<double, 4>", "Derived", "Color", "matrix<float, 2, 3>"});

  std::string source =
      "struct Base { float a; }; struct Derived : Base { vector<int, 3> b[2]; bool c; }; enum Color { red };\n"
      "ByteAddressBuffer a; RWByteAddressBuffer b; RasterizerOrderedByteAddressBuffer c;\n";
  const auto declare = [&](const std::string &kind, const std::vector<std::string> &elements) {
    for (const std::string &element : elements)
      source += kind + "<" + element + " > r" + std::to_string(source.size()) + ";\n";
  };
  for (const std::string access : {"", "RW", "RasterizerOrdered"})
    declare(access + "Buffer", texels);
  for (const std::string access : {"", "RW", "RasterizerOrdered", "Append", "Consume"})
    declare(access + "StructuredBuffer", structures);
  return source;
}

} // namespace

TEST_CASE("every resource type and element has the handle that Clang gives it") {
  CHECK(Clang(DirectX, all_declarations()).compare() == 525);
  CHECK(Clang(SPIRV, all_declarations()).compare() == 395);
}

TEST_CASE("blocks of constants, and samplers") {
  const std::string blocks = "struct S { float a; vector<float, 2> b[2]; };\n"
                             "cbuffer A { vector<float, 2> y; float x; vector<float, 4> z[3]; S s; double w; }\n"
                             "cbuffer B { int n[2]; half h; vector<int, 4> v; }\n";
  CHECK(Clang(DirectX, blocks + "cbuffer C { float p; vector<float, 3> q, r; }").compare() == 3);
  CHECK(Clang(SPIRV, blocks + "typedef __hlsl_resource_t [[hlsl::resource_class(Sampler)]] Sampler;").compare() == 3);
}

TEST_CASE("constants are laid out as DXC does, where Clang 22 aligns a vector to its size") {
  Clang clang(DirectX, "cbuffer A { float x; vector<float, 2> y; }");
  const auto parts = [](llvm::Type *handle) { return handle->getContainedType(0)->getStructNumElements(); };
  const ClangHandle *block = clang.handles().at(0);
  CHECK(parts(clang.theirs({block, 0})) == 3);
  CHECK(parts(*clang.ours(*block)) == 2);
}

TEST_CASE("where Clang would assert there is a reason") {
  const std::pair<std::string, Reason> cases[] = {
      {"[[hlsl::resource_class(UAV)]] [[hlsl::contained_type(S)]]", Reason::NotTexel},
      {"[[hlsl::resource_class(UAV)]] [[hlsl::contained_type(vector<double, 4>)]]", Reason::TexelTooLarge},
      {"[[hlsl::resource_class(SRV)]]", Reason::NeedsElement},
      {"[[hlsl::resource_class(SRV)]] [[hlsl::is_rov]] [[hlsl::contained_type(int)]]", Reason::UnknownHandle},
      {"[[hlsl::resource_class(SRV)]] [[hlsl::raw_buffer]] [[hlsl::contained_type(Nested)]]",
       Reason::UnsupportedElement},
  };
  for (const auto &[attributes, reason] : cases) {
    Clang clang(SPIRV, "struct S { int a; }; struct Nested { RWBuffer<int> b; }; typedef __hlsl_resource_t " +
                           attributes + " H;");
    CHECK(clang.ours(*clang.handles().at(0)).message() == spelling(reason));
  }
}

TEST_CASE_FIXTURE(Folder, "the example tool prints a file's resources") {
  write("a.hlsl", "RasterizerOrderedBuffer<int> counts[2]; static int plain; StructuredBuffer<float> weights;");
  CHECK(output_of("'" BUILD_FOLDER "/tests/library/clang-resources' a.hlsl") == R"(counts: RasterizerOrderedBuffer<int>
  target("dx.TypedBuffer", i32, 1, 1, 1)
  LLVM's SPIR-V back end has no rasterizer-ordered views
weights: StructuredBuffer<float>
  target("dx.RawBuffer", float, 0, 0)
  target("spirv.VulkanBuffer", [0 x float], 12, 0)
)");
}
