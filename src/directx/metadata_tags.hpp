// The tags in DXIL's lists of properties, for the code that writes them and the code that reads them.
#pragma once

#include <cstdint>

namespace bindery::directx::entry_tag {
enum EntryTag : std::uint8_t {
  Flags = 0,
  GeometryState = 1,
  DomainState = 2,
  HullState = 3,
  Threads = 4,
  BindingSpace = 5,
  PayloadSize = 6,
  AttributeSize = 7,
  ShaderKind = 8,
  MeshState = 9,
  AmplificationState = 10,
  WaveSize = 11,
  RootSignatureBytes = 12,
  WaveSizeRange = 23,
};
} // namespace bindery::directx::entry_tag

namespace bindery::directx::field_tag {
enum FieldTag : std::uint8_t {
  Matrix = 2,
  Offset = 3,
  Name = 6,
  Component = 7,
  IsUsed = 9,
  BitFields = 11,
  Width = 12,
  VectorSize = 13
};
} // namespace bindery::directx::field_tag
