#include "dxcompiler/reflection/buffers.hpp"

#include <llvm/ADT/Twine.h>

using namespace llvm;

namespace bindery::dxcompiler {
namespace {

using container::ResourceRange;
using container::bitcode::Metadata;
using Type = container::bitcode::Type;

using enum directx::field_tag::FieldTag;
constexpr UINT row_size = 16;

UINT whole_rows(UINT size) { return (size + row_size - 1) / row_size * row_size; }
UINT at_least_one(UINT count) { return std::max(count, 1U); }

/// DXC takes a prefix off a name by dropping any of its letters, so `struct.test` becomes `est`. Programs have come to
/// expect the names that result.
StringRef trimmed(StringRef name, std::initializer_list<StringRef> prefixes) {
  for (const StringRef prefix : prefixes)
    name = name.ltrim(prefix);
  return name;
}

const ReflectedObjectInfo *as_object(const Type &type) {
  const StringRef name = trimmed(type.name, {"class.", "struct."});
  if (!name.ends_with("_slice_type"))
    for (const StringRef tried : {name, trimmed(name, {"RasterizerOrdered"})})
      for (const ReflectedObjectInfo &row : rows<ReflectedObject>)
        if (row.is_whole_name ? tried == StringRef(row.name) : tried.starts_with(row.name))
          return &row;
  return nullptr;
}

/// Whether the type is `count` scalars, in at most `levels` of arrays and vectors.
bool holds_exactly(const Type &type, uint64_t count, unsigned levels) {
  if (type.form != Type::Array && type.form != Type::Vector)
    return count == 1;
  return levels > 0 && type.count > 0 && count % type.count == 0 &&
         holds_exactly(type.element(), count / type.count, levels - 1);
}

/// The registers that a scalar, a vector or a matrix takes, and the components in each.
std::pair<UINT, UINT> stored_shape(const D3D12_SHADER_TYPE_DESC &type) {
  return type.Class == D3D_SVC_MATRIX_COLUMNS ? std::pair(type.Columns, type.Rows) : std::pair(type.Rows, type.Columns);
}

void set_shape(D3D12_SHADER_TYPE_DESC &type, D3D_SHADER_VARIABLE_CLASS form, UINT rows, UINT columns) {
  type.Class = form;
  type.Rows = rows;
  type.Columns = columns;
}

void add_variable(ReflectedBuffer &buffer, ReflectedType &type, D3D12_SHADER_VARIABLE_DESC description) {
  if (buffer.description->Type != D3D_CT_CBUFFER)
    description.StartTexture = description.StartSampler = UINT_MAX;
  ReflectedVariable &variable = buffer.variables.emplace_back();
  variable.description = description;
  variable.type = &type;
  variable.buffer = &buffer;
  buffer.description->Variables = buffer.variables.size();
}

} // namespace

ID3D12ShaderReflectionType *ReflectedType::GetMemberTypeByName(LPCSTR name) {
  for (const auto &[member_name, type] : members)
    if (name && StringRef(member_name) == name)
      return type;
  return none();
}

ID3D12ShaderReflectionConstantBuffer *ReflectedVariable::GetBuffer() {
  return buffer ? buffer : invalid<ReflectedBuffer>();
}

ID3D12ShaderReflectionVariable *ReflectedBuffer::GetVariableByName(LPCSTR name) {
  for (ReflectedVariable &variable : variables)
    if (name && StringRef(variable.description->Name) == name)
      return &variable;
  return invalid<ReflectedVariable>();
}

BufferDescriber::BufferDescriber(const container::Program &program, const container::Usage &usage)
    : program_(program), usage_(usage),
      has_16_bit_types_(program.entry_points.front().flags.contains(DXILFlag::Native16BitMode)) {
  constexpr int of_structs = 0;
  for (const Metadata *list : program.module.named("dx.typeAnnotations").operands)
    if ((*list)[0].number == of_structs)
      for (size_t index = 1; index < list->operands.size() && budget_.spend(); index += 2)
        annotations_[(*list)[index].type] = &(*list)[index + 1];
}

void BufferDescriber::describe(const ResourceRange &range, ReflectedBuffer &buffer) {
  if (info(range.kind).payload == Payload::Structures)
    describe_structures(range, buffer);
  else
    describe_constants(range, buffer);
}

void BufferDescriber::describe_constants(const ResourceRange &range, ReflectedBuffer &buffer) {
  const bool is_cbuffer = range.kind == DXILKind::CBuffer;
  buffer.description = {c_string(range.name), is_cbuffer ? D3D_CT_CBUFFER : D3D_CT_TBUFFER, 0,
                        whole_rows(range.constant_bytes), 0};
  const Type &block = range.type->without_arrays();
  const Metadata *annotation = annotations_.lookup(&block);
  for (size_t index = 0; annotation && index < block.members.size() && !gave_up(); ++index) {
    const Metadata &field = (*annotation)[index + 1];
    ReflectedType &type = describe(*block.members[index], field, /*is_constant=*/true);
    // As in FXC, the struct in an array of constant buffers is said to be an array of one.
    if (is_cbuffer && (range.count > 1 || range.type->form == Type::Array))
      type.description->Elements = 1;
    const UINT offset = field.tagged(Offset).word();
    const UINT flags = is_used(range, field, offset, type.size) ? D3D_SVF_USED : 0;
    add_variable(buffer, type, {field.tagged(Name).string.c_str(), offset, type.size, flags, nullptr, 0, 0, 0, 0});
    if (!is_cbuffer)
      buffer.description->Size = std::max(buffer.description->Size, whole_rows(offset + type.size));
  }
}

bool BufferDescriber::is_used(const ResourceRange &range, const Metadata &field, UINT offset, UINT size) const {
  if (program_.records_usage())
    return range.type->without_arrays().members.size() == 1 || field.tagged(IsUsed).number != 0;
  // A shader that makes no handles has had its code removed, so any member may be used.
  if (range.kind != DXILKind::CBuffer || (!program_.is_library() && !usage_.makes_handles))
    return true;
  return usage_.constants.lower_bound({range.id, offset}) != usage_.constants.lower_bound({range.id, offset + size});
}

void BufferDescriber::describe_structures(const ResourceRange &range, ReflectedBuffer &buffer) {
  std::string name = range.name.str();
  for (const Type *array = range.type; array->form == Type::Array && budget_.spend(); array = &array->element())
    name += "[0]";
  const Type &wrapper = range.type->without_arrays();
  buffer.description = {c_string(names_.save(name)), D3D_CT_RESOURCE_BIND_INFO, 0, wrapper.size, 0};
  const Metadata *annotation = wrapper.members.empty() ? nullptr : annotations_.lookup(&wrapper);
  ReflectedType &type =
      annotation ? describe(wrapper.element(), (*annotation)[1], /*is_constant=*/false) : types_.emplace_back();
  if (!annotation)
    type.description = D3D12_SHADER_TYPE_DESC{};
  add_variable(buffer, type, {"$Element", 0, wrapper.size, D3D_SVF_USED, nullptr, 0, 0, 0, 0});
}

ReflectedType &BufferDescriber::describe(const Type &whole, const Metadata &field, bool is_constant) {
  budget_.spend();
  ReflectedType &made = types_.emplace_back();
  D3D12_SHADER_TYPE_DESC &description = *(made.description = D3D12_SHADER_TYPE_DESC{});
  description.Name = "";
  constexpr int row_major = 1;
  if (const Metadata &matrix = field.tagged(Matrix); !matrix.operands.empty())
    set_shape(description, matrix[2].number == row_major ? D3D_SVC_MATRIX_ROWS : D3D_SVC_MATRIX_COLUMNS,
              matrix[0].word(), matrix[1].word());
  else if (const UINT columns = field.tagged(VectorSize).word())
    set_shape(description, D3D_SVC_VECTOR, 1, columns);

  // A matrix or a vector may itself be stored as arrays. Only the arrays around those count as its elements.
  const auto [registers, components] = stored_shape(description);
  const bool has_shape = description.Class != D3D_SVC_SCALAR;
  const Type *type = &whole;
  for (; type->form == Type::Array; type = &type->element()) {
    if (has_shape && holds_exactly(*type, uint64_t{registers} * components, registers == 1 ? 1 : 2))
      break;
    description.Elements = at_least_one(description.Elements) * type->count;
  }

  if (has_shape || type->form != Type::Struct) {
    describe_numbers(*type, field, made);
  } else if (const ReflectedObjectInfo *object = as_object(*type)) {
    description.Class = D3D_SVC_OBJECT;
    description.Type = static_cast<D3D_SHADER_VARIABLE_TYPE>(object->variable_type);
  } else {
    describe_struct(*type, is_constant, made);
  }
  return made;
}

void BufferDescriber::describe_numbers(const Type &type, const Metadata &field, ReflectedType &made) {
  D3D12_SHADER_TYPE_DESC &description = *made.description;
  if (description.Class == D3D_SVC_SCALAR && type.form == Type::Vector)
    set_shape(description, D3D_SVC_VECTOR, 1, type.count);
  else if (description.Class == D3D_SVC_SCALAR)
    set_shape(description, D3D_SVC_SCALAR, 1, 1);

  const ReflectedComponentInfo &row = reflected(container::component_of(field.tagged(Component)));
  description.Type = static_cast<D3D_SHADER_VARIABLE_TYPE>(has_16_bit_types_ ? row.variable_type : row.minimum_type);
  const StringRef scalar = has_16_bit_types_ ? row.name : row.minimum_name;
  if (description.Class == D3D_SVC_SCALAR)
    description.Name = description.Type == D3D_SVT_UINT ? "dword" : c_string(names_.save(scalar));
  else if (description.Class == D3D_SVC_VECTOR)
    description.Name = c_string(names_.save(scalar + Twine(description.Columns)));
  else
    description.Name = c_string(names_.save(scalar + Twine(description.Rows) + "x" + Twine(description.Columns)));

  const int bits = info(row.component).bits;
  const UINT scalar_size = bits == 64 ? 8 : bits == 16 && has_16_bit_types_ ? 2 : 4;
  const auto [registers, components] = stored_shape(description);
  const UINT stride = scalar_size == 8 && components > 2 ? 2 * row_size : row_size;
  made.size = stride * (registers * at_least_one(description.Elements) - 1) + scalar_size * components;
}

void BufferDescriber::describe_struct(const Type &type, bool is_constant, ReflectedType &made) {
  D3D12_SHADER_TYPE_DESC &description = *made.description;
  set_shape(description, D3D_SVC_STRUCT, 1, 0);
  description.Name = c_string(trimmed(type.name, {"dx.alignment.legacy.", "hostlayout.", "struct."}));
  const Metadata *annotation = annotations_.lookup(&type);
  if (!annotation || (*annotation)[0].number == 0)
    return;

  for (size_t index = 0; index < type.members.size() && budget_.spend(); ++index) {
    const Type &member_type = *type.members[index];
    if (as_object(member_type.without_arrays()))
      continue;
    const Metadata &field = (*annotation)[index + 1];
    ReflectedType &member = describe(member_type, field, is_constant);
    D3D12_SHADER_TYPE_DESC &inner = *member.description;
    inner.Offset = is_constant ? field.tagged(Offset).word() : type.offsets[index];
    add_bit_fields(field, member);
    made.members.emplace_back(field.tagged(Name).string.c_str(), &member);
    made.size = inner.Offset + member.size;
    // A struct's columns are all the scalars in it.
    if (member_type.form != Type::Struct || inner.Columns != 0)
      description.Columns += at_least_one(inner.Columns) * at_least_one(inner.Rows) * at_least_one(inner.Elements);
  }
  description.Members = made.members.size();
  made.size += (at_least_one(description.Elements) - 1) * whole_rows(made.size);
}

/// Bit fields are members of the integer that holds them. Their offsets and columns count bits.
void BufferDescriber::add_bit_fields(const Metadata &field, ReflectedType &word) {
  constexpr int bit_field_class = D3D_SVC_INTERFACE_POINTER + 1;
  UINT offset = 0;
  for (const Metadata *bits : field.tagged(BitFields).operands) {
    if (!budget_.spend())
      return;
    ReflectedType &made = types_.emplace_back();
    made.description = word.description;
    set_shape(*made.description, bit_cast<D3D_SHADER_VARIABLE_CLASS>(bit_field_class), 1, bits->tagged(Width).word());
    made.description->Members = 0;
    made.description->Offset = std::exchange(offset, offset + made.description->Columns);
    word.members.emplace_back(bits->tagged(Name).string.c_str(), &made);
    word.description->Members = word.members.size();
  }
}

} // namespace bindery::dxcompiler
