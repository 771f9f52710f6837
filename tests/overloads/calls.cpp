#include "calls.hpp"

#include <bindery/generated/elements_rows.hpp>
#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/lowerings_rows.hpp>
#include <bindery/generated/nodes_rows.hpp>
#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/signatures_rows.hpp>

#include <algorithm>
#include <vector>

namespace bindery::test {
namespace {

using std::string;

/// What the extents of a pattern stand for in one call.
struct Extents {
  const char *like;
  int m, n, k;
};
constexpr Extents all_extents[] = {{"", 1, 1, 1}, {"3", 2, 2, 3}, {"2x3", 3, 4, 2}, {"2x1", 1, 3, 4}};

/// The object of a method, or the destination of an atomic function. Other functions have an empty one.
struct Receiver {
  Call setup{};
  Set<Trait> traits{};
  const KindInfo *kind = nullptr;
  string element{};
  string texel_scalar{};
  string index = "1";
};

bool has_kind(Target target, const KindInfo &kind) {
  return target == Target::DirectX ? kind.dxil_kind != DXILKind::Invalid : kind.spirv_handle != HandleType::No;
}

bool has_role(const IntrinsicInfo &intrinsic, Role role) {
  return std::ranges::any_of(intrinsic.parameters, [&](const Parameter &parameter) { return parameter.role == role; });
}

void add_resources(const KindInfo &kind, const IntrinsicInfo &intrinsic, std::vector<Receiver> &receivers) {
  const auto add = [&](const string &scalar, const string &width = "") {
    const string attribute = kind.traits.contains(Trait::Subpass) ? "[[vk::input_attachment_index(@)]] " : "";
    const string argument = scalar.empty() ? "" : "<" + scalar + width + ">";
    Call setup{attribute + string(kind.name) + argument + " object@;", "", "", scalar.starts_with("min")};
    setup.subject = kind.name;
    receivers.push_back({setup, kind.traits, &kind, scalar + width, scalar});
  };
  if (kind.payload == Payload::Feedback) {
    for (const FeedbackInfo &feedback : rows<Feedback>)
      add(string(feedback.name));
  } else if (kind.payload == Payload::Structures) {
    add("Data");
    add("half", "2");
    add("double", "2x3");
  } else if (intrinsic.operation == Operation::GatherRaw) {
    for (const char *scalar : {"uint16_t", "uint", "uint64_t"})
      add(scalar);
  } else if (kind.payload == Payload::Texels) {
    add("float", "4");
    add("half", "3");
    add("min16float");
    if (!has_role(intrinsic, Role::Reference))
      add("int", "2");
  } else {
    add("");
  }
}

/// Declares a ray query or a hit object that is not known until the shader runs.
string held_variable(Set<Trait> traits, const string &name) {
  return traits.contains(Trait::Hit)
             ? "dx::HitObject " + name + " = dx::HitObject::MakeMiss(0, 0, input.Load<RayDesc>(0)); "
             : "RayQuery<0> " + name + "; " + name + ".TraceRayInline(scene, 0, 255, input.Load<RayDesc>(0)); ";
}

Receiver node_receiver(const NodeKindInfo &kind) {
  const string name(kind.name), record = kind.traits.contains(Trait::CrossGroup) ? "Tracked" : "Data";
  const string object = name + (kind.empty ? "" : "<" + record + ">") + " object@";
  Call setup{"", object, ""};
  if (kind.traits.contains(Trait::OutputRecords))
    setup = {"", "NodeOutput<Data> node@", object + " = node@.Get" + name + "(1); "};
  setup.subject = name;
  setup.launch = kind.launch ? "\"" + string(info(*kind.launch).name) + "\"" : "";
  return {setup, kind.traits, nullptr, record};
}

std::vector<Receiver> receivers_of(const IntrinsicInfo &intrinsic, Target target) {
  const auto destination = [](const string &kind, const string &declarator) {
    return Call{.globals = kind + declarator, .parameter = "", .statements = "", .subject = kind};
  };
  if (has_role(intrinsic, Role::Destination))
    return {{destination("groupshared", " $ object@[2];")},
            {destination("RWStructuredBuffer", "<$> object@;")},
            {.setup = destination("RWTexture2D", "<$> object@;"), .index = "uint2(1, 2)"}};
  if (intrinsic.with.empty())
    return {{}};
  const auto offers = [&](Set<Trait> traits) {
    return traits.contains_all(intrinsic.with) && !traits.contains_any(intrinsic.without);
  };
  std::vector<Receiver> receivers;
  for (const KindInfo &kind : rows<Kind>)
    if (offers(kind.traits) && has_kind(target, kind) && std::ranges::count(intrinsic.unfit_kinds, kind.id) == 0)
      add_resources(kind, intrinsic, receivers);
  for (const ObjectInfo &object : rows<Object>) {
    const string name(object.name);
    const Call stream{"", "inout " + name + "<Vertex> object@", ""};
    const Call held{"", "", held_variable(object.traits, "object@")};
    if (!offers(object.traits))
      continue;
    if (object.node_kind) {
      receivers.push_back(node_receiver(info(*object.node_kind)));
      continue;
    }
    receivers.push_back({object.takes_element ? stream : held, object.traits, nullptr, "Vertex"});
    receivers.back().setup.subject = name;
  }
  return receivers;
}

class CallWriter {
public:
  CallWriter(const IntrinsicInfo &intrinsic, const Receiver &receiver, const ScalarInfo &scalar, Extents extents)
      : intrinsic_(intrinsic), receiver_(receiver), scalar_(scalar), extents_(extents), call_(receiver.setup) {
    call_.has_minimum_precision |= scalar.minimum_bits != 0;
    call_.intrinsic = &intrinsic;
    if (call_.subject.empty() && !intrinsic.types.empty())
      call_.subject = scalar.name;
    if (const size_t at = call_.globals.find('$'); at != string::npos)
      call_.globals.replace(at, 1, scalar.name);
  }

