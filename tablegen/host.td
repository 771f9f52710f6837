// What `--emit-header` must know about the host: its languages, and its names for stages.

// A name that a header cannot declare, since C, C++ or a header that hosts commonly include has taken it.
class HostWord<string name> : Table<"host"> {
  let Name = name;
  let Enumerators = false;
}
multiclass HostWords<list<string> names> {
  foreach name = names in
    def : HostWord<name>;
}

// The keywords of C23 and C++26, and the extensions of their compilers.
defm : HostWords<[
  "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "bool", "break", "case", "catch", "char",
  "char8_t", "char16_t", "char32_t", "class", "co_await", "co_return", "co_yield", "compl", "concept", "const",
  "const_cast", "consteval", "constexpr", "constinit", "continue", "contract_assert", "decltype", "default", "delete",
  "do", "double", "dynamic_cast", "else", "enum", "explicit", "export", "extern", "false", "float", "for", "friend",
  "goto", "if", "inline", "int", "long", "mutable", "namespace", "new", "noexcept", "not", "not_eq", "nullptr",
  "operator", "or", "or_eq", "private", "protected", "public", "register", "reinterpret_cast", "requires", "restrict",
  "return", "short", "signed", "sizeof", "static", "static_assert", "static_cast", "struct", "switch", "template",
  "this", "thread_local", "throw", "true", "try", "typedef", "typeid", "typename", "typeof", "typeof_unqual", "union",
  "unsigned", "using", "virtual", "void", "volatile", "wchar_t", "while", "xor", "xor_eq", "_asm", "_cdecl",
  "_declspec", "_fastcall", "_inline", "_pascal", "_stdcall"]>;

// Macros of compilers and of the C library. Those that take arguments do no harm to a member.
defm : HostWords<[
  "linux", "unix", "i386", "sun", "mips", "errno", "stdin", "stdout", "stderr", "complex", "imaginary", "noreturn",
  "math_errhandling", "I", "NULL", "EOF", "BUFSIZ", "NAN", "INFINITY", "HUGE", "HUGE_VAL", "DOMAIN", "OVERFLOW",
  "UNDERFLOW", "M_E", "M_PI", "M_PI_2", "M_PI_4", "M_1_PI", "M_2_PI", "M_SQRT2", "FLT_MIN", "FLT_MAX", "FLT_EPSILON",
  "DBL_MIN", "DBL_MAX", "DBL_EPSILON", "INT_MIN", "INT_MAX", "UINT_MAX", "RAND_MAX", "DEBUG", "NDEBUG"]>;

// Macros of <windows.h> and <X11/Xlib.h>.
defm : HostWords<[
  "near", "far", "small", "hyper", "interface", "pascal", "cdecl", "NEAR", "FAR", "IN", "OUT", "OPTIONAL", "CONST",
  "VOID", "TRUE", "FALSE", "ERROR", "DELETE", "ABSOLUTE", "RELATIVE", "OPAQUE", "TRANSPARENT", "DIFFERENCE", "IGNORE",
  "INFINITE", "MAX_PATH", "WIN32", "UNICODE", "None", "Bool", "Status", "True", "False", "Success", "Always", "Above",
  "Below", "Opposite", "Complex", "Convex", "Nonconvex", "CurrentTime", "GrayScale", "TrueColor", "DirectColor",
  "StaticColor"]>;

// What the header's own includes declare.
defm : HostWords<["size_t", "ptrdiff_t", "nullptr_t", "max_align_t", "SIZE_MAX", "SIZE_WIDTH"]>;
foreach width = ["8", "16", "32", "64", "PTR", "MAX", "_LEAST8", "_LEAST16", "_LEAST32", "_LEAST64", "_FAST8",
                 "_FAST16", "_FAST32", "_FAST64"] in
  defm : HostWords<["int" # !tolower(width) # "_t", "uint" # !tolower(width) # "_t", "INT" # width # "_MIN",
                    "INT" # width # "_MAX", "UINT" # width # "_MAX", "INT" # width # "_WIDTH",
                    "UINT" # width # "_WIDTH"]>;
foreach type = ["PTRDIFF", "SIG_ATOMIC", "WCHAR", "WINT"] in
  defm : HostWords<[type # "_MIN", type # "_MAX", type # "_WIDTH"]>;

// A stage's bit in VkShaderStageFlags.
class HostStage<Stage stage, int flag> : Table<"host"> {
  let Name = stage.Name;
  let Enumerators = false;
  int VulkanFlag = flag;
}
def : HostStage<VertexStage, 0x1>;
def : HostStage<HullStage, 0x2>;
def : HostStage<DomainStage, 0x4>;
def : HostStage<GeometryStage, 0x8>;
def : HostStage<PixelStage, 0x10>;
def : HostStage<ComputeStage, 0x20>;
def : HostStage<AmplificationStage, 0x40>;
def : HostStage<MeshStage, 0x80>;
def : HostStage<RayGenerationStage, 0x100>;
def : HostStage<AnyHitStage, 0x200>;
def : HostStage<ClosestHitStage, 0x400>;
def : HostStage<MissStage, 0x800>;
def : HostStage<IntersectionStage, 0x1000>;
def : HostStage<CallableStage, 0x2000>;
