// Every kind of buffer, and what it holds before and after.
#include "generator.hpp"

#include <algorithm>
#include <numeric>

namespace bindery::random {
namespace {

/// Every device has as many.
constexpr int most_pushed_bytes = 128;

bool has_row_major(const Type &type) {
  return type.structure && std::ranges::any_of(type.structure->members, [](const Member &member) {
           return member.row_major || has_row_major(member.type);
         });
}

/// Ends the name of the buffer that holds a pointer to another.
constexpr const char *pointer_suffix = "_pointer";

constexpr Scalar texel_scalars[] = {int32, uint32, float32};

std::string register_text(char letter, int binding) {
  return std::string(" : register(") + letter + std::to_string(binding) + ")";
}

/// Threads take turns, so that each meets the element that has its number.
std::string in_turns(const std::string &statement, bool ascends) {
  return "for (uint turn = 0; turn < " + std::to_string(threads) +
         "; ++turn) {\nif (thread == " + (ascends ? "turn" : std::to_string(threads - 1) + " - turn") + ") " +
         statement + ";\nAllMemoryBarrierWithGroupSync();\n}\n";
}

std::string separate_name(const std::string &name, int index) { return name + "_" + std::to_string(index); }

/// Declares separate resources, and `name` as a table of them or as an object whose subscript chooses with branches.
std::string separate_resources(const std::string &type, const std::string &name, int binding, bool is_table) {
  std::string text, list, branches;
  for (int i = 0; i < resource_array_length; ++i) {
    const std::string own = separate_name(name, i);
    text += type + " " + own + register_text('t', binding + i) + ";\n";
    list += own + ", ";
    branches += "if (index == " + std::to_string(i) + (i % 2 == 0 ? ") chosen = " : ") return ") + own + ";\n";
  }
  if (is_table)
    return text + "static const " + type + " " + name + "[] = {" + list + "};\n";
  return text + "static struct {\n" + type + " operator[](int index) {\n" + type + " chosen;\n" + branches +
         "return chosen;\n}\n} " + name + ";\n";
}

} // namespace

void Generator::add_any_buffer(int binding) {
  if (one_in(3))
    add_constant_buffer(binding);
  else if (one_in(4) && !recipe_.packing->serves_dxil())
    add_stack(binding);
  else
    add_buffer(binding);
}

void Generator::add_constant_buffer(int binding) {
  Type type = struct_type(true);
  while (type.has_long_vector())
    type = struct_type(true);
  const bool may_push =
      recipe_.may_push_constants() && lay_out(type, recipe_.packing->storage).size <= most_pushed_bytes &&
      std::ranges::none_of(buffers_, [](const Contents &other) { return other.buffer.kind == Buffer::Pushed; });
  const bool is_pushed = may_push && !recipe_.packing->serves_dxil() && !one_in(3);
  const bool is_texture = !is_pushed && !recipe_.packing->serves_dxil() && one_in(4);
  const std::string name = global_name("b");
  const char register_class = is_texture ? 't' : 'b';
  const std::string declarator = name + register_text(register_class, binding);
  const Place place = allocate(type, name);
  if (is_pushed && one_in(2)) {
    // DirectX puts it in `$Globals`, which takes the first free register.
    binding = 0;
    add_struct(type);
    globals_.push_back({.text = "[[vk::push_constant]] " + type.spelling(name) + ";\n", .declared = name});
    variables_.push_back({place, false});
  } else if (is_pushed || one_in(2)) {
    add_struct(type);
    const std::string kind = is_pushed    ? "[[vk::push_constant]] ConstantBuffer<"
                             : is_texture ? "TextureBuffer<"
                                          : "ConstantBuffer<";
    globals_.push_back({.text = kind + type.spelling() + "> " + declarator + ";\n", .declared = name});
    variables_.push_back({place, false});
  } else {
    const std::string kind = is_texture ? "tbuffer " : "cbuffer ";
    globals_.push_back({kind + declarator + " {\n" + type.structure->member_declarations() + "};\n"});
    for (std::size_t i = 0; i < type.structure->members.size(); ++i) {
      variables_.push_back({member_of(place, i), false});
      variables_.back().place.text = type.structure->members[i].name;
    }
  }
  const Buffer buffer{name,           is_pushed ? Buffer::Pushed : is_texture ? Buffer::Storage : Buffer::Uniform,
                      register_class, binding,
                      type,           {}};
  const bool is_storage = (is_pushed || is_texture) && recipe_.target == Target::SPIRV;
  const Rule rule = is_storage ? recipe_.storage_rule() : recipe_.uniform_rule();
  buffers_.push_back({buffer, type, value_of(type), rule, place, false, {}});
}

void Generator::add_buffer(int binding) {
  const bool is_writeable = !one_in(3);
  bool is_raw = one_in(4);
  const bool is_typed = !is_raw && one_in(6);
  Type element = is_typed ? Type{pick(texel_scalars), 1 << below(3)} : any_type(false);
  // The two targets load a matrix that is in no struct from raw bytes in different orders.
  if (!is_typed && (one_in(2) || (is_raw && element.is_matrix())))
    element = pick(structs_);
  // Nor do they agree on a row_major member, which Vulkan reads by columns there.
  is_raw &= !has_row_major(element);
  const Type type = array_of(element, threads);
  const Rule rule = is_raw || is_typed ? Rule::Packed : recipe_.storage_rule();
  const std::string name = global_name("b");
  const int fixed = is_writeable || one_in(2) ? -1 : below(threads);
  const std::string index = fixed < 0 ? "thread" : std::to_string(fixed);
  const std::string argument = "<" + element.spelling() + ">";
  const std::string address = "(" + index + " * " + std::to_string(lay_out(type, rule).size / threads);

  Variable variable{allocate(element, name + (is_raw ? ".Load" + argument + address + ")" : "[" + index + "]")),
                    is_writeable && !is_raw && !is_typed};
  if (is_writeable && is_raw)
    variable.store = {name + ".Store" + argument + address + ", ", ")"};
  else if (is_writeable)
    variable.store = {variable.place.text + " = ", ""};
  variable.memory = name;
  variable.is_in_buffer = true;
  variables_.push_back(variable);
  const std::string kind = is_raw ? "ByteAddressBuffer" : (is_typed ? "Buffer" : "StructuredBuffer") + argument;
  const char register_class = is_writeable ? 'u' : 't';
  globals_.push_back(
      {.text = (is_writeable ? "RW" : "") + kind + " " + name + register_text(register_class, binding) + ";\n",
       .declared = name});
  const Buffer::Kind descriptor = !is_typed ? Buffer::Storage : is_writeable ? Buffer::WriteableTexels : Buffer::Texels;
  Buffer buffer{name, descriptor, register_class, binding, element, {}};
  if (is_writeable && !is_raw && !is_typed && recipe_.has_buffer_pointers()) {
    globals_.back().text = "#ifdef __spirv__\nStructuredBuffer<vk::BufferPointer<" + type.spelling() + "> > " + name +
                           pointer_suffix + register_text('t', binding) + ";\n#define " + name + " " + name +
                           pointer_suffix + "[0].Get()\n#else\n" + globals_.back().text + "#endif\n";
    buffer.kind = recipe_.target == Target::SPIRV ? Buffer::Pointee : buffer.kind;
  }
  buffers_.push_back({buffer, type, value_of(type), rule, variable.place, is_writeable, {}});
  for (int thread = 0; thread < threads; ++thread)
    buffers_.back().indices[thread] = fixed < 0 ? thread : fixed;
}

/// A static stands for the thread's element: it is consumed before the program runs, or appended afterwards.
void Generator::add_stack(int binding) {
  const bool appends = one_in(2);
  const Type element = one_in(2) ? pick(structs_) : any_type(false);
  const Type type = array_of(element, threads);
  const std::string name = global_name("b");
  const Place place = allocate(element, global_name("g"));
  const Expression first = constant(element, value_of(element));
  variables_.push_back({place});
  globals_.push_back({.text = "[[vk::counter_binding(" + std::to_string(binding + most_buffers) + ")]] " +
                              (appends ? "Append" : "Consume") + "StructuredBuffer<" + element.spelling() + "> " +
                              name + register_text('u', binding) + ";\nstatic " + element.spelling(place.text) + " = " +
                              first.text + ";\n",
                      .declared = place.text});
  if (appends)
    globals_.back().run = discard(assign(place, first)).run;
  const std::string transfer =
      appends ? name + ".Append(" + place.text + ")" : place.text + " = " + name + ".Consume()";
  buffers_.push_back({{name, Buffer::Storage, 'u', binding, element, {}},
                      type,
                      value_of(type),
                      recipe_.storage_rule(),
                      place,
                      appends,
                      {},
                      transfer});
  std::iota(buffers_.back().indices.begin(), buffers_.back().indices.end(), 0);
}

/// Each resource holds one value, which is only read.
void Generator::add_resource_array(int binding) {
  static constexpr std::pair<Buffer::Kind, const char *> kinds[] = {
      {Buffer::Storage, "StructuredBuffer"}, {Buffer::Texels, "Buffer"}, {Buffer::Texture, "Texture1D"}};
  const auto [kind, kind_name] = pick(kinds);
  const Type element = kind == Buffer::Storage ? any_type(false) : Type{pick(texel_scalars), 1 << below(3)};
  const Type type = array_of(element, resource_array_length);
  const std::string name = global_name("b");
  const std::string resource = kind_name + ("<" + element.spelling() + ">");
  const bool chooses = recipe_.chooses_resources();
  globals_.push_back({.text = chooses ? separate_resources(resource, name, binding, one_in(2))
                                      : resource + " " + name + "[" + std::to_string(resource_array_length) + "]" +
                                            register_text('t', binding) + ";\n",
                      .declared = name});
  buffers_.push_back({.buffer = {name, kind, 't', binding, element, {}},
                      .type = type,
                      .value = value_of(type),
                      .rule = kind == Buffer::Storage ? recipe_.storage_rule() : Rule::Packed,
                      .element = allocate(type, name),
                      .is_writeable = false,
                      .indices = {},
                      .is_resource_array = true});
  add_resource_element(integer(int32, below(resource_array_length)));
  if (chooses || one_in(4)) {
    Expression index = infix(element_of(read(variables_[0].place), integer(int32, below(4))), "&",
                             integer(int32, resource_array_length - 1));
    if (!chooses)
      index.text = "NonUniformResourceIndex(" + index.text + ")";
    add_resource_element(index);
  }
}

void Generator::add_resource_element(const Expression &index) {
  const auto array = std::ranges::find_if(buffers_, &Contents::is_resource_array);
  if (array == buffers_.end())
    return;
  Place place = element_of(array->element, index);
  place.text += "[0]";
  variables_.push_back({place, false});
}

void Generator::hand_over_buffers(Program &program) {
  for (Contents &contents : buffers_) {
    Buffer &buffer = contents.buffer;
    if (contents.is_resource_array) {
      for (int i = 0, size = buffer.element.size(); i < resource_array_length; ++i) {
        Buffer &one = program.buffers.emplace_back(buffer);
        one.name =
            recipe_.chooses_resources() ? separate_name(buffer.name, i) : buffer.name + "[" + std::to_string(i) + "]";
        one.binding += recipe_.chooses_resources() ? i : 0;
        const auto first = contents.value.begin() + i * size;
        one.before = buffer_text(array_of(buffer.element, 1), {first, first + size}, contents.rule, unused_byte);
      }
      continue;
    }
    if (buffer.binding == 0 && recipe_.target == Target::DXIL)
      buffer.name = "$Globals";
    if (contents.is_writeable)
      buffer.after = buffer_text(contents.type, contents.value, contents.rule, "?");
    program.buffers.push_back(buffer);
    if (buffer.kind == Buffer::Pointee)
      program.buffers.push_back(
          {buffer.name + pointer_suffix, Buffer::Storage, 't', buffer.binding, {}, "&" + buffer.name});
    if (contents.transfer.empty())
      continue;
    const bool appends = contents.is_writeable;
    (appends ? program.after : program.before) += in_turns(contents.transfer, appends);
    const std::string full = std::to_string(threads);
    program.buffers.push_back({buffer.name + ".counter",
                               Buffer::Counter,
                               'u',
                               buffer.binding + most_buffers,
                               {},
                               appends ? "0" : full,
                               appends ? full : "0"});
  }
}

} // namespace bindery::random
