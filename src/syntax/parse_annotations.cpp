// Attributes in brackets, and what follows a declaration's colons.
#include "syntax/parser.hpp"

#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::syntax {

ArrayRef<Attribute> Parser::attributes(bool double_brackets_only) {
  llvm::SmallVector<Attribute, 4> result;
  while (at(tok::l_square) && (!double_brackets_only || peek(1).kind == tok::l_square)) {
    advance();
    const bool is_double = accept(tok::l_square);
    do
      result.push_back(attribute());
    while (accept(tok::comma));
    expect(tok::r_square);
    if (is_double)
      expect(tok::r_square);
  }
  return result.empty() ? ArrayRef<Attribute>() : arena_.copy(result);
}

Attribute Parser::attribute() {
  Attribute result;
  result.location = peek().location;
  std::string text = expect_identifier()->text.lower();
  while (accept(tok::coloncolon))
    text += "::" + expect_identifier()->text.lower();
  result.name = arena_.copy_text(text);
  if (accept(tok::l_paren))
    result.arguments = arena_.copy(list_until(tok::r_paren, [&] { return type_or_expression(false); }));
  return result;
}

Annotations Parser::annotations() {
  // A name is a bit field's width only if an operator follows. Before a brace or another name, a `;` is missing.
  constexpr tok::TokenKind after_semantic[] = {tok::semi,    tok::comma, tok::r_paren, tok::l_brace,
                                               tok::r_brace, tok::colon, tok::equal,   tok::less};
  Annotations result;
  llvm::SmallVector<RegisterBinding, 1> registers;
  while (accept(tok::colon)) {
    const bool is_call = peek(1).kind == tok::l_paren;
    if (is_call && at_word("register")) {
      registers.push_back(register_binding());
    } else if (is_call && at_word("packoffset")) {
      result.pack_offset = pack_offset();
    } else if (is_call && (at_word("read") || at_word("write"))) {
      result.payload_access = result.payload_access.value_or(0) | payload_access();
    } else if (peek().identifier() &&
               (llvm::is_contained(after_semantic, peek(1).kind) || (is_name(position_) && peek(1).identifier()))) {
      result.semantic_location = peek().location;
      result.semantic = advance().identifier()->text;
    } else if (result.bit_width) {
      fail_expecting("a semantic");
    } else {
      require_2021("bit fields");
      result.bit_width = conditional();
    }
  }
  if (!registers.empty())
    result.registers = arena_.copy(registers);
  return result;
}

std::uint16_t Parser::payload_access() {
  const bool writes = advance().identifier()->text == "write";
  expect(tok::l_paren);
  std::uint16_t bits = 0;
  for (bool more = !at(tok::r_paren); more; more = accept(tok::comma)) {
    const Location location = peek().location;
    const StringRef word = expect_identifier()->text;
    if (const std::optional<PayloadStage> stage = named<PayloadStage>(word))
      bits |= writes ? info(*stage).write_bit : info(*stage).read_bit;
    else
      fail(location, SyntaxMessage::BadPayloadStage, word);
  }
  expect(tok::r_paren);
  return bits;
}

RegisterBinding Parser::register_binding() {
  RegisterBinding result;
  result.location = advance().location;
  expect(tok::l_paren);
  const auto at_space = [&] { return peek().identifier() && peek().identifier()->text.starts_with("space"); };
  const StringRef first = peek().identifier() ? peek().identifier()->text : "";
  if (!at_space() && peek(1).kind == tok::comma && first.size() > 1 && !llvm::isDigit(first[1])) {
    result.profile = advance().identifier()->text;
    advance();
  }
  const bool has_register = !at_space();
  if (has_register)
    register_number(result);
  if (!has_register || accept(tok::comma)) {
    const Location location = peek().location;
    const bool is_space = at_space();
    const StringRef word = expect_identifier()->text;
    if (!is_space || word.drop_front(5).getAsInteger(10, result.space.emplace()))
      fail(location, SyntaxMessage::BadBinding, word);
  }
  expect(tok::r_paren);
  return result;
}

void Parser::register_number(RegisterBinding &result) {
  const Location location = peek().location;
  const StringRef word = expect_identifier()->text;
  result.letter = word.empty() ? '?' : llvm::toLower(word.front());
  bool is_valid = StringRef("bcistu").contains(result.letter) &&
                  (word.size() == 1 || !word.drop_front().getAsInteger(10, result.number));
  if (accept(tok::l_square)) {
    const Expr *offset = conditional();
    if (offset->kind == Expr::Number && !offset->literal.is_real)
      is_valid &= !__builtin_add_overflow(result.number, offset->literal.integer, &result.number);
    else if (!is_lost_)
      diagnostics_.report(offset->site, SyntaxMessage::RegisterOffsetIgnored);
    expect(tok::r_square);
  }
  // A `c` register's number is later converted to an offset in bytes, which must not overflow.
  if (!is_valid || (result.letter == 'c' && result.number > UINT16_MAX))
    fail(location, SyntaxMessage::BadBinding, word);
}

std::uint32_t Parser::pack_offset() {
  advance();
  expect(tok::l_paren);
  const Location location = peek().location;
  StringRef row = expect_identifier()->text;
  const StringRef letter = accept(tok::period) ? expect_identifier()->text : "x";
  const size_t component = letter.size() == 1 ? StringRef("xyzwrgba").find(letter) : StringRef::npos;
  std::uint16_t number = 0;
  if (!row.consume_front_insensitive("c") || row.getAsInteger(10, number) || component == StringRef::npos)
    fail(location, SyntaxMessage::BadPackOffset);
  expect(tok::r_paren);
  return (number * 16) + (component % 4 * 4);
}

} // namespace bindery::syntax
