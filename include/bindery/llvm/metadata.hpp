// Types and resource declarations as LLVM metadata.
#pragma once

#include <bindery/declaration.hpp>
#include <bindery/directx.hpp>
#include <bindery/llvm/nodes.hpp>
#include <bindery/type_store.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Module.h>

#include <vector>

namespace bindery {

/// Writes `Type`s as nodes, and reads back nodes that it wrote, in any process that has the same tables.
class TypeMetadata {
public:
  explicit TypeMetadata(llvm::LLVMContext &context) : context_(context) {}

  /// A struct is remembered by the address of its members, which must not be reused for others while this lives.
  llvm::MDNode *write(const Type &type) {
    NodeWriter writer(context_);
    writer.add(type.form);
    if (type.is_numeric())
      writer.add(type.scalar, type.rows, type.columns, type.orientation, type.normalization);
    else if (type.form == Form::Array)
      writer.add(type.length, write(*type.element));
    else if (type.form == Form::Struct)
      writer.add(type.name, write_members(type.members));
    if (type.spirv_number != 0)
      writer.add(type.spirv_number, type.opaque_size, type.opaque_alignment);
    return writer.node();
  }

  /// The result lives as long as this does.
  const Type &read(const llvm::MDNode *node) {
    if (const Type *known = read_.lookup(node))
      return *known;
    Type type;
    NodeReader reader(node);
    reader.read(type.form);
    if (type.is_numeric()) {
      reader.read(type.scalar, type.rows, type.columns, type.orientation, type.normalization);
    } else if (type.form == Form::Array) {
      type.element = &read(reader.read(type.length).next<llvm::MDNode *>());
    } else if (type.form == Form::Struct) {
      type.members = read_members(reader.read(type.name).next<llvm::MDNode *>());
    }
    if (!reader.at_end())
      reader.read(type.spirv_number, type.opaque_size, type.opaque_alignment);
    return *(read_[node] = store_.keep(type));
  }

private:
  llvm::MDNode *write_members(Span<Member> members) {
    const std::pair key(members.begin(), members.size());
    if (llvm::MDNode *known = written_.lookup(key))
      return known;
    NodeWriter writer(context_);
    for (const Member &member : members)
      writer.add(member.name, write(*member.type), member.pack_offset, member.vulkan_offset, member.is_base,
                 member.payload_access, member.placement, write_bit_fields(member.bit_fields));
    return written_[key] = writer.node();
  }

  llvm::MDNode *write_bit_fields(Span<BitField> bit_fields) const {
    NodeWriter writer(context_);
    for (const BitField &field : bit_fields)
      writer.add(field.name, field.width, field.is_signed);
    return bit_fields.empty() ? nullptr : writer.node();
  }

  Span<BitField> read_bit_fields(const llvm::MDNode *node) {
    std::vector<BitField> bit_fields;
    for (NodeReader reader(node); !reader.at_end();)
      bit_fields.push_back({reader.next<std::string_view>(), reader.next<std::uint8_t>(), reader.next<bool>()});
    return store_.keep_bit_fields(std::move(bit_fields));
  }

  Span<Member> read_members(const llvm::MDNode *node) {
    std::vector<Member> members;
    for (NodeReader reader(node); !reader.at_end();) {
      Member &member = members.emplace_back();
      member.type = &read(reader.read(member.name).next<llvm::MDNode *>());
      reader.read(member.pack_offset, member.vulkan_offset, member.is_base, member.payload_access, member.placement);
      if (const auto *bit_fields = reader.next<const llvm::MDNode *>())
        member.bit_fields = read_bit_fields(bit_fields);
    }
    return store_.keep(std::move(members));
  }

  llvm::LLVMContext &context_;
  llvm::DenseMap<std::pair<const Member *, std::size_t>, llvm::MDNode *> written_;
  llvm::DenseMap<const llvm::MDNode *, const Type *> read_;
  TypeStore store_;
};

/// A module's resources, each a node under `!hlsl.srvs`, `!hlsl.uavs`, `!hlsl.cbufs` or `!hlsl.samplers`:
/// `!{ptr @global, i32 kind, i32 element type, i1 ROV, i32 register, i32 space, i32 id, …}`. The first six have DXIL's
/// numbering, with -1 for no register; the rest is the `Declaration`.
class ResourceMetadata {
public:
  /// Reads what the module has, which this class must have written.
  ResourceMetadata(llvm::Module &module, TypeMetadata &types) : module_(module), types_(types) {
    for (const ResourceClassInfo &resource_class : rows<ResourceClass>)
      if (const llvm::NamedMDNode *list = module.getNamedMetadata(resource_class.metadata))
        for (unsigned place = 0; place < list->getNumOperands(); ++place)
          read(list->getOperand(place), place);
  }

