// Where the elements of a signature go. Stages link by position, so this must agree with other compilers.
#include "directx/shader.hpp"

#include <llvm/ADT/Sequence.h>

#include <list>
#include <map>
#include <utility>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Whether a row belongs to the same array as the row before or after it.
enum Ties : uint8_t { Untied = 0, ToPrevious = 1, ToNext = 2 };

struct Row {
  std::array<const Element *, row_width> columns{};
  uint8_t ties = Untied;
  bool has_fixed_ties = false;
};

class Grid {
public:
  struct Place {
    unsigned row, column;
  };

  /// The first place that fits. There is always one, since rows past the end are empty.
  Place find(const Element &element, unsigned first_row = 0) const {
    const bool takes_last_column = element.placement == DXILPlacement::Factor && element.rows > 1;
    for (unsigned row = first_row;; ++row)
      for (unsigned column = takes_last_column ? row_width - 1 : 0; column + element.columns <= row_width; ++column)
        if (all_of(seq(element.rows), [&](unsigned part) { return fits(element, part, {row + part, column}); }))
          return {row, column};
  }

  void put(const Element &element, Place place) {
    rows_.resize(std::max<size_t>(rows_.size(), place.row + element.rows));
    for (const unsigned part : seq(element.rows)) {
      Row &row = rows_[place.row + part];
      std::fill_n(row.columns.begin() + place.column, element.columns, &element);
      row.ties |= ties_of(element, part);
      row.has_fixed_ties |= info(element.placement).avoids_arrays || element.placement == DXILPlacement::Factor;
    }
  }

  unsigned size() const { return rows_.size(); }

private:
  static uint8_t ties_of(const Element &element, unsigned part) {
    return (part > 0 ? ToPrevious : Untied) | (part + 1 < element.rows ? ToNext : Untied);
  }

  static bool has_16_bits(const Element &element) { return info(element.scalar).bits == 16; }

  bool fits(const Element &element, unsigned part, Place place) const {
    if (place.row >= rows_.size())
      return true;
    const Row &row = rows_[place.row];
    const DXILPlacementInfo &placement = info(element.placement);
    const uint8_t ties = ties_of(element, part);
    if ((placement.avoids_arrays && row.ties != Untied) || (row.has_fixed_ties && (ties & ~row.ties)) ||
        (element.placement == DXILPlacement::Factor && (row.ties & ~ties)))
      return false;
    return all_of(seq(row_width), [&](unsigned column) {
      const Element *other = row.columns[column];
      if (!other)
        return true;
      if (other->interpolation != element.interpolation || has_16_bits(*other) != has_16_bits(element))
        return false;
      const int rank = info(other->placement).rank;
      return column < place.column ? rank <= placement.rank
                                   : column >= place.column + element.columns && rank >= placement.rank;
    });
  }

  SmallVector<Row, 16> rows_;
};

/// The elements of one stream.
class Packer {
public:
  Packer(bool row_each, Shader &shader) : row_each_(row_each), shader_(shader) {}

  bool place(Element &element) {
    const Location location = element.variable->location;
    Grid::Place place;
    switch (element.placement) {
    case DXILPlacement::Unpacked:
    case DXILPlacement::Shadow: return true;
    case DXILPlacement::Target:
      place = {element.first_index, 0};
      shader_.require(DXILLimit::Targets, int64_t{place.row} + element.rows, location);
      break;
    case DXILPlacement::Clip:
      place = place_distance(element);
      shader_.require(DXILLimit::ClipRows, distances_.size(), location);
      break;
    default: place = row_each_ ? Grid::Place{grid_.size(), 0} : grid_.find(element); grid_.put(element, place);
    }
    element.first_row = place.row;
    element.first_column = place.column;
    return shader_.require(DXILLimit::SignatureRows, grid_.size(), location);
  }

private:
  /// Clip and cull distances are packed in a grid of their own. Each row of that grid reserves a whole row of the
  /// signature when it is first needed.
  Grid::Place place_distance(const Element &element) {
    Grid::Place place = distances_.find(element);
    // An array needs adjacent rows.
    if (element.rows > 1 && place.row < reserved_rows_.size() && !can_extend(place.row, element))
      place = {distances_.size(), 0};
    distances_.put(element, place);
    if (const unsigned missing = distances_.size() - reserved_rows_.size()) {
      const Element &filler = whole_rows(element, missing);
      const unsigned first = place.row < reserved_rows_.size() ? reserved_rows_.back() + 1 : grid_.find(filler).row;
      grid_.put(filler, {first, 0});
      append_range(reserved_rows_, seq(first, first + missing));
    }
    return {reserved_rows_[place.row], place.column};
  }

  bool can_extend(unsigned row, const Element &element) const {
    const unsigned next = reserved_rows_[row] + 1;
    return element.rows == 2 && (row + 1 < reserved_rows_.size() ? reserved_rows_[row + 1] : grid_.size()) == next;
  }

  const Element &whole_rows(const Element &like, unsigned count) {
    Element &filler = fillers_.emplace_back(like);
    filler.rows = count;
    filler.columns = row_width;
    return filler;
  }

