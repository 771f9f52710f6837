// The text of `-Fc`.
#pragma once

#include <string>

namespace bindery::directx {

struct Shader;

/// What the shader needs, its signatures and bindings as comments, and then the module in today's LLVM syntax.
std::string write_listing(Shader &shader);

} // namespace bindery::directx
