// The matrices of SPV_KHR_cooperative_matrix, whose components are spread over the invocations of a scope.
#pragma once

#if !defined(__spirv__) || (__SPIRV_MAJOR_VERSION__ == 1 && __SPIRV_MINOR_VERSION__ < 6)
#error "cooperative matrices need '-spirv' and '-fspv-target-env=vulkan1.3'"
#endif

#include <vk/opcode_selector.h>
#include <vk/spirv.h>

namespace vk {
namespace detail {

#define __bindery_pointer [[vk::ext_reference]]
#define __bindery_literal [[vk::ext_literal]]

// An access that is made visible or available has a scope after its mask.
template <class M, class T> [[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
M load_matrix(__bindery_pointer T first, uint layout, uint stride, __bindery_literal uint access);
template <class M, class T> [[vk::ext_instruction(4457)]]
M load_matrix(__bindery_pointer T first, uint layout, uint stride, __bindery_literal uint access, uint scope);
template <class M, class Pointer> [[vk::ext_instruction(4457)]]
M load_matrix_at(Pointer first, uint layout, uint stride, __bindery_literal uint access, uint scope);

template <class M, class T> [[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void store_matrix(__bindery_pointer T first, M value, uint layout, uint stride, __bindery_literal uint access);
template <class M, class T> [[vk::ext_instruction(4458)]]
void store_matrix(__bindery_pointer T first, M value, uint layout, uint stride, __bindery_literal uint access, uint scope);
template <class M, class Pointer> [[vk::ext_instruction(4458)]]
void store_matrix_at(Pointer first, M value, uint layout, uint stride, __bindery_literal uint access, uint scope);

static const uint fetched = MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerVisibleMask;
static const uint published = MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerAvailableMask;

template <class A, class B, class C> [[vk::ext_instruction(/* OpCooperativeMatrixMulAddKHR */ 4459)]]
C multiply_add(A a, B b, C c, __bindery_literal uint operands);
// A literal of a SPIR-V type stands for the type itself.
template <class M> [[vk::ext_instruction(/* OpCooperativeMatrixLengthKHR */ 4460)]] uint own_length(__bindery_literal M type);
template <class M, class T> [[vk::ext_instruction(/* OpMatrixTimesScalar */ 143)]] M scale(M value, T factor);

// Only a pointer can reach a component at an index that is not constant.
template <class T> using LocalPointer = vk::SpirvOpaqueType<32, vk::Literal<vk::integral_constant<uint, /* Function */ 7> >, T>;
template <class T, class M> [[vk::ext_instruction(/* OpAccessChain */ 65)]]
LocalPointer<T> component(__bindery_pointer M whole, uint index);
template <class T> [[vk::ext_instruction(/* OpStore */ 62)]] void store(LocalPointer<T> place, T value);

#undef __bindery_pointer
#undef __bindery_literal

} // namespace detail

namespace khr {

template <class T, Scope scope, uint rows, uint columns, CooperativeMatrixUse use> struct CooperativeMatrix {
  using SpirvMatrixType =
      vk::SpirvOpaqueType</* OpTypeCooperativeMatrixKHR */ 4456, T, vk::integral_constant<uint, scope>,
                          vk::integral_constant<uint, rows>, vk::integral_constant<uint, columns>,
                          vk::integral_constant<uint, use> >;
  using Arithmetic = util::ArithmeticSelector<T>;
  static const bool hasSignedIntegerComponentType = detail::Number<T>::is_signed;

  [[vk::ext_extension("SPV_KHR_cooperative_matrix"), vk::ext_capability(/* CooperativeMatrixKHR */ 6022),
    vk::ext_capability(/* VulkanMemoryModel */ 5345)]] SpirvMatrixType _matrix;

  static CooperativeMatrix of(SpirvMatrixType value) {
    CooperativeMatrix result = {value};
    return result;
  }
  static CooperativeMatrix Splat(T value) { return of(detail::unary</* OpCompositeConstruct */ 80, SpirvMatrixType>(value)); }

  template <class To> CooperativeMatrix<To, scope, rows, columns, use> cast() {
    using Result = CooperativeMatrix<To, scope, rows, columns, use>;
    return Result::of(util::ConversionSelector<T, To>::template Convert<typename Result::SpirvMatrixType>(_matrix));
  }

  // These work on each component by itself.
  CooperativeMatrix negate() { return of(Arithmetic::Negate(_matrix)); }
  CooperativeMatrix operator+(CooperativeMatrix other) { return of(Arithmetic::Add(_matrix, other._matrix)); }
  CooperativeMatrix operator-(CooperativeMatrix other) { return of(Arithmetic::Sub(_matrix, other._matrix)); }
  CooperativeMatrix operator*(CooperativeMatrix other) { return of(Arithmetic::Mul(_matrix, other._matrix)); }
  CooperativeMatrix operator/(CooperativeMatrix other) { return of(Arithmetic::Div(_matrix, other._matrix)); }
  CooperativeMatrix operator*(T factor) { return of(detail::scale(_matrix, factor)); }

  // How many components this invocation holds, which `Get` and `Set` number from 0. The device chooses which they are.
  static uint GetLength() {
    CooperativeMatrix any;
    return detail::own_length(any._matrix);
  }
  T Get(uint index) {
    SpirvMatrixType copy = _matrix;
    return detail::unary</* OpLoad */ 61, T>(detail::component<T>(copy, index));
  }
  void Set(T value, uint index) {
    SpirvMatrixType copy = _matrix;
    detail::store<T>(detail::component<T>(copy, index), value);
    _matrix = copy;
  }

  // `index` and `stride` count elements of the buffer or the groupshared array. `access` is a MemoryAccessMask.
  template <uint access, CooperativeMatrixLayout layout, class Element>
  static CooperativeMatrix Load(StructuredBuffer<Element> data, uint index, uint stride) {
    return of(detail::load_matrix<SpirvMatrixType>(data[index], layout, stride, access));
  }
  template <uint access, CooperativeMatrixLayout layout, class Element>
  static CooperativeMatrix Load(RWStructuredBuffer<Element> data, uint index, uint stride) {
    return of(detail::load_matrix<SpirvMatrixType>(data[index], layout, stride, access));
  }
  template <uint access, CooperativeMatrixLayout layout, class Element>
  static CooperativeMatrix CoherentLoad(globallycoherent RWStructuredBuffer<Element> data, uint index, uint stride) {
    return of(detail::load_matrix<SpirvMatrixType>(data[index], layout, stride, access | detail::fetched, ScopeQueueFamily));
  }
  template <uint access, CooperativeMatrixLayout layout, class Element>
  static CooperativeMatrix Load(WorkgroupSpirvPointer<Element> data, uint stride) {
    return of(detail::load_matrix_at<SpirvMatrixType>(data, layout, stride, access | detail::fetched, ScopeWorkgroup));
  }

  template <uint access, CooperativeMatrixLayout layout, class Element>
  void Store(RWStructuredBuffer<Element> data, uint index, uint stride) {
    detail::store_matrix(data[index], _matrix, layout, stride, access);
  }
  template <uint access, CooperativeMatrixLayout layout, class Element>
  void CoherentStore(globallycoherent RWStructuredBuffer<Element> data, uint index, uint stride) {
    detail::store_matrix(data[index], _matrix, layout, stride, access | detail::published, ScopeQueueFamily);
  }
  template <uint access, CooperativeMatrixLayout layout, class Element>
  void Store(WorkgroupSpirvPointer<Element> data, uint stride) {
    detail::store_matrix_at(data, _matrix, layout, stride, access | detail::published, ScopeWorkgroup);
  }

  // The same without a mask.
  template <CooperativeMatrixLayout layout, class Buffer> static CooperativeMatrix Load(Buffer data, uint index, uint stride) {
    return Load<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, class Buffer>
  static CooperativeMatrix CoherentLoad(Buffer data, uint index, uint stride) {
    return CoherentLoad<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, class Pointer> static CooperativeMatrix Load(Pointer data, uint stride) {
    return Load<0, layout>(data, stride);
  }
  template <CooperativeMatrixLayout layout, class Buffer> void Store(Buffer data, uint index, uint stride) {
    Store<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, class Buffer> void CoherentStore(Buffer data, uint index, uint stride) {
    CoherentStore<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, class Pointer> void Store(Pointer data, uint stride) {
    Store<0, layout>(data, stride);
  }
};

template <class T, Scope scope, uint rows, uint columns>
using CooperativeMatrixA = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAKHR>;
template <class T, Scope scope, uint rows, uint columns>
using CooperativeMatrixB = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixBKHR>;
template <class T, Scope scope, uint rows, uint columns>
using CooperativeMatrixAccumulator = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAccumulatorKHR>;

// Each gives a * b + c. The four lowest bits of the operands say that the three matrices and the result are signed.
#define __bindery_multiply_add(name, operands)                                                                         \
  template <class T, Scope scope, uint rows, uint columns, uint inner>                                                 \
  CooperativeMatrixAccumulator<T, scope, rows, columns> name(CooperativeMatrixA<T, scope, rows, inner> a,              \
                                                             CooperativeMatrixB<T, scope, inner, columns> b,           \
                                                             CooperativeMatrixAccumulator<T, scope, rows, columns> c) { \
    return c.of(detail::multiply_add(a._matrix, b._matrix, c._matrix, operands | (detail::Number<T>::is_signed ? 15 : 0))); \
  }
__bindery_multiply_add(cooperativeMatrixMultiplyAdd, CooperativeMatrixOperandsMaskNone)
__bindery_multiply_add(cooperativeMatrixSaturatingMultiplyAdd, CooperativeMatrixOperandsSaturatingAccumulationKHRMask)
#undef __bindery_multiply_add

} // namespace khr
} // namespace vk
