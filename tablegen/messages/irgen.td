class IRGenMessage<Severity severity, string text> : Table<"irgen_messages">, Message<severity, text>;

multiclass IRGenError<string text> { def IRGenMessage : IRGenMessage<Error, text>; }

defm Recursion : IRGenError<"'%0' calls itself, and shaders cannot recurse">;
defm Undefined : IRGenError<"'%0' is called but never defined">;
defm TooMuchCode : IRGenError<"inlining makes more than %0 operations">;
defm CallsTooDeep : IRGenError<"calls and expressions are nested more than %0 levels deep">;
defm ValueTooLarge : IRGenError<"a value of type '%0' has more than %1 parts, which is too many to copy">;
defm SpecializedCopy : IRGenError<"the pipeline sets the length of '%0', so it cannot be copied whole">;
defm SpecializedBindings : IRGenError<"the pipeline sets the length of '%0', so '-fspv-flatten-resource-arrays' cannot give each element a binding">;
defm UnboundedCopy : IRGenError<"an unbounded array cannot be copied">;
defm BadAtomicDestination
    : IRGenError<"an atomic operation needs groupshared memory, a structured buffer, or a texel of one component">;
defm NeedsVariable : IRGenError<"the instruction gives a pointer, so this argument must have an address of its own">;
defm BadInlineOperand : IRGenError<"an inline instruction cannot take '%0' here; an output needs '[[vk::ext_reference]]'">;
defm InlineForDirectX : IRGenError<"'%0' is a '[[vk::ext_instruction]]', which is only for Vulkan">;
defm SpirvTypeInBytes : IRGenError<"a byte address buffer cannot hold '%0'">;
defm OutputIsRead : IRGenError<"this output can only be written">;
defm ObjectInUniform : IRGenError<"the application cannot give a '%0'; declare this variable static">;
defm UnboundObject : IRGenError<"a stream must come from a parameter of the entry point">;
defm StaticInExport : IRGenError<"'%0' is changed by an exported function, so it needs a constant initializer">;
defm ObjectInExport : IRGenError<"an exported or external function cannot take or return '%0'">;
def NotExportedIRGenMessage : IRGenMessage<Advice, "'%0' is not exported, since it takes or returns '%1'"> {
  let Group = "not-exported";
}
let Group = "inlined" in {
  def InlinedForSignatureIRGenMessage : IRGenMessage<Advice,
    "'%0' is inlined despite [noinline], since this call has an argument or a result that cannot be copied">;
  def InlinedForStageIRGenMessage : IRGenMessage<Advice,
    "'%0' is inlined despite [noinline], since some of its code must be in the entry point">;
  def InlinedForConstantsIRGenMessage : IRGenMessage<Advice,
    "'%0' is inlined despite [noinline], since some of its code may need constants from the caller">;
}
defm BadAlignment : IRGenError<"the alignment must be a constant power of two">;
def MissingReturnIRGenMessage : IRGenMessage<Warning, "'%0' may end without a return, and then gives zero"> {
  let Group = "return-type";
}
def RowMajorBytesIRGenMessage
    : IRGenMessage<Advice, "as in DXC, 'row_major' is ignored in a byte address buffer for Vulkan, and the matrix is "
                           "column_major"> {
  let Group = "dxc-difference";
}

let Group = "dxc-difference" in {
  def RegisterInBlockIRGenMessage : IRGenMessage<Advice,
    "as in DXC, the register of '%0' is ignored unless $Globals and all earlier buffers are used; move it out of its block">;
  def StrayRegisterIRGenMessage : IRGenMessage<Advice,
    "DXC may give '%0' the register of a member of another struct or block; move it out of its block">;
  def SpaceInBlockIRGenMessage : IRGenMessage<Advice, "as in DXC, the space of '%0' is ignored; move it out of its block">;
  def AliasedArgumentIRGenMessage : IRGenMessage<Advice,
    "this argument is copied in and out, and the callee has another way to it; DXC passes it by reference for Vulkan">;
  def PartlyCopiedIRGenMessage : IRGenMessage<Advice,
    "other threads' writes to this argument are kept, but DXC copies all of it in and out for DirectX">;
}

defm UnfitElement : IRGenError<"the description of '%0' does not fit this call: '%1' cannot stand for '%2'">;
defm UnfitAtomic : IRGenError<"the description of '%0' does not fit this call: no such atomic operation takes its types">;

defm TooManyResources : IRGenError<"there are more than %0 resources">;
defm NeedsLiteral : IRGenError<"expected a string literal">;
defm DataNeedsStruct : IRGenError<"%0 takes a struct, not '%1'">;
defm GlobalResourceReplaced : IRGenError<"a global resource cannot be replaced through the parameter '%0'">;
