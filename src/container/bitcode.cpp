#include "container/bitcode.hpp"

#include "container/cursor.hpp"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>

using namespace llvm;

namespace bindery::container::bitcode {
namespace {

constexpr StringRef magic = "BC\xC0\xDE";
constexpr unsigned deepest_type = 256;

template <class Item> const Item &nothing() {
  static const Item empty;
  return empty;
}

class Reader {
public:
  Reader(StringRef bitcode, Depth depth) : stream_(bitcode), depth_(depth), operands_(bitcode.size() * 16) {}

  std::optional<Module> read() {
    take(stream_.Read(32));
    const BitstreamEntry first = take(stream_.advance());
    if (is_damaged_ || first.Kind != BitstreamEntry::SubBlock || first.ID != bitc::MODULE_BLOCK_ID)
      return std::nullopt;
    read_block(first.ID, &Reader::add_global);
    link();
    return is_damaged_ ? std::nullopt : std::optional(std::move(module_));
  }

private:
  template <class Result> Result take(Expected<Result> result) {
    if (result)
      return std::move(*result);
    check(!errorToBool(result.takeError()));
    return {};
  }
  bool check(bool condition) {
    is_damaged_ |= !condition;
    return condition;
  }
  uint64_t field(size_t index) { return check(index < record_.size()) ? record_[index] : 0; }
  ArrayRef<uint64_t> fields_from(size_t index) const {
    return ArrayRef(record_).drop_front(std::min(index, record_.size()));
  }
  std::string text_from(size_t index) const { return {fields_from(index).begin(), fields_from(index).end()}; }
  const Type &type(uint64_t id) { return check(id < module_.types.size()) ? *module_.types[id] : nothing<Type>(); }

  void read_block(unsigned block, void (Reader::*add)(unsigned code)) {
    check(!errorToBool(stream_.EnterSubBlock(block)));
    while (!is_damaged_) {
      const BitstreamEntry entry = take(stream_.advance());
      if (!check(entry.Kind != BitstreamEntry::Error) || entry.Kind == BitstreamEntry::EndBlock)
        return;
      if (entry.Kind == BitstreamEntry::SubBlock) {
        read_inner_block(block, entry.ID);
        continue;
      }
      record_.clear();
      const unsigned code = take(stream_.readRecord(entry.ID, record_));
      if (check(operands_.spend(record_.size())) && !is_damaged_)
        (this->*add)(code);
    }
  }

  void read_inner_block(unsigned outer, unsigned block) {
    if (block == bitc::CONSTANTS_BLOCK_ID && (outer == bitc::MODULE_BLOCK_ID || outer == bitc::FUNCTION_BLOCK_ID))
      return read_block(block, &Reader::add_constant);
    if (outer == bitc::MODULE_BLOCK_ID) {
      if (block == bitc::BLOCKINFO_BLOCK_ID)
        return read_abbreviations();
      if (block == bitc::TYPE_BLOCK_ID_NEW)
        return read_block(block, &Reader::add_type);
      if (block == bitc::METADATA_BLOCK_ID)
        return read_block(block, &Reader::add_metadata);
      if (block == bitc::VALUE_SYMTAB_BLOCK_ID && depth_ == Depth::Code)
        return read_block(block, &Reader::add_name);
      if (block == bitc::FUNCTION_BLOCK_ID && depth_ == Depth::Code)
        return read_function();
    }
    check(!errorToBool(stream_.SkipBlock()));
  }

  void read_abbreviations() {
    abbreviations_ = take(stream_.ReadBlockInfoBlock()).value_or(BitstreamBlockInfo());
    stream_.setBlockInfo(&abbreviations_);
  }

  void add_global(unsigned code) {
    if (code == bitc::MODULE_CODE_DATALAYOUT)
      has_wide_halves_ = StringRef(text_from(0)).contains("i16:32");
    if (is_contained({bitc::MODULE_CODE_GLOBALVAR, bitc::MODULE_CODE_FUNCTION, bitc::MODULE_CODE_ALIAS_OLD}, code))
      module_.values.push_back({Value::Global});
    if (code == bitc::MODULE_CODE_FUNCTION && /*is only declared*/ field(2) == 0)
      bodies_.push_back(&type(field(0)));
  }

  void add_name(unsigned code) {
    if (code == bitc::VST_CODE_ENTRY && check(field(0) < module_.values.size()))
      module_.values[field(0)].name = text_from(1);
  }

