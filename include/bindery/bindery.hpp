// The whole core: resources, their mappings, layouts and bindings.
#pragma once

#include <bindery/binding.hpp>
#include <bindery/generated/hlsl.hpp>
#include <bindery/handle.hpp>
#include <bindery/layout_check.hpp>
#include <bindery/parse.hpp>
#include <bindery/spelling.hpp>
