// Compiles a shader in process, and prints the size of its SPIR-V.
#include <bindery/compiler.hpp>

#include <iostream>

int main() {
  const bindery::compiler::Result result =
      bindery::compiler::compile({{"-T", "ps_6_0", "-spirv"}, "float4 main() : SV_Target { return 1; }"});
  std::cout << result.log << result.code.size() << " bytes of SPIR-V\n";
  return result.succeeded ? 0 : 1;
}