  Call write(const std::vector<const Parameter *> &parameters) {
    const Basis result = intrinsic_.result.basis;
    const string opening = result == Basis::Any ? "<" + type(intrinsic_.result) + " >(" : "(";
    string arguments;
    for (const Parameter *parameter : parameters)
      arguments += (parameter == parameters.front() ? "" : ", ") + argument(*parameter);
    arguments += intrinsic_.variadic ? ", input.Load<float3>(0), 1)" : ")";
    const bool is_method = !intrinsic_.with.empty();
    const string object = !is_method ? "" : parameters.empty() ? "object@" : "object@, ";
    const string text = "\n#ifdef BUILTINS\n" + string(intrinsic_.builtin_name) + opening + object + arguments +
                        "\n#else\n" + (is_method ? "object@." : "") + string(intrinsic_.name) + opening + arguments +
                        "\n#endif\n";
    // An output of an array would be optimized away unless something is asked of it.
    if (intrinsic_.operation == Operation::IndexNode) {
      call_.statements += keep("bool", text + ".IsValid()");
      return call_;
    }
    const bool has_value = result != Basis::Node && result != Basis::Void && result != Basis::Handle;
    if (result == Basis::Held)
      call_.statements += keep("bool", text + ".IsHit()");
    else
      call_.statements += has_value ? keep(type(intrinsic_.result), text) : text + "; ";
    call_.statements += intrinsic_.changes_object ? keep("bool", "object@.IsHit()") : afterwards_;
    return call_;
  }

private:
  int count(Extent extent) const {
    switch (extent) {
    case Extent::M: return extents_.m;
    case Extent::N: return extents_.n;
    case Extent::K: return extents_.k;
    case Extent::Coordinates: return receiver_.kind->coordinates;
    case Extent::CoordinatesAndLevel: return receiver_.kind->coordinates + 1;
    case Extent::Size: return std::max(receiver_.kind->extents, 1);
    case Extent::Directions: return info(receiver_.kind->shape).coordinates;
    default: return info(extent).count;
    }
  }

