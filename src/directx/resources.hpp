// The resources that a module uses, with their registers.
#pragma once

#include "ir/registers.hpp"

#include <bindery/binding_options.hpp>
#include <bindery/directx.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallBitVector.h>

#include <array>
#include <vector>

namespace llvm {
class Constant;
class StructType;
class Value;
} // namespace llvm

namespace bindery::directx {

struct Shader;

struct ResourceRecord {
  /// The number and space of a library's resource that is left for the linker to bind.
  static constexpr std::uint32_t unbound = 0xFFFFFFFF;

  const Declaration *declaration = nullptr;
  /// As Direct3D's reflection gives it, without any namespace.
  std::string_view name;
  DXILResource dxil;
  /// The resource's index among those of its class.
  std::uint32_t id = 0;
  Slot slot;
  std::uint32_t count = 1;

  /// The layout of the element, for a constant buffer or a structured buffer.
  Layout layout;
  std::vector<Layout> layout_nodes;

  /// In a library, its mangled name if it has one, and its type as the source wrote it.
  std::string_view mangled_name, written_type;
  /// The type of one resource, and in a library the variable that names them.
  llvm::StructType *type = nullptr;
  llvm::Constant *symbol = nullptr;

  llvm::SmallBitVector used_members;
  bool has_64_bit_atomics = false;

  const KindInfo &kind() const { return info(declaration->resource.kind); }
  const Type &element() const { return declaration->resource.element; }
  bool is_in_heap() const { return declaration->source == Source::Heap; }
  std::uint32_t last() const {
    return count == Declaration::unbounded ? Declaration::unbounded : slot.number + count - 1;
  }
  bool has_element(std::uint64_t index) const {
    return index < count && (slot.number == unbound || index <= last() - slot.number);
  }
};

class ResourceTable {
public:
  explicit ResourceTable(const ir::Program &program) : registers(program) {}

  /// Reports what cannot be bound.
  void build(Shader &shader);

  /// Finds a resource by its index in `registers`.
  ResourceRecord &operator[](unsigned resource) { return records_[resource]; }
  /// Resources from a descriptor heap are not included.
  const std::vector<ResourceRecord *> &of_class(ResourceClass which) const {
    return classes_[static_cast<std::size_t>(which)];
  }
  /// In the order of the container's parts: constant buffers, samplers, SRVs, UAVs.
  std::vector<const ResourceRecord *> all() const;

  const ir::Registers registers;
  llvm::DenseMap<const llvm::Value *, ResourceRecord *> of_handle;

private:
  std::vector<ResourceRecord> records_;
  std::array<std::vector<ResourceRecord *>, 4> classes_;
};

} // namespace bindery::directx
