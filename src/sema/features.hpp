// The parts of the language that only DirectX has, from some shader model on.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// These report an error when they return false.
bool require_directx_model(Analyzer &analyzer, int model, const std::string &feature, Location location);
/// `where` names data that the runtime or another stage lays out, and that therefore cannot hold a long vector.
bool require_short_vectors(Analyzer &analyzer, const Type *type, std::string_view where, Location location);

/// Declares the namespace `dx`, and the objects in it.
void declare_directx_namespace(Analyzer &analyzer);

} // namespace bindery::sema
