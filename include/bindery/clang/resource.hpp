// Clang's HLSL resource types as resources, and as LLVM types.
#pragma once

#include <bindery/llvm/handles.hpp>
#include <bindery/type_store.hpp>

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclCXX.h>

namespace bindery {

/// What it returns lives as long as this and the `ASTContext` do.
class ClangAdapter {
public:
  explicit ClangAdapter(const clang::ASTContext &context) : context_(context) {}

  /// Void if HLSL cannot keep such a type in a buffer.
  Type to_type(clang::QualType qualified) {
    const clang::Type *type = qualified.getCanonicalType().getTypePtr();
    if (const auto *vector = type->getAs<clang::VectorType>())
      return shaped(vector->getElementType(), Form::Vector, 1, vector->getNumElements());
    if (const auto *matrix = type->getAs<clang::ConstantMatrixType>())
      return shaped(matrix->getElementType(), Form::Matrix, matrix->getNumRows(), matrix->getNumColumns());
    if (const clang::ConstantArrayType *array = context_.getAsConstantArrayType(qualified)) {
      const Type element = to_type(array->getElementType());
      return element.form == Form::Void ? element
                                        : array_type(store_.keep(element), detail::capped(array->getZExtSize()));
    }
    if (const clang::CXXRecordDecl *record = type->getAsCXXRecordDecl())
      return record->hasDefinition() ? structure(*record->getDefinition()) : Type{};
    return shaped(qualified, Form::Scalar, 1, 1);
  }

  /// A handle does not tell apart kinds that differ only in their counter, or a block from a type; this gives the
  /// first.
  Result<Resource> to_resource(const clang::HLSLAttributedResourceType &handle) {
    const clang::HLSLAttributedResourceType::Attributes &attributes = handle.getAttrs();
    const Payload payload = payload_of(handle);
    Resource resource;
    if (handle.hasContainedType() && payload != Payload::Bytes) {
      resource.element = to_type(handle.getContainedType());
      if (resource.element.form == Form::Void)
        return Reason::UnsupportedElement;
    }
    for (const KindInfo &kind : rows<Kind>) {
      if (kind.payload != payload || (payload == Payload::Texels && kind.shape != Shape::Linear) ||
          info(kind.resource_class).number != static_cast<int>(attributes.ResourceClass) ||
          (kind.access == Access::RasterizerOrdered) != (attributes.IsROV != 0))
        continue;
      resource.kind = kind.id;
      if (const Optional<Reason> fault = check(resource))
        return *fault;
      return resource;
    }
    return Reason::UnknownHandle;
  }

  /// What Clang's `getHLSLType` gives, or a reason where that would assert. To have Clang's own struct types in a
  /// structured buffer's handle, pass what `convertTypeForMemory` makes of the contained type.
  Result<llvm::Type *> to_llvm(llvm::LLVMContext &context, Target target, const clang::HLSLAttributedResourceType &type,
                               Convention convention = Convention::LLVM22, llvm::Type *structure = nullptr) {
    const Result<Resource> resource = to_resource(type);
    if (!resource)
      return resource.reason();
    if (target == SPIRV && type.getAttrs().IsROV)
      return Reason::NoClangInterlock;
    const Result<Handle> handle = map(target, *resource, convention, Packing::DirectX);
    if (!handle)
      return handle.reason();
    llvm::TargetExtType *own = bindery::to_llvm(context, *handle, contents_in_clang(context, *handle, structure));
    return type.getAttrs().IsCounter ? counter_type(own, target) : own;
  }

private:
  static Payload payload_of(const clang::HLSLAttributedResourceType &handle) {
    if (handle.getAttrs().ResourceClass == llvm::dxil::ResourceClass::Sampler)
      return Payload::Sampler;
    if (handle.getAttrs().ResourceClass == llvm::dxil::ResourceClass::CBuffer)
      return Payload::Constants;
    if (!handle.getAttrs().RawBuffer)
      return Payload::Texels;
    return handle.hasContainedType() && handle.getContainedType()->isChar8Type() ? Payload::Bytes : Payload::Structures;
  }

  /// Null if they are the library's own. Clang gives constants one form on both targets, and keeps a matrix as one
  /// array of its components, which suits only the tight packing that it uses.
  static llvm::Type *contents_in_clang(llvm::LLVMContext &context, const Handle &handle, llvm::Type *structure) {
    const Type &type = handle.element;
    if (handle.payload != Payload::Structures)
      return handle.payload == Payload::Constants ? detail::contents_of(context, handle, DirectX) : nullptr;
    if (structure || !type.is_numeric())
      return structure;
    const detail::TypeMaker maker(context, handle.target(), handle.payload);
    return type.form == Form::Matrix ? llvm::ArrayType::get(maker.scalar(type.scalar), type.rows * type.columns)
                                     : maker.numeric(type);
  }

  Type shaped(clang::QualType scalar, Form form, unsigned row_count, unsigned column_count) const {
    if (!scalar->isArithmeticType() || scalar->isAnyComplexType() || row_count > 4 || column_count > 4)
      return {};
    const Domain domain = scalar->isRealFloatingType()                 ? Domain::Real
                          : scalar->isSignedIntegerOrEnumerationType() ? Domain::Signed
                                                                       : Domain::Unsigned;
    const Scalar id = scalar->isBooleanType()
                          ? Scalar::Bool
                          : scalar_of(domain, static_cast<std::uint32_t>(context_.getTypeSize(scalar)), Scalar::Bool);
    if (id == Scalar::Bool && !scalar->isBooleanType())
      return {};
    Type type = matrix_type(id, static_cast<std::uint16_t>(row_count), static_cast<std::uint16_t>(column_count));
    type.form = form;
    return type;
  }

  Type structure(const clang::CXXRecordDecl &record) {
    if (const Type *known = structs_.lookup(&record))
      return *known;
    std::vector<Member> members;
    for (const clang::CXXBaseSpecifier &base : record.bases())
      members.push_back({"", store_.keep(to_type(base.getType())), {}, {}, true});
    for (const clang::FieldDecl *field : record.fields())
      members.push_back({field->getName(), store_.keep(field->isBitField() ? Type{} : to_type(field->getType()))});
    if (record.isUnion() || llvm::any_of(members, [](const Member &member) { return member.type->form == Form::Void; }))
      return {};
    // Clang has already made a struct of its own for a block of constants.
    llvm::StringRef name = record.getName();
    name.consume_front("__cblayout_");
    return *(structs_[&record] = store_.keep(struct_type(name, store_.keep(std::move(members)))));
  }

  const clang::ASTContext &context_;
  TypeStore store_;
  llvm::DenseMap<const clang::CXXRecordDecl *, const Type *> structs_;
};

} // namespace bindery
