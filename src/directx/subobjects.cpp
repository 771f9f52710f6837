#include "directx/subobjects.hpp"

#include "directx/root_signature/root_signature.hpp"
#include "directx/shader.hpp"

#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace bindery::directx {

std::vector<SubobjectRecord> compile_subobjects(const Shader &shader) {
  std::vector<SubobjectRecord> records;
  StringSet<> names;
  for (const Subobject &subobject : shader.program.interface.subobjects) {
    if (!names.insert(subobject.name).second)
      shader.error(subobject.location, DirectXMessage::RepeatedSubobject, subobject.name);
    SubobjectRecord &record = records.emplace_back(SubobjectRecord{subobject});
    for (const auto [field, value] : zip(info(subobject.kind).fields, subobject.values))
      if (field == SubobjectField::GlobalRoot || field == SubobjectField::LocalRoot)
        record.root_signature =
            compile_root_signature(value.text, field == SubobjectField::LocalRoot, subobject.location, shader);
  }
  return records;
}

} // namespace bindery::directx
