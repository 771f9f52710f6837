// The whole core: resources, their mappings, layouts and bindings.
#pragma once

// <X11/Xlib.h> defines these as macros, and the library has enumerators of the same names.
#pragma push_macro("Bool")
#pragma push_macro("None")
#undef Bool
#undef None

#include <bindery/binding.hpp>
#include <bindery/generated/hlsl.hpp>
#include <bindery/handle.hpp>
#include <bindery/layout_check.hpp>
#include <bindery/parse.hpp>
#include <bindery/spelling.hpp>
#include <bindery/version.hpp>

#pragma pop_macro("None")
#pragma pop_macro("Bool")
