// The functions through which DXIL's operations are called: `dx.op.CLASS.OVERLOAD(i32 opcode, operands...)`.

// What may stand for a class's overloaded type.
class DXILOverload<string suffix, int width, bit real = false> : Table<"dxil_operations"> {
  let Name = suffix;
  let AsSet = true;
  int Bits = width;
  bit IsReal = real;
}
def I1DXILOverload : DXILOverload<"i1", 1>;
def I16DXILOverload : DXILOverload<"i16", 16>;
def I32DXILOverload : DXILOverload<"i32", 32>;
def I64DXILOverload : DXILOverload<"i64", 64>;
def F16DXILOverload : DXILOverload<"f16", 16, true>;
def F32DXILOverload : DXILOverload<"f32", 32, true>;
def F64DXILOverload : DXILOverload<"f64", 64, true>;
def StructDXILOverload : DXILOverload<"struct", 0>;

class DXILType<int width = 0, bit real = false> : Table<"dxil_operations"> {
  int Bits = width;
  bit IsReal = real;
  // A struct is named `dx.types.NAME`, with the overload after it if a member has that type.
  list<DXILType> Members = [];
}
def VoidDXILType : DXILType;
def OverloadDXILType : DXILType;
def PointerDXILType : DXILType; // To the overload
def ComponentDXILType : DXILType; // Of an overload that is a vector
def I1DXILType : DXILType<1>;
def I8DXILType : DXILType<8>;
def I32DXILType : DXILType<32>;
def F16DXILType : DXILType<16, true>;
def F32DXILType : DXILType<32, true>;

class DXILStruct<string name, list<DXILType> members> : DXILType {
  let Name = name;
  let Members = members;
}
defvar four_overloads = !listsplat(OverloadDXILType, 4);
def HandleDXILType : DXILStruct<"Handle", [PointerDXILType]>;
def HitObjectDXILType : DXILStruct<"HitObject", [PointerDXILType]>;
def LoadedDXILType : DXILStruct<"ResRet", !listconcat(four_overloads, [I32DXILType])>; // Four components and a status
def RowDXILType : DXILStruct<"CBufRet", [OverloadDXILType]>;                           // As many as fill 16 bytes
def DimensionsDXILType : DXILStruct<"Dimensions", !listsplat(I32DXILType, 4)>;
def SamplePositionDXILType : DXILStruct<"SamplePos", !listsplat(F32DXILType, 2)>;
def HalvesDXILType : DXILStruct<"splitdouble", !listsplat(I32DXILType, 2)>;
def MaskDXILType : DXILStruct<"fouri32", !listsplat(I32DXILType, 4)>;
def UnpackedDXILType : DXILStruct<"four", four_overloads>;
def RangeDXILType : DXILStruct<"ResBind", [I32DXILType, I32DXILType, I32DXILType, I8DXILType]>;
def PropertiesDXILType : DXILStruct<"ResourceProperties", !listsplat(I32DXILType, 2)>;

// A run of `count` operands with one type and role. In a resource operation they take the components of the call's
// operand with that role, and any that are left over are `undef`.
class DXILOperands<DXILType type, int count = 1, Role role = ArgumentRole> : Struct<"dxil_operations"> {
  DXILType Type = type;
  int Count = count;
  Role Role = role;
}
class DxAny<int count = 1, Role role = ArgumentRole> : DXILOperands<OverloadDXILType, count, role>;
class DxBit<int count = 1, Role role = ArgumentRole> : DXILOperands<I1DXILType, count, role>;
class DxByte<int count = 1, Role role = ArgumentRole> : DXILOperands<I8DXILType, count, role>;
class DxWord<int count = 1, Role role = ArgumentRole> : DXILOperands<I32DXILType, count, role>;
class DxFloat<int count = 1, Role role = ArgumentRole> : DXILOperands<F32DXILType, count, role>;
class DxHandle<Role role = ResourceRole> : DXILOperands<HandleDXILType, 1, role>;

// The attributes of a class's functions.
class DXILEffect : Table<"dxil_operations">;
def PureDXILEffect : DXILEffect;    // readnone
def ReadsDXILEffect : DXILEffect;   // readonly
def WritesDXILEffect : DXILEffect;
def UniqueDXILEffect : DXILEffect;  // noduplicate
def EndsDXILEffect : DXILEffect;    // noreturn

class DXILClass<string name, DXILEffect effect, DXILType result, list<DXILOperands> operands>
    : Struct<"dxil_operations"> {
  string ClassName = name;
  DXILEffect Effect = effect;
  DXILType Result = result;
  list<DXILOperands> Operands = operands;
  // From shader model 6.9 on, the overload may be a vector. A result that is one scalar is then a vector too.
  bit TakesVectors = false;
}
class DxPure<string name, list<DXILOperands> operands = [], DXILType result = OverloadDXILType>
    : DXILClass<name, PureDXILEffect, result, operands>;
class DxVectors<DXILClass scalars> : DXILClass<scalars.ClassName, scalars.Effect, scalars.Result, scalars.Operands> {
  let TakesVectors = true;
}
class DxReads<string name, list<DXILOperands> operands = [], DXILType result = LoadedDXILType>
    : DXILClass<name, ReadsDXILEffect, result, operands>;
class DxWrites<string name, list<DXILOperands> operands = [], DXILType result = VoidDXILType>
    : DXILClass<name, WritesDXILEffect, result, operands>;

class DXILSignature<string name, string part> : Table<"dxil_operations"> {
  let Name = name;
  // The container's part that describes it.
  string Part = part;
}
def InputDXILSignature : DXILSignature<"Input", "ISG1">;
def OutputDXILSignature : DXILSignature<"Output", "OSG1">;
def PatchDXILSignature : DXILSignature<"Patch constant or primitive", "PSG1">;

class DXILOp<int opcode, DXILClass signature, list<DXILOverload> overloads = []> : Table<"dxil_operations"> {
  int Opcode = opcode;
  DXILClass Signature = signature;
  // Empty if the function's name has no suffix.
  list<DXILOverload> Overloads = overloads;
  list<Stage> Stages = AllStages;
  int FirstModel = 60;
  list<DXILFlag> Flags = [];
  // The first shader model for which a linker can rewrite the operation. A library's function that uses it needs only
  // this model.
  int LinkedModel = FirstModel;
  // An exported function may use it.
  bit SuitsLibraries = !gt(!size(Stages), 1);
  // The IR operation that this one performs. If several perform it, a call gets the first that takes all its operands.
  Operation Performs = ?;
  // The roles that the opcode itself implies, so that they need no operand.
  list<Role> Implies = [];
  // The signature whose element the Variable operand names.
  DXILSignature Reaches = ?;
}
