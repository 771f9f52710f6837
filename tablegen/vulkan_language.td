// The words that HLSL has for Vulkan alone: buffer pointers, inline SPIR-V, and attributes that are execution modes.

// A template of the namespace `vk`, which takes from `least` to `most` arguments.
class VulkanTemplate<string name, int least, int most = least> : Table<"language"> {
  let NeedsCode = true;
  let Name = name;
  int LeastArguments = least;
  int MostArguments = most;
  bit IsFunction = false;
}
def BufferPointerVulkanTemplate : VulkanTemplate<"BufferPointer", 1, 2>;
def SpirvTypeVulkanTemplate : VulkanTemplate<"SpirvType", 3, 255>;
def OpaqueTypeVulkanTemplate : VulkanTemplate<"SpirvOpaqueType", 1, 255>;
def LiteralVulkanTemplate : VulkanTemplate<"Literal", 1>;
def ConstantVulkanTemplate : VulkanTemplate<"integral_constant", 2>;
def ResultIdVulkanTemplate : VulkanTemplate<"ext_result_id", 1>;
def NumberedTypeVulkanTemplate : VulkanTemplate<"ext_type", 1>;
let IsFunction = true in {
  def StaticCastVulkanTemplate : VulkanTemplate<"static_pointer_cast", 1, 2>;
  def ReinterpretCastVulkanTemplate : VulkanTemplate<"reinterpret_pointer_cast", 1, 2>;
}

// A function of the namespace `vk` that is one instruction with any number of integer operands. The first is a literal.
class VulkanInstruction<string name, int opcode, bit literals> : Table<"language"> {
  let Enumerators = false;
  let Name = name;
  int Opcode = opcode;
  // The other operands are literals too.
  bit TakesLiterals = literals;
}
def : VulkanInstruction<"ext_execution_mode", 16, true>;
def : VulkanInstruction<"ext_execution_mode_id", 331, false>;

def AliasedPointerAttributeKind
    : AttributeKind<"vk::aliased_pointer", [GlobalSubject, LocalSubject, ParameterSubject, FieldSubject]>;

//===--- Inline SPIR-V ---------------------------------------------------===//

def BuiltInInputAttributeKind : OfGlobal<"vk::ext_builtin_input", a_count>;
def BuiltInOutputAttributeKind : OfGlobal<"vk::ext_builtin_output", a_count> { let Opposite = "vk::ext_builtin_input"; }
def StorageClassAttributeKind : AttributeKind<"vk::ext_storage_class", [GlobalSubject, LocalSubject], a_count>;
def InstructionAttributeKind : OfFunction<"vk::ext_instruction", [CountArgumentKind, TextArgumentKind], 1>;
def TypeDefinitionAttributeKind : OfFunction<"vk::ext_type_def", !listsplat(CountArgumentKind, 2)> {
  let Opposite = "vk::ext_instruction";
}
def LiteralAttributeKind : AttributeKind<"vk::ext_literal", [ParameterSubject]>;
def ReferenceAttributeKind : AttributeKind<"vk::ext_reference", [ParameterSubject]> { let Opposite = "vk::ext_literal"; }

defvar Declarations = !listconcat(StageVariables, [GlobalSubject, LocalSubject]);
defvar Requirers = !listconcat(Declarations, [AliasSubject, StructSubject, StatementSubject]);
let Repeats = true in {
  def CapabilityAttributeKind : AttributeKind<"vk::ext_capability", Requirers, a_count>;
  def ExtensionAttributeKind : AttributeKind<"vk::ext_extension", Requirers, a_text>;
  def DecorateAttributeKind : AttributeKind<"vk::ext_decorate", Declarations, !listsplat(CountArgumentKind, 8), 1>;
  def DecorateIdAttributeKind : AttributeKind<"vk::ext_decorate_id", Declarations, !listsplat(CountArgumentKind, 8), 2>;
  def DecorateStringAttributeKind
      : AttributeKind<"vk::ext_decorate_string", Declarations, [CountArgumentKind, TextArgumentKind]>;
  def ExecutionModeAttributeKind : OfStages<"vk::spvexecutionmode", AllStages, a_count> { let LastWins = false; }
}

//===--- Execution modes -------------------------------------------------===//

// The row of `SPIRVMode` that has the same number says what the mode needs of a device.
class PixelMode<string name, int number, string opposite = ""> : OfStages<"vk::" # name, [PixelStage]> {
  let ExecutionMode = number;
  let Opposite = !if(!empty(opposite), "", "vk::" # opposite);
}
def EarlyAndLateTestsAttributeKind : PixelMode<"early_and_late_tests", 5017>;
def DepthUnchangedAttributeKind : PixelMode<"depth_unchanged", 16>;

// A shader may make one of three promises about the stencil reference of a face.
multiclass StencilModes<string face, int first> {
  defvar promises = !foreach(promise, ["unchanged", "greater_equal", "less_equal"], "stencil_ref_" # promise # "_" # face);
  def UnchangedAttributeKind : PixelMode<promises[0], first, promises[1]>;
  def GreaterAttributeKind : PixelMode<promises[1], !add(first, 1), promises[2]>;
  def LessAttributeKind : PixelMode<promises[2], !add(first, 2), promises[0]>;
}
defm FrontStencil : StencilModes<"front", 5079>;
defm BackStencil : StencilModes<"back", 5082>;
