// The library's version, which is the project's.
#pragma once

// NOLINTBEGIN(modernize-macro-to-enum): they are for `#if`.
#define BINDERY_VERSION_MAJOR 0
#define BINDERY_VERSION_MINOR 1
#define BINDERY_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

/// One number to compare with: 10203 for version 1.2.3.
#define BINDERY_VERSION (BINDERY_VERSION_MAJOR * 10000 + BINDERY_VERSION_MINOR * 100 + BINDERY_VERSION_PATCH)
