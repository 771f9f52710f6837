// Finds the combinations of resources that each call may get.
//
// The parts of a call's resources are traced back together, through the phis, selects and tables that choose them:
//
//   if (dark) { sky = layers[2]; filter = smooth; } else { sky = day; filter = sharp; }
//
// gives `sky.Sample(filter, uv)` the two alternatives (layers, 2, smooth) and (day, sharp). Traced one by one, they
// would give every texture with every sampler, and an index that is not a constant.
#include "ir/access_path.hpp"
#include "passes/choices.hpp"
#include "passes/origins.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

#include <map>
#include <set>

using namespace llvm;

namespace bindery::passes {
namespace {

constexpr std::uint64_t alternative_limit = 1024;
constexpr std::uint64_t copy_limit = 32'768;
constexpr std::uint64_t step_limit = 500'000;

/// The values that a call's parts have at some earlier point of the code. An index that is null is not known there.
using State = ResourceParts<Value>;

/// The places in a `State` of the resources' numbers. Each index follows its number.
constexpr std::array<size_t, resource_roles.size()> number_places{0, 2, 4};

/// Returns the length of an array that has a variable for each element, and otherwise 0.
std::uint32_t flattened_length(const PassContext &context, const Value *number) {
  const auto *id = dyn_cast<ConstantInt>(number);
  if (context.options.target != Target::SPIRV || !context.options.spirv.flatten_resource_arrays || !id ||
      id->uge(context.resources.size()))
    return 0;
  const std::uint32_t length = context.resources[id->getZExtValue()].array_length.value_or(0);
  return length == Declaration::unbounded ? 0 : length;
}

bool needs_branch(const PassContext &context, Origins &origins, Value *number, Value *index) {
  if (isa<Constant>(number))
    return !isa<Constant>(index) && flattened_length(context, number) != 0;
  return origins.has_several_resources(number) ||
         (context.options.spirv.flatten_resource_arrays && !isa<Constant>(index) &&
          any_of(origins.of(number), [&](Value *id) { return flattened_length(context, id) != 0; }));
}

/// Returns the path of a load from a constant table.
std::optional<ir::AccessPath> table_entry(Value *value) {
  auto *load = dyn_cast_or_null<LoadInst>(value);
  const std::optional<ir::AccessPath> path = load ? ir::access_path(load->getPointerOperand()) : std::nullopt;
  const auto *table = path ? dyn_cast<GlobalVariable>(path->variable) : nullptr;
  return table && table->isConstant() ? path : std::nullopt;
}

/// Whether the two values are chosen by one branch, one condition or one index.
bool are_chosen_together(Value *a, Value *b) {
  if (isa<PHINode>(a) && isa<PHINode>(b))
    return cast<PHINode>(a)->getParent() == cast<PHINode>(b)->getParent();
  if (isa<SelectInst>(a) && isa<SelectInst>(b))
    return cast<SelectInst>(a)->getCondition() == cast<SelectInst>(b)->getCondition();
  const std::optional<ir::AccessPath> first = table_entry(a), second = table_entry(b);
  return a == b || (first && second && equal(first->indices, second->indices) &&
                    ir::variable_type(first->variable) == ir::variable_type(second->variable));
}

/// Walks back from a call's parts to the states in which every resource's number is a constant.
class Tracer {
public:
  Tracer(const PassContext &context, const DominatorTree &dominators, Origins &origins, ChoiceWork &work)
      : context_(context), dominators_(dominators), origins_(origins), work_(work) {}

  std::vector<State> run(const State &start) {
    std::vector<State> ends;
    visit(start);
    for (size_t next = 0; next < pending_.size() && work_.steps <= step_limit; ++next) {
      const State state = pending_[next];
      if (Instruction *last = last_choice(state))
        step_back(state, *last);
      else if (none_of(number_places, [&](size_t place) { return is_no_resource(state[place]); }))
        ends.push_back(state);
    }
    return ends;
  }

private:
  void visit(const State &state) {
    ++work_.steps;
    if (seen_.insert(state).second)
      pending_.push_back(state);
  }

  /// All the values of a state dominate one point of the code, so one of any two comes first.
  bool is_earlier(const Instruction &a, const Instruction &b) const {
    return a.getParent() == b.getParent() ? a.comesBefore(&b) : dominators_.dominates(a.getParent(), b.getParent());
  }

  /// The walk must undo the last choice first, or in a loop it would mix the values of two iterations.
  Instruction *last_choice(const State &state) const {
    Instruction *last = nullptr;
    for (const size_t place : number_places)
      if (isa_and_present<PHINode, SelectInst, LoadInst>(state[place]))
        if (auto *own = cast<Instruction>(state[place]); !last || is_earlier(*last, *own))
          last = own;
    return last;
  }

