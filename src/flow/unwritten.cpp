// Finds the values that are missing, in one walk over each function. For each scalar of its `out` parameters and of its
// locals without an initializer, the walk knows whether all paths to here have left it unwritten, and whether some
// have. A read is reported if all have, and an output if some have.
//
// A loop is walked once, as its first iteration. A read under a condition may wait for a later one:
//
//   float last;
//   for (int i = 0; i < n; ++i) {
//     if (i > 0) sum += last;
//     last = values[i];
//   }
//
// So reads are kept until the function ends, and such a read is dropped if its loop writes the value. Wherever the walk
// cannot tell, it assumes the best: a loop runs at least once, a `switch` or a chain of `else if` takes one of its
// cases, and a callee or a run-time index writes all that it could.
#include "flow/flow.hpp"
#include "flow/parts.hpp"
#include "sema/constants.hpp"

#include <bindery/generated/flow_messages_rows.hpp>

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bindery::flow {
namespace {

using sema::Category;
using sema::Expr;
using sema::Function;
using sema::Stmt;
using sema::Variable;

/// Each branch copies the state, so variables past these numbers of scalars are not followed.
constexpr unsigned most_in_variable = 256, most_in_function = 4096;

/// What the paths that lead to one point have left unwritten.
struct State {
  bool is_reached = false;
  Scalars on_all{}, on_some{};

  void join(const State &other) {
    if (!is_reached) {
      *this = other;
    } else if (other.is_reached) {
      on_all &= other.on_all;
      on_some |= other.on_some;
    }
  }
};

/// Some scalars of a variable that is followed, or nothing if `variable` is null.
struct Part {
  const Variable *variable = nullptr;
  /// Where the variable starts in a `State`.
  unsigned start = 0;
  /// Their places in a `State`.
  llvm::SmallVector<unsigned, 8> scalars{};
  /// After a run-time index, it is only some of them.
  bool is_exact = true;

  void keep(size_t first, size_t count) {
    if (!is_exact)
      return;
    scalars.truncate(first + count);
    scalars.erase(scalars.begin(), scalars.begin() + first);
  }
  /// Those that are in the set, counted from the start of the variable.
  Scalars among(const Scalars &set) const {
    Scalars found(variable->type->scalar_count);
    for (const unsigned scalar : scalars)
      if (scalar < set.size() && set[scalar])
        found.set(scalar - start);
    return found;
  }
  bool lies_in(const Scalars &set) const {
    return llvm::all_of(scalars, [&](unsigned scalar) { return scalar < set.size() && set[scalar]; });
  }
};

struct Read {
  Part part;
  Site site;
  /// How many conditions and loops it is under.
  unsigned depth;
  /// No path has written it. Otherwise some have.
  bool is_certain = true;
};

/// What the walks over all functions share.
struct Shared {
  Arena &arena;
  Diagnostics &diagnostics;
  sema::Effort effort{};
  llvm::SmallSetVector<const Function *, 16> functions{};
  /// For an `in` or `inout` parameter, the scalars that its function always reads before it writes them.
  llvm::DenseMap<const Variable *, Scalars> needs{};
};

/// Whether all operands are evaluated, but the first decides which of the others matter. That goes for `select`, `and`
/// and `or`, and before HLSL 2021 for `?:`, `&&` and `||`.
bool chooses(const Expr &e) {
  return (e.kind == Expr::Select || e.kind == Expr::Binary || (e.kind == Expr::Intrinsic && !e.has_effects)) &&
         !e.operands.empty() && e.operands[0]->type->number.is_bool();
}

/// Returns the `if` of an `else if`, or null.
const Stmt *next_in_chain(const Stmt &s) {
  const Stmt *next = s.otherwise;
  if (next && next->kind == Stmt::Block && next->statements.size() == 1)
    next = next->statements[0];
  return next && next->kind == Stmt::If ? next : nullptr;
}

class Walk {
public:
  Walk(Shared &shared, const Function &function, bool is_entry_point)
      : shared_(shared), function_(function), is_entry_point_(is_entry_point) {}

  void run() {
    for (const Variable *parameter : function_.parameters)
      if (!parameter->is_input() && !parameter->is_shared_parameter() && !is_shared_by_group(*parameter))
        follow(*parameter);
    statement(*function_.body);
    leave(function_.location);
    llvm::SmallPtrSet<const Variable *, 4> reported;
    for (const bool is_certain : {true, false})
      for (const Read &read : reads_)
        if (read.is_certain == is_certain && reported.insert(read.part.variable).second)
          report(read);
  }

private:
  void report(const Read &read) {
    const bool is_parameter = read.part.variable->storage == sema::Storage::Parameter;
    const FlowMessage message = !read.is_certain ? FlowMessage::PossiblyUnwrittenRead
                                : is_parameter   ? FlowMessage::UnwrittenParameterRead
                                                 : FlowMessage::UnwrittenRead;
    shared_.diagnostics.report_once(read.site, message,
                                    name_of_part(*read.part.variable, read.part.among(Scalars(size_, true))));
  }

  /// Walks the function as if a parameter had no value, and reports nothing.
  Scalars needs_of(const Variable &parameter) {
    is_probe_ = true;
    follow(parameter);
    statement(*function_.body);
    Scalars needs(parameter.type->scalar_count);
    for (const Read &read : reads_)
      if (read.part.variable == &parameter && read.part.is_exact && read.is_certain && read.depth == 0)
        needs |= read.part.among(Scalars(size_, true));
    return needs;
  }

  /// Each thread of a mesh shader writes only some of the outputs.
  static bool is_shared_by_group(const Variable &parameter) {
    return parameter.has(Modifier::Vertices) || parameter.has(Modifier::Indices) || parameter.has(Modifier::Primitives);
  }

  void follow(const Variable &variable) {
    const std::uint64_t count = variable.type->scalar_count;
    if (variable.type->has_objects || count == 0 || count > most_in_variable || size_ + count > most_in_function)
      return;
    starts_[&variable] = size_;
    for (Scalars *set : {&state_.on_all, &state_.on_some}) {
      set->resize(size_);
      set->resize(size_ + count, true);
    }
    size_ += count;
  }

  Part whole(const Variable &variable) const {
    const auto found = starts_.find(&variable);
    if (found == starts_.end())
      return {};
    const unsigned start = found->second;
    return {&variable, start, llvm::to_vector<8>(llvm::seq<unsigned>(start, start + variable.type->scalar_count))};
  }

  std::optional<std::int64_t> constant(const Expr &e) {
    const std::optional<sema::Scalars> known = sema::evaluate(e, shared_.arena, shared_.effort);
    return known ? std::optional(known->front().integer) : std::nullopt;
  }

  //===--- Expressions ---===//

  /// Returns what the expression names, without reading that. Any other expression is evaluated.
  Part place(const Expr &e) {
    switch (e.kind) {
    case Expr::Variable: return whole(*e.variable);
    case Expr::Member:
    case Expr::Index:
    case Expr::Swizzle:
    case Expr::Convert:
    case Expr::Recast: break;
    default: evaluate(e); return {};
    }
    Part part = place(*e.operands[0]);
    if (e.kind == Expr::Index)
      value(*e.operands[1]);
    if (part.variable && part.is_exact)
      narrow(part, e);
    return part;
  }

  void narrow(Part &part, const Expr &e) {
    const sema::Type &from = *e.operands[0]->type;
    const std::uint64_t count = e.type->scalar_count;
    if (part.scalars.size() != from.scalar_count) {
      part.is_exact = false;
    } else if (e.kind == Expr::Member) {
      part.keep(e.field->first_scalar, count);
    } else if (e.kind == Expr::Index) {
      const std::optional<std::uint64_t> index = constant(*e.operands[1]);
      part.is_exact = index && count != 0 && *index < from.scalar_count / count;
      part.keep(index.value_or(0) * count, count);
    } else if (e.kind == Expr::Swizzle) {
      const auto all = std::exchange(part.scalars, {});
      for (const unsigned code : e.components)
        part.scalars.push_back(all[(code / 4 * from.columns) + (code % 4)]);
    } else if (count < from.scalar_count) {
      // A cast keeps the leading scalars, unless it drops a matrix's columns or counts bit fields as one.
      part.is_exact = !from.is(Category::Matrix) && from.stored_count == from.scalar_count;
      part.keep(0, count);
    }
  }

  void value(const Expr &e) {
    // Most functions have nothing to follow, and only their calls matter.
    if (size_ == 0)
      return evaluate(e);
    read(place(e), e);
  }

  void read(Part part, const Expr &e) {
    // A caller may know that the callee returns before it reads.
    if (part.scalars.empty() || !state_.is_reached || (is_probe_ && has_returned_))
      return;
    const bool is_piecewise = !e.type->is_aggregate() && part.is_exact;
    for (const bool is_certain : {true, false}) {
      const Scalars &unwritten = is_certain ? state_.on_all : state_.on_some;
      // It is usual to copy a struct or an array of which only a part is in use.
      if (is_piecewise ? part.among(unwritten).any() : part.lies_in(unwritten)) {
        llvm::erase_if(part.scalars, [&](unsigned i) { return i >= unwritten.size() || !unwritten[i]; });
        reads_.push_back({std::move(part), e.site, depth_, is_certain});
        return;
      }
    }
  }

  void write(const Part &part) {
    for (Scalars *set : {&state_.on_all, &state_.on_some})
      for (const unsigned scalar : part.scalars)
        if (scalar < set->size())
          set->reset(scalar);
  }

  void evaluate(const Expr &e) {
    switch (e.kind) {
    case Expr::Assign:
    case Expr::AssignOldValue: {
      value(*e.operands[1]);
      Part target = place(*e.operands[0]);
      // `sum += x` gives no value to a sum that has none.
      return e.operation ? read(std::move(target), *e.operands[0]) : write(target);
    }
    case Expr::Conditional: return branch(*e.operands[0], [&](bool holds) { value(*e.operands[holds ? 1 : 2]); });
    case Expr::Comma:
      place(*e.operands[0]);
      if (e.operands.size() > 1)
        value(*e.operands[1]);
      return;
    case Expr::Call: return call(e);
    case Expr::Intrinsic:
      if (!chooses(e))
        return intrinsic(e);
      [[fallthrough]];
    default:
      for (size_t i = 0; i < e.operands.size(); ++i) {
        const llvm::SaveAndRestore deeper(depth_, depth_ + (i > 0 && chooses(e) ? 1 : 0));
        value(*e.operands[i]);
      }
    }
  }

  /// The arguments that a call may write get their values after all are evaluated.
  void pass(llvm::ArrayRef<const Expr *> arguments, llvm::function_ref<bool(size_t)> is_input,
            llvm::function_ref<void(size_t, const Part &)> check = {}) {
    llvm::SmallVector<Part, 2> written;
    for (size_t i = 0; i < arguments.size(); ++i)
      if (is_input(i) && check && size_ != 0 && !is_probe_) {
        check(i, place(*arguments[i]));
      } else if (is_input(i)) {
        value(*arguments[i]);
      } else if (Part part = place(*arguments[i]); part.variable) {
        if (check)
          check(i, part);
        written.push_back(std::move(part));
      }
    for (const Part &part : written)
      write(part);
  }

  void call(const Expr &e) {
    const Function &callee = *e.function;
    if (callee.body && !is_probe_)
      shared_.functions.insert(&callee);
    const size_t first = callee.owner ? 1 : 0;
    const auto is_input = [&](size_t i) {
      // An instruction of inline SPIR-V may take any argument by reference.
      return i >= first && !callee.parameters[i - first]->is_output() &&
             !callee.attributes.has(AttributeKind::Instruction);
    };
    pass(e.operands, is_input, [&](size_t i, const Part &part) {
      if (i >= first && part.variable)
        read_in_callee(callee, *callee.parameters[i - first], part, *e.operands[i]);
    });
  }

  /// An argument needs a value only if the callee reads it, which is worked out the first time that it matters.
  void read_in_callee(const Function &callee, const Variable &parameter, const Part &argument, const Expr &e) {
    if (is_probe_ || !parameter.is_input())
      return;
    if (!callee.body || !argument.is_exact || argument.scalars.size() != parameter.type->scalar_count ||
        argument.among(state_.on_all).none()) {
      if (!parameter.is_output() && !callee.attributes.has(AttributeKind::Instruction))
        read(argument, e);
      return;
    }
    const auto [needs, is_new] = shared_.needs.try_emplace(&parameter);
    if (is_new)
      needs->second = Walk(shared_, callee, false).needs_of(parameter);
    Part needed{argument.variable, argument.start};
    for (const unsigned i : needs->second.set_bits())
      needed.scalars.push_back(argument.scalars[i]);
    read(std::move(needed), e);
  }

  void intrinsic(const Expr &e) {
    const sema::IntrinsicUse &use = *e.intrinsic;
    const Operation operation = use.intrinsic->operation;
    if (operation == Operation::AppendVertex)
      return output(*e.operands[1]);
    const size_t first = use.intrinsic->with.empty() ? 0 : 1;
    pass(e.operands, [&](size_t i) {
      return i < first || i - first >= use.parameters.size() ||
             (use.parameters[i - first]->direction == Direction::In && use.parameters[i - first]->role != Role::Data);
    });
    if (use.intrinsic->terminates)
      state_ = {};
  }

  //===--- Outputs ---===//

  void check_written(const Part &part, Site site, bool is_output) {
    if (!part.variable || !part.is_exact || !state_.is_reached || is_probe_)
      return;
    const Scalars never = part.among(state_.on_all), missing = never.any() ? never : part.among(state_.on_some);
    if (missing.none() || !unwritten_outputs_.insert(part.variable).second)
      return;
    const std::string name = name_of_part(*part.variable, missing);
    const char *verb = never.any() ? "has" : "may have";
    if (is_output)
      shared_.diagnostics.report(site, FlowMessage::UnwrittenOutput, name, verb);
    else
      shared_.diagnostics.report(site, FlowMessage::UnwrittenParameter, name, verb, function_.name);
  }

  /// The value goes to the next stage.
  void output(const Expr &e) { check_written(place(e), e.site, true); }

  void leave(Location location) {
    for (const Variable *parameter : function_.parameters)
      check_written(whole(*parameter), location, is_entry_point_);
    state_ = {};
  }

  //===--- Statements ---===//

  void branch(const Expr &condition, llvm::function_ref<void(bool)> arm) {
    value(condition);
    if (const std::optional<std::int64_t> known = size_ != 0 ? constant(condition) : std::nullopt) {
      has_variants_ = true;
      return arm(*known != 0);
    }
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    State other = state_;
    arm(true);
    std::swap(state_, other);
    arm(false);
    state_.join(other);
  }

  void if_statement(const Stmt &s, bool follows_else) {
    std::optional<Scalars> after_last_case;
    branch(*s.expression, [&](bool holds) {
      if (holds)
        statement(*s.body);
      else if (const Stmt *next = next_in_chain(s); next && state_.is_reached)
        if_statement(*next, true);
      else if (s.otherwise)
        statement(*s.otherwise);
      // A chain that tests for one value after another is a `switch` without a default.
      if (holds && follows_else && !s.otherwise && s.expression->operation == Primitive::Equal && state_.is_reached)
        after_last_case = state_.on_some;
    });
    if (after_last_case)
      state_.on_some = std::move(*after_last_case);
  }

  void loop(const Stmt &s) {
    const size_t first_read = reads_.size();
    const unsigned outer_scalars = size_, depth = depth_ + 1;
    State breaks, continues;
    const llvm::SaveAndRestore deeper(depth_, depth);
    const llvm::SaveAndRestore outer_breaks(breaks_, &breaks), outer_continues(continues_, &continues);
    if (s.expression && !s.tests_last)
      value(*s.expression);
    statement(*s.body);
    state_.join(continues);
    if (s.step)
      place(*s.step);
    if (s.expression && s.tests_last)
      value(*s.expression);

    const State next = state_;
    // After a `continue`, the rest of the body is under a condition too.
    const auto may_come_later = [&](const Read &read) {
      return next.is_reached && read.part.start < outer_scalars && (read.depth > depth || continues.is_reached) &&
             !(read.is_certain && read.part.lies_in(next.on_all));
    };
    reads_.erase(std::remove_if(reads_.begin() + first_read, reads_.end(), may_come_later), reads_.end());
    if (!s.expression || (size_ != 0 && constant(*s.expression).value_or(0) != 0))
      state_ = {};
    // A `break` may come in a later iteration, after all that the first one writes.
    if (breaks.is_reached && next.is_reached && !(s.tests_last && size_ != 0 && constant(*s.expression) == 0)) {
      breaks.on_all &= next.on_all;
      breaks.on_some &= next.on_some;
    }
    state_.join(breaks);
  }

  void switch_statement(const Stmt &s) {
    value(*s.expression);
    const State before = std::exchange(state_, {});
    State breaks;
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    const llvm::SaveAndRestore outer_breaks(breaks_, &breaks);
    // Of a constant's cases, only one is real, and it is not worth finding which.
    const bool is_constant = size_ != 0 && constant(*s.expression);
    const size_t first_read = reads_.size();
    for (const Stmt *inner : s.statements)
      if (inner->kind == Stmt::Case)
        state_.join(before);
      else
        statement(*inner);
    state_.join(breaks);
    if (is_constant) {
      reads_.erase(reads_.begin() + first_read, reads_.end());
      state_.on_some = state_.on_all;
    }
  }

  void statement(const Stmt &s) {
    if (!state_.is_reached)
      return;
    switch (s.kind) {
    case Stmt::Block:
      for (const Stmt *inner : s.statements)
        statement(*inner);
      break;
    case Stmt::Declare:
      if (s.variable->initializer)
        value(*s.variable->initializer);
      else if (s.variable->storage == sema::Storage::Local)
        follow(*s.variable);
      break;
    case Stmt::Evaluate: place(*s.expression); break;
    case Stmt::If: if_statement(s, false); break;
    case Stmt::Loop: loop(s); break;
    case Stmt::Switch: switch_statement(s); break;
    case Stmt::Break: breaks_->join(std::exchange(state_, {})); break;
    case Stmt::Continue: continues_->join(std::exchange(state_, {})); break;
    // Nothing sees what a discarded pixel computes.
    case Stmt::Discard: state_ = {}; break;
    case Stmt::Return:
      if (s.expression && is_entry_point_)
        output(*s.expression);
      // Generic code returns a struct without a value in the variants that have no use for it.
      else if (s.expression && s.expression->type->is(Category::Struct) && has_variants_)
        place(*s.expression);
      else if (s.expression)
        value(*s.expression);
      leave(s.location);
      has_returned_ = true;
      break;
    case Stmt::Case: break;
    }
  }

  Shared &shared_;
  const Function &function_;
  bool is_entry_point_;
  /// The walk is for `needs_of`.
  bool is_probe_ = false;
  bool has_returned_ = false;
  /// A constant condition has ruled out some code.
  bool has_variants_ = false;
  llvm::SmallDenseMap<const Variable *, unsigned, 8> starts_;
  /// How many scalars are followed.
  unsigned size_ = 0;
  State state_{.is_reached = true};
  /// Where the innermost `break` and `continue` lead.
  State *breaks_ = nullptr, *continues_ = nullptr;
  unsigned depth_ = 0;
  std::vector<Read> reads_;
  /// One message is enough for each of these.
  llvm::SmallPtrSet<const Variable *, 4> unwritten_outputs_;
};

} // namespace

void warn_of_unwritten_values(const sema::Program &program, Arena &arena, Diagnostics &diagnostics) {
  Shared shared{arena, diagnostics};
  for (const sema::EntryPoint &entry : program.entry_points)
    for (const Function *function : {entry.function, entry.patch_constant_function})
      if (function)
        shared.functions.insert(function);
  const size_t entry_points = shared.functions.size();
  shared.functions.insert_range(program.library_functions);
  for (size_t i = 0; i < shared.functions.size(); ++i)
    if (shared.functions[i]->body)
      Walk(shared, *shared.functions[i], i < entry_points).run();
}

} // namespace bindery::flow
