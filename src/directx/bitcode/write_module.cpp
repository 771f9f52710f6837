// All of a module's bitcode but its functions' bodies.
#include "directx/bitcode/numbering.hpp"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/TypedPointerType.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Enough bits for the abbreviations that any block has.
constexpr unsigned abbreviation_bits = 3;

class ModuleWriter {
public:
  ModuleWriter(const Module &module, BitcodeView view, SmallVectorImpl<char> &bytes)
      : numbering_(module, view), stream_(bytes) {}

  void write(StringRef data_layout) {
    stream_.Emit(0xDEC0'4342, 32); // "BC", 0xC0DE
    block(bitc::MODULE_BLOCK_ID, [&] {
      emit(bitc::MODULE_CODE_VERSION, {1});
      write_attributes();
      block(bitc::TYPE_BLOCK_ID_NEW, [&] { write_types(); });
      emit_text(bitc::MODULE_CODE_TRIPLE, {}, "dxil-ms-dx");
      emit_text(bitc::MODULE_CODE_DATALAYOUT, {}, data_layout);
      write_declarations();
      block(bitc::CONSTANTS_BLOCK_ID, [&] { write_constants(); });
      block(bitc::METADATA_BLOCK_ID, [&] { write_metadata(); });
      block(bitc::METADATA_BLOCK_ID, [&] { write_kinds(); });
      block(bitc::VALUE_SYMTAB_BLOCK_ID, [&] { write_names(); });
      for (const Function *function : numbering_.functions)
        if (has_body(*function))
          block(bitc::FUNCTION_BLOCK_ID, [&] { write_function_body(*function, numbering_, stream_); });
    });
  }

private:
  bool has_body(const Function &function) const {
    return !function.isDeclaration() && numbering_.view != BitcodeView::Reflection;
  }

  void block(unsigned id, function_ref<void()> contents) {
    stream_.EnterSubblock(id, abbreviation_bits);
    contents();
    stream_.ExitBlock();
  }

  void emit(unsigned code, ArrayRef<uint64_t> record) { stream_.EmitRecord(code, record); }

  void emit_text(unsigned code, Record record, StringRef text, unsigned abbreviation = 0) {
    record.append(text.bytes_begin(), text.bytes_end());
    stream_.EmitRecord(code, record, abbreviation);
  }

  /// Defines an abbreviation for records of some numbers followed by text. With it a character takes 8 bits instead of
  /// 12.
  unsigned abbreviate_text(unsigned code, unsigned numbers = 0) {
    auto abbreviation = std::make_shared<BitCodeAbbrev>();
    abbreviation->Add(BitCodeAbbrevOp(code));
    for (unsigned i = 0; i < numbers; ++i)
      abbreviation->Add(BitCodeAbbrevOp(BitCodeAbbrevOp::VBR, 8));
    abbreviation->Add(BitCodeAbbrevOp(BitCodeAbbrevOp::Array));
    abbreviation->Add(BitCodeAbbrevOp(BitCodeAbbrevOp::Fixed, 8));
    return stream_.EmitAbbrev(std::move(abbreviation));
  }

  static void append_attributes(AttributeSet set, Record &record) {
    const auto add = [&](bool present, unsigned kind) {
      if (present)
        record.append({0, kind});
    };
    const MemoryEffects memory = set.getMemoryEffects();
    add(set.hasAttribute(Attribute::NoDuplicate), bitc::ATTR_KIND_NO_DUPLICATE);
    add(set.hasAttribute(Attribute::NoInline), bitc::ATTR_KIND_NO_INLINE);
    add(set.hasAttribute(Attribute::NoReturn), bitc::ATTR_KIND_NO_RETURN);
    add(set.hasAttribute(Attribute::NoUnwind), bitc::ATTR_KIND_NO_UNWIND);
    add(memory.doesNotAccessMemory(), bitc::ATTR_KIND_READ_NONE);
    add(memory.onlyReadsMemory() && !memory.doesNotAccessMemory(), bitc::ATTR_KIND_READ_ONLY);
    for (const Attribute &attribute : set) {
      if (!attribute.isStringAttribute())
        continue;
      const StringRef key = attribute.getKindAsString(), value = attribute.getValueAsString();
      record.push_back(value.empty() ? 3 : 4);
      for (const StringRef text : {key, value})
        if (!text.empty()) {
          record.append(text.bytes_begin(), text.bytes_end());
          record.push_back(0);
        }
    }
  }

  void write_attributes() {
    if (numbering_.attribute_sets.empty())
      return;
    block(bitc::PARAMATTR_GROUP_BLOCK_ID, [&] {
      for (const auto [index, set] : enumerate(numbering_.attribute_sets)) {
        Record record{index + 1, AttributeList::FunctionIndex};
        append_attributes(set, record);
        emit(bitc::PARAMATTR_GRP_CODE_ENTRY, record);
      }
    });
    block(bitc::PARAMATTR_BLOCK_ID, [&] {
      for (uint64_t group = 1; group <= numbering_.attribute_sets.size(); ++group)
        emit(bitc::PARAMATTR_CODE_ENTRY, {group});
    });
  }

  void write_types() {
    const unsigned name_abbreviation = abbreviate_text(bitc::TYPE_CODE_STRUCT_NAME);
    emit(bitc::TYPE_CODE_NUMENTRY, {numbering_.types.size()});
    for (Type *type : numbering_.types) {
      if (const auto *structure = dyn_cast<StructType>(type); structure && structure->hasName())
        emit_text(bitc::TYPE_CODE_STRUCT_NAME, {}, structure->getName(), name_abbreviation);
      write_type(type);
    }
  }

  void write_type(Type *type) {
    const auto with_parts = [&](unsigned code, uint64_t first) {
      Record record{first};
      for (Type *part : parts_of(type))
        record.push_back(numbering_.type(part));
      emit(code, record);
    };
    switch (type->getTypeID()) {
    case Type::VoidTyID: return emit(bitc::TYPE_CODE_VOID, {});
    case Type::MetadataTyID: return emit(bitc::TYPE_CODE_METADATA, {});
    case Type::HalfTyID: return emit(bitc::TYPE_CODE_HALF, {});
    case Type::FloatTyID: return emit(bitc::TYPE_CODE_FLOAT, {});
    case Type::DoubleTyID: return emit(bitc::TYPE_CODE_DOUBLE, {});
    case Type::IntegerTyID: return emit(bitc::TYPE_CODE_INTEGER, {type->getIntegerBitWidth()});
    case Type::FunctionTyID: return with_parts(bitc::TYPE_CODE_FUNCTION, 0);
    case Type::ArrayTyID: return with_parts(bitc::TYPE_CODE_ARRAY, type->getArrayNumElements());
    case Type::FixedVectorTyID:
      return with_parts(bitc::TYPE_CODE_VECTOR, cast<FixedVectorType>(type)->getNumElements());
    case Type::StructTyID:
      return with_parts(
          cast<StructType>(type)->isLiteral() ? bitc::TYPE_CODE_STRUCT_ANON : bitc::TYPE_CODE_STRUCT_NAMED, 0);
    default:
      const auto *pointer = cast<TypedPointerType>(type);
      emit(bitc::TYPE_CODE_POINTER, {numbering_.type(pointer->getElementType()), pointer->getAddressSpace()});
    }
  }

  void write_declarations() {
    const auto linkage = [](const GlobalValue *global) -> uint64_t {
      return global->hasLocalLinkage() ? 3 : global->hasAppendingLinkage() ? 2 : 0;
    };
    constexpr uint64_t type_is_of_value = 2;
    for (const GlobalVariable *global : numbering_.globals)
      emit(bitc::MODULE_CODE_GLOBALVAR, {numbering_.type(global->getValueType()),
                                         global->getAddressSpace() << 2 | type_is_of_value | global->isConstant(),
                                         global->hasInitializer() ? numbering_.value(global->getInitializer()) + 1 : 0,
                                         linkage(global), encode(global->getAlign()), /*section*/ 0});
    for (const Function *function : numbering_.functions)
      emit(bitc::MODULE_CODE_FUNCTION,
           {numbering_.type(Numbering::pointee(function)), /*convention*/ 0, !has_body(*function),
            has_body(*function) ? linkage(function) : 0, numbering_.attributes(*function), 0, 0, 0, 0, 0});
  }

  void write_constants() {
    std::optional<unsigned> current_type;
    for (const Constant *constant : numbering_.constants) {
      if (const unsigned type = numbering_.type_of(constant); std::exchange(current_type, type) != type)
        emit(bitc::CST_CODE_SETTYPE, {type});
      write_constant(*constant);
    }
  }

  void write_constant(const Constant &constant) {
    if (isa<UndefValue>(constant))
      return emit(bitc::CST_CODE_UNDEF, {});
    if (constant.isNullValue())
      return emit(bitc::CST_CODE_NULL, {});
    if (const auto *integer = dyn_cast<ConstantInt>(&constant))
      return emit(bitc::CST_CODE_INTEGER, {with_sign_last(integer->getSExtValue())});
    if (const auto *real = dyn_cast<ConstantFP>(&constant))
      return emit(bitc::CST_CODE_FLOAT, {real->getValue().bitcastToAPInt().getZExtValue()});

    Record record;
    const auto operands = operands_of(constant);
    if (const auto *data = dyn_cast<ConstantDataSequential>(&constant); data && operands.empty()) {
      for (uint64_t i = 0; i < data->getNumElements(); ++i)
        record.push_back(data->getElementType()->isIntegerTy()
                             ? data->getElementAsInteger(i)
                             : data->getElementAsAPFloat(i).bitcastToAPInt().getZExtValue());
      return emit(bitc::CST_CODE_DATA, record);
    }
    const auto *address = dyn_cast<GEPOperator>(&constant);
    if (address)
      record.push_back(numbering_.type(address->getSourceElementType()));
    for (const Value *operand : operands) {
      if (address)
        record.push_back(numbering_.type_of(operand));
      record.push_back(numbering_.value(operand));
    }
    emit(address ? bitc::CST_CODE_CE_INBOUNDS_GEP : bitc::CST_CODE_AGGREGATE, record);
  }

  void write_metadata() {
    const unsigned string_abbreviation = abbreviate_text(bitc::METADATA_STRING_OLD);
    for (const Metadata *node : numbering_.nodes) {
      if (const auto *text = dyn_cast<MDString>(node)) {
        emit_text(bitc::METADATA_STRING_OLD, {}, text->getString(), string_abbreviation);
      } else if (const auto *constant = dyn_cast<ConstantAsMetadata>(node)) {
        emit(bitc::METADATA_VALUE, {numbering_.type_of(constant->getValue()), numbering_.value(constant->getValue())});
      } else {
        const NodeRecord described = numbering_.describe(*cast<MDNode>(node));
        Record record;
        for (const NodeRecord::Field &field : described.fields)
          record.push_back(field.number + (field.reference ? numbering_.metadata(field.reference) : 0));
        emit(described.code, record);
      }
    }
    for (const NamedMDNode *named : numbering_.named_nodes) {
      emit_text(bitc::METADATA_NAME, {}, named->getName());
      Record record;
      for (const MDNode *node : named->operands())
        record.push_back(numbering_.metadata(node));
      emit(bitc::METADATA_NAMED_NODE, record);
    }
  }

  void write_kinds() {
    for (const auto &[kind, name] : numbering_.kinds)
      emit_text(bitc::METADATA_KIND, {kind}, name);
  }

  void write_names() {
    const unsigned abbreviation = abbreviate_text(bitc::VST_CODE_ENTRY, 1);
    const auto write = [&](const auto &globals) {
      for (const GlobalValue *global : globals)
        if (global->hasName())
          emit_text(bitc::VST_CODE_ENTRY, {numbering_.value(global)}, global->getName(), abbreviation);
    };
    write(numbering_.globals);
    write(numbering_.functions);
  }

  Numbering numbering_;
  BitstreamWriter stream_;
};

} // namespace

std::string write_bitcode(const Module &module, BitcodeView view, std::string_view data_layout) {
  SmallVector<char, 0> bytes;
  ModuleWriter(module, view, bytes).write(data_layout);
  return {bytes.begin(), bytes.end()};
}

} // namespace bindery::directx
