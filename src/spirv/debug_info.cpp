#include "spirv/debug_info.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

const DIType *without_alias(const DIType *type) {
  return type->getTag() == dwarf::DW_TAG_typedef ? cast<DIDerivedType>(type)->getBaseType() : type;
}

/// The lengths of an array, a vector or a matrix, outermost first. As in the code, a row of one component is a scalar.
SmallVector<std::uint64_t, 2> lengths_of(const DICompositeType &type) {
  SmallVector<std::uint64_t, 2> lengths;
  if (type.getTag() == dwarf::DW_TAG_array_type)
    for (const DINode *range : type.getElements())
      lengths.push_back(cast<ConstantInt *>(cast<DISubrange>(range)->getCount())->getZExtValue());
  for (const DITemplateParameter *parameter : type.getTemplateParams())
    if (const auto *count = dyn_cast<DITemplateValueParameter>(parameter))
      lengths.push_back(mdconst::extract<ConstantInt>(count->getValue())->getZExtValue());
  if (type.getTemplateParams() && lengths.back() == 1)
    lengths.pop_back();
  return lengths;
}

/// Null for a struct or an object.
const DIType *element_of(const DICompositeType &type) {
  return type.getTemplateParams() ? type.getTemplateParams()[0]->getType() : type.getBaseType();
}

Word encoding_of(const DIBasicType &type) {
  switch (type.getEncoding()) {
  case dwarf::DW_ATE_boolean: return NonSemanticShaderDebugInfo100Boolean;
  case dwarf::DW_ATE_float: return NonSemanticShaderDebugInfo100Float;
  case dwarf::DW_ATE_signed: return NonSemanticShaderDebugInfo100Signed;
  default: return NonSemanticShaderDebugInfo100Unsigned;
  }
}

WordList joined(std::initializer_list<Words> lists) {
  WordList all;
  for (const Words list : lists)
    append_range(all, list);
  return all;
}

constexpr Word is_public = NonSemanticShaderDebugInfo100FlagIsPublic;

} // namespace

SmallVector<StringRef, 1> source_pieces(const DIFile &file) {
  StringRef text = file.getSource().value_or("").take_until([](char c) { return c == '\0'; });
  SmallVector<StringRef, 1> pieces;
  do {
    size_t length = std::min<size_t>(text.size(), 0xFF00 * sizeof(Word));
    for (int i = 0; i < 3 && length < text.size() && (text[length] & 0xC0) == 0x80; ++i)
      --length;
    pieces.push_back(text.take_front(length));
    text = text.drop_front(length);
  } while (!text.empty());
  return pieces;
}

DebugInfo::DebugInfo(ModuleBuilder &module, const Options &options, const DICompileUnit &unit)
    : module_(module), options_(options), set_(module.instruction_set("NonSemantic.Shader.DebugInfo.100")),
      nothing_(module.plain_type(spv::OpTypeVoid)) {
  // The flag that asks for debug information is itself the permission for its extension.
  if (const ExtensionInfo &extension = info(Extension::SPV_KHR_non_semantic_info);
      module.version() < extension.core_version)
    module.declare_extension(extension.name);
  constexpr Word version = 1, dwarf_version = 4;
  unit_ = add(NonSemanticShaderDebugInfo100DebugCompilationUnit,
              {number(version), number(dwarf_version), id_of(unit.getFile()), number(spv::SourceLanguageHLSL)});
}

Id DebugInfo::add(DebugOp op, Words operands) {
  const Id id = module_.new_id();
  declarations_.add(spv::OpExtInst, {nothing_->id, id, set_, op}, operands);
  return id;
}

void DebugInfo::finish() {
  Section &functions = module_.functions;
  functions.words.insert(functions.words.begin(), declarations_.words.begin(), declarations_.words.end());
  functions.overflowed |= declarations_.overflowed;
}

void DebugInfo::add(CodeBuilder &code, DebugOp op, Words operands) {
  code.add(spv::OpExtInst, nothing_, joined({{set_, op}, operands}));
}

Id DebugInfo::text(StringRef value) {
  constexpr size_t longest = 0x10000;
  return module_.string(value.take_front(longest));
}

Id DebugInfo::none() { return none_ != 0 ? none_ : none_ = add(NonSemanticShaderDebugInfo100DebugInfoNone, {}); }