  string shape(const Pattern &pattern) const {
    const int columns = count(pattern.columns);
    if (pattern.columns == Extent::Like)
      return extents_.like;
    if (pattern.rows != Extent::Absent)
      return std::to_string(count(pattern.rows)) + "x" + std::to_string(columns);
    const bool is_vector = pattern.columns == Extent::M || pattern.columns == Extent::N || pattern.columns == Extent::K;
    return columns > 1 || is_vector ? std::to_string(columns) : "";
  }

  string type(const Pattern &pattern) const {
    switch (pattern.basis) {
    case Basis::Fixed: return string(info(pattern.scalar).name) + shape(pattern);
    case Basis::Texel: return receiver_.texel_scalar + shape(pattern);
    case Basis::Element: return receiver_.element;
    case Basis::Any: return string(scalar_.name) + extents_.like;
    case Basis::Named: return string(pattern.struct_name);
    default: return string(scalar_.name) + shape(pattern);
    }
  }

  /// Stores a value, which must have exactly this type, so that it is not optimized away.
  string keep(const string &type, const string &value) {
    return "keep(" + new_offset() + ", (" + type + ")0, " + value + "); ";
  }

  string new_offset() { return "@ * 1024 + " + std::to_string(64 * offsets_++); }

  string resource(const Pattern &pattern, const string &name) {
    const auto fits = [&](const KindInfo &kind) {
      const bool has_layers =
          !pattern.traits.contains(Trait::Gatherable) || !receiver_.kind || kind.arrayed == receiver_.kind->arrayed;
      return kind.traits.contains_all(pattern.traits) && has_layers;
    };
    const KindInfo &kind = *std::min(std::ranges::find_if(rows<Kind>, fits), rows<Kind>.end() - 1);
    call_.globals += " " + string(kind.name) + (kind.takes_element ? "<float> " : " ") + name + ";";
    return name;
  }

  string argument(const Parameter &parameter) {
    const Pattern &pattern = parameter.pattern;
    string name = "the_" + string(parameter.parameter_name) + "@";
    if (parameter.role == Role::Node) {
      call_.parameter = "DispatchNodeInputRecord<Data> " + name;
      return name;
    }
    if (pattern.basis == Basis::Object)
      return resource(pattern, name);
    if (pattern.basis == Basis::Held) {
      call_.statements += held_variable(pattern.traits, name);
      return name;
    }
    switch (parameter.role) {
    case Role::Text: return R"("%v3f %d")";
    case Role::Destination: return "object@[" + receiver_.index + "]";
    case Role::Memory: return "UAV_MEMORY";
    case Role::Semantics: return "DEVICE_SCOPE";
    case Role::Alignment: return "8";
    case Role::Vertex:
    case Role::Offset: return "(" + type(pattern) + ")1";
    case Role::Data:
      if (parameter.direction == Direction::Reference)
        call_.globals += "groupshared Data " + name + ";";
      else
        call_.statements += "Data " + name + " = input.Load<Data>(0); ";
      return name;
    default: break;
    }
    if (parameter.direction == Direction::Out) {
      call_.statements += type(pattern) + " " + name + "; ";
      afterwards_ += keep(type(pattern), name);
      return name;
    }
    if (intrinsic_.operation == Operation::Interpolate && parameter.role == Role::Value) {
      call_.parameter = (has_role(intrinsic_, Role::Vertex) ? "nointerpolation " : "") + type(pattern) + " " + name +
                        " : ATTRIBUTE@_";
      return name;
    }
    if (intrinsic_.operation == Operation::CreateHandle || parameter.parameter_name == "scope")
      return "1";
    if (intrinsic_.needs_scalar_argument && &parameter == intrinsic_.parameters.begin())
      return "input.Load<" + string(scalar_.name) + ">(0)";
    return "input.Load<" + type(pattern) + ">(" + new_offset() + ")";
  }

