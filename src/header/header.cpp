#include "header/header.hpp"

#include "header/struct_writer.hpp"
#include "header/tables.hpp"
#include "ir/program.hpp"

#include <bindery/directx.hpp>
#include <bindery/generated/driver_messages_rows.hpp>
#include <bindery/generated/stages_rows.hpp>
#include <bindery/spelling.hpp>
#include <bindery/spirv.hpp>

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

namespace bindery::header {
namespace {

/// A name in the shader, and how many namesakes come before it. This finds a thing again on the other target.
using Key = std::pair<std::string, unsigned>;

/// What the header says of a thing, on DirectX and on Vulkan.
template <class T> using Both = std::array<std::optional<T>, 2>;
template <class K, class T> using InOrder = llvm::MapVector<K, T, std::map<K, unsigned>>;

/// What is the same on both targets has one name, and otherwise each target's has a suffix.
template <class T, class Use> void for_each_variant(const Both<T> &both, bool marks_single, Use use) {
  const auto &[directx, vulkan] = both;
  if (directx && directx == vulkan)
    return use("", *directx);
  const bool is_marked = marks_single || (directx && vulkan);
  if (directx)
    use(is_marked ? "_dx" : "", *directx);
  if (vulkan)
    use(is_marked ? "_vk" : "", *vulkan);
}

class Namesakes {
public:
  Key next(std::string_view name) { return {std::string(name), counts_[name]++}; }

private:
  llvm::StringMap<unsigned> counts_;
};

class Writer {
public:
  Writer(llvm::StringRef path, const Options &options, Diagnostics &diagnostics)
      : prefix_(identifier(llvm::StringRef(llvm::sys::path::stem(path)).trim('_'))), options_(options),
        diagnostics_(diagnostics) {
    globals_.add_all({"bindery_set_binding", "bindery_descriptor_range"});
  }

  void read(const View &view) {
    is_vulkan_ = view.target == SPIRV;
    read_entry_points(view.shader);
    read_bindings(view.shader);
    read_structs(view);
    if (is_vulkan_) {
      read_vulkan_constants(view.shader);
      add_table("bindery_set_binding", "set_binding", set_bindings(view, options_, diagnostics_));
    } else {
      add_table("bindery_descriptor_range", "descriptor_range", descriptor_ranges(view));
    }
  }

  /// Macros come last, so that none can replace the name of a member.
  std::string finish() {
    name_owners();
    std::string macros;
    for (const auto &[name, values] : constants_)
      for_each_variant(values, false, [&, &name = name](const char *suffix, const std::string &value) {
        macros += "#define " + global(name.first, name.second + suffix) + " " + value + "\n";
      });
    return write_structs() + tables_ + macros;
  }

private:
  /// A constant is named after its owner, and one of the whole shader has an empty key.
  void set(const Key &owner, const std::string &property, const std::string &value) {
    constants_[{owner, "_" + property}][is_vulkan_] = value;
  }
  void set(const Key &owner, const std::string &property, std::size_t value) {
    set(owner, property, std::to_string(value) + "u");
  }

  void read_entry_points(const reflection::Shader &shader) {
    Namesakes namesakes;
    for (const reflection::EntryPoint &entry_point : shader.entry_points) {
      const Key key = options_.stage ? Key() : namesakes.next(entry_point.name);
      set(key, "entry_point", "\"" + escaped(entry_point.name) + "\"");
      for (const auto [axis, size] : llvm::zip(llvm::StringRef("xyz"), entry_point.thread_group))
        if (size != 0)
          set(key, std::string("group_size_") + axis, size);
    }
  }

  void read_bindings(const reflection::Shader &shader) {
    Namesakes namesakes;
    for (const reflection::Resource &resource : shader.resources) {
      const Key key = namesakes.next(resource.name);
      if (!is_vulkan_ && resource.directx) {
        set(key, "register", resource.directx->register_number);
        set(key, "space", resource.directx->space);
      } else if (is_vulkan_ && resource.vulkan) {
        set(key, "set", resource.vulkan->set);
        set(key, "binding", resource.vulkan->binding);
        // As `counter_binding`, this could be taken for the binding of a resource whose name ends in `_counter`.
        if (resource.vulkan->counter_binding)
          set(key, "binding_of_counter", *resource.vulkan->counter_binding);
      }
    }
  }

  void read_vulkan_constants(const reflection::Shader &shader) {
    set({}, "stage_flags", vulkan_stages(shader));
    Namesakes blocks;
    for (const reflection::Member &block : shader.push_constants)
      set(blocks.next(block.name), "push_constant_size", llvm::alignTo(block.vulkan.size, 4));
    Namesakes constants;
    for (const reflection::SpecializationConstant &constant : shader.specialization_constants)
      set(constants.next(constant.name), "constant_id", constant.id);
  }

