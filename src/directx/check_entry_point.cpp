#include "directx/checks.hpp"
#include "directx/shader.hpp"

#include <cmath>

using namespace llvm;

namespace bindery::directx {
namespace {

uint64_t count_components(const Signature &signature) {
  uint64_t count = 0;
  for (const Element &element : signature.elements)
    count += element.rows * element.columns;
  return count;
}

class EntryCheck {
public:
  EntryCheck(const Routine &routine, const Shader &shader)
      : routine_(routine), entry_(*routine.entry), point_(entry_.point), stage_(info(point_.stage)), shader_(shader) {}

  void run() {
    check_group();
    check_wave_size();
    check_written(outputs());
    switch (point_.stage) {
    case Stage::Pixel: return check_pixel();
    case Stage::Geometry: return check_geometry();
    case Stage::Hull: check_hull(); [[fallthrough]];
    case Stage::Domain: return check_patch();
    case Stage::Mesh: check_mesh(); [[fallthrough]];
    case Stage::Amplification: return require(DXILLimit::MeshPayload, entry_.payload_bytes);
    case Stage::Node: return check_node(routine_, shader_);
    default: return;
    }
  }

private:
  const Signature &inputs() const { return entry_.signatures[DXILSignature::Input]; }
  const Signature &outputs() const { return entry_.signatures[DXILSignature::Output]; }
  const Signature &patch() const { return entry_.signatures[DXILSignature::Patch]; }
  void require(DXILLimit limit, int64_t value) { shader_.require(limit, value, point_.location); }
  void error(DirectXMessage message, const auto &...arguments) {
    shader_.error(point_.location, message, arguments...);
  }

  void check_group() {
    const DXILStageInfo &limits = dxil(point_.stage);
    if (!stage_.has_thread_group)
      return;
    const auto fits = [&](uint64_t threads, uint32_t most, const char *where) {
      if (threads == 0 || threads > most)
        error(DirectXMessage::GroupTooLarge, stage_.name, most, where, threads);
    };
    const auto [x, y, z] = point_.thread_group;
    fits(x, limits.greatest_group[0], "wide");
    fits(y, limits.greatest_group[1], "high");
    fits(z, limits.greatest_group[2], "deep");
    fits(uint64_t{x} * y * z, limits.most_threads, "in all");
    const bool has_quads = y == 1 && z == 1 ? x % 4 == 0 : x % 2 == 0 && y % 2 == 0;
    if (routine_.flags.contains(DXILFlag::Derivatives) && !has_quads && point_.has_group())
      error(DirectXMessage::GroupWithoutQuads);
  }

  void check_wave_size() {
    const auto [least, greatest, preferred] = point_.wave_size;
    if (least == 0)
      return;
    if (point_.stage != Stage::Compute && point_.stage != Stage::Node)
      error(DirectXMessage::WrongStage, "WaveSize", stage_.name);
    shader_.require_model(entry_.wave_size_model(), "this wave size", point_.location);
    for (const uint32_t size : point_.wave_size)
      if (size != 0 && shader_.require(DXILLimit::WaveSize, size, point_.location) &&
          (!isPowerOf2_32(size) || size < least || (greatest != 0 && size > greatest)))
        error(DirectXMessage::WaveSize);
  }

  /// Ordinary attributes and render targets may be left unwritten.
  void check_written(const Signature &signature) {
    for (const Element &element : signature.elements)
      if (element.variable->is_output && element.semantic && element.placement != DXILPlacement::Target &&
          element.used_columns != element.all_columns())
        shader_.error(element.variable->location, DirectXMessage::UnwrittenOutput, element.name());
  }

  void check_pixel() {
    const Element *depth = nullptr;
    for (const Element &element : outputs().elements) {
      if (!element.semantic)
        shader_.error(element.variable->location, DirectXMessage::NotPixelOutput, element.name());
      if (element.semantic && element.semantic->is_depth)
        if (const Element *other = std::exchange(depth, &element))
          shader_.error(element.variable->location, DirectXMessage::ExclusiveSemantics, other->name(), element.name());
    }

    const auto reads = [&](SystemValue value) {
      return any_of(shader_.program.interface.variables, [&](const ir::StageVariable &variable) {
        return variable.entry_point == point_.function && !variable.is_output && variable.system_value == value;
      });
    };
    if (reads(SystemValue::Coverage) && reads(SystemValue::InnerCoverage))
      error(DirectXMessage::ExclusiveSemantics, info(SystemValue::Coverage).name,
            info(SystemValue::InnerCoverage).name);

    // SV_ViewID is not in the input signature, but the signature must leave room for it.
    if (routine_.flags.contains(DXILFlag::ViewID))
      require(DXILLimit::SignatureRows, row_for_view(inputs()) + 1);
    check_pixel_interpolation(depth);
  }

