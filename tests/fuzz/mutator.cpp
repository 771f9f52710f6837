// libFuzzer's mutations of bytes seldom get past the parser, so most of ours exchange tokens for others like them.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <random>

extern "C" std::size_t LLVMFuzzerMutate(char *bytes, std::size_t size, std::size_t room);

namespace {

using llvm::StringRef;
using Tokens = std::vector<std::string>;

constexpr StringRef odd_numbers[] = {"0", "-1", "5", "33", "65536", "2147483647", "4294967295u", "1e39", "0.5"};
constexpr StringRef types[] = {"bool",    "int",     "uint",       "float",    "half",     "double",   "int64_t",
                               "uint2",   "float3",  "float4",     "bool2",    "float1",   "float2x3", "int4x1",
                               "bool2x2", "double3", "min16float", "min16int", "uint16_t", "void"};
constexpr StringRef flags[] = {"-Od",         "-Zi",       "-Zpr",       "-spirv",
                               "-HV 2018",    "-HV 202x",  "-Fc -",      "-enable-16bit-types",
                               "--reflect -", "--explain", "-T lib_6_8", "-spirv -fvk-use-dx-layout",
                               "-Gis",        "-T ps_6_0", "-T cs_6_8",  "-spirv -fvk-use-scalar-layout"};

bool is_word_part(char character) { return llvm::isAlnum(character) || character == '_'; }
bool is_operator_part(char character) { return StringRef("+-*/%&|^<>=!").contains(character); }

/// Each keeps the space that follows it.
Tokens tokens_of(StringRef text) {
  Tokens tokens;
  while (!text.empty()) {
    const std::size_t length =
        std::max({text.take_while(is_word_part).size(), text.take_while(is_operator_part).size(), std::size_t{1}});
    const StringRef rest = text.substr(length).ltrim();
    tokens.push_back(text.drop_back(rest.size()).str());
    text = rest;
  }
  return tokens;
}

enum class Class : std::uint8_t { Punctuation, Number, Type, Capitalized, Word, Operator };

Class class_of(StringRef token) {
  if (llvm::isDigit(token[0]))
    return Class::Number;
  if (llvm::any_of(types, [&](StringRef type) { return token.starts_with(type); }))
    return Class::Type;
  if (is_word_part(token[0]))
    return llvm::isUpper(token[0]) ? Class::Capitalized : Class::Word;
  return is_operator_part(token[0]) ? Class::Operator : Class::Punctuation;
}

class Mutator {
public:
  Mutator(StringRef input, StringRef donor, unsigned seed)
      : engine_(seed), flags_(input.split('\n').first), tokens_(tokens_of(input.split('\n').second)),
        donor_(tokens_of(donor.split('\n').second)) {}

  std::size_t write(char *bytes, std::size_t room) {
    if (tokens_.empty() || donor_.empty() || below(16) == 0)
      flags_ += " " + pick(flags).str();
    else
      change(below(tokens_.size()));
    return (flags_ + "\n" + llvm::join(tokens_, "")).copy(bytes, room);
  }

private:
  std::size_t below(std::size_t bound) { return engine_() % bound; }
  StringRef pick(const auto &list) { return list[below(std::size(list))]; }

  static bool ends_statement(StringRef token) { return token[0] == ';' || token[0] == '{' || token[0] == '}'; }

  /// The statement, declaration or block after the one that holds `place`.
  static std::pair<std::size_t, std::size_t> next_statement(const Tokens &tokens, std::size_t place) {
    const auto last = std::find_if(tokens.begin() + place, tokens.end(), ends_statement);
    place = std::min<std::size_t>(last - tokens.begin() + 1, tokens.size());
    std::size_t end = place;
    for (int open = 0; end < tokens.size() && (open > 0 || tokens[end][0] != '}');) {
      const std::string &token = tokens[end++];
      open += StringRef("({").count(token[0]) - StringRef(")}").count(token[0]);
      if (open <= 0 && ends_statement(token))
        break;
    }
    return {place, end};
  }

  void change(std::size_t place) {
    const std::size_t start = below(donor_.size());
    const auto [first, last] = next_statement(tokens_, place);
    const auto insert = [&](std::size_t at, std::pair<std::size_t, std::size_t> range) {
      tokens_.insert(tokens_.begin() + at, donor_.begin() + range.first, donor_.begin() + range.second);
    };
    switch (below(12)) {
    case 0: tokens_.erase(tokens_.begin() + place); break;
    case 1: insert(place, {start, std::min(donor_.size(), start + 1 + below(6))}); break;
    case 2: tokens_.erase(tokens_.begin() + first, tokens_.begin() + last); break;
    case 3:
    case 4: insert(first, next_statement(donor_, start)); break;
    default:
      while (place + 1 < tokens_.size() && class_of(tokens_[place]) == Class::Punctuation)
        ++place;
      tokens_[place] =
          like(tokens_[place]).rtrim().str() + " " + tokens_[place].substr(StringRef(tokens_[place]).rtrim().size());
    }
  }

  StringRef like(StringRef token) {
    const Class wanted = class_of(token);
    if ((wanted == Class::Number || wanted == Class::Type) && below(2) == 0)
      return wanted == Class::Number ? pick(odd_numbers) : pick(types);
    for (int attempt = 0; attempt < 100; ++attempt)
      if (const StringRef other = pick(donor_); other != token && class_of(other) == wanted)
        return other;
    return token;
  }

  std::minstd_rand engine_;
  std::string flags_;
  Tokens tokens_;
  const Tokens donor_;
};

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(char *bytes, std::size_t size, std::size_t room, unsigned seed) {
  if (seed % 6 == 0)
    return LLVMFuzzerMutate(bytes, size, room);
  return Mutator({bytes, size}, {bytes, size}, seed).write(bytes, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char *first, std::size_t first_size, const char *second,
                                                 std::size_t second_size, char *bytes, std::size_t room,
                                                 unsigned seed) {
  return Mutator({first, first_size}, {second, second_size}, seed).write(bytes, room);
}
