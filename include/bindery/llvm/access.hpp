// The calls by which a front end uses a buffer with LLVM's own DirectX and SPIR-V back ends.
#pragma once

#include <bindery/binding.hpp>
#include <bindery/llvm/handles.hpp>

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsDirectX.h>
#include <llvm/IR/IntrinsicsSPIRV.h>

namespace bindery {

/// A buffer's handle in a function. Its calls go wherever the builder stands when they are made.
class BoundBuffer {
public:
  /// A list of `i32`s. It starts with the index of a texel or a structure, or with the offset of a word among bytes. It
  /// goes on through members, whose indices are constants, and array elements, to a scalar, a vector or a matrix.
  using Path = llvm::ArrayRef<llvm::Value *>;

  /// `index` chooses among an array of buffers. The result refers to the builder and to the declaration's types.
  static Result<BoundBuffer> make(llvm::IRBuilderBase &builder, Target target, const Declaration &declaration,
                                  const Binding &binding, llvm::Value *index = nullptr,
                                  Packing packing = Packing::Default) {
    const KindInfo &kind = info(declaration.resource.kind);
    const Result<Handle> handle = map(target, without_rare_format(declaration.resource), Convention::LLVM22, packing);
    if (!handle)
      return handle.reason();
    if (!binding.slot || !handle->has_contents() || (kind.payload == Payload::Texels && kind.shape != Shape::Linear))
      return Reason::NoLLVMAccess;
    if (target == SPIRV && kind.access == Access::RasterizerOrdered)
      return Reason::NoClangInterlock;

    BoundBuffer buffer;
    buffer.builder_ = &builder;
    buffer.mapped_ = *handle;
    buffer.mapped_.element = declaration.resource.element;
    buffer.mapped_.style = layout_style(target, declaration, packing);
    llvm::TargetExtType *type = buffer.handle_type(*handle);
    buffer.handle_ = buffer.counter_ = buffer.from_binding(type, declaration, *binding.slot, index, "");
    if (binding.counter)
      buffer.counter_ =
          buffer.from_binding(counter_type(type, target), declaration, *binding.counter, index, ".counter");
    return buffer;
  }

  llvm::Value *handle() const { return handle_; }

  /// A `bool` is an `i32`, and a matrix is an array of its rows.
  llvm::Value *load(Path path) const {
    if (mapped_.payload == Payload::Texels)
      return builder_->CreateLoad(texel_type(), pointer_to(path[0]));
    const Place place = locate(path);
    llvm::Type *scalar = maker().scalar(place.type.scalar);
    llvm::Type *row_type = place.type.columns == 1 ? scalar : llvm::FixedVectorType::get(scalar, place.type.columns);
    llvm::Value *matrix = llvm::PoisonValue::get(llvm::ArrayType::get(row_type, place.type.rows));
    for (unsigned row = 0; row < place.type.rows; ++row) {
      llvm::Value *vector = llvm::PoisonValue::get(row_type);
      for (unsigned column = 0; column < place.type.columns; ++column) {
        llvm::Value *component = load_scalar(place, place.offset_of(row, column), scalar);
        vector = row_type == scalar ? component : builder_->CreateInsertElement(vector, component, column);
      }
      if (place.type.form != Form::Matrix)
        return vector;
      matrix = builder_->CreateInsertValue(matrix, vector, row);
    }
    return matrix;
  }

  /// The value has the type that `load` gives.
  void store(Path path, llvm::Value *value) const {
    if (mapped_.payload == Payload::Texels) {
      builder_->CreateStore(value, pointer_to(path[0]));
      return;
    }
    const Place place = locate(path);
    for (unsigned row = 0; row < place.type.rows; ++row) {
      llvm::Value *vector = place.type.form == Form::Matrix ? builder_->CreateExtractValue(value, row) : value;
      for (unsigned column = 0; column < place.type.columns; ++column)
        store_scalar(place, place.offset_of(row, column),
                     vector->getType()->isVectorTy() ? builder_->CreateExtractElement(vector, column) : vector);
    }
  }

  /// Adds 1 or -1 to the counter, and gives the lesser of its old and new values. On Vulkan the binding must have one.
  llvm::Value *update_counter(std::int8_t step) const {
    return call(builder_->getInt32Ty(), llvm::Intrinsic::dx_resource_updatecounter,
                llvm::Intrinsic::spv_resource_updatecounter,
                {counter_, builder_->getInt8(static_cast<std::uint8_t>(step))});
  }

  /// The number of texels, structures or bytes.
  Result<llvm::Value *> size() const {
    if (!is_directx() || mapped_.payload == Payload::Constants)
      return Reason::NoLLVMSize;
    return builder_->CreateIntrinsic(builder_->getInt32Ty(), llvm::Intrinsic::dx_resource_getdimensions_x, handle_);
  }

private:
  /// An index into an array, and the stride of that array.
  using Index = std::pair<llvm::Value *, std::uint32_t>;

