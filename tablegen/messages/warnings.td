// The names that `-W` takes. A message's `Group` is one of them, and docs/warnings.md has a line for each.

// What is asked of a name holds for the names within it too, unless something is asked of those.
class WarningName<string name, list<WarningName> within = []> : Table<"warnings"> {
  let Name = name;
  let Enumerators = false;
  // At most one.
  list<WarningName> Within = within;
  bit IsOn = true;
  // Clang's preprocessor looks for it, but only if it is told to.
  bit IsPreprocessors = false;
}

def AllWarningName : WarningName<"all">;
def MostWarningName : WarningName<"most", [AllWarningName]>;
def ExtraWarningName : WarningName<"extra">;
def UnusedWarningName : WarningName<"unused", [MostWarningName]>;
def ConversionWarningName : WarningName<"conversion">;
def AttributesWarningName : WarningName<"attributes">;
def UnusedValueWarningName : WarningName<"unused-value", [UnusedWarningName]>;

def : WarningName<"array-bounds">;
def : WarningName<"attachment-index">;
def : WarningName<"binding-conflict">;
def : WarningName<"const-argument">;
def : WarningName<"constant-conversion", [ConversionWarningName]>;
def : WarningName<"divergent-barrier">;
def : WarningName<"dxc-difference">;
def : WarningName<"effects-syntax">;
def : WarningName<"emit-header">;
def : WarningName<"empty-body">;
def : WarningName<"hidden-by-intrinsic">;
def : WarningName<"ignored-attributes", [AttributesWarningName]>;
def : WarningName<"ignored-initializer">;
def : WarningName<"inlined">;
def : WarningName<"literal-conversion", [ConversionWarningName]>;
def : WarningName<"non-uniform-index">;
def : WarningName<"not-exported">;
def : WarningName<"output-conflict">;
def : WarningName<"packoffset">;
def : WarningName<"parameter-usage">;
def : WarningName<"parentheses", [AllWarningName]>;
def : WarningName<"payload-access-qualifier">;
def : WarningName<"reconvergence">;
def : WarningName<"return-type", [MostWarningName]>;
def : WarningName<"rootsig-define">;
def : WarningName<"shift-count-negative">;
def : WarningName<"shift-count-overflow">;
def : WarningName<"uninitialized", [MostWarningName]>;
def : WarningName<"unknown-attributes", [AttributesWarningName]>;
def : WarningName<"unknown-pragmas", [MostWarningName]>;
def : WarningName<"unknown-warning-option">;
def : WarningName<"unroll">;
def : WarningName<"unused-command-line-argument">;
def : WarningName<"unused-comparison", [UnusedValueWarningName]>;
def : WarningName<"unwritten-output">;

let IsOn = false in {
  def : WarningName<"conditional-uninitialized">;
  def : WarningName<"shadow">;
  def UnusedVariableWarningName : WarningName<"unused-variable", [UnusedWarningName]>;
  def : WarningName<"unused-const-variable", [UnusedVariableWarningName]>;
  def : WarningName<"unused-function", [UnusedWarningName]>;
  def : WarningName<"unused-parameter", [ExtraWarningName]>;
}

let IsOn = false, IsPreprocessors = true in {
  def : WarningName<"undef">;
  def : WarningName<"unused-macros">;
}

// DXC knows these names, and Bindery has no such warning. Builds name them, mostly to hide them, so they are accepted in
// silence. So is every name that Clang knows, which covers the rest of DXC's.
class ForeignWarning<string name> : Table<"warnings"> {
  let Name = name;
  let Enumerators = false;
}
foreach name = [
  "address-of-array-temporary", "ambig-lit-shift", "attribute-type", "bad-array-new-length", "comma-in-init",
  "const-expr-overflow", "dx9-deprecation", "extended-offsetof", "fallback", "for-redefinition", "hlsl-202x-extensions",
  "hlsl-availability-constant", "hlsl-barrier", "hlsl-groupshared-202x", "hlsl-legacy-literal", "hlsl-rayquery-flags",
  "inherited-variadic-ctor", "misplaced-attributes", "module-build", "overriding-t-option", "packoffset-override",
  "pass", "pass-analysis", "pass-missed", "payload-access-call", "payload-access-perf",
  "payload-access-shader", "payload-access-trace", "receiver-is-weak", "remark-backend-plugin", "rtti-for-exceptions",
  "sanitize-address", "semantic-identifier-collision", "specifier-override",
  "structurize-exits-lifetime-markers-conflict"
] in
def : ForeignWarning<name>;
