// Warnings of semantic analysis about code that is valid, but probably not what its author meant.

class SlipMessage<Severity severity, string text> : Table<"slip_messages">, Message<severity, text>;

multiclass Slip<Severity severity, string group, string text> {
  def SlipMessage : SlipMessage<severity, text> { let Group = group; }
}

defm UnusedComparison : Slip<Warning, "unused-comparison", "the result of this comparison is not used">;
defm UnusedValue : Slip<Warning, "unused-value", "this expression has no effect, and its value is not used">;
defm UnusedResult : Slip<Advice, "unused-value", "'%0' changes nothing, and its result is not used">;
defm LiteralChanges : Slip<Warning, "literal-conversion", "the literal %0 becomes %1 in the conversion to '%2'">;
defm ConstantChanges : Slip<Warning, "constant-conversion", "the constant %0 becomes %1 in the conversion to '%2'">;
defm ShiftPastWidth
    : Slip<Advice, "shift-count-overflow", "a shift by %0 is past the width of %1 bits, so it shifts by %2">;
defm NegativeShift
    : Slip<Advice, "shift-count-negative", "a shift by %0 is negative, so a value of %1 bits shifts by %2">;
defm CoherenceIsLost : Slip<Warning, "conversion", "this resource is '%0', but what receives it is not">;