  void add_type(unsigned code) {
    Type made;
    const auto holding = [&](Type::Form form, size_t first) {
      made.form = form;
      check(form == Type::Struct || first < record_.size());
      for (const uint64_t id : fields_from(first)) {
        made.members.push_back(&type(id));
        made.depth = std::max(made.depth, made.members.back()->depth + 1);
      }
    };
    const auto scalar = [&](uint64_t bits) {
      made.form = Type::Scalar;
      made.size = bits == 64 ? 8 : bits == 16 ? 2 : 4;
    };
    switch (code) {
    case bitc::TYPE_CODE_NUMENTRY: return;
    case bitc::TYPE_CODE_STRUCT_NAME: name_ = text_from(0); return;
    case bitc::TYPE_CODE_VOID: made.form = Type::Void; break;
    case bitc::TYPE_CODE_HALF: scalar(16); break;
    case bitc::TYPE_CODE_FLOAT: scalar(32); break;
    case bitc::TYPE_CODE_DOUBLE: scalar(64); break;
    case bitc::TYPE_CODE_INTEGER: scalar(field(0)); break;
    case bitc::TYPE_CODE_FUNCTION: holding(Type::Function, 1); break;
    case bitc::TYPE_CODE_OPAQUE:
    case bitc::TYPE_CODE_STRUCT_NAMED: made.name = std::exchange(name_, {}); [[fallthrough]];
    case bitc::TYPE_CODE_STRUCT_ANON: holding(Type::Struct, 1); break;
    case bitc::TYPE_CODE_ARRAY:
    case bitc::TYPE_CODE_VECTOR:
      made.count = field(0);
      holding(code == bitc::TYPE_CODE_ARRAY ? Type::Array : Type::Vector, 1);
      break;
    case bitc::TYPE_CODE_POINTER:
      // Only a pointer may name a type that comes later. It then lies within that type, which no buffer's does.
      made.form = Type::Pointer;
      made.members = {field(0) < module_.types.size() ? &type(field(0)) : &nothing<Type>()};
      break;
    default: break;
    }
    check(made.depth <= deepest_type);
    module_.types.push_back(std::make_unique<Type>(std::move(made)));
  }

  /// Unlike LLVM, DXIL aligns a vector as its components.
  void lay_out(Type &type) const {
    if (type.form == Type::Scalar || type.form == Type::Pointer) {
      type.alignment = type.size = has_wide_halves_ || type.form == Type::Pointer ? std::max(type.size, 4U) : type.size;
    } else if (type.form == Type::Array || type.form == Type::Vector) {
      type.size = type.count * type.element().size;
      type.alignment = type.element().alignment;
    } else if (type.form == Type::Struct) {
      for (const Type *member : type.members) {
        type.offsets.push_back(alignTo(uint64_t{type.size}, member->alignment));
        type.size = type.offsets.back() + member->size;
        type.alignment = std::max(type.alignment, member->alignment);
      }
      type.size = alignTo(uint64_t{type.size}, type.alignment);
    }
  }

  void add_constant(unsigned code) {
    if (code == bitc::CST_CODE_INTEGER) {
      const auto magnitude = static_cast<int64_t>(field(0) >> 1);
      module_.values.push_back({Value::Number, field(0) & 1 ? -magnitude : magnitude});
    } else if (code != bitc::CST_CODE_SETTYPE) {
      module_.values.push_back({code == bitc::CST_CODE_NULL ? Value::Number : Value::Other});
    }
  }

  void add_metadata(unsigned code) {
    Metadata made;
    switch (code) {
    case bitc::METADATA_KIND: return;
    case bitc::METADATA_NAME: name_ = text_from(0); return;
    case bitc::METADATA_NAMED_NODE:
      named_.emplace_back(std::exchange(name_, {}), Ids(record_.begin(), record_.end()));
      return;
    case bitc::METADATA_STRING_OLD: made.string = text_from(0); break;
    case bitc::METADATA_VALUE:
      made.type = &type(field(0));
      made.value = field(1);
      break;
    case bitc::METADATA_NODE:
    case bitc::METADATA_DISTINCT_NODE:
      nodes_.emplace_back(module_.metadata.size(), Ids(record_.begin(), record_.end()));
      break;
    default: break;
    }
    module_.metadata.push_back(std::move(made));
  }

  /// In the file, each function numbers its values from the end of the module's. We keep those of all in one list.
  void read_function() {
    if (!check(next_body_ < bodies_.size()))
      return;
    if (next_body_ == 0)
      module_values_ = module_.values.size();
    first_local_ = module_.values.size();
    const Type *signature = bodies_[next_body_++];
    if (signature->form == Type::Pointer)
      signature = &signature->element();
    if (!check(signature->form == Type::Function && operands_.spend(signature->members.size())))
      return;
    module_.values.resize(first_local_ + signature->members.size() - 1);
    read_block(bitc::FUNCTION_BLOCK_ID, &Reader::add_instruction);
  }

  uint32_t value_before(uint32_t distance) const {
    const uint32_t id = module_values_ + (module_.values.size() - first_local_) - distance;
    return id < module_values_ ? id : id - module_values_ + first_local_;
  }

