#include "sema/intrinsics.hpp"

#include "sema/access.hpp"
#include "sema/calls.hpp"
#include "sema/casts.hpp"
#include "sema/expressions.hpp"
#include "sema/features.hpp"
#include "sema/operators.hpp"
#include "sema/orientation.hpp"
#include "sema/predefined.hpp"

#include <bindery/generated/signatures_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

using Parameters = llvm::SmallVector<const Parameter *, 8>;

Set<Trait> traits_of(const Expr *object) { return object ? object->type->traits() : Set<Trait>(); }

Parameters parameters_of(const IntrinsicInfo &intrinsic, const Expr *object) {
  Parameters present;
  for (const Parameter &parameter : intrinsic.parameters)
    if (traits_of(object).contains_all(parameter.with) && !traits_of(object).contains_any(parameter.without))
      present.push_back(&parameter);
  return present;
}

bool is_input(const Parameter &parameter) { return parameter.direction != Direction::Out; }
bool is_output(const Parameter &parameter) {
  return parameter.direction != Direction::In && parameter.role != Role::Data;
}

/// Whether it is a vector or a matrix whose size the arguments choose.
bool has_free_width(const Pattern &pattern) {
  return llvm::is_contained({Extent::M, Extent::N, Extent::K}, pattern.columns);
}

bool is_unfit(const IntrinsicInfo &intrinsic, const Type *resource) {
  return resource->is(Category::Resource) && llvm::is_contained(intrinsic.unfit_kinds, resource->kind);
}

const Type *first_leaf(const Type *type) {
  type = type->innermost();
  return type->is(Category::Struct) && !type->record->fields.empty() ? first_leaf(type->record->fields[0].type) : type;
}

/// What one call's arguments say about an intrinsic's generic scalar, shape and dimensions.
class Generics {
public:
  Generics(Analyzer &analyzer, const IntrinsicInfo &intrinsic, const Expr *object)
      : analyzer_(analyzer), types_(analyzer.types), intrinsic_(intrinsic), receiver_(object ? object->type : nullptr) {
  }

  void set_any(const Type *type) { any_ = type; }

  bool observe(const Parameter &parameter, const Expr *argument) {
    const Pattern &pattern = parameter.pattern;
    const Type *type = argument->type;
    if (pattern.basis == Basis::Any && !any_)
      any_ = type->number.is_literal() ? types_.like(type, concrete_number(*argument))
                                       : contents(analyzer_, argument)->type;
    if (pattern.basis != Basis::Generic && pattern.columns != Extent::Like)
      return true;
    if (intrinsic_.memberwise && type->is_aggregate() && !type->has_objects && !type->has_spirv_types) {
      whole_ = type;
      type = first_leaf(type);
    }
    if (!type->is_numeric())
      return false;
    if (!is_input(parameter))
      return true;
    if (pattern.basis == Basis::Generic && !is_fixed_) {
      Number own = type->number.is_literal() ? concrete_number(*argument) : type->number;
      // A byte address buffer's words are unsigned unless the operand says otherwise.
      if (intrinsic_.operation == Operation::Atomic && type->number == literal_int && argument->value.integer >= 0)
        own = as_unsigned(own);
      is_fixed_ = parameter.direction == Direction::Reference;
      const Number brought = is_fixed_ || whole_ ? type->number : type->operand_number();
      number_ = number_ && !is_fixed_ ? common_number(*number_, brought) : brought;
      concrete_ = concrete_ ? common_number(*concrete_, own) : own;
    }
    return observe_shape(pattern, type);
  }

