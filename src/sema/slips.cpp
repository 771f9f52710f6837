#include "sema/slips.hpp"

#include "syntax/tokens.hpp"

#include <bindery/generated/slip_messages_rows.hpp>

#include <llvm/Support/Format.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/ScopedPrinter.h>

#include <cmath>

namespace bindery::sema {
namespace {

namespace tok = clang::tok;

/// Each instance of a template would repeat the warning.
template <class... Arguments>
void warn(Analyzer &analyzer, Site site, SlipMessage message, const Arguments &...arguments) {
  if (!analyzer.context.is_sfinae && !analyzer.context.is_unevaluated && !analyzer.has_given_up)
    analyzer.diagnostics.report_once(site, message, arguments...);
}

/// Code in a template or after a constant condition is often meant for other types or settings, and never runs.
bool may_be_dead(const Context &context) {
  return context.use || (context.ranges && context.ranges->has_constant_condition);
}

bool is_comparison_token(tok::TokenKind token) {
  return llvm::is_contained(
      {tok::equalequal, tok::exclaimequal, tok::less, tok::lessequal, tok::greater, tok::greaterequal}, token);
}

/// A cast that leaves no node of its own gives the value its site, which points at the first of several tokens.
bool is_cast(const Expr &value) { return value.site.caret == value.site.first && value.site.first != value.site.last; }

/// Whether a constant is written as one literal, perhaps with a minus sign. A product such as `0.5 * 255` is usually
/// meant to be cut to an integer.
bool is_literal(const Expr &value) {
  return value.site.first == value.site.last || (value.value.real < 0 && value.site.first == value.site.caret);
}

std::string as_text(std::int64_t value, Number number) {
  return number.domain() == Domain::Unsigned ? std::to_string(static_cast<std::uint64_t>(value))
                                             : std::to_string(value);
}

} // namespace

void check_result_is_used(Analyzer &analyzer, const SourceExpr &source, const Expr &value) {
  // A macro may well give a value that only some of its users want.
  if (value.is_error() || value.type->is(Category::Void) || value.kind == Expr::Call ||
      syntax::is_from_macro(source.site.caret))
    return;
  if (source.kind == SourceExpr::Binary && is_comparison_token(source.token))
    return warn(analyzer, source.site, SlipMessage::UnusedComparison);
  if (value.has_effects || may_be_dead(analyzer.context))
    return;
  if (value.kind == Expr::Intrinsic && value.intrinsic->intrinsic->with.empty())
    warn(analyzer, source.site, SlipMessage::UnusedResult, value.intrinsic->intrinsic->name);
  else if (value.type->is_numeric() && value.kind != Expr::Comma &&
           llvm::is_contained({SourceExpr::Binary, SourceExpr::Prefix, SourceExpr::Reference, SourceExpr::Number},
                              source.kind))
    warn(analyzer, source.site, SlipMessage::UnusedValue);
}

void check_constant_fits(Analyzer &analyzer, const Expr &value, Number to) {
  if (value.kind != Expr::Constant || !to.is_integer() || to.is_literal())
    return;
  const Number from = value.type->number;
  const int bits = info(to.scalar).bits;
  const auto [integer, real] = value.value;
  // One bit more than the type has is allowed, since `~0x80000000` is a fine mask.
  const bool changes = from.is_real() ? std::trunc(real) != real || std::abs(real) >= std::ldexp(1.0, bits)
                                      : !llvm::isIntN(bits + 1, integer);
  if (!changes || (from.is_real() ? !is_literal(value) : may_be_dead(analyzer.context)))
    return;
  const std::int64_t result = convert(value.value, from, to).integer;
  const std::string after = as_text(result, to);
  if (from.is_real())
    warn(analyzer, value.site, SlipMessage::LiteralChanges, llvm::to_string(llvm::format("%g", real)), after,
         analyzer.types.scalar(to));
  else
    warn(analyzer, value.site, SlipMessage::ConstantChanges, as_text(integer, from), after, analyzer.types.scalar(to));
}

void check_shift(Analyzer &analyzer, const Type &shifted, const Expr &count) {
  if (count.kind != Expr::Constant || shifted.number.is_minimum_precision() || may_be_dead(analyzer.context))
    return;
  const std::int64_t bits = info(shifted.number.scalar).bits, given = count.value.integer;
  if (given < 0 || given >= bits)
    warn(analyzer, count.site, given < 0 ? SlipMessage::NegativeShift : SlipMessage::ShiftPastWidth, given, bits,
         given & (bits - 1));
}

void check_coherence(Analyzer &analyzer, const Expr &value, const Type &to) {
  const Type &given = *value.type->innermost(), &wanted = *to.innermost();
  if ((!given.is_coherent && !given.is_reorder_coherent) || !given.is(Category::Resource) || !same(&given, &wanted) ||
      wanted.is_coherent || (!given.is_coherent && wanted.is_reorder_coherent))
    return;
  if (analyzer.context.use == nullptr && value.kind != Expr::Conditional && !is_cast(value))
    warn(analyzer, value.site, SlipMessage::CoherenceIsLost,
         given.is_coherent ? "globallycoherent" : "reordercoherent");
}

} // namespace bindery::sema