  bool row_each_;
  Shader &shader_;
  Grid grid_, distances_;
  SmallVector<unsigned, 2> reserved_rows_;
  std::list<Element> fillers_;
};

/// The elements of one stream under `-pack-optimized`. Those that are harder to place go first, and the rest fill the
/// gaps: `float2 a, float3 b, float2 c, float d` takes the two rows `b d` and `a c`.
class TightPacker {
public:
  explicit TightPacker(Shader &shader) : shader_(shader) {}

  void place_all(std::vector<Element *> elements) {
    // In DXC's order, more rows come before fewer, then more columns, and then the earlier declaration.
    sort(elements, [](const Element *left, const Element *right) {
      return std::tuple(turn_of(*left), left->interpolation, right->rows, right->columns, left) <
             std::tuple(turn_of(*right), right->interpolation, left->rows, left->columns, right);
    });
    for (ArrayRef<Element *> rest = elements; !rest.empty();) {
      const Turn turn = turn_of(*rest.front());
      const ArrayRef<Element *> group = rest.take_while([&](const Element *one) { return turn_of(*one) == turn; });
      rest = rest.drop_front(group.size());
      if (turn == Turn::Distances)
        place_distances(group);
      else if (!place_from(0, group, grid_))
        break;
    }
    shader_.require(DXILLimit::SignatureRows, grid_.size(), elements.back()->variable->location);
  }

private:
  enum class Turn : uint8_t { WholeRows, FactorArrays, Arbitrary, System, Distances, Generated };

  static Turn turn_of(const Element &element) {
    switch (element.placement) {
    case DXILPlacement::Clip: return Turn::Distances;
    case DXILPlacement::Generated: return Turn::Generated;
    case DXILPlacement::Factor: return element.rows > 1 ? Turn::FactorArrays : Turn::System;
    case DXILPlacement::Arbitrary: return element.columns == row_width ? Turn::WholeRows : Turn::Arbitrary;
    default: return element.columns == row_width ? Turn::WholeRows : Turn::System;
    }
  }

  static void put(Element &element, Grid::Place place, Grid &grid) {
    grid.put(element, place);
    element.first_row = place.row;
    element.first_column = place.column;
  }

  /// Gives up once the grid is too large.
  static bool place_from(unsigned row, ArrayRef<Element *> elements, Grid &grid) {
    return all_of(elements, [&](Element *element) {
      put(*element, grid.find(*element, row), grid);
      return std::cmp_less_equal(grid.size(), info(DXILLimit::SignatureRows).most);
    });
  }

  /// All distances must lie in two rows. They are packed among themselves, and each such row then moves as a whole.
  void place_distances(ArrayRef<Element *> distances) {
    Grid own;
    place_from(0, distances, own);
    if (!shader_.require(DXILLimit::ClipRows, own.size(), distances.back()->variable->location))
      return;
    if (any_of(distances, [](const Element *distance) { return distance->rows > 1; }))
      return place_in_adjacent_rows(distances);
    std::map<int, std::vector<Element *>> by_row;
    for (Element *distance : distances)
      by_row[distance->first_row].push_back(distance);
    for (const std::vector<Element *> &row : make_second_range(by_row)) {
      Element whole = *row.front();
      whole.columns = row.back()->first_column + row.back()->columns;
      const Grid::Place start = grid_.find(whole);
      for (Element *distance : row)
        put(*distance, {start.row, start.column + distance->first_column}, grid_);
    }
  }

  /// This ends, at the latest, in the empty rows past the grid.
  void place_in_adjacent_rows(ArrayRef<Element *> distances) {
    for (unsigned row = 0;; ++row) {
      Grid trial = grid_;
      const bool is_in_grid = place_from(row, distances, trial);
      const auto is_inside = [&](const Element *distance) { return distance->first_row + distance->rows <= row + 2; };
      if (is_in_grid ? all_of(distances, is_inside) : row >= grid_.size()) {
        grid_ = trial;
        return;
      }
    }
  }

  Shader &shader_;
  Grid grid_;
};

} // namespace

void pack(Signature &signature, bool row_each, Shader &shader) {
  std::map<uint32_t, Packer> streams;
  std::map<uint32_t, std::vector<Element *>> movable;
  for (Element &element : signature.elements) {
    using enum DXILPlacement;
    if (shader.options.pack_optimized && !row_each && !is_contained({Unpacked, Shadow, Target}, element.placement))
      movable[element.variable->stream].push_back(&element);
    else if (!streams.try_emplace(element.variable->stream, row_each, shader).first->second.place(element))
      return;
  }
  for (const std::vector<Element *> &elements : make_second_range(movable))
    TightPacker(shader).place_all(elements);
}

unsigned row_for_view(const Signature &inputs) {
  Grid grid;
  for (const Element &element : inputs.elements)
    if (element.is_packed())
      grid.put(element, {static_cast<unsigned>(element.first_row), static_cast<unsigned>(element.first_column)});
  return grid.find({nullptr, nullptr, DXILPlacement::Generated, Scalar::UInt, DXILInterpolation::Constant}).row;
}

} // namespace bindery::directx