  struct Place {
    /// The structure or the byte offset; null among constants.
    llvm::Value *element = nullptr;
    llvm::SmallVector<Index, 2> indices;
    /// Where it would be if all indices were 0.
    std::uint32_t offset = 0;
    Type type;
    Layout layout;

    std::uint32_t offset_of(unsigned row, unsigned column) const {
      return offset + component_offset(type, layout, row, column);
    }
  };

  /// LLVM 22 does not declare the capability that most formats need, so such a format is not guessed.
  static Resource without_rare_format(Resource resource) {
    const Result<SPIRVResource> guessed = spirv_resource(resource, Convention::LLVM22);
    if (guessed && !resource.format && info(guessed->image.format).capability != Capability::Shader)
      resource.format = Format::Unknown;
    return resource;
  }

  bool is_directx() const { return mapped_.target() == DirectX; }
  detail::TypeMaker maker() const { return {builder_->getContext(), mapped_.target(), mapped_.payload}; }
  llvm::TargetExtType *type() const { return llvm::cast<llvm::TargetExtType>(handle_->getType()); }

  llvm::Value *call(llvm::Type *result, llvm::Intrinsic::ID directx, llvm::Intrinsic::ID spirv, Path operands) const {
    return builder_->CreateIntrinsic(result, is_directx() ? directx : spirv, operands);
  }

  /// On SPIR-V, bytes are declared as words, since reading an `i8` needs a feature that few devices have.
  llvm::TargetExtType *handle_type(Handle handle) const {
    handle.style = mapped_.style;
    if (handle.payload == Payload::Bytes && !is_directx()) {
      handle.payload = Payload::Structures;
      handle.element = scalar_type(Scalar::UInt);
    }
    return to_llvm(builder_->getContext(), handle);
  }

  llvm::Value *from_binding(llvm::Type *type, const Declaration &declaration, Slot slot, llvm::Value *index,
                            const char *suffix) const {
    const std::uint32_t length = declaration.array_length.value_or(1);
    return call(type, llvm::Intrinsic::dx_resource_handlefrombinding, llvm::Intrinsic::spv_resource_handlefrombinding,
                {builder_->getInt32(slot.space), builder_->getInt32(slot.number),
                 builder_->getInt32(length == Declaration::unbounded && !is_directx() ? 0 : length),
                 index ? index : builder_->getInt32(0),
                 builder_->CreateGlobalString(std::string(declaration.name) + suffix)});
  }

  llvm::Type *texel_type() const {
    llvm::Type *scalar = type()->getTypeParameter(0)->getScalarType();
    return mapped_.element.columns == 1 ? scalar : llvm::FixedVectorType::get(scalar, mapped_.element.columns);
  }

  /// To a texel, a structure, or a member of the constants.
  llvm::Value *pointer_to(llvm::Value *index) const {
    constexpr unsigned storage_buffer_space = 11, uniform_space = 12;
    const bool is_uniform =
        mapped_[HandleParameter::StorageClass] == std::uint32_t(info(Descriptor::UniformBuffer).storage_class);
    return call(builder_->getPtrTy(is_directx() ? 0
                                   : is_uniform ? uniform_space
                                                : storage_buffer_space),
                llvm::Intrinsic::dx_resource_getpointer, llvm::Intrinsic::spv_resource_getpointer, {handle_, index});
  }

  Place locate(Path path) const {
    Place place;
    if (mapped_.payload != Payload::Constants)
      place.element = path.consume_front();
    place.type = mapped_.payload == Payload::Bytes ? scalar_type(Scalar::UInt) : mapped_.element;
    std::vector<Layout> storage;
    place.layout = lay_out(place.type, mapped_.style, storage);
    for (llvm::Value *step : path) {
      if (place.type.form == Form::Array) {
        place.indices.emplace_back(step, place.layout.stride);
        place.layout = place.layout.element();
        place.type = *place.type.element;
        continue;
      }
      const std::uint64_t member = llvm::cast<llvm::ConstantInt>(step)->getZExtValue();
      place.layout = place.layout.member(member);
      place.type = *place.type.members[member].type;
      place.offset += place.layout.offset;
    }
    if (place.type.form != Form::Matrix)
      place.type.orientation = Orientation::RowMajor;
    return place;
  }

  /// DirectX takes an offset, in units of so many bytes.
  llvm::Value *directx_offset(const Place &place, std::uint32_t offset, std::uint32_t unit) const {
    llvm::Value *sum = builder_->getInt32(offset / unit);
    for (const auto &[index, stride] : place.indices)
      sum = builder_->CreateAdd(sum, builder_->CreateMul(index, builder_->getInt32(stride / unit)));
    return sum;
  }

  llvm::Value *offset_in_element(const Place &place, std::uint32_t offset) const {
    return mapped_.payload == Payload::Bytes ? llvm::PoisonValue::get(builder_->getInt32Ty())
                                             : directx_offset(place, offset, 1);
  }

