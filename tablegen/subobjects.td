// The parts of a ray tracing pipeline that a library can declare as globals, with Direct3D 12's numbers.

class SubobjectField : Table<"subobjects"> { bit IsText = true; }
def NumberSubobjectField : SubobjectField { let IsText = false; }
def NameSubobjectField : SubobjectField;
def NamesSubobjectField : SubobjectField; // Divided by semicolons
def GlobalRootSubobjectField : SubobjectField;
def LocalRootSubobjectField : SubobjectField;

class SubobjectKind<string name, int number, list<SubobjectField> fields> : Table<"subobjects"> {
  let Name = name;
  let Enumerators = false;
  int Number = number;
  // The values of its initializer.
  list<SubobjectField> Fields = fields;
  // Constants that come before those values in the subobject's record.
  list<int> Implied = [];
}

def : SubobjectKind<"StateObjectConfig", 0, [NumberSubobjectField]>;
def : SubobjectKind<"GlobalRootSignature", 1, [GlobalRootSubobjectField]>;
def : SubobjectKind<"LocalRootSignature", 2, [LocalRootSubobjectField]>;
def : SubobjectKind<"SubobjectToExportsAssociation", 8, [NameSubobjectField, NamesSubobjectField]>;
// The greatest sizes of a payload and of attributes.
def : SubobjectKind<"RaytracingShaderConfig", 9, [NumberSubobjectField, NumberSubobjectField]>;
// The greatest depth of recursion, and flags.
def : SubobjectKind<"RaytracingPipelineConfig", 10, [NumberSubobjectField]>;
def : SubobjectKind<"RaytracingPipelineConfig1", 12, [NumberSubobjectField, NumberSubobjectField]>;
// The any-hit, closest-hit and intersection shaders.
def : SubobjectKind<"TriangleHitGroup", 11, !listsplat(NameSubobjectField, 2)> { let Implied = [0]; }
def : SubobjectKind<"ProceduralPrimitiveHitGroup", 11, !listsplat(NameSubobjectField, 3)> { let Implied = [1]; }

// The misspelling is HLSL's.
foreach prefix = ["STATE_OBJECT_FLAG_ALLOW_", "STATE_OBJECT_FLAGS_ALLOW_"] in
  defm : Flags<prefix, ["LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS", "EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS"]>;
def : PredefinedConstant<"STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS", 4>;
def : PredefinedConstant<"RAYTRACING_PIPELINE_FLAG_NONE", 0>;
def : PredefinedConstant<"RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES", 0x100>;
def : PredefinedConstant<"RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200>;
def : PredefinedConstant<"RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS", 0x400>;