Id DebugInfo::expression() {
  return expression_ != 0 ? expression_ : expression_ = add(NonSemanticShaderDebugInfo100DebugExpression, {});
}

Id DebugInfo::id_of(const MDNode *node) {
  if (const Id known = ids_.lookup(node))
    return known;
  const Id id = describe(*node);
  return ids_[node] = id;
}

WordList DebugInfo::position(const DIFile *file, unsigned line, unsigned column) {
  const Id source = id_of(file);
  if (const auto found = lines_.find(file); found != lines_.end()) {
    line = std::clamp<size_t>(line, 1, found->second.size());
    column = std::min<size_t>(column, found->second[line - 1].size());
  }
  return {source, number(line), number(column)};
}

WordList DebugInfo::line(const DILocation &place) {
  const WordList start = position(place.getFile(), place.getLine(), place.getColumn());
  return {start[0], start[1], start[1], start[2], start[2]};
}

Id DebugInfo::describe(const MDNode &node) {
  if (const auto *file = dyn_cast<DIFile>(&node))
    return describe_file(*file);
  if (const auto *type = dyn_cast<DIType>(&node))
    return describe_type(*type);
  if (const auto *function = dyn_cast<DISubprogram>(&node)) {
    const Id name = text(function->getName()), type = id_of(function->getType());
    const WordList start = position(function->getFile(), function->getLine());
    return add(NonSemanticShaderDebugInfo100DebugFunction,
               joined({{name, type}, start, {unit_, name, number(is_public), start[1]}}));
  }
  if (const auto *block = dyn_cast<DILexicalBlock>(&node))
    return add(NonSemanticShaderDebugInfo100DebugLexicalBlock,
               joined({position(block->getFile(), block->getLine(), block->getColumn()), {id_of(block->getScope())}}));
  if (const auto *other_file = dyn_cast<DILexicalBlockFile>(&node))
    return id_of(other_file->getScope());
  if (const auto *call = dyn_cast<DILocation>(&node)) {
    WordList operands{number(call->getLine()), id_of(call->getScope())};
    if (call->getInlinedAt())
      operands.push_back(id_of(call->getInlinedAt()));
    return add(NonSemanticShaderDebugInfo100DebugInlinedAt, operands);
  }
  const auto &variable = cast<DILocalVariable>(node);
  WordList operands = joined({{text(variable.getName()), id_of(variable.getType())},
                              position(variable.getFile(), variable.getLine()),
                              {id_of(variable.getScope()), number(NonSemanticShaderDebugInfo100FlagIsLocal)}});
  if (variable.isParameter())
    operands.push_back(number(variable.getArg()));
  return add(NonSemanticShaderDebugInfo100DebugLocalVariable, operands);
}

Id DebugInfo::describe_file(const DIFile &file) {
  const Id name = module_.string(file.getFilename());
  const SmallVector<StringRef, 1> pieces = source_pieces(file);
  if (!options_.spirv.debug_has(&SPIRVDebugInfo::has_text) || pieces[0].empty())
    return add(NonSemanticShaderDebugInfo100DebugSource, name);
  StringRef(pieces.front().begin(), pieces.back().end() - pieces.front().begin()).split(lines_[&file], '\n');
  const Id source = add(NonSemanticShaderDebugInfo100DebugSource, {name, module_.string(pieces[0])});
  for (const StringRef piece : drop_begin(pieces))
    add(NonSemanticShaderDebugInfo100DebugSourceContinued, module_.string(piece));
  return source;
}

Id DebugInfo::describe_type(const DIType &type) {
  if (const auto *scalar = dyn_cast<DIBasicType>(&type))
    return add(NonSemanticShaderDebugInfo100DebugTypeBasic,
               {text(type.getName()), number(type.getSizeInBits()), number(encoding_of(*scalar)), number(0)});
  if (const auto *signature = dyn_cast<DISubroutineType>(&type)) {
    WordList operands{number(is_public)};
    for (const DIType *part : signature->getTypeArray())
      operands.push_back(part ? id_of(part) : nothing_->id);
    return add(NonSemanticShaderDebugInfo100DebugTypeFunction, operands);
  }
  const auto &composite = cast<DICompositeType>(*without_alias(&type));
  if (composite.getTag() != dwarf::DW_TAG_array_type)
    return element_of(composite) ? describe_numbers(composite) : describe_struct(composite);
  Id array = id_of(composite.getBaseType());
  const SmallVector<std::uint64_t, 2> lengths = lengths_of(composite);
  for (const std::uint64_t length : reverse(lengths))
    array = add(NonSemanticShaderDebugInfo100DebugTypeArray, {array, number(length)});
  return array;
}