  /// Settles on a scalar type that the intrinsic takes.
  bool choose_scalar() {
    if (!number_)
      return true;
    const bool was_literal = number_->is_literal();
    if (was_literal && gives_literal())
      return true;
    // What is no number becomes a float where it can, and otherwise an int.
    const bool is_number = *number_ != any_enum && (!number_->is_bool() || intrinsic_.types.contains(Scalar::Bool));
    if (!is_number && intrinsic_.result.basis == Basis::Generic)
      number_ = {intrinsic_.types.contains(Scalar::Float) ? Scalar::Float : Scalar::Int};
    const Number given = was_literal || *number_ == any_enum ? *concrete_ : *number_;
    number_ = given;
    if (given.is_minimum_precision() && !intrinsic_.types.contains(Scalar::Min16Int) && given.is_integer() &&
        intrinsic_.types.contains(Scalar::Int) && intrinsic_.result.basis == Basis::Generic)
      return number_ = {Scalar::Int}, true;
    if (intrinsic_.types.contains(given.scalar))
      return true;
    std::optional<Cost> best;
    for (const ScalarInfo &row : rows<Scalar>) {
      const bool is_usable = row.minimum_bits == 0 && (row.bits != 16 || analyzer_.options.enable_16bit_types);
      if (!intrinsic_.types.contains(row.id) || !is_usable || is_fixed_ ||
          (intrinsic_.keeps_width && !was_literal && row.bits != info(given.scalar).bits))
        continue;
      const Cost cost = conversion_cost(given, {row.id});
      if (!best || cost < *best) {
        best = cost;
        number_ = {row.id};
      }
    }
    return best.has_value();
  }

  /// Returns the type that a pattern stands for in this call, or null if the call does not fit the pattern.
  const Type *fill(const Pattern &pattern, const Type *argument) {
    switch (pattern.basis) {
    case Basis::Void: return types_.simple(Category::Void);
    case Basis::Generic: return whole_ ? whole_ : shaped(pattern, *number_);
    case Basis::Fixed:
      return shaped(pattern, pattern.scalar == Scalar::Half ? half(analyzer_) : Number{pattern.scalar});
    case Basis::Texel: return shaped(pattern, receiver_->element->number);
    case Basis::Element: return receiver_->element;
    case Basis::Any: any_ = any_ ? any_ : types_.scalar(Scalar::UInt); return any_->has_objects ? nullptr : any_;
    case Basis::Named: return predefined_struct(analyzer_, *named<PredefinedStruct>(pattern.struct_name));
    case Basis::Text: return types_.simple(Category::String);
    case Basis::Handle: return types_.simple(Category::Pointer);
    case Basis::Held: return held_for(pattern, argument);
    case Basis::Node: {
      const Object object = *named<Object>(pattern.struct_name);
      return types_.get({.category = Category::Object, .object = object, .element = receiver_->element});
    }
    case Basis::Object: break;
    }
    return object_for(pattern, argument);
  }

  const Type *result() {
    const Type *type = fill(intrinsic_.result, nullptr);
    if (!type || intrinsic_.result.basis != Basis::Generic || whole_)
      return type;
    if (type->is(Category::Scalar) && has_free_width(intrinsic_.result))
      type = types_.vector(type->number, 1);
    // As in DXC, a `half` that is really a float stays a `half` only as a scalar.
    const bool is_float = type->number == Number{Scalar::Float, Flavor::StandIn} && !type->is(Category::Scalar);
    return is_float ? types_.like(type, {Scalar::Float}) : type;
  }

  Scalar scalar() const {
    const Type *data = any_ ? any_ : receiver_ ? receiver_->element : nullptr;
    if (number_ || !data)
      return number_.value_or(Number{Scalar::UInt}).scalar;
    return data->number.scalar;
  }

private:
  /// Like an operator, a function of literals gives a literal, so that `h * sqrt(2.0)` stays `half`.
  bool gives_literal() const {
    return intrinsic_.result.basis == Basis::Generic && llvm::none_of(intrinsic_.parameters, is_output) &&
           intrinsic_.types.contains(number_->is_real() ? Scalar::Float : Scalar::Int);
  }

  bool observe_shape(const Pattern &pattern, const Type *type) {
    if (pattern.columns == Extent::Like) {
      // As in DXC, an intrinsic does not splat a vector of one component, although an operator does.
      if (like_ && like_->is(type->category) && (like_->is_single() || type->is_single()))
        like_ = like_->is_single() ? like_ : type;
      else
        like_ = like_ ? common_shape(like_, type, types_) : type;
      return like_ != nullptr;
    }
    if (pattern.rows != Extent::Absent) {
      limit(pattern.rows, type->rows);
      limit(pattern.columns, type->columns);
      return type->is(Category::Matrix) || type->is(Category::Scalar);
    }
    if (!type->is(Category::Scalar))
      limit(pattern.columns, type->scalar_count);
    return type->rows == 1 || type->columns == 1;
  }

  void limit(Extent extent, unsigned count) {
    unsigned &known = extents_[static_cast<size_t>(extent)];
    known = known == 0 ? count : std::min(known, count);
  }

