class SyntaxMessage<Severity severity, string text> : Table<"syntax_messages">, Message<severity, text>;

def ExpectedSyntaxMessage : SyntaxMessage<Error, "expected %0">;
def ExpectedTokenSyntaxMessage : SyntaxMessage<Error, "expected '%0'">;
def StrayCharacterSyntaxMessage : SyntaxMessage<Error, "unexpected character in the source">;
def BadNumberSyntaxMessage : SyntaxMessage<Error, "'%0' is not a number">;
def NumberTooLargeSyntaxMessage : SyntaxMessage<Error, "'%0' does not fit in 64 bits">;
def BadBindingSyntaxMessage : SyntaxMessage<Error, "'%0' is not a register such as 't0' or a space such as 'space1'">;
def BadPackOffsetSyntaxMessage : SyntaxMessage<Error, "expected a constant register such as 'c0' or 'c1.y'">;
def NoPointersSyntaxMessage : SyntaxMessage<Error, "HLSL has no pointers or references">;
def NeedsLanguageVersionSyntaxMessage : SyntaxMessage<Error, "%0 need HLSL 2021 (-HV 2021)">;
def TooDeepSyntaxMessage : SyntaxMessage<Error, "the code is nested more than %0 levels deep">;
def EffectIgnoredSyntaxMessage : SyntaxMessage<Warning, "effect syntax is ignored"> { let Group = "effects-syntax"; }
