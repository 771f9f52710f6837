// libFuzzer target: any bytes give a reflection and a debug record, or errors.
#include "../container/read_all.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size) {
  bindery::test::read_all(bindery::test::without_signature({data, size}));
  return 0;
}
