// An entry point's inputs and outputs, flattened into stage variables and checked.
#pragma once

#include "irgen/generator.hpp"

#include <llvm/ADT/StringMap.h>

namespace bindery::irgen {

class Signature {
public:
  Signature(Generator &generator, llvm::Function &entry_point, Stage stage)
      : generator_(generator), entry_point_(entry_point), stage_(stage) {}

  /// How a parameter or a return value crosses the stage's boundary.
  struct Crossing {
    bool is_output = false;
    std::uint32_t vertex_count = 0;
    ir::Rate rate = ir::Rate::PerVertex;
    std::uint32_t stream = 0;
    /// There, the control points are variables that the hull shader has already.
    bool is_in_patch_function = false;
    /// What stands in for a semantic.
    std::optional<SystemValue> system_value{};
  };

  /// `type` is that of one vertex.
  const NumberTree *add(const sema::Declared &declared, SourceType type, Crossing crossing);

private:
  /// What a member takes from the parameter or the member around it. The counters go on from one member to the next.
  struct Inherited {
    llvm::StringRef semantic;
    std::optional<std::uint32_t> written_index;
    std::uint32_t *next_index = nullptr;
    std::uint32_t *next_location = nullptr;
    Set<Interpolation> interpolation;
    bool is_precise = false;
    Location location = 0;
  };

  NumberTree add(const sema::Declared &declared, SourceType type, const Crossing &crossing, Inherited inherited);
  NumberTree add_parts(const sema::Declared &declared, SourceType type, const Crossing &crossing,
                       const Inherited &inherited);
  NumberTree add_leaf(const sema::Declared &declared, SourceType type, const Crossing &crossing,
                      const Inherited &inherited);
  NumberTree enter(const ir::StageVariable &variable, SourceType type, const Crossing &crossing);
  Set<Interpolation> interpolation_of(const sema::Declared &declared, SourceType type, const Crossing &crossing);
  void check_semantic(const ir::StageVariable &variable, SourceType type);
  void check_system_value(const ir::StageVariable &variable, SourceType type);
  void check_rate(const ir::StageVariable &variable, const Crossing &crossing);

  Generator &generator_;
  llvm::Function &entry_point_;
  Stage stage_;
  /// By direction, stream, rate and semantic.
  llvm::StringMap<unsigned> taken_;
};

} // namespace bindery::irgen
