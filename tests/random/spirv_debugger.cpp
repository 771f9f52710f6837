// Follows the debug instructions of SPIR-V that runs on Vulkan. A driver ignores them, so the module is changed first:
// each DebugValue gets a call that appends an event and the value's bits to a trace. So does each stop, after the
// contents of the variables that a DebugDeclare names. The trace is then replayed as a debugger would have seen it.
#define SPV_ENABLE_UTILITY_CODE
#include "debugger.hpp"
#include "runner.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>
#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>
#include <spirv/unified1/spirv.hpp>

namespace bindery::random {
namespace {

using Word = std::uint32_t;
using Words = std::vector<Word>;

constexpr std::size_t header_words = 5, bound_word = 3;
/// The threads' entries are interleaved. The first counts the others, which have an event's number, a gap, and 64 bits.
constexpr std::size_t most_entries = 1 << 16, entry_words = 4;
/// With many more, lavapipe takes minutes and gigabytes to compile the module.
constexpr std::size_t most_events = 600;

struct Instruction {
  spv::Op op;
  /// They are 0 if it has none.
  Word type, result;
  Words operands;

  llvm::StringRef text(std::size_t first) const { return reinterpret_cast<const char *>(&operands[first]); }
};

struct Module {
  explicit Module(llvm::ArrayRef<std::uint8_t> bytes) {
    const Words words = test::Data{bytes.vec()}.as<Word>();
    header.assign(words.begin(), words.begin() + header_words);
    for (auto next = words.begin() + header_words; next != words.end();) {
      const auto end = next + (*next >> spv::WordCountShift);
      const auto op = static_cast<spv::Op>(*next++ & spv::OpCodeMask);
      bool has_result = false, has_type = false;
      spv::HasResultAndType(op, &has_result, &has_type);
      const Word type = has_type ? *next++ : 0, result = has_result ? *next++ : 0;
      const Instruction &added = (op == spv::OpFunction || !code.empty() ? code : declarations)
                                     .emplace_back(Instruction{op, type, result, {next, end}});
      definitions[result] = added;
      if (op == spv::OpExtInstImport && added.text(0).contains("DebugInfo"))
        debug_set = result;
      next = end;
    }
  }

  std::vector<std::uint8_t> bytes() const {
    Words words = header;
    for (const Instruction &instruction : llvm::concat<const Instruction>(declarations, code)) {
      const std::size_t first = words.size();
      words.push_back(instruction.op);
      for (const Word id : {instruction.type, instruction.result})
        if (id != 0)
          words.push_back(id);
      llvm::append_range(words, instruction.operands);
      words[first] |= (words.size() - first) << spv::WordCountShift;
    }
    return test::Data::of(words).bytes;
  }

  bool is_debug(const Instruction &instruction) const {
    return instruction.op == spv::OpExtInst && instruction.operands[0] == debug_set;
  }

  Words header;
  std::vector<Instruction> declarations, code;
  std::map<Word, Instruction> definitions;
  Word debug_set = 0;
};

/// A variable, and the DebugInlinedAt of its call or 0.
using Variable = std::pair<Word, Word>;

struct Event {
  enum Kind : std::uint8_t { Known, Unavailable, Stop } kind;
  Variable variable{};
  std::uint64_t offset = 0;
  /// The size of the value. Its bits are repeated to fill the entry.
  unsigned bits = 0;
  /// For a stop, the DebugInlinedAt of the outermost call of `note`.
  Word call = 0;
};

/// The positions of operands in NonSemantic.Shader.DebugInfo.100.
namespace position {
constexpr std::size_t name = 0, type = 1, base = 0, count = 1, basic_size = 1, composite_size = 7, members = 9,
                      member_offset = 5, variable_line = 3, variable_scope = 5, block_scope = 3, call_line = 0,
                      call_scope = 1, call_caller = 2, indices = 3;
} // namespace position

class Tracer {
public:
  Tracer(llvm::ArrayRef<std::uint8_t> bytes, Watch &watch) : module_(bytes), watch_(watch) {
    for (const Instruction &instruction : module_.declarations)
      if (instruction.op == spv::OpName && instruction.text(1).starts_with("append_to_trace"))
        append_ = instruction.operands[0];
      else if (instruction.op == spv::OpDecorate && instruction.operands[1] == spv::DecorationBuiltIn &&
               instruction.operands[2] == spv::BuiltInLocalInvocationIndex)
        lane_ = instruction.operands[0];
  }