  void step_back(State state, Instruction &last) {
    SmallVector<size_t, 6> together;
    for (auto [place, part] : enumerate(state))
      if (part && are_chosen_together(&last, part))
        together.push_back(place);
      else if (const auto *other = dyn_cast_or_null<Instruction>(part); other && is_earlier(last, *other))
        part = is_contained(number_places, place) ? part : nullptr;
    const auto changed = [&](function_ref<Value *(Value *)> change) {
      State earlier = state;
      for (const size_t place : together)
        earlier[place] = change(state[place]);
      return earlier;
    };

    if (const auto *phi = dyn_cast<PHINode>(&last)) {
      for (const auto [i, from] : enumerate(phi->blocks()))
        if (!is_never_taken(context_.calls, *from, *phi->getParent()))
          visit(changed([&, i = i, from = from](Value *part) {
            const auto *own = cast<PHINode>(part);
            return own->getIncomingBlock(i) == from ? own->getIncomingValue(i) : own->getIncomingValueForBlock(from);
          }));
    } else if (isa<SelectInst>(last)) {
      for (const unsigned operand : {1, 2})
        visit(changed([&](Value *part) { return cast<SelectInst>(part)->getOperand(operand); }));
    } else if (const std::optional<ir::AccessPath> entry = table_entry(&last)) {
      visit_entries(
          changed([](Value *part) { return cast<GlobalVariable>(table_entry(part)->variable)->getInitializer(); }),
          together, entry->indices);
    } else {
      for (Value *origin : origins_.of(&last))
        visit(changed([&](Value *) { return origin; }));
    }
  }

  /// The state has tables in these `places`. This visits it with each of their entries that the indices may reach.
  void visit_entries(const State &state, ArrayRef<size_t> places, ArrayRef<Value *> indices) {
    if (indices.empty())
      return visit(state);
    const auto *known = dyn_cast<ConstantInt>(indices[0]);
    for (unsigned i = 0; i < ir::part_count(state[places[0]]->getType()) && work_.steps <= step_limit; ++i) {
      State inner = state;
      for (const size_t place : places)
        inner[place] = cast<Constant>(state[place])->getAggregateElement(i);
      if (!known || known->equalsInt(i))
        visit_entries(inner, places, indices.drop_front());
    }
  }

  const PassContext &context_;
  const DominatorTree &dominators_;
  Origins &origins_;
  ChoiceWork &work_;
  std::set<State> seen_;
  std::vector<State> pending_;
};

class Finder {
public:
  Finder(const PassContext &context, const ir::Program &program, Function &function, ChoiceWork &work)
      : context_(context), program_(program), dominators_(function), origins_(context.calls), work_(work) {}

  /// Returns nothing if the call's resources need no branch, or if there is an error.
  std::optional<Choice> choice_of(const ir::Call &call) {
    const auto [known, is_new] = choices_.try_emplace(resource_parts(call));
    if (is_new)
      known->second = analyze(call);
    std::optional<Choice> choice = known->second;
    if (choice) {
      choice->call = call;
      work_.copies += choice->alternatives.size();
    }
    if (choice && choice->alternatives.size() > alternative_limit)
      context_.diagnostics.report(call.location(), PassMessage::TooManyAlternatives, alternative_limit);
    else if (work_.copies > copy_limit || work_.steps > step_limit)
      context_.diagnostics.report(call.location(), PassMessage::TooManyChoices, copy_limit, step_limit);
    return choice;
  }

private:
  std::optional<Choice> analyze(const ir::Call &call) {
    State start = resource_parts(call);
    bool is_choice = false;
    for (const size_t place : number_places)
      if (start[place] && needs_branch(context_, origins_, start[place], start[place + 1]))
        is_choice = true;
      else if (is_no_resource(start[place]))
        return std::nullopt;
      else if (isa_and_present<Constant>(start[place]))
        start[place] = start[place + 1] = nullptr;
    if (!is_choice)
      return std::nullopt;
    std::vector<State> ends = Tracer(context_, dominators_, origins_, work_).run(start);
    Choice choice{call};
    for (const size_t place : number_places)
      if (start[place] && !are_of_one_type(ends, place)) {
        if (work_.steps <= step_limit)
          context_.diagnostics.report(call.location(), PassMessage::UnknownResource);
        return std::nullopt;
      }
    for (const size_t place : number_places)
      if (start[place])
        settle_indices(ends, place);
    for (const State &end : ends)
      add_alternatives(choice, start, end);
    if (choice.alternatives.empty())
      return std::nullopt;
    for (const size_t place : seq(start.size()))
      if (any_of(choice.alternatives, [&](const Alternative &one) { return one[place]; }))
        choice.uniformity = std::min(choice.uniformity, uniformity_of(context_, program_, dominators_, start[place]));
    for (const size_t place : number_places)
      choice.has_varying_index[place / 2] =
          start[place] && choice.uniformity != Uniformity::Everywhere &&
          uniformity_of(context_, program_, dominators_, start[place + 1]) != Uniformity::Everywhere;
    return choice;
  }