  llvm::Value *load_scalar(const Place &place, std::uint32_t offset, llvm::Type *scalar) const {
    if (!is_directx())
      return walk(place, offset, [&](llvm::Value *pointer) { return builder_->CreateLoad(scalar, pointer); });
    llvm::LLVMContext &context = builder_->getContext();
    if (mapped_.payload != Payload::Constants)
      return builder_->CreateExtractValue(
          builder_->CreateIntrinsic(llvm::StructType::get(context, {scalar, builder_->getInt1Ty()}),
                                    llvm::Intrinsic::dx_resource_load_rawbuffer,
                                    {handle_, place.element, offset_in_element(place, offset)}),
          0);
    const std::uint32_t size = detail::scalar_size(place.type), count = detail::register_size / size;
    llvm::Value *row = builder_->CreateIntrinsic(llvm::StructType::get(context, std::vector(count, scalar)),
                                                 count == 2   ? llvm::Intrinsic::dx_resource_load_cbufferrow_2
                                                 : count == 4 ? llvm::Intrinsic::dx_resource_load_cbufferrow_4
                                                              : llvm::Intrinsic::dx_resource_load_cbufferrow_8,
                                                 {handle_, directx_offset(place, offset, detail::register_size)});
    return builder_->CreateExtractValue(row, offset % detail::register_size / size);
  }

  void store_scalar(const Place &place, std::uint32_t offset, llvm::Value *value) const {
    if (is_directx())
      builder_->CreateIntrinsic(builder_->getVoidTy(), llvm::Intrinsic::dx_resource_store_rawbuffer,
                                {handle_, place.element, offset_in_element(place, offset), value});
    else
      walk(place, offset, [&](llvm::Value *pointer) { return builder_->CreateStore(value, pointer); });
  }

  /// SPIR-V takes no offsets, so this finds the indices that lead through the handle's own type to the same place.
  llvm::Value *walk(const Place &place, std::uint32_t offset,
                    llvm::function_ref<llvm::Value *(llvm::Value *)> use) const {
    Walk walk{*builder_, detail::data_layout(SPIRV), type()->getTypeParameter(0), nullptr, use};
    if (place.element) {
      walk.root_type = walk.root_type->getArrayElementType();
      walk.root =
          pointer_to(mapped_.payload == Payload::Bytes ? builder_->CreateLShr(place.element, 2) : place.element);
    } else {
      const unsigned member = walk.enter_member(walk.root_type, offset);
      walk.root = pointer_to(builder_->getInt32(member));
    }
    return walk.into(walk.root_type, offset, place.indices, {builder_->getInt32(0)});
  }

  struct Walk {
    using Steps = llvm::SmallVector<llvm::Value *, 8>;

    llvm::IRBuilderBase &builder;
    llvm::DataLayout sizes;
    llvm::Type *root_type;
    llvm::Value *root;
    llvm::function_ref<llvm::Value *(llvm::Value *)> use;

    /// Moves the type and the offset into the member that holds the offset.
    unsigned enter_member(llvm::Type *&type, std::uint32_t &offset) const {
      const llvm::StructLayout &layout = *sizes.getStructLayout(llvm::cast<llvm::StructType>(type));
      const unsigned member = layout.getElementContainingOffset(offset);
      offset -= static_cast<std::uint32_t>(layout.getElementOffset(member));
      type = type->getStructElementType(member);
      return member;
    }

    llvm::Value *into(llvm::Type *type, std::uint32_t offset, llvm::ArrayRef<Index> indices, Steps steps) const {
      while (type->getNumContainedTypes() != 0) {
        if (!indices.empty() && detail::has_last_apart(type))
          return into_either(type, offset, indices, steps);
        if (type->isStructTy()) {
          steps.push_back(builder.getInt32(enter_member(type, offset)));
          continue;
        }
        type = type->getContainedType(0);
        const auto stride = static_cast<std::uint32_t>(sizes.getTypeAllocSize(type));
        steps.push_back(indices.empty() ? builder.getInt32(offset / stride) : indices.consume_front().first);
        offset %= stride;
      }
      return use(steps.size() == 1 ? root : builder.CreateInBoundsGEP(root_type, root, steps));
    }

    /// Among constants, an array's last element may stand apart. Both places are read, and the index chooses.
    llvm::Value *into_either(llvm::Type *type, std::uint32_t offset, llvm::ArrayRef<Index> indices, Steps steps) const {
      llvm::Type *others = type->getStructElementType(0);
      llvm::Value *index = indices.consume_front().first;
      steps.push_back(builder.getInt32(1));
      llvm::Value *last = into(type->getStructElementType(1), offset, indices, steps);
      llvm::Value *is_other =
          builder.CreateICmpULT(index, llvm::ConstantInt::get(index->getType(), others->getArrayNumElements()));
      steps.back() = builder.getInt32(0);
      steps.push_back(builder.CreateSelect(is_other, index, builder.getInt32(0)));
      return builder.CreateSelect(is_other, into(others->getArrayElementType(), offset, indices, steps), last);
    }
  };

  llvm::IRBuilderBase *builder_ = nullptr;
  /// With the resource's own element, where an image's handle has only the scalar.
  Handle mapped_;
  llvm::Value *handle_ = nullptr, *counter_ = nullptr;
};

} // namespace bindery
