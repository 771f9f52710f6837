// Types, globals and functions, and the program that they make up.
#include "generator.hpp"

#include <algorithm>
#include <numeric>

namespace bindery::random {
namespace {

constexpr int most_cells = 24;

Value addresses_from(Cell first, const Type &type) {
  Value addresses(type.size());
  std::iota(addresses.begin(), addresses.end(), first);
  return addresses;
}

} // namespace

Type Generator::numeric_type() {
  const Scalar scalar = pick(scalars_);
  if (one_in(5)) {
    const int least = one_in(2) ? 1 : 2;
    const int rows = between(least, one_in(3) ? 4 : 3);
    return Type::matrix(scalar, rows, between(least, 4));
  }
  if (recipe_.has_long_vectors() && one_in(3))
    return {scalar, between(5, 9)};
  return {scalar, one_in(2) ? 1 : between(2, 4)};
}

Type Generator::any_type(bool may_be_array) {
  Type type = !structs_.empty() && one_in(4) ? pick(structs_) : numeric_type();
  while (may_be_array && one_in(4) && type.size() * 3 <= most_cells)
    type = array_of(type, between(1, 3));
  return type;
}

Type Generator::struct_type(bool has_global_names) {
  Struct made{global_name("S"), {}};
  for (int left = between(1, 4), cells = 0; left > 0 && cells < most_cells / 2; --left) {
    Type type = any_type();
    // DXC places a few matrices by rules of their own, which the tests of layouts cover: these, and a `row_major` row.
    if (type.has_rows &&
        ((type.scalar == boolean && has_global_names) || (type.scalar.bits == 16 && recipe_.packing->serves_dxil())))
      type.scalar = int32;
    const bool is_row_major = type.has_rows && one_in(2) && type.rows > 1;
    made.members.push_back({has_global_names ? global_name("m") : local_name("m"), type, is_row_major});
    cells += type.size();
  }
  return {.structure = std::make_shared<Struct>(made)};
}

Value Generator::value_of(const Type &type) {
  Value value;
  for (const Scalar &scalar : type.scalars()) {
    Cell cell = scalar == boolean ? below(2) : between(scalar.domain == Scalar::Unsigned ? 0 : -8, 12);
    if (scalar.is_real()) {
      cell *= real_one / 2;
    } else if (scalar.is_integer() && one_in(6)) {
      cell = Cell{1} << (scalar.bits - between(1, 2));
      cell ^= one_in(2) ? -1 - below(2) : 1 + below(1000);
    }
    value.push_back(*scalar.fit(cell));
  }
  return value;
}

Place Generator::allocate(const Type &type, const std::string &name) {
  const int first = std::exchange(cells_, cells_ + type.size());
  addresses_[name] = {first, type};
  return {type, name, [first, type](Machine &) { return addresses_from(first, type); }};
}

void Generator::add_struct(const Type &type, const std::string &methods) {
  const Struct &made = *type.structure;
  globals_.push_back(
      {.text = "struct " + made.name + " {\n" + made.member_declarations() + methods + "};\n", .declared = made.name});
  structs_.push_back(type);
}

void Generator::add_global() {
  const Type type = any_type();
  const std::string name = global_name("g");
  const Expression value = constant(type, value_of(type));
  if (one_in(3)) {
    const Place place = allocate(type, name + "[thread]");
    globals_.push_back({.text = "groupshared " + array_of(type, threads).spelling(name) + ";\n", .declared = name});
    prologue_.push_back({"{\n" + type.spelling("first") + " = " + value.text + ";\n" + place.text + " = first;\n}\n",
                         discard(assign(place, value)).run, name});
    variables_.push_back({.place = place, .memory = name});
    return;
  }
  const bool is_writeable = !one_in(3);
  variables_.push_back({allocate(type, name), is_writeable});
  globals_.push_back({(is_writeable ? "static " : "static const ") + type.spelling(name) + " = " + value.text + ";\n",
                      discard(assign(variables_.back().place, value)).run, name});
}

void Generator::add_members(const Type &owner) {
  const Place self{owner, "this", [owner](Machine &machine) { return addresses_from(machine.self, owner); }};
  for (std::size_t i = 0; i < owner.structure->members.size(); ++i) {
    variables_.push_back({member_of(self, i)});
    if (!one_in(3))
      variables_.back().place.text = owner.structure->members[i].name;
  }
}

Generator::Parameter Generator::new_parameter(bool may_be_written) {
  std::vector<Variable> in_memory;
  std::ranges::copy_if(variables_, std::back_inserter(in_memory),
                       [](const Variable &variable) { return variable.is_writeable && !variable.memory.empty(); });
  std::optional<Variable> alias;
  if (may_be_written && !in_memory.empty() && !one_in(3)) {
    alias = pick(in_memory);
    while (!alias->place.type.is_numeric() && one_in(4))
      alias->place = part_of(alias->place, -1);
  }
  const Type type = alias ? alias->place.type : any_type();
  const bool is_written = alias || (may_be_written && one_in(2));
  Parameter parameter{allocate(type, local_name("p")), !is_written || !one_in(3), is_written, alias};
  if (alias && parameter.is_read && type.structure && !type.is_array() && type.structure->members.size() > 1)
    parameter.kept_member = below(type.structure->members.size());
  return parameter;
}

void Generator::add_function() {
  const auto scope = std::ssize(variables_);
  Function function{global_name("f")};
  function.is_pure = one_in(3);
  if (function.is_pure || !one_in(3))
    function.result = any_type(false);
  if (!function.is_pure && one_in(3)) {
    function.owner = struct_type();
    add_members(*function.owner);
  }
  std::string list;
  for (int left = between(0, 3); left > 0; --left) {
    const Parameter parameter = new_parameter(!function.is_pure);
    function.parameters.push_back(parameter);
    list += (!parameter.is_written ? ""
             : parameter.is_read   ? "inout "
                                   : "out ") +
            parameter.place.type.spelling(parameter.place.text) + (left > 1 ? ", " : "");
  }
  first_writeable_ = function.is_pure ? scope : 0;
  function.body = body_of(function, between(1, 2));
  first_writeable_ = 0;
  variables_.erase(variables_.begin() + scope, variables_.end());
  const std::string text = (one_in(3) ? "[noinline] " : "") + (function.result ? function.result->spelling() : "void") +
                           " " + function.name + "(" + list + ") {\n" + function.body.text + "}\n";
  if (function.owner)
    add_struct(*function.owner, text);
  else
    globals_.push_back({.text = text, .declared = function.name});
  functions_.push_back(function);
}

Program Generator::generate(std::set<int> &undefined) {
  Program program;
  program.entry = "program_" + std::to_string(recipe_.seed);
  program.has_16_bit_types = one_in(5);
  if (program.has_16_bit_types)
    scalars_.insert(scalars_.end(), {int16, uint16, float16});
  if (one_in(5))
    scalars_.insert(scalars_.end(), {int64, uint64, float64});
  const Place input = allocate({int32, 4}, "input");
  variables_.push_back({input, false});
  for (int left = between(1, 2); left > 0; --left)
    add_struct(struct_type());
  for (int left = between(0, 2); left > 0; --left)
    add_global();
  for (int left = between(0, most_buffers); left > 0; --left)
    add_any_buffer(recipe_.first_binding + left - 1);
  if (recipe_.has_resource_array())
    add_resource_array(recipe_.first_binding + 2 * most_buffers);
  for (int left = between(0, 2); left > 0; --left)
    add_function();
  Statement body = body_of({program.entry}, one_in(8) ? between(5, 9) : between(2, 4));

  std::erase_if(prologue_, [&](const Statement &first) {
    return !mentions(body.text, first.declared) && !is_mentioned_by_a_function(first.declared);
  });
  for (const Statement &first : prologue_)
    body = sequence({{first.text, first.run}, body});
  globals_.push_back({"void " + program.entry + "() {\n" + body.text + "}\n", body.run});
  const Statement whole = sequence(globals_);
  program.source = whole.text;
  program.pieces = serials_;
  program.variables = addresses_;

  std::erase_if(buffers_, [&](const Contents &contents) { return !mentions(whole.text, contents.buffer.name); });
  for (Contents &contents : buffers_)
    contents.buffer.before = buffer_text(contents.type, contents.value, contents.rule, unused_byte);
  for (int thread = 0; thread < threads; ++thread) {
    Machine machine{Value(cells_)};
    machine.store(input.run(machine), {std::begin(inputs[thread]), std::end(inputs[thread])});
    const auto element_in = [thread](Contents &contents) {
      return contents.value.begin() + contents.indices[thread] * contents.element.type.size();
    };
    for (Contents &contents : buffers_)
      machine.store(contents.element.run(machine), {element_in(contents), contents.value.end()});
    whole.run(machine);
    for (Contents &contents : buffers_)
      std::ranges::copy(read(contents.element).run(machine), element_in(contents));
    program.hashes[thread] = machine.hash;
    program.notes[thread] = std::move(machine.notes);
    undefined.merge(machine.undefined);
  }
  hand_over_buffers(program);
  return program;
}

Program generate(Recipe recipe) {
  while (true) {
    std::set<int> undefined;
    Program program = Generator(recipe).generate(undefined);
    if (undefined.empty())
      return program;
    recipe.omitted.merge(undefined);
  }
}

} // namespace bindery::random
