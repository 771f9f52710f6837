// The objects that look into a container, change it, and vouch for it.
#include "container/builder.hpp"
#include "container/debug_record.hpp"
#include "dxcompiler/classes.hpp"
#include "dxcompiler/reflection/reflection.hpp"
#include "dxcompiler/result.hpp"
#include "dxcompiler/version.hpp"
#include "support/reporter.hpp"

#include <llvm/Support/Endian.h>

namespace bindery::dxcompiler {
namespace {

std::string log_of(Reporter &reporter) {
  compiler::Result result;
  reporter.finish(result);
  return result.log;
}

class ContainerReflection final : public Object<IDxcContainerReflection> {
public:
  HRESULT STDMETHODCALLTYPE Load(IDxcBlob *blob) override {
    container_.reset();
    blob_ = blob;
    if (!blob)
      return S_OK;
    if (const auto inner = llvm::expectedToOptional(container::container_in_program_database(bytes_of(*blob))))
      blob_ = blob_of(inner->container);
    container_ = llvm::expectedToOptional(container::read(bytes_of(*blob_)));
    return container_ ? S_OK : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE GetPartCount(UINT32 *count) override {
    return container_ ? store(container_->parts.size(), count) : error::not_loaded;
  }

  HRESULT STDMETHODCALLTYPE GetPartKind(UINT32 index, UINT32 *kind) override {
    return has(index) ? store(llvm::support::endian::read32le(container_->parts[index].name.begin()), kind) : refusal();
  }

  HRESULT STDMETHODCALLTYPE GetPartContent(UINT32 index, IDxcBlob **contents) override {
    hand_out(has(index) ? blob_within(blob_, container_->parts[index].contents) : nullptr, contents);
    return !contents ? E_POINTER : has(index) ? S_OK : refusal();
  }

  HRESULT STDMETHODCALLTYPE FindFirstPartKind(UINT32 kind, UINT32 *index) override {
    for (UINT32 each = 0; has(each); ++each)
      if (container_->parts[each].name == part_name(kind))
        return store(each, index);
    store(0, index);
    return container_ ? error::not_found : error::not_loaded;
  }

  HRESULT STDMETHODCALLTYPE GetPartReflection(UINT32 index, REFIID wanted, void **reflection) override {
    if (FAILED(store(nullptr, reflection)))
      return E_POINTER;
    return has(index) ? create_part_reflection(*container_, index, wanted, reflection) : refusal();
  }

private:
  bool has(UINT32 index) const { return container_ && index < container_->parts.size(); }
  HRESULT refusal() const { return container_ ? error::out_of_bounds : error::not_loaded; }

  Ref<IDxcBlob> blob_;
  std::optional<container::Container> container_;
};

class ContainerBuilder final : public Object<IDxcContainerBuilder> {
public:
  HRESULT STDMETHODCALLTYPE Load(IDxcBlob *blob) override {
    if (builder_ || !blob)
      return E_INVALIDARG;
    builder_ = llvm::expectedToOptional(container::Builder::load(bytes_of(*blob)));
    return builder_ ? S_OK : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE AddPart(UINT32 kind, IDxcBlob *contents) override {
    if (!contents || !may_change(kind))
      return E_INVALIDARG;
    if (builder_->find(part_name(kind)))
      return error::duplicate_part;
    builder_->set(part_name(kind), bytes_of(*contents).str());
    has_new_root_signature_ |= part_name(kind) == "RTS0";
    return S_OK;
  }

  HRESULT STDMETHODCALLTYPE RemovePart(UINT32 kind) override {
    if (!may_change(kind))
      return E_INVALIDARG;
    if (!builder_->find(part_name(kind)))
      return error::missing_part;
    builder_->remove(part_name(kind));
    return S_OK;
  }

  HRESULT STDMETHODCALLTYPE SerializeContainer(IDxcOperationResult **result) override {
    if (!builder_)
      return error::not_loaded;
    Reporter reporter;
    if (has_new_root_signature_ && builder_->find("RTS0"))
      builder_->check_root_signature(reporter);
    if (reporter.has_errors())
      return hand_out(container_result(error::verification_failed, nullptr, log_of(reporter)), result);
    return hand_out(container_result(S_OK, blob_of(builder_->write()), ""), result);
  }

private:
  bool may_change(UINT32 kind) const { return builder_ && container::Builder::is_optional(part_name(kind)); }

  std::optional<container::Builder> builder_;
  bool has_new_root_signature_ = false;
};

/// A signature shows that a validator, or a compiler that applies its rules, accepted exactly these bytes. Of any other
/// container this class knows nothing, and says so.
class Validator final : public VersionInfo<IDxcValidator2> {
public:
  HRESULT STDMETHODCALLTYPE Validate(IDxcBlob *blob, UINT32 flags, IDxcOperationResult **result) override {
    constexpr UINT32 known_flags = 7;
    if (!blob || (flags & ~known_flags))
      return E_INVALIDARG;
    const auto container = llvm::expectedToOptional(container::read(bytes_of(*blob)));
    if (container && container->signature() == container::Signature::Intact)
      return hand_out(container_result(S_OK, blob, ""), result);
    return hand_out(container_result(error::validator_missing, nullptr,
                                     "error: cannot tell whether this is valid, since it is not a container with an "
                                     "intact signature; put Microsoft's libdxil beside Bindery's libdxcompiler\n"),
                    result);
  }

  HRESULT STDMETHODCALLTYPE ValidateWithDebug(IDxcBlob *blob, UINT32 flags, DxcBuffer *,
                                              IDxcOperationResult **result) override {
    return Validate(blob, flags, result);
  }

  HRESULT STDMETHODCALLTYPE GetFlags(UINT32 *flags) override {
    constexpr UINT32 does_not_sign = 2;
    return store(does_not_sign, flags);
  }
};

} // namespace

Ref<IDxcContainerReflection> make_container_reflection() { return make<ContainerReflection>(); }
Ref<IDxcContainerBuilder> make_container_builder() { return make<ContainerBuilder>(); }
Ref<IDxcValidator> make_validator() { return make<Validator>(); }

} // namespace bindery::dxcompiler
