// Messages about the command line, files and pragmas.

class DriverMessage<Severity severity, string text> : Table<"driver_messages">, Message<severity, text>;

def UnknownFlagDriverMessage : DriverMessage<Error, "unknown or unsupported flag '%0'">;
def MisspeltFlagDriverMessage : DriverMessage<Error, "unknown or unsupported flag '%0'; did you mean '%1'?">;
def RefusedFlagDriverMessage : DriverMessage<Error, "'%0' is not supported; %1">;
let Group = "unused-command-line-argument" in
def IgnoredFlagDriverMessage : DriverMessage<Advice, "'%0' is ignored; %1">;
def OldProfileDriverMessage : DriverMessage<Advice, "'%0' is compiled as shader model 6.0">;
def OldValidatorDriverMessage
    : DriverMessage<Error, "this profile needs validator version 1.%0 or later; name that, or leave "
                           "'-validator-version' out, since the container is signed without a validator">;
def MissingValueDriverMessage : DriverMessage<Error, "'%0' must be followed by %1">;
def ZeroInArgumentDriverMessage : DriverMessage<Error, "an argument has a zero byte, after '%0'">;
def BadValueDriverMessage : DriverMessage<Error, "'%0' takes %1, not '%2'">;
def FlagForOtherTargetDriverMessage : DriverMessage<Error, "'%0' is only for %1">;
def FlagNeedsFlagDriverMessage : DriverMessage<Error, "'%0' needs %1">;
def FlagsConflictDriverMessage : DriverMessage<Error, "'%0' cannot be used with '%1'">;
def NotForACompileDriverMessage : DriverMessage<Error, "'%0' cannot be part of a compile's command line">;
def NoProfileDriverMessage : DriverMessage<Error, "no profile; name one with '-T', such as '-T ps_6_0'">;
def NoInputDriverMessage : DriverMessage<Error, "no input file">;
def SeveralInputsDriverMessage : DriverMessage<Error, "more than one input file: '%0' and '%1'">;
def CannotReadDriverMessage : DriverMessage<Error, "cannot read '%0': %1">;
def MissingPartDriverMessage : DriverMessage<Error, "'%0' has no %1">;
let Group = "unused-command-line-argument" in
def NoRootSignatureToWriteDriverMessage : DriverMessage<Advice, "'%0' is not written, since there is no root signature">;
def CannotStartThreadDriverMessage : DriverMessage<Error, "cannot reserve a stack of 256 MiB: %0">;
def CannotWriteDriverMessage : DriverMessage<Error, "cannot write '%0': %1">;
def CannotPrintDriverMessage : DriverMessage<Error, "cannot write to standard output: %0">;
def OutputIsInputDriverMessage : DriverMessage<Error, "cannot write '%0': it would replace the input '%1'">;
def OutputsCollideDriverMessage : DriverMessage<Error, "cannot write '%0': it is named for two outputs">;
let Group = "output-conflict" in
def RowsCollideDriverMessage
    : DriverMessage<Warning, "rows %0 and %1 of '%2' both write '%3', which may be left as either wrote it">;
let Group = "unused-command-line-argument" in
def OutputIgnoredDriverMessage : DriverMessage<Warning, "'%0' writes nothing with '-P', whose output '-Fi' names">;
def TooManyResponseFilesDriverMessage
    : DriverMessage<Error, "'@%0' is past the limit of %1 response files or %2 bytes; does one name itself?">;
def BadNameForMakeDriverMessage
    : DriverMessage<Error, "a rule for Make cannot name '%0', which has a line break or ends in a backslash">;
def ReflectionTooLargeDriverMessage : DriverMessage<Error, "reflection is limited to %0 resources and members">;
let Group = "emit-header" in {
  def NoHostStructDriverMessage
      : DriverMessage<Warning, "the header has no struct for '%0' on %1, where it is too large or its members overlap">;
  def NoSetLayoutDriverMessage
      : DriverMessage<Warning, "the header has no table of Vulkan bindings, since '%0' and '%1' need different "
                               "descriptors at set %2, binding %3">;
}
def CannotMapDriverMessage : DriverMessage<Error, "cannot map '%0': %1">;
def MisspeltKindDriverMessage : DriverMessage<Error, "cannot map '%0': %1; did you mean '%2'?">;
let Group = "rootsig-define" in
def NoRootSignatureMacroDriverMessage
    : DriverMessage<Advice, "'%0' is not a macro, so '-rootsig-define' gives no root signature">;
def OtherCaseDriverMessage : DriverMessage<Note, "'%0' differs only in letter case">;
def BadPackMatrixDriverMessage : DriverMessage<Error, "expected '(row_major)' or '(column_major)'">;
def TooManyWarningsDriverMessage : DriverMessage<Note, "further warnings are not shown">;
def TooManyErrorsDriverMessage : DriverMessage<Error, "too many errors; '-ferror-limit=0' shows all">;

let Group = "unknown-pragmas" in
def BadDiagnosticPragmaDriverMessage
    : DriverMessage<Warning, "expected 'push', 'pop', or 'ignored', 'warning' or 'error' and \"-WNAME\"">;

let Group = "unknown-warning-option" in {
  def UnknownWarningDriverMessage : DriverMessage<Advice, "there is no warning named '%0'">;
  def MisspeltWarningDriverMessage : DriverMessage<Advice, "there is no warning named '%0'; did you mean '%1'?">;
}