  const Declaration &declaration_of(const Value *number) const {
    return context_.resources[cast<ConstantInt>(number)->getZExtValue()];
  }

  /// A variable whose declaration was jumped over holds the number 0, which may be that of any resource.
  bool are_of_one_type(ArrayRef<State> ends, size_t place) const {
    return all_of(ends, [&](const State &end) {
      if (!isa<ConstantInt>(end[place]))
        return false;
      const Resource &own = declaration_of(end[place]).resource, &first = declaration_of(ends[0][place]).resource;
      return own.kind == first.kind && own.element.name == first.element.name;
    });
  }

  /// An array that is reached at any index which is not a constant is one alternative, whose index is left as it is.
  void settle_indices(MutableArrayRef<State> ends, size_t place) const {
    SmallPtrSet<Value *, 4> with_variable_index;
    for (const State &end : ends)
      if (!isa_and_present<ConstantInt>(end[place + 1]))
        with_variable_index.insert(end[place]);
    for (State &end : ends)
      if (!declaration_of(end[place]).array_length ||
          (with_variable_index.contains(end[place]) && flattened_length(context_, end[place]) == 0))
        end[place + 1] = nullptr;
  }

  /// The elements of a flattened array that an index may reach. It stops just past the limit.
  SmallVector<Value *, 2> elements_at(Value *index, std::uint32_t length) {
    SmallVector<Value *, 2> elements(origins_.of(index));
    if (all_of(elements, IsaPred<ConstantInt>)) {
      erase_if(elements, [&](Value *element) { return cast<ConstantInt>(element)->uge(length); });
      return elements;
    }
    elements.clear();
    for (const std::uint64_t element : seq(std::min<std::uint64_t>(length, alternative_limit + 1)))
      elements.push_back(ConstantInt::get(index->getType(), element));
    return elements;
  }

  void add_alternatives(Choice &choice, const State &start, const State &end) {
    if (++work_.steps > step_limit || choice.alternatives.size() > alternative_limit)
      return;
    for (const size_t place : number_places) {
      const std::uint32_t length = end[place] ? flattened_length(context_, end[place]) : 0;
      if (length == 0 || isa_and_present<ConstantInt>(end[place + 1]))
        continue;
      for (Value *element : elements_at(end[place + 1] ? end[place + 1] : start[place + 1], length)) {
        // In `maps[i].Sample(filters[i], uv)`, each texture goes with one sampler.
        State narrower = end;
        for (const size_t other : number_places)
          if (start[other + 1] == start[place + 1] && flattened_length(context_, end[other]) != 0)
            narrower[other + 1] = element;
        add_alternatives(choice, start, narrower);
      }
      return;
    }
    Alternative alternative{};
    transform(end, alternative.begin(), CastIfPresentTo<ConstantInt>);
    const bool is_in_range = all_of(number_places, [&](size_t place) {
      const std::uint32_t length = end[place] ? flattened_length(context_, end[place]) : 0;
      return length == 0 || !alternative[place + 1]->uge(length);
    });
    if (is_in_range && !is_contained(choice.alternatives, alternative))
      choice.alternatives.push_back(alternative);
  }

  const PassContext &context_;
  const ir::Program &program_;
  const DominatorTree dominators_;
  Origins origins_;
  ChoiceWork &work_;
  std::map<State, std::optional<Choice>> choices_;
};

} // namespace

ResourceParts<Value> resource_parts(const ir::Call &call) {
  State parts{};
  for (const auto [role, place] : zip(resource_roles, number_places))
    if (call.has(role))
      copy(call.operands(role).take_front(2), parts.begin() + place);
  return parts;
}

std::vector<Choice> find_choices(const PassContext &context, const ir::Program &program, Function &function,
                                 ChoiceWork &work) {
  Finder finder(context, program, function, work);
  std::vector<Choice> choices;
  for (Instruction &instruction : instructions(function)) {
    if (const std::optional<ir::Call> call = context.calls.match(&instruction); call && call->has(Role::Resource))
      if (std::optional<Choice> choice = finder.choice_of(*call))
        choices.push_back(std::move(*choice));
    if (context.diagnostics.has_errors())
      return {};
  }
  return choices;
}

SmallPtrSet<const Function *, 2> functions_with_choices(const PassContext &context) {
  SmallPtrSet<const Function *, 2> functions;
  Origins origins(context.calls);
  for (const ir::Call &handle : context.calls.all(Operation::HandleFromBinding)) {
    const CallInst &made = handle.instruction();
    if (!functions.contains(made.getFunction()) &&
        needs_branch(context, origins, made.getArgOperand(0), made.getArgOperand(1)))
      functions.insert(made.getFunction());
  }
  return functions;
}

} // namespace bindery::passes