  std::vector<std::uint8_t> traced_module() {
    Word scope = 0, call = 0;
    for (const Instruction &instruction : std::exchange(module_.code, {})) {
      if (instruction.op == spv::OpFunctionCall && instruction.operands[0] == append_) {
        add_stop(scope, call);
        continue;
      }
      module_.code.push_back(instruction);
      if (instruction.op == spv::OpFunction)
        declared_.clear();
      if (instruction.op == spv::OpLabel)
        scope = call = 0;
      if (!module_.is_debug(instruction) || append_ == 0)
        continue;
      const Word id = instruction.result;
      if (kind(id) == NonSemanticShaderDebugInfo100DebugScope) {
        scope = operand(id, 0);
        call = operand(id, 1);
      } else if (kind(id) == NonSemanticShaderDebugInfo100DebugDeclare) {
        declared_.emplace_back(id, call);
      } else if (kind(id) == NonSemanticShaderDebugInfo100DebugValue) {
        add_assignment(id, call, operand(id, 1));
      }
    }
    return module_.bytes();
  }

  std::size_t event_count() const { return events_.size(); }

  void replay(llvm::ArrayRef<Word> trace, int thread) {
    std::map<Variable, Contents> variables;
    for (std::size_t i = (threads + thread) * entry_words; i < trace.size() && trace[i] != 0;
         i += threads * entry_words) {
      const Event &event = events_.at(trace[i] - 1);
      if (event.kind == Event::Known) {
        variables[event.variable][event.offset] =
            llvm::Make_64(trace[i + 3], trace[i + 2]) & llvm::maskTrailingOnes<std::uint64_t>(event.bits);
      } else if (event.kind == Event::Unavailable) {
        variables[event.variable].erase(event.offset);
      } else {
        watch_.stop(thread, number(event.call, position::call_line));
        for (const auto &[variable, contents] : variables)
          if (is_visible(variable, event.call))
            watch_.show(name_of(variable.first), contents);
      }
    }
  }

private:
  const Instruction &definition(Word id) const { return module_.definitions.at(id); }
  Word kind(Word id) const { return definition(id).operands[1]; }
  /// Of a debug instruction; 0 past its end.
  Word operand(Word id, std::size_t index) const {
    const Words &operands = definition(id).operands;
    return index + 2 < operands.size() ? operands[index + 2] : 0;
  }
  Word number(Word id, std::size_t index) const { return definition(operand(id, index)).operands[0]; }
  llvm::StringRef name_of(Word id) const { return definition(operand(id, position::name)).text(0); }

  bool is_block(Word scope) const { return kind(scope) == NonSemanticShaderDebugInfo100DebugLexicalBlock; }
  llvm::StringRef function_of(Word scope) const {
    return is_block(scope) ? function_of(operand(scope, position::block_scope)) : name_of(scope);
  }

  bool is_visible(Variable variable, Word call) const {
    const Word home = operand(variable.first, position::variable_scope);
    Word scope = operand(call, position::call_scope);
    if (function_of(home) == "main")
      return watch_.shows_statics(function_of(scope));
    while (scope != home && is_block(scope))
      scope = operand(scope, position::block_scope);
    return scope == home && variable.second == operand(call, position::call_caller) &&
           number(variable.first, position::variable_line) < number(call, position::call_line);
  }

  std::uint64_t size_of(Word type) const {
    if (kind(type) == NonSemanticShaderDebugInfo100DebugTypeBasic)
      return number(type, position::basic_size);
    if (kind(type) == NonSemanticShaderDebugInfo100DebugTypeComposite)
      return number(type, position::composite_size);
    return size_of(operand(type, position::base)) * number(type, position::count);
  }

  /// Moves the event to a part of a debug type, and returns the type of that part.
  Word enter(Word type, Word index, Event &event) const {
    if (kind(type) == NonSemanticShaderDebugInfo100DebugTypeComposite) {
      const Word member = operand(type, position::members + index);
      event.offset += number(member, position::member_offset);
      return operand(member, position::type);
    }
    event.offset += index * size_of(operand(type, position::base));
    return operand(type, position::base);
  }

  Word add(spv::Op op, Word type, Words operands, bool is_declaration = false) {
    const Word id = module_.header[bound_word]++;
    (is_declaration ? module_.declarations : module_.code).push_back({op, type, id, operands});
    module_.definitions[id] = {op, type, id, std::move(operands)};
    return id;
  }

  Word declare(spv::Op op, Word type, const Words &operands) {
    for (const Instruction &known : module_.declarations)
      if (known.op == op && known.type == type && known.operands == operands)
        return known.result;
    return add(op, type, operands, true);
  }
  Word uint_type() { return declare(spv::OpTypeInt, 0, {32, 0}); }
  Word constant(Word value) { return declare(spv::OpConstant, uint_type(), {value}); }