  void read_structs(const View &view) {
    Namesakes namesakes;
    for (const Declaration &declaration : view.program.resources.declarations()) {
      const Key key = namesakes.next(declaration.name);
      const KindInfo &kind = info(declaration.resource.kind);
      const bool exists = is_vulkan_ ? static_cast<bool>(spirv_resource(declaration.resource))
                                     : static_cast<bool>(dxil_resource(declaration.resource));
      if (!exists || (kind.payload != Payload::Constants && kind.payload != Payload::Structures))
        continue;
      std::optional<Field> whole =
          host_struct(declaration, layout_style(view.target, declaration, options_.spirv.packing));
      if (!whole) {
        // The other target's locations may be those of another compile.
        diagnostics_.report(view.target == options_.target ? declaration.location : 0, DriverMessage::NoHostStruct,
                            declaration.name, info(view.target).name);
      } else if (!whole->members.empty()) {
        whole->remark = std::string(kind.block ? kind.name : spelling(declaration.resource).view()) + " " + key.first;
        structs_[key][is_vulkan_] = std::move(whole);
      }
    }
  }

  void add_table(const std::string &type, const std::string &row_name, const Table &table) {
    if (!table.obstacle.empty()) {
      tables_ += "// There is no table of " + type + ", since " + escaped(table.obstacle) + ".\n\n";
      return;
    }
    tables_ += "static const " + type + " " + global({}, "_" + row_name + "s") + "[] = {\n";
    for (const std::string &row : table.rows)
      tables_ += "  {" + row + "},\n";
    if (table.rows.empty())
      tables_ += "  {\"\", 0u, 0u, 0u, 0u, 0u}, // This row is not counted. An array cannot be empty.\n";
    tables_ += "};\n\n";
    set({}, row_name + "_count", table.rows.size());
  }

  /// All names of one resource share a stem, which differs from that of any other resource.
  void name_owners() {
    InOrder<Key, std::string> owners;
    for (const auto &[name, values] : constants_)
      if (name.first != Key())
        owners[name.first] = name.first.first;
    for (const auto &[key, variants] : structs_)
      owners[key] = key.first;
    std::vector<std::string> names;
    // An underscore at either end would be lost where the stem is joined, so such a name counts as changed.
    for (const auto &[key, name] : owners)
      names.push_back(name.starts_with('_') || name.ends_with('_') ? "$" + llvm::StringRef(name).trim('_').str()
                                                                   : name);
    for (const auto [owner, stem] : llvm::zip(owners, Scope(false).add_all(names)))
      stems_[owner.first] = "_" + stem;
  }

  std::string global(const Key &owner, const std::string &suffix) {
    return globals_.add(prefix_ + stems_[owner] + suffix);
  }

  /// The structs of resources are named before those of their members, which thus cannot take their names.
  std::string write_structs() {
    std::vector<std::pair<std::string, const Field *>> named_structs;
    for (const auto &[key, variants] : structs_)
      for_each_variant(variants, true, [&, &key = key](const char *suffix, const Field &whole) {
        named_structs.emplace_back(global(key, suffix), &whole);
      });
    StructWriter writer(globals_);
    for (const auto &[name, whole] : named_structs)
      writer.add(name, *whole, whole->remark);
    return writer.text();
  }

  const std::string prefix_;
  const Options &options_;
  Diagnostics &diagnostics_;
  bool is_vulkan_ = false;
  Scope globals_;
  std::map<Key, std::string> stems_;
  InOrder<std::pair<Key, std::string>, Both<std::string>> constants_;
  InOrder<Key, Both<Field>> structs_;
  std::string tables_;
};

std::string guarded(const std::string &macro, const std::string &text) {
  return "#ifndef " + macro + "\n#define " + macro + "\n\n" + text + "\n#endif\n";
}

constexpr const char *shared_start = R"(#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define BINDERY_HEADER_ASSERT(condition) static_assert(condition, #condition)
#else
#define BINDERY_HEADER_ASSERT(condition) _Static_assert(condition, #condition)
#endif

)";

} // namespace

std::string write(llvm::StringRef path, llvm::ArrayRef<View> views, const Options &options, Diagnostics &diagnostics) {
  Writer writer(path, options, diagnostics);
  for (const View &view : views)
    writer.read(view);
  const std::string body = writer.finish();

  std::string text = "// Written by bindery --emit-header. Vulkan's layouts are those of the " +
                     std::string(info(options.spirv.packing).name) + " packing.\n";
  if (views.size() == 1)
    text += "// The shader compiles only for " + std::string(info(views[0].target).name) + ".\n";
  // A guard that came from the name alone would hide the second of two different headers with that name in silence.
  return text + "\n" + guarded("BINDERY_HEADER_TYPES_1", shared_start + std::string(row_types)) + "\n" +
         guarded("BINDERY_HEADER_" + llvm::utohexstr(llvm::xxh3_64bits(body)), body);
}

} // namespace bindery::header
