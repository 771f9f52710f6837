#include "spirv/spirv.hpp"

#include "ir/debug_files.hpp"
#include "ir/functions.hpp"
#include "spirv/control_flow.hpp"
#include "spirv/debug_info.hpp"
#include "spirv/function_writer.hpp"
#include "spirv/locations.hpp"
#include "spirv/memory_model.hpp"
#include "spirv/stage_pieces.hpp"
#include "spirv/validation.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>

#include <map>

using namespace llvm;

namespace bindery::spirv {
namespace {

void write_sources(Unit &unit) {
  ModuleBuilder &module = unit.module;
  const auto version = static_cast<Word>(unit.options.shader_model * 10);
  const SmallVector<const DIFile *> files = ir::debug_files(unit.program.module);
  if (files.empty())
    module.sources.add(spv::OpSource, {spv::SourceLanguageHLSL, version});
  for (const DIFile *file : files) {
    const WordList operands{spv::SourceLanguageHLSL, version, module.string(file->getFilename())};
    if (unit.options.describes_variables() || !unit.options.spirv.debug_has(&SPIRVDebugInfo::has_text)) {
      module.sources.add(spv::OpSource, operands);
      continue;
    }
    const SmallVector<StringRef, 1> pieces = source_pieces(*file);
    module.sources.add(spv::OpSource, operands, pieces.front());
    for (const StringRef piece : drop_begin(pieces))
      module.sources.add(spv::OpSourceContinued, {}, piece);
  }
}

/// SPIR-V 1.0 has no instruction for this.
void write_tool(Unit &unit) {
  if (unit.options.spirv.debug_has(&SPIRVDebugInfo::has_tool) && unit.module.version() > 10)
    unit.module.names.add(spv::OpModuleProcessed, {}, "bindery " + join(unit.options.directx.recorded_arguments, " "));
}

void describe_globals(Unit &unit, DebugInfo &debug_info) {
  DenseMap<const MDNode *, Id> variables;
  for (const GlobalVariable &global : unit.program.module.globals())
    variables[global.getMetadata(LLVMContext::MD_dbg)] = unit.globals.lookup(&global);
  for (const DIGlobalVariableExpression *global : unit.program.module.debug_compile_units_begin()->getGlobalVariables())
    debug_info.add_global(*global->getVariable(), variables.lookup(global));
}

class ModuleWriter {
public:
  ModuleWriter(ir::Program &program, const Options &options, Diagnostics &diagnostics)
      : unit_(program, options, diagnostics), module_(unit_.module), locations_(locations_of(program.interface)) {}

  std::vector<Word> write() {
    write_sources(unit_);
    if (unit_.options.describes_variables())
      debug_info_ =
          std::make_unique<DebugInfo>(module_, unit_.options, **unit_.program.module.debug_compile_units_begin());
    // These come first, since one of them may choose the memory model.
    for (const Function &function : unit_.program.module)
      if (!function.isDeclaration())
        declare_requirements(module_, function);
    for (const ir::EntryPoint &entry : unit_.program.interface.entry_points)
      write_entry_point(entry);
    for (Function &function : unit_.program.module)
      if (function.hasFnAttribute(ir::key::exported))
        write_export(function);
    if (structures_.empty())
      module_.report(SPIRVMessage::NothingToEmit);
    if (debug_info_) {
      describe_globals(unit_, *debug_info_);
      debug_info_->finish();
    }
    write_tool(unit_);
    return module_.finish();
  }

  ModuleBuilder &module() { return module_; }

private:
  Id write(EntryBuilder &entry, Function &function, Id id) {
    // Hull shaders may share a patch constant function.
    const auto [structure, is_new] = structures_.try_emplace(&function);
    if (is_new) {
      structure->second = passes::structurize(function, passes::ExitCode::InsideLoop);
      widen_loop_flags(structure->second);
    }
    write_function(unit_, entry, function, structure->second, id, debug_info_.get());
    if (ir::is_kept(function))
      return id;
    // The list grows as these call further functions.
    for (size_t i = 0; i < unit_.callees.size(); ++i) {
      const auto [callee, callee_id] = unit_.callees.begin()[i];
      module_.name(write(entry, *callee, callee_id), callee->getName());
    }
    unit_.callees.clear();
    return id;
  }

