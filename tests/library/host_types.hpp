// GLM's vectors and matrices as HLSL's, for the tests of host structs.
#pragma once

#include <bindery/host.hpp>

#include <glm/glm.hpp>

template <glm::length_t n, class T, glm::qualifier q>
struct bindery::HostType<glm::vec<n, T, q>> : hlsl::vector<T, n> {};
template <glm::length_t columns, glm::length_t row_count, class T, glm::qualifier q>
struct bindery::HostType<glm::mat<columns, row_count, T, q>> : hlsl::matrix<T, row_count, columns> {};
