// What one compile was asked to do.
#pragma once

#include <bindery/generated/stages.hpp>
#include <bindery/type.hpp>

#include <string>
#include <vector>

namespace bindery {

struct Options {
  Target target = Target::DirectX;
  /// None for a library.
  std::optional<Stage> stage;
  /// 66 for shader model 6.6.
  int shader_model = 60;
  std::string entry_point = "main";
  int language_version = 2021;
  bool enable_16bit_types = false;
  Orientation matrix_orientation = Orientation::ColumnMajor;
  /// `-Gis`: all arithmetic is precise.
  bool ieee_strict = false;
  bool optimize = true;
  /// `-fcgl`: stop at the front end's IR.
  bool front_end_only = false;
};

} // namespace bindery
