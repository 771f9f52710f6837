// libFuzzer target: any bytes give a reflection, a debug record, a listing and a changed container, or errors.
#include "../container/read_all.hpp"
#include "container/builder.hpp"
#include "container/disassemble.hpp"
#include "support/reporter.hpp"

using namespace bindery;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size) {
  const std::string bytes = test::without_signature({data, size});
  test::read_all(bytes);
  llvm::consumeError(container::disassemble(bytes).takeError());
  if (const std::optional builder = llvm::expectedToOptional(container::Builder::load(bytes))) {
    if (Reporter reporter; builder->find("RTS0"))
      builder->check_root_signature(reporter);
    builder->write();
  }
  return 0;
}