/// As in the code, a row of HLSL is a column of SPIR-V.
Id DebugInfo::describe_numbers(const DICompositeType &type) {
  const SmallVector<std::uint64_t, 2> lengths = lengths_of(type);
  const Id scalar = id_of(element_of(type));
  if (lengths.empty())
    return scalar;
  const bool is_vector = lengths.back() > 1 && lengths.back() <= most_short_components;
  const Id row =
      add(is_vector ? NonSemanticShaderDebugInfo100DebugTypeVector : NonSemanticShaderDebugInfo100DebugTypeArray,
          {scalar, number(lengths.back())});
  if (lengths.size() == 1)
    return row;
  if (lengths[0] == 1)
    return add(NonSemanticShaderDebugInfo100DebugTypeArray, {row, number(1)});
  return add(NonSemanticShaderDebugInfo100DebugTypeMatrix,
             {row, number(lengths[0]), module_.constant(module_.plain_type(spv::OpTypeBool), 1)});
}

Id DebugInfo::describe_struct(const DICompositeType &type) {
  const WordList start = position(type.getFile(), type.getLine());
  // The name of a type that has no contents to show starts with `@`.
  const bool is_opaque = type.getTag() == dwarf::DW_TAG_class_type;
  WordList operands =
      joined({{text((is_opaque ? "@" : "") + type.getName().str()),
               number(is_opaque ? NonSemanticShaderDebugInfo100Class : NonSemanticShaderDebugInfo100Structure)},
              start,
              {unit_, text(type.getName()), is_opaque ? none() : number(type.getSizeInBits()), number(is_public)}});
  for (const DINode *element : type.getElements()) {
    const auto &member = cast<DIDerivedType>(*element);
    operands.push_back(
        add(NonSemanticShaderDebugInfo100DebugTypeMember,
            joined({{text(member.getName()), id_of(member.getBaseType())},
                    start,
                    {number(member.getOffsetInBits()), number(member.getSizeInBits()), number(is_public)}})));
  }
  return add(NonSemanticShaderDebugInfo100DebugTypeComposite, operands);
}

void DebugInfo::add_entry_point(const DISubprogram &function) {
  add(NonSemanticShaderDebugInfo100DebugEntryPoint, {id_of(&function), unit_, text(function.getUnit()->getProducer()),
                                                     text(join(options_.directx.recorded_arguments, " "))});
}

void DebugInfo::add_global(const DIGlobalVariable &global, Id variable) {
  const Id name = text(global.getName());
  add(NonSemanticShaderDebugInfo100DebugGlobalVariable,
      joined(
          {{name, id_of(global.getType())},
           position(global.getFile(), global.getLine()),
           {unit_, name, variable != 0 ? variable : none(), number(NonSemanticShaderDebugInfo100FlagIsDefinition)}}));
}

DebugScalar locate(const DIType *type, std::uint64_t offset) {
  SmallVector<DebugScalar::Step, 4> path;
  for (type = without_alias(type); isa<DICompositeType>(type); type = without_alias(type)) {
    const auto &whole = cast<DICompositeType>(*type);
    if (!element_of(whole)) {
      const auto member = [&](unsigned index) { return cast<DIDerivedType>(whole.getElements()[index]); };
      unsigned index = 0;
      while (offset >= member(index)->getSizeInBits())
        offset -= member(index++)->getSizeInBits();
      path.push_back({index, 0});
      type = member(index)->getBaseType();
      continue;
    }
    std::uint64_t size = whole.getSizeInBits();
    for (const std::uint64_t length : lengths_of(whole)) {
      size /= length;
      path.push_back({offset / size, length, /*is_in_numbers=*/whole.getTag() != dwarf::DW_TAG_array_type});
      offset %= size;
    }
    type = element_of(whole);
  }
  return {path, cast<DIBasicType>(type)};
}

} // namespace bindery::spirv
