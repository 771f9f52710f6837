#include "irgen/line_table.hpp"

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

LineTable::LineTable(Module &module, const clang::SourceManager &sources, bool is_enabled) : sources_(sources) {
  if (!is_enabled)
    return;
  builder_ = std::make_unique<DIBuilder>(module);
  builder_->createCompileUnit(DISourceLanguageName(dwarf::DW_LANG_C_plus_plus), file_of(0), "bindery", true, "", 0, "",
                              DICompileUnit::LineTablesOnly);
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

DISubprogram *LineTable::subprogram(StringRef name, Location location) {
  DIFile *file = file_of(location);
  const unsigned line = position_of(sources_, location).getLine();
  return builder_->createFunction(file, name, "", file, line,
                                  builder_->createSubroutineType(builder_->getOrCreateTypeArray({})), line,
                                  DINode::FlagPrototyped, DISubprogram::SPFlagDefinition);
}

void LineTable::begin_function(Function &function, StringRef name, Location location) {
  if (!builder_)
    return;
  root_ = subprogram(name, location);
  function.setSubprogram(root_);
  scope_ = outermost();
}

LineTable::Scope LineTable::begin_callee(Function &function, StringRef name, Location location) {
  if (!builder_)
    return {};
  function.setSubprogram(subprogram(name, location));
  return exchange({function.getSubprogram(), nullptr});
}

LineTable::Scope LineTable::begin_call(StringRef name, Location definition, Location call) {
  if (!builder_)
    return {};
  DILocation *site = at(call);
  DISubprogram *&callee = inlined_[definition];
  if (!callee)
    callee = subprogram(name, definition);
  return exchange({callee, site});
}

DILocation *LineTable::at(Location location) {
  if (!builder_)
    return nullptr;
  const clang::PresumedLoc position = position_of(sources_, location);
  DIFile *file = file_of(location);
  DILocalScope *scope = scope_.function;
  if (file != scope->getFile())
    scope = builder_->createLexicalBlockFile(scope, file);
  return DILocation::get(file->getContext(), position.getLine(), position.getColumn(), scope, scope_.inlined_at);
}

void LineTable::finish() {
  if (builder_)
    builder_->finalize();
}

} // namespace bindery::irgen