  /// Ids count up in the order added, across the four lists. What the declaration refers to is copied.
  unsigned add(const Declaration &declaration, llvm::GlobalVariable *global) {
    const unsigned id = size();
    llvm::NamedMDNode *list = list_of(declaration);
    // A writer of its own, since the caller's next struct may lie where this one did.
    llvm::MDNode *element = TypeMetadata(module_.getContext()).write(declaration.resource.element);
    llvm::MDNode *node = write(id, declaration, global, element);
    list->addOperand(node);
    read(node, list->getNumOperands() - 1);
    return id;
  }

  unsigned size() const { return static_cast<unsigned>(declarations_.size()); }
  /// `add` invalidates the results of these two.
  const Declaration &operator[](unsigned id) const { return declarations_[id]; }
  Span<Declaration> declarations() const { return declarations_; }

  /// Null if it was added without one, or the global has been erased.
  llvm::GlobalVariable *global(unsigned id) const {
    return NodeReader(list_of(declarations_[id])->getOperand(entries_[id].place)).next<llvm::GlobalVariable *>();
  }

  void set_use(unsigned id, bool is_used, bool uses_counter, std::uint32_t counter_order = 0) {
    Declaration &declaration = declarations_[id];
    if (declaration.is_used == is_used && declaration.uses_counter == uses_counter &&
        declaration.counter_order == counter_order)
      return;
    declaration.is_used = is_used;
    declaration.uses_counter = uses_counter;
    declaration.counter_order = counter_order;
    rewrite(id);
  }

  void ignore_register(unsigned id) {
    declarations_[id].register_is_ignored = true;
    rewrite(id);
  }

private:
  struct Entry {
    /// In its list.
    unsigned place = 0;
    llvm::MDNode *element = nullptr;
  };

  void rewrite(unsigned id) {
    const Declaration &declaration = declarations_[id];
    list_of(declaration)->setOperand(entries_[id].place, write(id, declaration, global(id), entries_[id].element));
  }

  /// Passes the fields that follow the element type to `use`.
  template <class D, class Use> static void fields(D &d, Use use) {
    use(d.name, d.resource.kind, d.resource.sample_count, d.resource.feedback, d.resource.globally_coherent,
        d.resource.format, d.source, d.array_length, d.register_number, d.space, d.vulkan_binding, d.vulkan_set,
        d.vulkan_counter_binding, d.input_attachment_index, d.combined_image_sampler, d.is_used, d.uses_counter,
        d.counter_order, d.location, d.member_order, d.is_in_block, d.register_is_ignored, d.place_in_struct,
        d.struct_class, d.struct_register, d.resource.reorder_coherent);
  }

  llvm::NamedMDNode *list_of(const Declaration &declaration) const {
    return module_.getOrInsertNamedMetadata(info(info(declaration.resource.kind).resource_class).metadata);
  }

  llvm::MDNode *write(unsigned id, const Declaration &declaration, llvm::GlobalVariable *global,
                      llvm::MDNode *element) const {
    const KindInfo &kind = info(declaration.resource.kind);
    const DXILComponent component =
        kind.payload == Payload::Texels ? dxil_component(declaration.resource.element) : DXILComponent::Invalid;
    NodeWriter writer(module_.getContext());
    writer.add(global, info(kind.dxil_kind).number, info(component).number, kind.access == Access::RasterizerOrdered,
               declaration.register_number.value_or(UINT32_MAX), declaration.space.value_or(0), id, element);
    fields(declaration, [&](const auto &...values) { writer.add(values...); });
    return writer.node();
  }

  void read(const llvm::MDNode *node, unsigned place) {
    constexpr int dxil_operands = 6;
    NodeReader reader(node);
    for (int i = 0; i < dxil_operands; ++i)
      reader.next<llvm::Metadata *>();
    const auto id = reader.next<unsigned>();
    if (id >= size()) {
      declarations_.resize(id + 1);
      entries_.resize(id + 1);
    }
    entries_[id] = {place, reader.next<llvm::MDNode *>()};
    declarations_[id].resource.element = types_.read(entries_[id].element);
    fields(declarations_[id], [&](auto &...values) { reader.read(values...); });
  }

  llvm::Module &module_;
  TypeMetadata &types_;
  std::vector<Declaration> declarations_;
  std::vector<Entry> entries_;
};

} // namespace bindery
