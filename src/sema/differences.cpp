// Most of these differences show only if one expression writes what another uses, perhaps deep inside a call. So the
// walk keeps a log of the variables that it has seen read and written, in which each operand is one stretch. In
// `f(next(), seed)`, where `next` steps the static `seed`, the first stretch has a write of `seed` and the second a
// read, and so the order of the arguments matters. A function is walked once, and what its callers can notice of its
// log is kept for its other calls.
#include "sema/differences.hpp"

#include <bindery/generated/sema_messages_rows.hpp>

#include <llvm/Support/SaveAndRestore.h>

#include <unordered_map>

namespace bindery::sema {
namespace {

/// A read or a write of a variable, or of one member of it.
struct Use {
  /// The variable is null for `this`.
  const Variable *variable = nullptr;
  /// The field is null if the whole variable is used.
  const Field *field = nullptr;
  bool is_write = false;

  bool conflicts_with(const Use &other) const {
    return variable == other.variable && (is_write || other.is_write) &&
           (!field || !other.field || field == other.field);
  }
  auto operator<=>(const Use &) const = default;
};

/// What is done with a place. An output argument is only named where it stands, and is written after the call.
enum class Intent : std::uint8_t { Read, Write, Name };

/// DXC evaluates an output argument twice only if it has its parameter's type.
enum class Passing : std::uint8_t { Value, SameType, Other };

Passing output_passing(const Expr &argument, const Type *parameter) {
  return same(argument.type, parameter) ? Passing::SameType : Passing::Other;
}

bool may_change(const Variable &variable) {
  return variable.is_written || variable.is_output() ||
         variable.type->innermost()->traits().contains(Trait::Writeable) ||
         (variable.type->has_objects && !variable.type->innermost()->is(Category::Resource));
}

bool may_be_negative(const Expr &value) {
  if (value.kind == Expr::Constant)
    return value.value.real < 0 || (value.type->number.domain() == Domain::Signed && value.value.integer < 0);
  if (value.type->number.domain() == Domain::Unsigned || value.type->number.is_bool())
    return false;
  if (value.kind == Expr::Intrinsic)
    return !value.intrinsic->intrinsic->never_negative;
  const bool keeps_signs = value.kind == Expr::Convert || value.kind == Expr::Construct || value.kind == Expr::Swizzle;
  return !keeps_signs || llvm::any_of(value.operands, [](const Expr *operand) { return may_be_negative(*operand); });
}

class Walk {
public:
  Walk(Effort &effort, Diagnostics &diagnostics) : effort_(effort), diagnostics_(diagnostics) {}

  /// Returns the reads and writes of a function that its callers can observe.
  const std::vector<Use> &function(const Function &function) {
    const auto [known, is_new] = summaries_.try_emplace(&function);
    std::vector<Use> &summary = known->second;
    if (!is_new || !function.body)
      return summary;
    const size_t first = log_.size();
    statement(function.body);
    for (const Use &use : llvm::drop_begin(log_, first))
      if (!use.variable || use.variable->storage != Storage::Local)
        summary.push_back(use);
    log_.resize(first);
    llvm::sort(summary);
    summary.erase(llvm::unique(summary), summary.end());
    return summary;
  }

  void expression(const Expr *e, Intent intent = Intent::Read, const Field *field = nullptr) {
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    if (!e || depth_ > depth_limit)
      return;
    switch (e->kind) {
    case Expr::Variable:
    case Expr::This: return note(*e, intent, field);
    case Expr::Member: return expression(e->operands[0], intent, e->field);
    case Expr::Index:
    case Expr::Swizzle:
    case Expr::Element: expression(e->operands[0], intent); return expressions(e->operands.drop_front());
    case Expr::Assign:
    case Expr::AssignOldValue: expression(e->operands[1]); return expression(e->operands[0], Intent::Write);
    case Expr::Call: return call(*e);
    case Expr::Intrinsic: return intrinsic(*e, intent);
    default: return expressions(e->operands);
    }
  }

private:
  void statement(const Stmt *s) {
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    if (!s || depth_ > depth_limit)
      return;
    // A discarded result of an intrinsic is not read, so there is no warning if DXC would compute another value.
    expression(s->expression,
               s->kind == Stmt::Evaluate && s->expression->kind == Expr::Intrinsic ? Intent::Name : Intent::Read);
    expression(s->step);
    expression(s->variable ? s->variable->initializer : nullptr);
    statement(s->body);
    statement(s->otherwise);
    for (const Stmt *inner : s->statements)
      statement(inner);
  }

  void expressions(ArrayRef<const Expr *> all) {
    for (const Expr *e : all)
      expression(e);
  }

  /// Logs a use of the variable that `place` is part of, without walking its indices again.
  void note(const Expr &place, Intent intent, const Field *field) {
    if (place.kind == Expr::Member)
      return note(*place.operands[0], intent, place.field);
    if (place.kind == Expr::Index || place.kind == Expr::Swizzle || place.kind == Expr::Element)
      return note(*place.operands[0], intent, nullptr);
    if (intent != Intent::Name &&
        (place.kind == Expr::This || (place.kind == Expr::Variable && may_change(*place.variable))))
      log_.push_back({place.kind == Expr::This ? nullptr : place.variable, field, intent == Intent::Write});
  }

