#include "generator.hpp"

#include <algorithm>

namespace bindery::random {
namespace {

constexpr int deepest_block = 3;

std::string braced(const Statement &body) { return "{\n" + body.text + "}\n"; }

Statement leave(const std::string &text, Flow flow) {
  return {text + ";\n", [flow](Machine &) { return flow; }};
}

Expression increment(const Place &place, bool is_prefix, const std::string &sign) {
  const Expression store = assign(place, infix(read(place), sign, integer(place.type.scalar, 1)));
  return {place.type, is_prefix ? sign + sign + place.text : place.text + sign + sign, [=](Machine &machine) {
            const Value before = read(place).run(machine);
            const Value after = store.run(machine);
            return is_prefix ? after : before;
          }};
}

Expression short_circuit(const Expression &left, bool is_or, const Expression &right) {
  return {{boolean}, left.text + (is_or ? " || " : " && ") + right.text, [=](Machine &machine) {
            return (left.run(machine)[0] != 0) == is_or ? Value{is_or} : right.run(machine);
          }};
}

Action<Flow> repeat(const Expression &test, const Statement &body, const Statement &step, bool tests_first) {
  return [test = test.run, body = body.run, step = step.run, tests_first](Machine &machine) {
    for (bool is_free = !tests_first; is_free || test(machine)[0]; is_free = false) {
      const Flow flow = body(machine);
      if (flow == Flow::Break || flow == Flow::Return)
        return flow == Flow::Break ? Flow::Next : flow;
      step(machine);
    }
    return Flow::Next;
  };
}

} // namespace

/// What it declares is out of scope afterwards.
template <class Make> Statement Generator::omittable(Make make) {
  const int serial = ++serials_;
  const auto scope = std::ssize(variables_);
  const Statement made = make();
  variables_.erase(variables_.begin() + scope, variables_.end());
  if (recipe_.omitted.contains(serial))
    return {};
  return {made.text, numbered(serial, made.run)};
}

Statement Generator::statement(Context context) {
  if (one_in(6)) {
    const Type type = any_type();
    return declaration(type, initializer(type));
  }
  return omittable([&] {
    if (one_in(12))
      return regrouped_copy();
    if (context.depth < deepest_block && below(7 + context.depth) < 3)
      return one_in(2)   ? (one_in(5) ? flagged_branch(context) : branch(context))
             : one_in(3) ? selection(context)
                         : loop(context);
    switch (below(10)) {
    case 0:
    case 1: return functions_.empty() || first_writeable_ != 0 ? assignment() : call_statement(pick(functions_));
    case 2: return note(expression(numeric_type(), 2));
    case 3:
    case 4: return discard(update());
    default: return assignment();
    }
  });
}

Statement Generator::block(Context context, int statements, bool may_jump) {
  ++context.depth;
  return omittable([&] {
    const std::size_t scope = variables_.size();
    std::vector<Statement> list;
    for (int i = 0; i < statements; ++i)
      list.push_back(statement(context));
    list.push_back(notes(scope));
    if (may_jump && one_in(context.can_break ? 2 : 5))
      list.push_back(omittable([&] { return jump(context); }));
    return sequence(list);
  });
}

Statement Generator::body_of(const Function &function, int statements) {
  const std::size_t scope = variables_.size();
  std::vector<Statement> list;
  for (const Parameter &parameter : function.parameters)
    if (!parameter.is_read)
      list.push_back(discard(assign(parameter.place, expression(parameter.place.type, 1))));
  std::vector<Place> writeable_parts;
  for (const Parameter &parameter : function.parameters) {
    variables_.push_back({parameter.place, !parameter.kept_member});
    if (parameter.kept_member) {
      const std::size_t members = parameter.place.type.structure->members.size();
      variables_.push_back({member_of(parameter.place, (*parameter.kept_member + between(1, members - 1)) % members)});
    }
    writeable_parts.push_back(variables_.back().place);
  }
  const Type type = any_type();
  list.push_back(declaration(type, initializer(type)));
  for (std::size_t i = 0; i < function.parameters.size(); ++i)
    if (function.parameters[i].alias)
      list.push_back(alias_accesses(function.parameters[i], writeable_parts[i]));
  const bool is_entry = function.name.starts_with("program");
  // Chance alone would seldom call such a function, or put a loop where there is a resource array.
  for (const Function &other : functions_)
    if (is_entry && std::ranges::any_of(other.parameters, [](const Parameter &any) { return any.alias.has_value(); }))
      list.push_back(omittable([&] { return call_statement(other); }));
  if (is_entry && recipe_.has_resource_array())
    list.push_back(omittable([&] { return loop({&function, false, false, 1}); }));
  for (int i = 0; i < statements; ++i)
    list.push_back(statement({&function, false, false, is_entry ? 0 : 1}));
  list.push_back(notes(is_entry ? 1 : scope));
  if (function.result)
    list.push_back(return_statement(function));
  return sequence(list);
}

Statement Generator::declaration(const Type &type, const Expression &value, bool is_writeable) {
  const Place place = allocate(type, local_name("v"));
  variables_.push_back({place, is_writeable});
  const int serial = ++serials_;
  const Expression given = recipe_.omitted.contains(serial) ? cast(type, integer(int32, 1)) : value;
  const bool may_wait = type == given.type && !given.text.starts_with('{');
  const std::string start = type.spelling(place.text) + (one_in(3) && may_wait ? "; " + place.text : "");
  return {start + " = " + given.text + ";\n", numbered(serial, discard(assign(place, given)).run), place.text};
}

/// Copies part of a variable, mostly of a buffer, to an array of another shape, and reads that.
Statement Generator::regrouped_copy() {
  Variable source = pick(variables_);
  for (int attempt = 0; attempt < 4 && source.is_writeable; ++attempt)
    source = pick(variables_);
  Expression part = read(source.place);
  while (std::ranges::count(part.type.scalars(), part.type.scalars()[0]) != part.type.size())
    part = part_of(part, 1);
  const auto divisor_of = [&](int number) {
    int divisor = between(1, 4);
    while (number % divisor != 0)
      --divisor;
    return divisor;
  };
  Type type{part.type.scalars()[0], divisor_of(part.type.size())};
  if (const int rows = divisor_of(part.type.size() / type.size()); one_in(2))
    type = one_in(2) ? array_of(type, rows) : Type::matrix(type.scalar, rows, type.columns);
  type = array_of(type, part.type.size() / type.size());
  const Statement copy = declaration(type, {type, "{" + part.text + "}", part.run}, false);
  const Expression whole = read(variables_.back().place);
  return sequence({copy, note(numeric_part_of(whole, 1))});
}

Statement Generator::note(Expression value) {
  value = numeric_part_of(value, -1);
  if (value.type.is_matrix())
    value = element_of(value, index_below(value.type.rows, -1));
  if (first_writeable_ != 0)
    return {};
  const Type shape = value.type;
  if (shape.scalar.is_real())
    value = {shape.with(int32),
             "((" + shape.with(int32).spelling() + ")(" + cast(shape.with(float32), value).text + " * " +
                 std::to_string(real_one) + "))",
             value.run};
  else if (shape.scalar.bits == 64)
    value = infix(value, "^", infix(value, ">>", integer(shape.scalar, 32)));
  value = cast(shape.with(uint32), value);
  return {"note(" + value.text + ");\n", [run = value.run](Machine &machine) {
            for (const Cell cell : run(machine)) {
              machine.hash = machine.hash * 31 + static_cast<std::uint32_t>(cell);
              machine.notes.push_back(machine.memory);
            }
            return Flow::Next;
          }};
}

Statement Generator::notes(std::size_t first_variable) {
  std::vector<Statement> list;
  for (std::size_t i = first_variable; i < variables_.size(); ++i)
    for (int left = variables_[i].place.type.size() > 4 ? 2 : 1; left > 0; --left)
      list.push_back(omittable([&] { return note(read(variables_[i].place)); }));
  return sequence(list);
}

/// Every function starts by declaring one.
Generator::Variable Generator::writeable_variable() {
  while (true)
    if (const Variable &variable = variables_[first_writeable_ + below(variables_.size() - first_writeable_)];
        variable.is_writeable)
      return variable;
}

Statement Generator::assignment() {
  if (const Variable whole = pick(variables_); whole.store && first_writeable_ == 0) {
    const Expression value = expression(whole.place.type, 2);
    return {whole.store->first + value.text + whole.store->second + ";\n", discard(assign(whole.place, value)).run};
  }
  return assignment_within(writeable_variable().place);
}

Statement Generator::assignment_within(Place place) {
  while (!place.type.is_scalar() && !one_in(place.type.is_numeric() ? 2 : 5))
    place = part_of(place, 1);
  return discard(assign(place, convertible(place.type, 2)));
}

/// Writes the parameter, which must leave its alias alone until the function returns. Then writes the kept member in
/// the alias, which the return undoes in groupshared memory but not in a buffer.
Statement Generator::alias_accesses(const Parameter &parameter, const Place &writeable) {
  const Place &alias = parameter.alias->place;
  std::vector<Statement> list;
  list.push_back(omittable([&] { return assignment_within(writeable); }));
  list.push_back(omittable([&] { return note(read(alias)); }));
  if (parameter.kept_member)
    list.push_back(omittable([&] { return assignment_within(member_of(alias, *parameter.kept_member)); }));
  return sequence(list);
}

/// An increment or a compound assignment.
Expression Generator::update() {
  Place place = numeric_part_of(writeable_variable().place, 1);
  if (!place.type.is_scalar() && one_in(2))
    place = part_of(place, 1);
  if (place.type.scalar == boolean)
    return assign(place, expression(place.type, 1));
  if (one_in(4)) {
    const bool is_prefix = one_in(2);
    return increment(place, is_prefix, one_in(2) ? "+" : "-");
  }
  const Operator *op = nullptr;
  do
    op = &operators()[below(operators().size())];
  while (op->form != Operator::Infix || !op->accepts(place.type.scalar));
  const Expression right = right_operand(*op, place.type, 1);
  return {place.type, place.text + " " + op->name + "= " + right.text,
          assign(place, operate(*op, {read(place), right})).run};
}

Expression Generator::condition() {
  Expression first = expression({boolean}, between(1, 2));
  if (!one_in(3))
    return first;
  const bool is_or = one_in(2);
  if (one_in(2))
    return short_circuit(first, is_or, expression({boolean}, 1));
  const Expression effect = update();
  const Expression corner = cells_of(effect, {effect.type.scalar}, "(bool)(" + effect.text + ")", {0});
  return short_circuit(first, is_or, implicitly({boolean}, corner));
}

Statement Generator::call_statement(const Function &function) {
  const std::size_t scope = variables_.size();
  std::vector<Statement> list;
  const Expression result = call(function, 1, list);
  if (function.result) {
    const Place place = allocate(result.type, local_name("v"));
    variables_.push_back({place});
    list.push_back(
        {result.type.spelling(place.text) + " = " + result.text + ";\n", discard(assign(place, result)).run});
  } else {
    list.push_back(discard(result));
  }
  list.push_back(notes(scope));
  return sequence(list);
}

Statement Generator::branch(Context context) {
  static constexpr const char *attributes[] = {"", "", "", "[branch] ", "[flatten] "};
  const std::string attribute = pick(attributes);
  const Expression test = context.condition && one_in(5) ? *context.condition
                          : context.selector && one_in(3)
                              ? infix(*context.selector, one_in(2) ? "==" : "!=", integer(int32, 1))
                              : condition();
  context.condition = &test;
  const Statement taken = block(context, between(0, 2));
  const Statement other = one_in(2) ? block(context, between(1, 2)) : Statement{};
  return {attribute + "if (" + test.text + ") " + braced(taken) + (other.text.empty() ? "" : "else " + braced(other)),
          [test = test.run, taken = taken.run, other = other.run](Machine &machine) {
            return test(machine)[0] ? taken(machine) : other(machine);
          }};
}

/// One path through a few tests sets a flag, and a branch on the flag follows, as after a call that returns success.
Statement Generator::flagged_branch(Context context) {
  const auto choose = [](const Expression &test, const Statement &taken, const Statement &other) {
    return Statement{"if (" + test.text + ") " + braced(taken) + "else " + braced(other),
                     [test = test.run, taken = taken.run, other = other.run](Machine &machine) {
                       return test(machine)[0] ? taken(machine) : other(machine);
                     }};
  };
  const Place flag = allocate({boolean}, local_name("f"));
  const bool usual = one_in(2);
  const Statement start = discard(assign(flag, constant({boolean}, {usual})));
  const Type type = numeric_type();
  const Statement declared = declaration(type, initializer(type));
  const Place result = variables_.back().place;
  const Statement work = one_in(4) ? block(context, 1) : Statement{};
  Statement setting = sequence(
      {work, discard(assign(result, expression(type, 2))), discard(assign(flag, constant({boolean}, {!usual})))});
  for (int tests = between(1, 2); tests > 0; --tests) {
    const Expression test = condition();
    setting = choose(test, {braced(setting), setting.run}, one_in(5) ? block(context, 1) : Statement{});
  }
  const Statement first = note(read(result));
  const Statement taken = sequence({first, block(context, between(0, 2))});
  const Statement other = one_in(3) ? block(context, 1) : Statement{};
  return sequence({{"bool " + start.text, start.run},
                   declared,
                   setting,
                   usual ? choose(read(flag), other, taken) : choose(read(flag), taken, other)});
}

/// Nothing but the loop itself writes its counter, so it ends.
Statement Generator::loop(Context context) {
  context.can_break = context.can_continue = true;
  const int form = below(5);
  const bool unrolls = form == 0;
  const Expression bound =
      unrolls || one_in(2) ? integer(int32, between(1, 3)) : infix(expression({int32}, 1), "&", integer(int32, 3));
  const Place counter = allocate({int32}, local_name("i"));
  const Statement start = discard(assign(counter, integer(int32, 0)));
  variables_.push_back({counter, false});
  // The threads in an iteration agree on the counter, so it needs no NonUniformResourceIndex.
  add_resource_element(read(counter));
  const bool is_for = form <= 2;
  // The bound cannot mention the counter, so the increment's order is of no account.
  Expression test = infix(is_for ? read(counter) : increment(counter, form == 3, "+"), "<", bound);
  if (!unrolls && one_in(4))
    test = short_circuit(test, false, expression({boolean}, 1));
  const Statement way_out = one_in(recipe_.has_resource_array() ? 1 : 3)
                                ? omittable([&] { return loop_exit(context, counter); })
                                : Statement{};
  const int statements = between(1, 3);
  const Statement rest = block(context, statements, one_in(4));
  const Statement body = one_in(2) ? sequence({way_out, rest}) : sequence({{braced(rest), rest.run}, way_out});
  const Statement step = is_for ? discard(increment(counter, true, "+")) : Statement{};
  const std::string attribute = unrolls ? "[unroll] " : one_in(3) ? "[loop] " : "";
  const std::string first = "int " + counter.text + " = 0;";
  const std::string text =
      is_for      ? attribute + "for (" + first + " " + test.text + "; ++" + counter.text + ") " + braced(body)
      : form == 3 ? first + "\n" + attribute + "do " + braced(body) + "while (" + test.text + ");\n"
                  : first + "\n" + attribute + "while (" + test.text + ") " + braced(body);
  return {text, sequence({start, {"", repeat(test, body, step, form != 3)}}).run};
}

/// Threads leave in different iterations. On the way out they use the loop's newest variable, which is the counter or
/// the resource at that index.
Statement Generator::loop_exit(Context context, const Place &counter) {
  const Place newest = variables_.back().place;
  const Expression own = element_of(read(variables_[0].place), integer(int32, below(4)));
  const Expression test = infix(infix(own, "&", integer(int32, 3)), one_in(2) ? "<=" : "==", read(counter));
  context.can_continue = false;
  std::vector<Statement> list;
  list.push_back(omittable([&] { return note(read(newest)); }));
  list.push_back(block(context, between(0, 1), false));
  list.push_back(jump(context));
  const Statement taken = sequence(list);
  return {"if (" + test.text + ") " + braced(taken), [test = test.run, taken = taken.run](Machine &machine) {
            return test(machine)[0] ? taken(machine) : Flow::Next;
          }};
}

Statement Generator::selection(Context context) {
  context.can_break = true;
  constexpr int default_label = 4;
  const Expression operand = expression({int32}, 1);
  const Expression selector =
      context.selector && one_in(2) ? *context.selector : infix(operand, one_in(2) ? "&" : "%", integer(int32, 3));
  context.selector = &selector;
  std::vector<int> labels = shuffled(default_label + 1);
  labels.resize(between(1, 4));
  std::string text;
  std::vector<Statement> arms;
  for (const int label : labels) {
    const Statement body = block(context, between(0, 1));
    arms.push_back(sequence({{braced(body), body.run}, one_in(3) ? Statement{} : leave("break", Flow::Break)}));
    text += (label == default_label ? "default: " : "case " + std::to_string(label) + ": ") + arms.back().text;
  }
  return {"switch (" + selector.text + ") " + braced({text}), [=](Machine &machine) {
            auto label = std::ranges::find(labels, selector.run(machine)[0]);
            if (label == labels.end())
              label = std::ranges::find(labels, int{default_label});
            Flow flow = Flow::Next;
            for (; label != labels.end() && flow == Flow::Next; ++label)
              flow = arms[label - labels.begin()].run(machine);
            return flow == Flow::Break ? Flow::Next : flow;
          }};
}

Statement Generator::jump(Context context) {
  if (context.can_continue && one_in(2))
    return leave("continue", Flow::Continue);
  if (context.can_break && !one_in(3))
    return leave("break", Flow::Break);
  return return_statement(*context.function);
}

Statement Generator::return_statement(const Function &function) {
  if (!function.result)
    return leave("return", Flow::Return);
  const Expression value = expression(*function.result, 2);
  return {"return " + value.text + ";\n", [run = value.run](Machine &machine) {
            machine.returned = run(machine);
            return Flow::Return;
          }};
}

} // namespace bindery::random
