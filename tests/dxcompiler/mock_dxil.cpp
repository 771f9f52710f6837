// Answers every request with a status that no real library gives.
#include "dxcompiler/com.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): this is DXC's name.
extern "C" [[gnu::visibility("default")]] HRESULT DxcCreateInstance(REFCLSID, REFIID, void **) { return 42; }