  void append(Event event, Word scalar) {
    if (definition(definition(scalar).type).op == spv::OpTypeBool)
      scalar = add(spv::OpSelect, uint_type(), {scalar, constant(1), constant(0)});
    const Word type = definition(scalar).type, pair = declare(spv::OpTypeVector, 0, {uint_type(), 2});
    event.bits = definition(type).operands[0];
    if (const Word copies = 64 / event.bits; copies > 1)
      scalar = add(spv::OpCompositeConstruct, declare(spv::OpTypeVector, 0, {type, copies}), Words(copies, scalar));
    if (definition(scalar).type != pair)
      scalar = add(spv::OpBitcast, pair, {scalar});
    events_.push_back(event);
    const Word serial = add(spv::OpConstant, uint_type(), {static_cast<Word>(events_.size())}, true);
    add(spv::OpFunctionCall, definition(append_).type,
        {append_, add(spv::OpLoad, uint_type(), {lane_}), serial, scalar});
  }

  void append_scalars(Event event, Word debug_type, Word value) {
    if (kind(debug_type) == NonSemanticShaderDebugInfo100DebugTypeBasic) {
      event.kind = definition(value).op == spv::OpUndef ? Event::Unavailable : Event::Known;
      return append(event, value);
    }
    for (Word i = 0; i < number(debug_type, position::count); ++i) {
      Event inner = event;
      const Word part = enter(debug_type, i, inner);
      append_scalars(inner, part,
                     add(spv::OpCompositeExtract, definition(definition(value).type).operands[0], {value, i}));
    }
  }

  /// For a DebugValue or a DebugDeclare.
  void add_assignment(Word record, Word call, Word value) {
    Event event{Event::Known, {operand(record, 0), call}};
    if (!watch_.knows(name_of(event.variable.first)))
      return;
    Word type = operand(event.variable.first, position::type);
    for (std::size_t i = position::indices; operand(record, i) != 0; ++i)
      type = enter(type, number(record, i), event);
    append_scalars(event, type, value);
  }

  void add_stop(Word scope, Word call) {
    // A stop without its place is left out, and so counts as missed.
    if (call == 0 || function_of(scope) != "note")
      return;
    while (function_of(operand(call, position::call_scope)) == "note")
      call = operand(call, position::call_caller);
    for (const auto &[record, owner] : declared_)
      if (const Word pointer = operand(record, 1); is_visible({operand(record, 0), owner}, call))
        add_assignment(record, owner, add(spv::OpLoad, definition(definition(pointer).type).operands[1], {pointer}));
    append({.kind = Event::Stop, .call = call}, constant(0));
  }

  Module module_;
  Watch &watch_;
  /// The function that appends to the trace, or 0 if the program notes nothing.
  Word append_ = 0;
  /// The variable of the thread's index.
  Word lane_ = 0;
  /// The current function's DebugDeclares, each with its DebugInlinedAt.
  std::vector<std::pair<Word, Word>> declared_;
  std::vector<Event> events_;
};

} // namespace

void add_spirv_stops(Shader &shader) {
  constexpr int binding = 2 + most_bindings;
  shader.buffers.push_back({"trace", Buffer::Storage, 'u', binding, {}, "0"});
  add_to_note(shader, "append_to_trace(0, 0, 0);");
  // The function has no statics, since it also runs before they have their values.
  shader.source.insert(0, llvm::formatv(R"(RWStructuredBuffer<uint4> trace : register(u{0});
[noinline] void append_to_trace(uint lane, uint event, uint2 bits) {{
  trace[min(++trace[lane].x, {1}) * {2} + lane] = uint4(event, 0, bits);
}
)",
                                        binding, most_entries - 1, threads));
}

test::Outcome debug_spirv(test::Job &job, Watch watch) {
  if (!job.shaders[0].succeeded)
    return test::run(job);
  Tracer tracer(job.shaders[0].code, watch);
  job.shaders[0].code = tracer.traced_module();
  if (tracer.event_count() > most_events)
    return {test::Outcome::Skipped, "there is too much to trace"};
  job.data["trace"].bytes.resize(most_entries * threads * entry_words * sizeof(Word));
  const test::Outcome outcome = test::run(job);
  const Words trace = job.data["trace"].as<Word>();
  for (int thread = 0; thread < threads; ++thread) {
    if (trace[thread * entry_words] >= most_entries)
      return {test::Outcome::Skipped, "the trace is full"};
    tracer.replay(trace, thread);
  }
  return watch.verdict(outcome);
}

bool has_same_spirv(llvm::ArrayRef<std::uint8_t> left, llvm::ArrayRef<std::uint8_t> right) {
  // Debug information adds instructions of its own set, extracts components for them, and so changes the ids.
  const auto shapes_of = [](const Module &module) {
    std::vector<std::pair<spv::Op, std::size_t>> shapes;
    for (const Instruction &instruction : module.code)
      if (instruction.op != spv::OpCompositeExtract && !module.is_debug(instruction))
        shapes.emplace_back(instruction.op, instruction.operands.size());
    return shapes;
  };
  return shapes_of(Module(left)) == shapes_of(Module(right));
}

} // namespace bindery::random