  /// Vulkan has one entry point for both phases of a hull shader. Every invocation computes its control point, and
  /// after a barrier the first invocation computes the patch constants.
  void write_hull_phases(EntryBuilder &entry) {
    const Id control_points = write(entry, *entry.entry_point()->function, module_.new_id());
    const Id patch_constants = write(entry, *entry.entry_point()->patch_constant_function, module_.new_id());
    const DataType *nothing = module_.plain_type(spv::OpTypeVoid);
    const Id first = module_.new_id(), end = module_.new_id(), zero = module_.number(0);
    CodeBuilder code(module_);
    code.start_block(module_.new_id());
    code.add(spv::OpFunctionCall, nothing, control_points);
    // Under GLSL450 any barrier orders a patch's outputs, but Vulkan's memory model must be told of them.
    const bool names_outputs = module_.has_vulkan_memory_model();
    code.add(spv::OpControlBarrier, {module_.number(spv::ScopeWorkgroup),
                                     module_.number(names_outputs ? spv::ScopeWorkgroup : spv::ScopeInvocation),
                                     barrier_semantics(module_, names_outputs ? spv::MemorySemanticsOutputMemoryMask
                                                                              : spv::MemorySemanticsMaskNone)});
    const Id is_first = code.add(spv::OpIEqual, module_.plain_type(spv::OpTypeBool),
                                 {code.load(entry.built_in(SPIRVBuiltIn::InvocationId)), zero});
    code.add(spv::OpSelectionMerge, {end, spv::SelectionControlMaskNone});
    code.add(spv::OpBranchConditional, {is_first, first, end});
    code.start_block(first);
    code.add(spv::OpFunctionCall, nothing, patch_constants);
    code.add(spv::OpBranch, end);
    code.start_block(end);
    code.add(spv::OpReturn);
    code.finish(entry.function(), nothing);
  }

  void write_entry_point(const ir::EntryPoint &entry_point) {
    module_.origin = {nullptr, entry_point.location};
    EntryBuilder entry(module_, unit_.program, unit_.options, &entry_point, locations_);
    if (entry_point.patch_constant_function)
      write_hull_phases(entry);
    else
      write(entry, *entry_point.function, entry.function());
    if (debug_info_)
      debug_info_->add_entry_point(*entry_point.function->getSubprogram());
    if (unit_.options.spirv.preserve_bindings)
      unit_.resources.use_all();
    module_.origin = {nullptr, entry_point.location};
    entry.finish();
  }

  /// An access path must start at a variable, so a reference parameter is copied into a local variable and back.
  void copy_references(Function &function) {
    for (Argument &argument : function.args()) {
      if (!argument.getType()->isPointerTy())
        continue;
      IRBuilder<> builder(&function.getEntryBlock().front());
      llvm::Type *type = referenced_type(unit_.program, argument);
      Value *copy = builder.CreateAlloca(type);
      argument.replaceAllUsesWith(copy);
      builder.CreateStore(builder.CreateLoad(type, &argument), copy);
      for (BasicBlock &block : function)
        if (isa<ReturnInst>(block.getTerminator())) {
          builder.SetInsertPoint(block.getTerminator());
          builder.CreateStore(builder.CreateLoad(type, copy), &argument);
        }
    }
  }

  void write_export(Function &function) {
    module_.origin = {nullptr, ir::location_of(function)};
    if (info(unit_.options.spirv.environment).vulkan_version != 0)
      module_.report(SPIRVMessage::Export, function.getName());
    module_.require(Capability::Linkage);
    copy_references(function);
    EntryBuilder entry(module_, unit_.program, unit_.options, nullptr, locations_);
    write(entry, function, entry.function());
    entry.finish();
    module_.name(entry.function(), function.getName());
    module_.annotations.add(spv::OpDecorate, {entry.function(), spv::DecorationLinkageAttributes}, function.getName(),
                            {spv::LinkageTypeExport});
  }

  Unit unit_;
  ModuleBuilder &module_;
  const std::vector<std::optional<std::uint32_t>> locations_;
  std::map<const Function *, Structure> structures_;
  std::unique_ptr<DebugInfo> debug_info_;
};

} // namespace

std::vector<std::uint32_t> emit(ir::Program &program, const Options &options, Diagnostics &diagnostics) {
  choose_pieces(program, options);
  expose_exits(program, options);
  ModuleWriter writer(program, options, diagnostics);
  std::vector<Word> words = writer.write();
  if (options.validate && !diagnostics.has_errors())
    validate(words, writer.module(), options);
  if (diagnostics.has_errors())
    words.clear();
  return words;
}

} // namespace bindery::spirv
