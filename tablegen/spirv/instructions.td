// How the instructions that intrinsics become are described.

class SPIRVOperand : Table<"spirv_tables">;
def AnySPIRVOperand : SPIRVOperand;            // An id of either sign
def UnsignedSPIRVOperand : SPIRVOperand;
def LikeResultSPIRVOperand : SPIRVOperand;     // An id of the result's very type
def LiteralSPIRVOperand : SPIRVOperand;
def ClockScopeSPIRVOperand : SPIRVOperand;     // The constant scope of the device or of the wave
def VertexCountSPIRVOperand : SPIRVOperand;    // Unsigned, and within what the entry point declares
def PrimitiveCountSPIRVOperand : SPIRVOperand;

// Unless an operand is like the result, an integer result is unsigned.
class SPIRVInstruction<int opcode, list<Capability> capabilities = [], list<SPIRVOperand> operands = []>
    : Table<"spirv_tables"> {
  let Enumerators = false;
  int Opcode = opcode;
  // The instruction belongs to the extended set GLSL.std.450.
  bit Extended = false;
  list<Capability> Capabilities = capabilities;
  Extension Extension = ?;
  // Operands past the end of this list may have either sign.
  list<SPIRVOperand> Operands = operands;
  // It is arithmetic that `precise` must keep from being fused.
  bit Contracts = false;
  // In any other stage, the instruction is replaced by zero.
  list<Stage> Stages = AllStages;
  // From SPIR-V 1.6 on this built-in gives the same, and needs no capability.
  SPIRVBuiltIn Successor = ?;
}

class GLSLInstruction<int number> : SPIRVInstruction<number> {
  let Extended = true;
}

// In a term of one instruction, a number is an unsigned constant or a literal.
class OnSPIRV<Intrinsic intrinsic, dag term, list<Scalar> types = AllScalars> : Lowering<intrinsic, term, types> {
  let Target = SPIRVTarget;
}

// A step that only this target's formulas take.
class SPIRVStep<Pattern result, list<Parameter> parameters, string summary, list<Scalar> types = []>
    : Function<result, parameters, summary, types> {
  let Internal = true;
  let Targets = [SPIRVTarget];
}