  void check_pixel_interpolation(const Element *depth) {
    // A shader that writes conservative depth must read its position at a covered sample: per sample, or at the
    // centroid.
    const Element *position = inputs().find(SystemValue::Position);
    if (depth && !depth->is(SystemValue::Depth) && position && !entry_.runs_per_sample() &&
        position->interpolation != DXILInterpolation::NoPerspectiveCentroid)
      refuse_interpolation(*position);
    // There may be one set of barycentrics with perspective and one without.
    std::array<bool, 2> has_barycentrics{};
    for (const Element &element : inputs().elements) {
      const bool is_weights = element.is(SystemValue::Barycentrics);
      const bool is_linear = info(element.interpolation).modifiers.contains(Interpolation::NoPerspective);
      if ((element.interpolation == DXILInterpolation::Constant && (is_weights || &element == position)) ||
          (is_weights && std::exchange(has_barycentrics[is_linear], true)))
        refuse_interpolation(element);
    }
  }

  void refuse_interpolation(const Element &element) {
    shader_.error(element.variable->location, DirectXMessage::WrongInterpolation, element.name(),
                  info(element.interpolation).name);
  }

  void check_geometry() {
    require(DXILLimit::GeometryVertices, point_.output_vertices);
    require(DXILLimit::GeometryInstances, point_.instances);
    require(DXILLimit::GeometryScalars, point_.output_vertices * count_components(outputs()));
    if (shader_.is_library() &&
        any_of(outputs().elements, [](const Element &one) { return one.variable->stream != 0; }))
      error(DirectXMessage::NotInLibrary, "several streams");
    if (point_.streams > 1 && point_.topology != Topology::Point)
      error(DirectXMessage::Topology, info(*point_.topology).name, "a shader with several streams");
  }

  void check_hull() {
    check_written(patch());
    require(DXILLimit::OutputPoints, point_.output_vertices);
    require(DXILLimit::ControlPointScalars, point_.output_vertices * count_components(outputs()));
    const float factor = point_.greatest_tessellation_factor;
    require(DXILLimit::TessellationFactor,
            std::clamp(factor < 1 ? std::floor(factor) : std::ceil(factor), -1e9F, 1e9F));
    if (point_.topology != Topology::Point &&
        (point_.topology == Topology::Line) != (point_.domain == PatchDomain::Isoline))
      error(DirectXMessage::Topology, info(*point_.topology).name, "this domain");
  }

  void check_patch() {
    require(DXILLimit::InputPoints, point_.input_vertices);
    const PatchDomainInfo &domain = info(*point_.domain);
    for (const auto &[value, wanted] : {std::pair{SystemValue::TessFactor, domain.edge_factors},
                                        {SystemValue::InsideTessFactor, domain.inside_factors}}) {
      const Element *element = patch().find(value);
      if (element ? element->rows != static_cast<unsigned>(wanted) : wanted != 0 && point_.stage == Stage::Hull)
        error(DirectXMessage::MissingFactors, domain.name, info(value).name, wanted);
    }
  }

  void check_mesh() {
    require(DXILLimit::MeshVertices, point_.output_vertices);
    require(DXILLimit::MeshPrimitives, point_.output_primitives);
    require(DXILLimit::SignatureRows, outputs().rows() + patch().rows());
    // Room is set aside for 32 vertices or primitives at a time.
    const uint64_t bytes = 4 * (count_components(outputs()) * alignTo(point_.output_vertices, 32) +
                                count_components(patch()) * alignTo(point_.output_primitives, 32));
    require(DXILLimit::MeshOutput, bytes);
    require(DXILLimit::MeshInputOutput, bytes + entry_.payload_bytes);
  }

  const Routine &routine_;
  const Entry &entry_;
  const ir::EntryPoint &point_;
  const StageInfo &stage_;
  const Shader &shader_;
};

void check_shared_memory(const Routine &routine, const Shader &shader) {
  const Stage stage = routine.entry->point.stage;
  if (const uint64_t most = dxil(stage).most_shared_bytes; routine.shared_bytes > most)
    shader.error(routine.location(), DirectXMessage::SharedTooLarge, routine.shared_bytes, info(stage).name, most);
}

} // namespace

void check_entry_points(const Shader &shader) {
  for (const Routine &routine : shader.routines)
    if (routine.entry && !routine.is_called && !shader.diagnostics.has_errors()) {
      check_shared_memory(routine, shader);
      if (routine.is_entry_point)
        EntryCheck(routine, shader).run();
    }
}

} // namespace bindery::directx
