// The state in which one entry point is read. The logic is in functions over it, in the files beside this one.
#pragma once

#include "interface/interface.hpp"

#include <bindery/generated/interface_messages_rows.hpp>
#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/StringMap.h>

namespace bindery::interface {

using Message = InterfaceMessage;
using sema::Category;
using SourceType = const sema::Type *;

struct Reader {
  /// Reports a message only once, because the members of a struct may share a semantic and would each repeat its error.
  void report(Location location, Message message, const auto &...arguments) const {
    if (!has_given_up)
      diagnostics.report_once(location, message, arguments...);
  }
  /// Reports an error from which later ones would only follow.
  void give_up(Location location, Message message, const auto &...arguments) {
    report(location, message, arguments...);
    has_given_up = true;
  }

  sema::Program &program;
  Arena &arena;
  const Options &options;
  Diagnostics &diagnostics;
  const StageInfo &stage;
  ir::EntryPoint &entry;
  /// The stage variables of all the entry points that have been read so far.
  std::vector<ir::StageVariable> &variables;

  /// The entry point itself, or its patch constant function.
  Function *function = nullptr;
  bool is_in_patch_function = false;
  /// The index of the variable that has each direction, stream, rate and semantic.
  llvm::StringMap<unsigned> taken_semantics{};
  bool has_indices = false, has_payload = false, has_hit_attributes = false;
  bool has_given_up = false;
};

} // namespace bindery::interface
