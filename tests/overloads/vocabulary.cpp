// What the generator defines for LLVM and Clang is what the compiler itself speaks.
#include "../generator/generator.hpp"
#include "batches.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/SourceMgr.h>

namespace bindery::test {
namespace {

namespace json = llvm::json;

/// Holds declarations to the generated records, as `llvm-tblgen` reads those.
class Definitions {
public:
  Definitions() {
    const Generator folder;
    folder.generate("--gen-llvm-intrinsics -o ours.td");
    records_ =
        std::move(*llvm::cantFail(json::parse(folder.output_of(folder.dump_of_intrinsics("ours.td")))).getAsObject());
  }

  /// Empty if it is an instance of its record, under the name that LLVM would give that.
  std::string fault_in(const llvm::Function &function) {
    const auto [family, rest] = function.getName().drop_front(std::strlen("llvm.")).split('.');
    const std::string word = family == "bindery" ? rest.split('.').first.str() : "create_handle";
    const json::Object *record = records_.getObject("int_" + family.str() + "_" + word);
    if (!record)
      return "it has no record";
    seen.insert(record->getString("LLVMName")->str());

    std::vector<json::Value> wanted(record->getArray("RetTypes")->begin(), record->getArray("RetTypes")->end());
    llvm::Type *result = function.getReturnType();
    std::vector<llvm::Type *> types =
        wanted.size() > 1 ? result->subtypes().vec() : std::vector(!result->isVoidTy(), result);
    llvm::append_range(wanted, *record->getArray("ParamTypes"));
    llvm::append_range(types, function.getFunctionType()->params());
    if (function.isVarArg())
      types.push_back(nullptr);
    overloads_.clear();
    if (!llvm::equal(wanted, types, [&](const json::Value &def, llvm::Type *type) {
          return fits(*def.getAsObject()->getString("def"), type);
        }))
      return "it has other types";
    return function.getName() == record->getString("LLVMName")->str() + spelled(overloads_) ? ""
                                                                                            : "it has another name";
  }

  std::set<std::string> seen;

private:
  static std::string spelled(llvm::ArrayRef<llvm::Type *> types) {
    return llvm::Intrinsic::getNameNoUnnamedTypes(llvm::Intrinsic::sin, types).substr(std::strlen("llvm.sin"));
  }

  bool fits(llvm::StringRef def, llvm::Type *type) {
    if (def == "llvm_vararg_ty" || !type)
      return def == "llvm_vararg_ty" && !type;
    if (def.starts_with("llvm_any"))
      return overloads_.emplace_back(type)->isPointerTy() || def == "llvm_any_ty";
    if (const std::optional<std::int64_t> number = records_.getObject(def)->getInteger("Number"))
      return overloads_.at(*number) == type;
    return def == (type->isPointerTy()  ? "llvm_ptr_ty"
                   : type->isFloatTy()  ? "llvm_float_ty"
                   : type->isDoubleTy() ? "llvm_double_ty"
                                        : "llvm_" + spelled(type).substr(1) + "_ty");
  }

  json::Object records_;
  std::vector<llvm::Type *> overloads_;
};

std::string ir_of(const Batch &batch, Target target, const std::vector<std::string> &flags) {
  compiler::Request request = batch.request(target);
  request.reflect = false;
  llvm::append_range(request.arguments, flags);
  const compiler::Result result = compiler::compile(request);
  REQUIRE_MESSAGE(result.succeeded, (*request.source + result.log));
  return {result.code.begin(), result.code.end()};
}

/// The places in the source differ, and are all in metadata.
std::string without_metadata(const std::string &ir) { return ir.substr(0, ir.find("\n!")); }

TEST_CASE("the IR declares only LLVM's intrinsics and generated ones, and a builtin means its function") {
  Definitions definitions;
  for (const Target target : {Target::DirectX, Target::SPIRV})
    for (const Batch &batch : batches_of(all_calls(target))) {
      const std::string first = ir_of(batch, target, {"-fcgl"});
      CHECK_MESSAGE((without_metadata(first) == without_metadata(ir_of(batch, target, {"-fcgl", "-DBUILTINS"}))),
                    batch.calls[0].intrinsic->builtin_name);
      for (const std::string &text : {first, ir_of(batch, target, {"--print-ir"})}) {
        llvm::LLVMContext context;
        llvm::SMDiagnostic error;
        const std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(text, error, context);
        REQUIRE_MESSAGE(module.get(), error.getMessage().str());
        for (const llvm::Function &function : *module)
          if (function.isDeclaration() && function.getIntrinsicID() == llvm::Intrinsic::not_intrinsic)
            CHECK_MESSAGE(definitions.fault_in(function) == "", function.getName().str());
      }
    }

  // The front end makes other calls of these at once.
  const Operation expanded[] = {Operation::Dimensions,   Operation::Append, Operation::Consume,
                                Operation::AppendVertex, Operation::Clip,   Operation::Record};
  for (const IntrinsicInfo &row : rows<Intrinsic>)
    if (!row.internal && !llvm::is_contained(expanded, row.operation))
      CHECK_MESSAGE(definitions.seen.contains(std::string(row.llvm_name)), row.llvm_name);
}

} // namespace
} // namespace bindery::test
