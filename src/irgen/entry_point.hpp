// An entry point: its attributes, and its parameters as stage variables and payloads.
#pragma once

#include "irgen/signature.hpp"

namespace bindery::irgen {

class EntryPointBuilder {
public:
  EntryPointBuilder(Generator &generator, const sema::EntryPoint &source, llvm::Function &function);

  void build();

private:
  using Crossing = Signature::Crossing;

  void read_attributes();
  const sema::Attribute *required(AttributeKind kind);
  std::uint32_t required_count(AttributeKind kind);
  template <class Row> std::optional<Row> required_choice(AttributeKind kind);

  void build_function(llvm::Function &function, const sema::Function &source, bool is_patch_function);
  Place stage_place(const sema::Declared &declared, SourceType type, Crossing crossing);
  /// None if the parameter is an ordinary input or output.
  std::optional<Place> special_parameter(const Variable &parameter, size_t position, bool is_patch_function);
  std::optional<Place> ray_parameter(const Variable &parameter, size_t position);
  std::optional<Place> geometry_parameter(const Variable &parameter);
  std::optional<Place> patch_parameter(const Variable &parameter, bool is_patch_function);
  std::optional<Place> mesh_parameter(const Variable &parameter);
  Place incoming(const Variable &parameter, ir::AddressSpace space, llvm::GlobalVariable *&variable);
  Place refuse(const Variable &parameter);
  Value *control_point();
  void check_parameters();

  Generator &generator_;
  const sema::EntryPoint &source_;
  const StageInfo &stage_;
  ir::EntryPoint entry_;
  Signature signature_;
  bool has_indices_ = false;
};

} // namespace bindery::irgen
