#include "dxcompiler/result.hpp"

namespace bindery::dxcompiler {
namespace {

/// Programs test the pointers rather than the status, so those are cleared even on failure.
HRESULT give_output(IUnknown *object, llvm::StringRef object_name, REFIID wanted, void **output, IDxcBlobWide **name) {
  if (name)
    hand_out(object_name.empty() ? nullptr : wide_blob(object_name), name);
  if (!output)
    return E_INVALIDARG;
  *output = nullptr;
  return object ? object->QueryInterface(wanted, output) : E_INVALIDARG;
}

class ExtraOutputs final : public Object<IDxcExtraOutputs> {
public:
  explicit ExtraOutputs(std::vector<compiler::File> files) : files_(std::move(files)) {}

  UINT32 STDMETHODCALLTYPE GetOutputCount() override { return files_.size(); }

  HRESULT STDMETHODCALLTYPE GetOutput(UINT32 index, REFIID wanted, void **output, IDxcBlobWide **type,
                                      IDxcBlobWide **name) override {
    hand_out(nullptr, type);
    if (index >= files_.size())
      return give_output(nullptr, "", wanted, output, name);
    const auto &[path, contents] = files_[index];
    return give_output(utf8_blob(contents).get(), path == "-" ? "*stdout*" : path, wanted, output, name);
  }

private:
  std::vector<compiler::File> files_;
};

} // namespace

void Result::add(OutputKind kind, Ref<IUnknown> output, std::string name) {
  if (output)
    outputs_[kind] = {std::move(output), std::move(name)};
}

void Result::add_extras(std::vector<compiler::File> files) {
  if (!files.empty())
    add(OutputKind::ExtraOutputs, make<ExtraOutputs>(std::move(files)));
}

HRESULT Result::GetStatus(HRESULT *status) { return store(status_, status); }
HRESULT Result::GetResult(IDxcBlob **primary) { return hand_out(query<IDxcBlob>(find(primary_)), primary); }

HRESULT Result::GetErrorBuffer(IDxcBlobEncoding **messages) {
  return hand_out(query<IDxcBlobEncoding>(find(OutputKind::Errors)), messages);
}

HRESULT Result::GetOutput(OutputKind kind, REFIID wanted, void **output, IDxcBlobWide **name) {
  return give_output(find(kind), name_of(kind), wanted, output, name);
}

OutputKind Result::GetOutputByIndex(UINT32 index) {
  return index < outputs_.size() ? std::next(outputs_.begin(), index)->first : OutputKind::None;
}

Ref<Result> container_result(HRESULT status, Ref<IDxcBlob> container, std::string messages) {
  Ref<Result> result = make<Result>(status, OutputKind::Object);
  result->add(OutputKind::Object, std::move(container));
  result->add(OutputKind::Errors, utf8_blob(std::move(messages)));
  return result;
}

} // namespace bindery::dxcompiler
