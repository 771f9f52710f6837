// What the DirectX back end refuses. It signs its output, so these cover what Microsoft's validator would refuse.

class DirectXMessage<string text, Severity severity = Error> : Table<"directx_messages">, Message<severity, text>;

def UnsupportedDirectXMessage : DirectXMessage<"DXIL cannot express %0">;
def NoOperationDirectXMessage : DirectXMessage<"DXIL has no operation that takes all the operands of '%0'">;
def UnfitLoweringDirectXMessage : DirectXMessage<"the lowering of '%0' to '%1' does not fit the types of this call">;
def UnsupportedTypeDirectXMessage : DirectXMessage<"DXIL's operation '%0' does not take this type">;
def NeedsModelDirectXMessage : DirectXMessage<"%0: shader model %1.%2 or later is needed">;
def WrongStageDirectXMessage : DirectXMessage<"%0 cannot be used in a %1 shader">;
def NotInExportDirectXMessage : DirectXMessage<"%0 cannot be used in an exported function">;
def NotInLibraryDirectXMessage : DirectXMessage<"the validator allows %0 only outside libraries">;
def OutOfRangeDirectXMessage : DirectXMessage<"%0 must be from %1 to %2, and is %3">;
def EndlessLoopDirectXMessage : DirectXMessage<"this loop never ends">;
def DivisionByZeroDirectXMessage : DirectXMessage<"integer division by zero">;
def InfiniteOperandDirectXMessage : DirectXMessage<"the operand is infinite, so the result is undefined">;
def NotConstantDirectXMessage : DirectXMessage<"%0 must be a constant">;
def CannotValidateDirectXMessage : DirectXMessage<"cannot run '%0': %1">;
def RefusedDirectXMessage : DirectXMessage<"'%0' refuses the container: %1">;

// Resources
def ResourceDirectXMessage : DirectXMessage<"'%0': %1">;
def ResourcePairDirectXMessage : DirectXMessage<"'%0': %1, '%2'">;
let Group = "array-bounds" in
def PastResourcesDirectXMessage : DirectXMessage<"'%0' has no element %1; the first is used", Warning>;
let Group = "dxc-difference" in {
  def NormalizedElementDirectXMessage : DirectXMessage<
    "DXC gives '%0' no type, does not interpolate it, and may pack it elsewhere; leave out 'snorm' or 'unorm'", Advice>;
  def MemberOrderDirectXMessage : DirectXMessage<
    "DXC may give '%0' and '%1' their registers in another order; give them or their struct a register", Advice>;
  def MemberMovedDirectXMessage : DirectXMessage<
    "as in DXC, the register of '%0' does not count earlier members of a type that the shader never uses", Advice>;
}
def NarrowNormalizedDirectXMessage : DirectXMessage<"'%0': DXIL's unorm and snorm texels need 32 bits; use float">;
def CoherentCounterDirectXMessage : DirectXMessage<"'%0' cannot both be %1 and use its counter">;
def CounterBothWaysDirectXMessage
    : DirectXMessage<"before shader model 6.6, a shader may increment or decrement the counter of '%0', not both">;
def BarrierFlagsDirectXMessage : DirectXMessage<"a %0 shader cannot have a barrier with these flags">;

// Signatures
def OverlappingSemanticsDirectXMessage : DirectXMessage<"the semantic %0%1 is used twice">;
def NotPixelOutputDirectXMessage : DirectXMessage<"a pixel shader's output needs a system value, not %0">;
def SemanticTypeDirectXMessage : DirectXMessage<"%0 cannot have this type">;
def SemanticIndexDirectXMessage : DirectXMessage<"%0 cannot have the index %1">;
def ExclusiveSemanticsDirectXMessage : DirectXMessage<"a shader cannot have both %0 and %1">;
def MissingFactorsDirectXMessage : DirectXMessage<"the domain '%0' needs %1 as an array of %2">;
def UnwrittenOutputDirectXMessage : DirectXMessage<"not all components of %0 are written">;
def WrongInterpolationDirectXMessage : DirectXMessage<"%0 cannot have the interpolation '%1' here">;

// Stages
def GroupTooLargeDirectXMessage : DirectXMessage<"a %0 shader's thread group is from 1 to %1 threads %2, not %3">;
def SharedTooLargeDirectXMessage : DirectXMessage<"groupshared variables take %0 bytes; a %1 shader has %2">;
def GroupWithoutQuadsDirectXMessage
    : DirectXMessage<"derivatives need a thread group of 4N by 1 by 1, or of even width and height">;
def WaveSizeDirectXMessage : DirectXMessage<"wave sizes must be powers of 2, and least <= preferred <= greatest">;
def TopologyDirectXMessage : DirectXMessage<"the topology '%0' does not fit %1">;
def NotOnceDirectXMessage : DirectXMessage<"%0 must be called exactly once, %1">;
let Group = "payload-access-qualifier" in
def QualifiersIgnoredDirectXMessage : DirectXMessage<
  "payload access qualifiers count only from lib_6_7 on, or for lib_6_6 with '-enable-payload-qualifiers'", Advice>;
def RepeatedSubobjectDirectXMessage : DirectXMessage<"two subobjects are named '%0'">;

// Root signatures
def RootNeedsVersionDirectXMessage : DirectXMessage<"root signature: '%0' needs %1">;
def DamagedPartDirectXMessage : DirectXMessage<"the container's part %0 is damaged">;
def RootNotLocalDirectXMessage : DirectXMessage<"root signature: %0 is only for a LocalRootSignature">;
def RootExpectedDirectXMessage : DirectXMessage<"root signature: expected %0 at '%1'">;
def RootRepeatedDirectXMessage : DirectXMessage<"root signature: %0 is given twice">;
def RootMissingDirectXMessage : DirectXMessage<"root signature: %0 needs %1">;
def RootInvalidDirectXMessage : DirectXMessage<"root signature: %0 has an invalid %1">;
def RootMixedTableDirectXMessage : DirectXMessage<"root signature: a table cannot hold samplers and other descriptors">;
def RootOverlapDirectXMessage : DirectXMessage<"root signature: %0%1 in space %2 is bound twice">;
def RootUnboundDirectXMessage : DirectXMessage<"the root signature does not give this stage '%0' (%1%2, space %3)">;
def RootNeedsTableDirectXMessage : DirectXMessage<"'%0' can only be bound through a descriptor table">;
def RootHeapDirectXMessage : DirectXMessage<"the root signature needs the flag %0">;
