// libFuzzer target: any text gives a reason, or a resource that survives spelling and that both targets can be asked
// for.
#include <bindery/bindery.hpp>

#include <cstdlib>

using namespace bindery;

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size) {
  const Result<Resource> resource = parse_resource({bytes, size});
  if (!resource) {
    if (resource.message().empty())
      std::abort();
    return 0;
  }
  const Result<Resource> again = parse_resource(spelling(*resource));
  if (check(*resource) || !again || !(*again == *resource))
    std::abort();
  for (const Target target : {DirectX, SPIRV})
    if (const Result<Handle> handle = map(target, *resource); handle && spelling(*handle).view().empty())
      std::abort();
  return 0;
}
