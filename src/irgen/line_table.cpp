#include "irgen/line_table.hpp"

#include "irgen/debug_types.hpp"

#include <clang/Basic/SourceManager.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

clang::PresumedLoc position_of(const clang::SourceManager &sources, Location location) {
  const auto place = clang::SourceLocation::getFromRawEncoding(location);
  return sources.getPresumedLoc(place.isValid() ? place : sources.getLocForStartOfFile(sources.getMainFileID()));
}

} // namespace

LineTable::LineTable(Module &module, const clang::SourceManager &sources, const Options &options) : sources_(sources) {
  if (!options.debug_info)
    return;
  if (options.describes_variables())
    types_ = std::make_unique<DebugTypes>(*this, options.target);
  builder_ = std::make_unique<DIBuilder>(module);
  builder_->createCompileUnit(DISourceLanguageName(dwarf::DW_LANG_C_plus_plus), file_of(0), "bindery", options.optimize,
                              "", 0, "", types_ ? DICompileUnit::FullDebug : DICompileUnit::LineTablesOnly);
  module.addModuleFlag(Module::Warning, "Debug Info Version", DEBUG_METADATA_VERSION);
}

LineTable::~LineTable() = default;

DIFile *LineTable::file_of(Location location) {
  const clang::PresumedLoc position = position_of(sources_, location);
  DIFile *&file = files_[position.getFilename()];
  // A file that only `#line` names has no text.
  if (!file)
    file = builder_->createFile(position.getFilename(), "", std::nullopt,
                                position.getFileID().isValid() ? sources_.getBufferData(position.getFileID()) : "");
  return file;
}

unsigned LineTable::line_of(Location location) const { return position_of(sources_, location).getLine(); }

DISubprogram *LineTable::subprogram(StringRef name, Location location) {
  DIFile *file = file_of(location);
  const unsigned line = line_of(location);
  return builder_->createFunction(file, name, "", file, line,
                                  builder_->createSubroutineType(builder_->getOrCreateTypeArray({nullptr})), line,
                                  DINode::FlagPrototyped, DISubprogram::SPFlagDefinition);
}

void LineTable::begin_function(Function &function, StringRef name, Location location) {
  if (!builder_)
    return;
  root_ = subprogram(name, location);
  function.setSubprogram(root_->getSubprogram());
  scope_ = outermost();
}

LineTable::Scope LineTable::begin_callee(Function &function, StringRef name, Location location) {
  if (!builder_)
    return {};
  function.setSubprogram(subprogram(name, location));
  return exchange({function.getSubprogram(), nullptr});
}

LineTable::Scope LineTable::begin_call(const sema::Function &function, Location call) {
  if (!builder_)
    return {};
  DISubprogram *&callee = inlined_[&function];
  if (!callee)
    callee = subprogram(function.name, function.location);
  // Two calls in one macro have the same place, but each has variables of its own.
  return exchange({callee, MDNode::replaceWithDistinct(at(call)->clone())});
}

LineTable::Scope LineTable::begin_block(const sema::Stmt &block) {
  if (!types_ || none_of(block.statements, [](const sema::Stmt *inner) { return inner->kind == sema::Stmt::Declare; }))
    return scope_;
  DILocalScope *&known = blocks_[{scope_.block, &block}];
  if (!known)
    known = builder_->createLexicalBlock(scope_.block, file_of(block.location), line_of(block.location),
                                         position_of(sources_, block.location).getColumn());
  return exchange({known, scope_.inlined_at});
}

void LineTable::set_signature(const sema::Function &function) {
  SmallVector<Metadata *> parts{types_->of(function.type)};
  for (const sema::Variable *parameter : function.parameters)
    parts.push_back(types_->of(parameter->type));
  scope_.block->getSubprogram()->replaceType(builder_->createSubroutineType(builder_->getOrCreateTypeArray(parts)));
}

DILocalVariable *LineTable::variable(const sema::Declared &source, unsigned argument) {
  DIFile *file = file_of(source.location);
  const unsigned line = line_of(source.location);
  DIType *type = types_->of(source.type);
  return argument == 0 ? builder_->createAutoVariable(scope_.block, source.name, file, line, type)
                       : builder_->createParameterVariable(scope_.block, source.name, argument, file, line, type);
}

void LineTable::add_global(const sema::Variable &source, GlobalVariable *storage) {
  if (!globals_.insert(&source).second)
    return;
  DIGlobalVariableExpression *global = builder_->createGlobalVariableExpression(
      root_->getSubprogram()->getUnit(), source.name, "", file_of(source.location), line_of(source.location),
      types_->of(source.type),
      /*IsLocalToUnit=*/false);
  if (storage)
    storage->addDebugInfo(global);
}

DILocation *LineTable::at(Location location) {
  if (!builder_)
    return nullptr;
  const clang::PresumedLoc position = position_of(sources_, location);
  DIFile *file = file_of(location);
  DILocalScope *scope = scope_.block;
  if (file != scope->getFile())
    scope = builder_->createLexicalBlockFile(scope, file);
  return DILocation::get(file->getContext(), position.getLine(), position.getColumn(), scope, scope_.inlined_at);
}

void LineTable::finish() {
  if (builder_)
    builder_->finalize();
}

} // namespace bindery::irgen
