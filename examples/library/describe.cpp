// Prints what both targets make of a resource. It needs only the header-only core.
#include <bindery/bindery.hpp>

#include <iostream>

using namespace bindery;

static_assert(handle_of<DirectX, hlsl::RWBuffer<int>>.spelling() == R"(target("dx.TypedBuffer", i32, 1, 0, 1))");

int main(int argc, char **argv) {
  const Result<Resource> resource = parse_resource(argc > 1 ? argv[1] : "RWTexture2D<float4>");
  if (!resource) {
    std::cerr << resource.message() << '\n';
    return 1;
  }
  for (const Target target : {DirectX, SPIRV})
    if (const Result<Handle> handle = map(target, *resource))
      std::cout << handle->spelling().view() << '\n';
    else
      std::cout << handle.message() << '\n';
  std::cout << info(info(resource->kind).descriptor).name << '\n';
}
