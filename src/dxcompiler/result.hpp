// What an operation gives: a status, and outputs of several kinds.
#pragma once

#include "dxcompiler/blob.hpp"

#include <bindery/compiler.hpp>

#include <map>

namespace bindery::dxcompiler {

class Result final : public Object<IDxcResult> {
public:
  Result(HRESULT status, OutputKind primary) : status_(status), primary_(primary) {}

  /// `name` is that of the file in which the output belongs, if the arguments gave one.
  void add(OutputKind kind, Ref<IUnknown> output, std::string name = {});
  /// Adds files for which DXC has no kind of output, such as that of `--reflect`.
  void add_extras(std::vector<compiler::File> files);

  HRESULT STDMETHODCALLTYPE GetStatus(HRESULT *status) override;
  HRESULT STDMETHODCALLTYPE GetResult(IDxcBlob **primary) override;
  HRESULT STDMETHODCALLTYPE GetErrorBuffer(IDxcBlobEncoding **messages) override;
  Bool STDMETHODCALLTYPE HasOutput(OutputKind kind) override { return outputs_.contains(kind); }
  HRESULT STDMETHODCALLTYPE GetOutput(OutputKind kind, REFIID wanted, void **output, IDxcBlobWide **name) override;
  UINT32 GetNumOutputs() override { return outputs_.size(); }
  OutputKind GetOutputByIndex(UINT32 index) override;
  OutputKind PrimaryOutput() override { return primary_; }

  /// Null if there is no output of this kind.
  IUnknown *find(OutputKind kind) const { return outputs_.contains(kind) ? outputs_.at(kind).object.get() : nullptr; }
  std::string name_of(OutputKind kind) const { return outputs_.contains(kind) ? outputs_.at(kind).name : ""; }

private:
  struct Output {
    Ref<IUnknown> object;
    std::string name;
  };

  HRESULT status_;
  OutputKind primary_;
  std::map<OutputKind, Output> outputs_;
};

/// The result of an operation that makes a container. `container` is null if it made none.
Ref<Result> container_result(HRESULT status, Ref<IDxcBlob> container, std::string messages);

} // namespace bindery::dxcompiler