  unsigned count(Extent extent) const {
    switch (extent) {
    case Extent::Coordinates: return info(receiver_->kind).coordinates;
    case Extent::CoordinatesAndLevel: return info(receiver_->kind).coordinates + 1;
    case Extent::Size: return std::max(info(receiver_->kind).extents, 1);
    case Extent::Directions: return info(info(receiver_->kind).shape).coordinates;
    default: return info(extent).count != 0 ? info(extent).count : std::max(extents_[static_cast<size_t>(extent)], 1U);
    }
  }

  const Type *shaped(const Pattern &pattern, Number number) {
    if (pattern.columns == Extent::Like)
      return types_.like(like_, number);
    const unsigned columns = count(pattern.columns);
    if (pattern.rows != Extent::Absent)
      return types_.numeric(Category::Matrix, number, count(pattern.rows), columns);
    return columns == 1 ? types_.scalar(number) : types_.vector(number, columns);
  }

  const Type *held_for(const Pattern &pattern, const Type *argument) {
    if (argument)
      return argument->traits().contains_all(pattern.traits) ? argument : nullptr;
    const auto fits = [&](const ObjectInfo &object) { return object.traits.contains_all(pattern.traits); };
    return types_.get({.category = Category::Object, .object = llvm::find_if(rows<Object>, fits)->id});
  }

  const Type *object_for(const Pattern &pattern, const Type *argument) {
    const bool wants_sampler = pattern.traits.contains(Trait::Sampler);
    if (argument->is(Category::HeapEntry) && (wants_sampler || pattern.traits.contains(Trait::AccelerationStructure)))
      for (const KindInfo &kind : rows<Kind>)
        if (kind.traits.contains_all(pattern.traits))
          return types_.get({.category = Category::Resource, .kind = kind.id});
    // The level of detail does not depend on whether a sampler compares.
    const bool compares_wrongly = argument->traits().contains(Trait::Comparison) &&
                                  !pattern.traits.contains(Trait::Comparison) &&
                                  intrinsic_.operation != Operation::QueryLevelOfDetail;
    return argument->traits().contains_all(pattern.traits) && !compares_wrongly ? argument : nullptr;
  }

  Analyzer &analyzer_;
  Types &types_;
  const IntrinsicInfo &intrinsic_;
  const Type *receiver_;
  std::optional<Number> number_, concrete_;
  /// True once an atomic's destination has fixed the scalar type, which other arguments then cannot change.
  bool is_fixed_ = false;
  const Type *like_ = nullptr, *any_ = nullptr, *whole_ = nullptr;
  std::array<unsigned, rows<Extent>.size()> extents_{};
};

} // namespace

bool is_offered(const IntrinsicInfo &intrinsic, const Expr *object) {
  const Set<Trait> traits = traits_of(object);
  return !intrinsic.internal && intrinsic.with.empty() == !object && traits.contains_all(intrinsic.with) &&
         !traits.contains_any(intrinsic.without) && !(object && is_unfit(intrinsic, object->type));
}

