// A shared library for the tests to load. It is linked with libdxcompiler's list of exports, so it uses those names.
#include "platform/platform.hpp"

#include <bindery.h>

#include <tuple>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// Returns 1, by way of this library's own deep stack.
int DxcCreateInstance() {
  int calls = 0;
  std::ignore =
      bindery::platform::run_on_deep_stack([&] { bindery::platform::run_on_callers_stack([&] { ++calls; }); });
  return calls;
}

/// Loads a function as this library would, from beside itself.
void *DxcCreateInstance2(const char *file_name, const char *symbol) {
  return bindery::platform::load_function(file_name, symbol);
}

/// This is not on the list.
const char *bindery_version() { return ""; }
}
// NOLINTEND(readability-identifier-naming)