  void call(const Expr &e) {
    const Function &callee = *e.function;
    const ArrayRef<const Expr *> given = e.operands.drop_front(callee.owner ? 1 : 0);
    if (callee.owner)
      expression(e.operands[0], Intent::Name);
    arguments(e, given, [&](size_t i) {
      return callee.parameters[i]->is_output() ? output_passing(*given[i], callee.parameters[i]->type) : Passing::Value;
    });
    const ArrayRef<Use> uses = function(callee);
    effort_.add_lookups(uses.size());
    for (const Use &use : effort_.is_spent() ? ArrayRef<Use>() : uses) {
      const Intent intent = use.is_write ? Intent::Write : Intent::Read;
      if (!use.variable)
        note(*e.operands[0], intent, use.field);
      else if (use.variable->storage != Storage::Parameter)
        log_.push_back(use);
      else if (const auto *parameter = llvm::find(callee.parameters, use.variable);
               parameter != callee.parameters.end() && (use.variable->is_output() || use.variable->type->has_objects))
        note(*given[parameter - callee.parameters.begin()], intent, use.field);
    }
  }

  void intrinsic(const Expr &e, Intent intent) {
    const IntrinsicUse &use = *e.intrinsic;
    const bool is_method = !use.intrinsic->with.empty();
    const ArrayRef<const Expr *> given = e.operands.drop_front(is_method ? 1 : 0);
    const auto is_output = [&](size_t i) {
      return i < use.parameters.size() && use.parameters[i]->direction != Direction::In;
    };
    if (is_method)
      expression(e.operands[0], use.intrinsic->effect == Effect::Writes ? Intent::Write : Intent::Read);
    arguments(e, given, [&](size_t i) {
      if (!is_output(i))
        return Passing::Value;
      return use.parameters[i]->direction == Direction::Reference ? Passing::Other
                                                                  : output_passing(*given[i], use.types[i]);
    });
    for (const auto [i, argument] : llvm::enumerate(given))
      if (is_output(i))
        note(*argument, Intent::Write, nullptr);
    if (!use.intrinsic->fault_in_dxc.empty())
      diagnostics_.report(e.site, SemaMessage::FaultInDXC, use.intrinsic->name, use.intrinsic->fault_in_dxc);
    if (use.intrinsic->drops_sign_in_dxc && intent == Intent::Read && may_be_negative(*given[0]))
      diagnostics_.report(e.site, SemaMessage::SignIsDropped, use.intrinsic->name);
  }

  void arguments(const Expr &call, ArrayRef<const Expr *> given, llvm::function_ref<Passing(size_t)> passing) {
    const size_t first = log_.size();
    bool has_write = false;
    for (const auto [i, argument] : llvm::enumerate(given)) {
      const size_t own = log_.size();
      expression(argument, passing(i) == Passing::Value ? Intent::Read : Intent::Name);
      if (!argument->has_effects && !has_write)
        continue;
      const ArrayRef<Use> earlier = ArrayRef(log_).slice(first, own - first), later = ArrayRef(log_).drop_front(own);
      effort_.add_lookups(later.size());
      const bool writes = !effort_.is_spent() && llvm::any_of(later, [](const Use &use) { return use.is_write; });
      if (writes && passing(i) == Passing::SameType)
        diagnostics_.report(argument->site, SemaMessage::OutputIsEvaluatedTwice);
      has_write |= writes;
      if (const Use *shared = has_write ? conflict(earlier, later) : nullptr)
        diagnostics_.report(call.site, SemaMessage::ArgumentOrderMatters,
                            shared->variable ? shared->variable->name : "this");
    }
  }

  const Use *conflict(ArrayRef<Use> earlier, ArrayRef<Use> later) {
    effort_.add_characters(earlier.size() * later.size());
    for (const Use &use : effort_.is_spent() ? ArrayRef<Use>() : later)
      if (llvm::any_of(earlier, [&](const Use &other) { return use.conflicts_with(other); }))
        return &use;
    return nullptr;
  }

  /// Code that is nested deeper than this cannot be inlined, and gets an error for that.
  static constexpr unsigned depth_limit = 1 << 15;

  Effort &effort_;
  Diagnostics &diagnostics_;
  std::vector<Use> log_;
  std::unordered_map<const Function *, std::vector<Use>> summaries_;
  unsigned depth_ = 0;
};

} // namespace

void warn_of_directx_differences(const Program &program, Effort &effort, Diagnostics &diagnostics) {
  Walk walk(effort, diagnostics);
  for (const Variable *variable : program.statics_with_effects)
    walk.expression(variable->initializer);
  for (const EntryPoint &entry_point : program.entry_points) {
    walk.function(*entry_point.function);
    if (entry_point.patch_constant_function)
      walk.function(*entry_point.patch_constant_function);
  }
  for (const Export &exported : program.exports)
    walk.function(*exported.function);
}

} // namespace bindery::sema