  const IntrinsicInfo &intrinsic_;
  const Receiver &receiver_;
  const ScalarInfo &scalar_;
  Extents extents_;
  Call call_;
  string afterwards_;
  int offsets_ = 0;
};

bool takes(const IntrinsicInfo &intrinsic, Scalar scalar) {
  const auto takes_any = [](const Parameter &p) { return p.pattern.basis == Basis::Any && p.role != Role::Data; };
  const bool is_any = intrinsic.result.basis == Basis::Any || std::ranges::any_of(intrinsic.parameters, takes_any);
  return is_any || (intrinsic.types.empty() ? scalar == Scalar::UInt : intrinsic.types.contains(scalar));
}

/// Some intrinsics are defined only for vectors of certain widths.
bool takes(const IntrinsicInfo &intrinsic, Extents extents) {
  const auto is_own = [&](const LoweringInfo &lowering) { return lowering.intrinsic == intrinsic.id; };
  const auto fits = [&](const LoweringInfo &lowering) {
    return is_own(lowering) && !lowering.for_long_vectors &&
           (lowering.widths.empty() || std::ranges::count(lowering.widths, extents.n) != 0);
  };
  return std::ranges::none_of(rows<Lowering>, is_own) || std::ranges::any_of(rows<Lowering>, fits);
}

/// Each list that a call may stop after.
std::vector<std::vector<const Parameter *>> parameter_lists(const IntrinsicInfo &intrinsic, const Receiver &receiver) {
  std::vector<std::vector<const Parameter *>> lists(1);
  for (const Parameter &parameter : intrinsic.parameters) {
    if (!receiver.traits.contains_all(parameter.with) || receiver.traits.contains_any(parameter.without))
      continue;
    if (parameter.optional)
      lists.push_back(lists.back());
    lists.back().push_back(&parameter);
  }
  return lists;
}

/// What a target cannot express.
bool is_refused(const IntrinsicInfo &intrinsic, Target target, const ScalarInfo &scalar,
                const std::vector<const Parameter *> &parameters) {
  if (intrinsic.operation == Operation::Interpolate && scalar.bits == 64)
    return true;
  if (target == Target::DirectX)
    return false;
  const auto is_later_channel = [](const Implied &implied) { return implied.role == Role::Component && implied.value; };
  const bool reads_memory = intrinsic.operation == Operation::LoadBytes || intrinsic.operation == Operation::LoadMember;
  const bool interpolates = intrinsic.operation == Operation::Interpolate && !has_role(intrinsic, Role::Vertex);
  return (interpolates && scalar.id == Scalar::Half) ||
         (reads_memory && !parameters.empty() && parameters.back()->role == Role::Status) ||
         (has_role(intrinsic, Role::Reference) && std::ranges::any_of(intrinsic.implies, is_later_channel)) ||
         (has_role(intrinsic, Role::Destination) && has_role(intrinsic, Role::Comparand) &&
          scalar.domain == Domain::Real);
}

} // namespace

std::set<Call> calls_of(const IntrinsicInfo &intrinsic, Target target) {
  std::set<Call> calls;
  for (const Receiver &receiver : receivers_of(intrinsic, target))
    for (const std::vector<const Parameter *> &parameters : parameter_lists(intrinsic, receiver))
      for (const ScalarInfo &scalar : rows<Scalar>)
        if (takes(intrinsic, scalar.id) && !is_refused(intrinsic, target, scalar, parameters))
          for (const Extents &extents : all_extents)
            if (takes(intrinsic, extents))
              calls.insert(CallWriter(intrinsic, receiver, scalar, extents).write(parameters));
  return calls;
}

} // namespace bindery::test
