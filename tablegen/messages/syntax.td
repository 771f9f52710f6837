class SyntaxMessage<Severity severity, string text> : Table<"syntax_messages">, Message<severity, text>;

multiclass SyntaxError<string text> { def SyntaxMessage : SyntaxMessage<Error, text>; }

defm Expected : SyntaxError<"expected %0">;
defm ExpectedToken : SyntaxError<"expected '%0'">;
defm StrayCharacter : SyntaxError<"unexpected character in the source">;
defm BadNumber : SyntaxError<"'%0' is not a number">;
defm BadCharacter : SyntaxError<"a character literal holds one ASCII character">;
defm NumberTooLarge : SyntaxError<"'%0' does not fit in 64 bits">;
defm BadBinding : SyntaxError<"'%0' is not a register such as 't0' or a space such as 'space1'">;
def RegisterOffsetIgnoredSyntaxMessage
    : SyntaxMessage<Advice, "as in DXC, a register's offset is ignored unless it is a plain integer"> {
  let Group = "dxc-difference";
}
defm BadPackOffset : SyntaxError<"expected a constant register such as 'c0' or 'c1.y'">;
defm NoPointers : SyntaxError<"HLSL has no pointers or references">;
defm NoEmbed : SyntaxError<"HLSL has no '#embed'">;
defm NeedsLanguageVersion : SyntaxError<"%0 need HLSL 2021 (-HV 2021)">;
def EffectIgnoredSyntaxMessage : SyntaxMessage<Warning, "effect syntax is ignored"> { let Group = "effects-syntax"; }

// Limits
defm TooDeep : SyntaxError<"the code is nested more than %0 levels deep">;
defm DirectiveTooDeep : SyntaxError<"this directive or macro is nested too deeply for the preprocessor">;
defm TooMuchExpansion : SyntaxError<"headers and macros go through more than %0 %1">;
defm TooManyTokens : SyntaxError<"the shader has more than %0 tokens after preprocessing">;
defm TooManyDeclarations : SyntaxError<"the shader has more than %0 declarations">;
defm TooMuchLookAhead : SyntaxError<"too many '<' here could start a template's arguments; add parentheses">;
defm BadPayloadStage : SyntaxError<"'%0' is not 'caller', 'closesthit', 'miss' or 'anyhit'">;

// Code that is valid, but probably not what its author meant
multiclass SyntaxWarning<string group, string text> {
  def SyntaxMessage : SyntaxMessage<Warning, text> { let Group = group; }
}

defm AssignmentAsCondition
    : SyntaxWarning<"parentheses", "this condition is an assignment; write '%0' to compare, or add parentheses">;
defm EmptyBody : SyntaxWarning<"empty-body", "this ';' is the whole body of the '%0'">;

defm UnusedVariable : SyntaxWarning<"unused-variable", "the variable '%0' is never used">;
defm UnusedConstant : SyntaxWarning<"unused-const-variable", "the constant '%0' is never used">;
defm UnusedParameter : SyntaxWarning<"unused-parameter", "the parameter '%0' is never used">;
defm UnusedFunction : SyntaxWarning<"unused-function", "the function '%0' is never used">;
defm Shadows : SyntaxWarning<"shadow", "'%0' shadows %1">;
def ShadowedSyntaxMessage : SyntaxMessage<Note, "the shadowed name is declared here">;