std::optional<Candidate> match(Analyzer &analyzer, const IntrinsicInfo &intrinsic, const Callee &callee,
                               const Exprs &arguments) {
  Parameters parameters = parameters_of(intrinsic, callee.object);
  if (arguments.size() < parameters.size() ? !parameters[arguments.size()]->optional
                                           : arguments.size() > parameters.size() && !intrinsic.variadic)
    return std::nullopt;
  parameters.truncate(std::min(parameters.size(), arguments.size()));
  if (intrinsic.needs_scalar_argument &&
      llvm::none_of(arguments, [](const Expr *e) { return e->type->is(Category::Scalar); }))
    return std::nullopt;

  Generics generics(analyzer, intrinsic, callee.object);
  if (callee.name.has_arguments) {
    const auto takes_any = [](const Parameter *parameter) { return parameter->pattern.basis == Basis::Any; };
    if (callee.name.arguments.size() != 1 ||
        (intrinsic.result.basis != Basis::Any && llvm::none_of(parameters, takes_any)))
      return std::nullopt;
    // For DirectX, DXC loads a matrix that is not in a struct row by row, and applications lay out their data to match.
    const bool by_rows = analyzer.options.target == Target::DirectX && intrinsic.operation == Operation::LoadBytes;
    const SourceExpr &written = *callee.name.arguments[0];
    const Type *type = type_argument(analyzer, written).type;
    generics.set_any(by_rows ? overruled(analyzer, {type}, Orientation::RowMajor, "'Load' for DirectX", written.site)
                             : with_orientation(analyzer, type, analyzer.options.matrix_orientation));
  }
  for (const auto [parameter, argument] : llvm::zip(parameters, arguments))
    if (!generics.observe(*parameter, argument))
      return std::nullopt;
  if (!generics.choose_scalar())
    return std::nullopt;

  Candidate candidate;
  llvm::SmallVector<const Type *, 8> types;
  for (const auto [parameter, argument] : llvm::zip(parameters, arguments)) {
    const Type *type = types.emplace_back(generics.fill(parameter->pattern, argument->type));
    const std::optional<Cost> cost =
        type ? argument_cost(argument, type, is_input(*parameter), is_output(*parameter)) : std::nullopt;
    if (!cost || (parameter->role == Role::Destination && !argument->type->is_single()) ||
        (parameter->role == Role::Resource && is_unfit(intrinsic, type)))
      return std::nullopt;
    candidate.cost += *cost;
    if (const Pattern &pattern = parameter->pattern; has_free_width(pattern))
      candidate.reshaped += !argument->type->is(pattern.rows == Extent::Absent ? Category::Vector : Category::Matrix);
  }
  const auto is_printable = [](const Expr *e) {
    return e->type->is(Category::Scalar) || e->type->is(Category::Vector);
  };
  candidate.result = generics.result();
  if (!candidate.result || !llvm::all_of(llvm::drop_begin(arguments, parameters.size()), is_printable))
    return std::nullopt;
  candidate.intrinsic = {&intrinsic, generics.scalar(), analyzer.arena.copy(parameters), analyzer.arena.copy(types)};
  return candidate;
}

const Expr *make_intrinsic_call(Analyzer &analyzer, const Candidate &candidate, const Expr *object,
                                const Exprs &arguments, Site site) {
  const IntrinsicUse &use = candidate.intrinsic;
  const IntrinsicInfo &intrinsic = *use.intrinsic;
  Exprs operands;
  if (object)
    operands.push_back(object);
  if (intrinsic.changes_object && !require_writable(analyzer, object))
    return analyzer.error;
  bool writes = intrinsic.effect == Effect::Writes || intrinsic.changes_object;
  for (const auto [i, argument] : llvm::enumerate(arguments)) {
    const Parameter *parameter = i < use.parameters.size() ? use.parameters[i] : nullptr;
    if (parameter && parameter->role == Role::Data)
      require_short_vectors(analyzer, argument->type, "data that shaders pass to each other", argument->site.caret);
    if (!parameter) {
      operands.push_back(concrete(analyzer, argument));
    } else if (is_output(*parameter) || parameter->direction == Direction::InOut) {
      operands.push_back(output_argument(analyzer, argument, use.types[i]));
      note_write(analyzer, argument, parameter->direction == Direction::Reference);
      writes = true;
    } else {
      operands.push_back(convert(analyzer, argument, use.types[i]));
    }
  }
  if (intrinsic.operation == Operation::Record) {
    if (arguments.empty())
      operands.push_back(constant(analyzer, analyzer.types.scalar(Scalar::UInt), {0}, site));
    return make(analyzer, Expr::Element, candidate.result, site, operands);
  }
  analyzer.program.uses_wave_operations |= intrinsic.convergent && intrinsic.effect == Effect::Observes;
  Expr *result = make(analyzer, Expr::Intrinsic, candidate.result, site, operands);
  result->intrinsic = analyzer.arena.make(use);
  result->has_effects |= writes;
  // Literals are worked out with a double's precision, even if no target has the intrinsic for doubles.
  return result->type->number.is_literal() && result->type->is(Category::Scalar) ? folded(analyzer, result) : result;
}

std::string describe(const IntrinsicInfo &intrinsic, const Expr *object) {
  llvm::SmallVector<std::string> names;
  for (const Parameter *parameter : parameters_of(intrinsic, object)) {
    const std::string name = (is_input(*parameter) ? "" : "out ") + std::string(parameter->parameter_name);
    names.push_back(parameter->optional ? "[" + name + "]" : name);
  }
  return std::string(intrinsic.name) + "(" + llvm::join(names, ", ") + ")";
}

} // namespace bindery::sema