  void add_instruction(unsigned code) {
    const auto at = [&](size_t index) { return value_before(field(index)); };
    Value made;
    switch (code) {
    case bitc::FUNC_CODE_DECLAREBLOCKS:
    case bitc::FUNC_CODE_DEBUG_LOC:
    case bitc::FUNC_CODE_DEBUG_LOC_AGAIN:
    case bitc::FUNC_CODE_INST_RET:
    case bitc::FUNC_CODE_INST_BR:
    case bitc::FUNC_CODE_INST_SWITCH:
    case bitc::FUNC_CODE_INST_UNREACHABLE:
    case bitc::FUNC_CODE_INST_STORE:
    case bitc::FUNC_CODE_INST_STOREATOMIC:
    case bitc::FUNC_CODE_INST_FENCE: return;
    case bitc::FUNC_CODE_INST_LOAD: made = {Value::Access, 0, {at(0)}}; break;
    case bitc::FUNC_CODE_INST_GEP: made = {Value::Access, 0, {at(2)}}; break;
    case bitc::FUNC_CODE_INST_EXTRACTVAL:
      made = {Value::Extract, static_cast<uint32_t>(field(record_.size() - 1)), {at(0)}};
      break;
    case bitc::FUNC_CODE_INST_BINOP:
      if (field(2) == bitc::BINOP_ADD || field(2) == bitc::BINOP_OR)
        made = {field(2) == bitc::BINOP_ADD ? Value::Add : Value::Or, 0, {at(0), at(1)}};
      break;
    case bitc::FUNC_CODE_INST_CALL: {
      const Type &signature = type(field(2));
      made.form = Value::Call;
      for (const uint64_t distance : fields_from(3))
        made.operands.push_back(value_before(distance));
      if (!check(signature.form == Type::Function))
        return;
      if (signature.element().form == Type::Void)
        return module_.statements.push_back(std::move(made));
      made.number = static_cast<int64_t>(signature.element().members.size());
      break;
    }
    default: break;
    }
    module_.values.push_back(std::move(made));
  }

  /// Metadata may refer to what comes later, so its numbers become pointers only at the end.
  void link() {
    if (is_damaged_)
      return;
    for (const std::unique_ptr<Type> &type : module_.types)
      lay_out(*type);
    const auto node = [&](uint64_t id) {
      return check(id < module_.metadata.size()) ? &module_.metadata[id] : &nothing<Metadata>();
    };
    for (const auto &[index, ids] : nodes_)
      for (const uint64_t id : ids)
        module_.metadata[index].operands.push_back(id == 0 ? &nothing<Metadata>() : node(id - 1));
    for (const auto &[name, ids] : named_)
      append_range(module_.named_metadata[name].operands, map_range(ids, node));
    for (Metadata &constant : module_.metadata)
      if (constant.type && check(constant.value < module_.values.size()))
        constant.number = module_.values[constant.value].number;
  }

  using Ids = std::vector<uint64_t>;

  BitstreamCursor stream_;
  BitstreamBlockInfo abbreviations_;
  const Depth depth_;
  Budget operands_;
  SmallVector<uint64_t, 64> record_;
  bool is_damaged_ = false, has_wide_halves_ = false;
  Module module_;
  /// For the struct or the named metadata that comes next.
  std::string name_;
  std::vector<std::pair<size_t, Ids>> nodes_;
  std::vector<std::pair<std::string, Ids>> named_;
  std::vector<const Type *> bodies_;
  size_t next_body_ = 0, module_values_ = 0, first_local_ = 0;
};

} // namespace

const Metadata &Metadata::operator[](size_t index) const {
  return index < operands.size() ? *operands[index] : nothing<Metadata>();
}

const Metadata &Metadata::tagged(int64_t tag) const {
  // No list has more tags than this, and a damaged one must not make each search long.
  constexpr size_t most_tags = 64;
  for (size_t index = 0; index < std::min(operands.size(), 2 * most_tags); index += 2)
    if (operands[index]->number == tag)
      return (*this)[index + 1];
  return nothing<Metadata>();
}

const Metadata &Module::named(StringRef name) const {
  const auto found = named_metadata.find(name);
  return found == named_metadata.end() ? nothing<Metadata>() : found->second;
}

const Value &Module::operand(const Value &user, size_t index) const {
  return index < user.operands.size() && user.operands[index] < values.size() ? values[user.operands[index]]
                                                                              : nothing<Value>();
}

Expected<Module> read(StringRef bitcode, Depth depth) {
  if (bitcode.starts_with(magic))
    if (std::optional<Module> module = Reader(bitcode, depth).read())
      return std::move(*module);
  return createStringError("the program's bitcode is damaged");
}

std::optional<StringRef> in_program(StringRef program) {
  if (program.starts_with(magic))
    return program;
  // The program's version and size come first. The bitcode's offset counts from the end of those.
  const StringRef body = program.substr(8);
  Cursor header(body);
  if (header.bytes(4) != "DXIL")
    return std::nullopt;
  const uint32_t offset = header.skip(/*version*/ 4).word(), size = header.word();
  if (!header || uint64_t{offset} + size > body.size())
    return std::nullopt;
  return body.substr(offset, size);
}

} // namespace bindery::container::bitcode
