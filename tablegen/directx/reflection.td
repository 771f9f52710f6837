// What Direct3D's reflection interfaces report for DXIL's types and resources, in the numbers of d3dcommon.h.

let Enumerators = false, Overloaded = true in {
  class ReflectedComponent<DXILComponent component, string name, int variable, int result, int register = 0>
      : Table<"dxil_reflection"> {
    DXILComponent Component = component;
    let Name = name;
    // Its D3D_SHADER_VARIABLE_TYPE, D3D_RESOURCE_RETURN_TYPE and D3D_REGISTER_COMPONENT_TYPE.
    int VariableType = variable;
    int ReturnType = result;
    int RegisterType = register;
    // What it is in a shader without real 16-bit types, and its D3D_MIN_PRECISION.
    string MinimumName = name;
    int MinimumType = variable;
    int Precision = 0;
  }

  class ReflectedKind<DXILKind kind, int dimension, int input = 2, int uav_input = 4> : Table<"dxil_reflection"> {
    DXILKind Kind = kind;
    // Its D3D_SRV_DIMENSION, and its D3D_SHADER_INPUT_TYPE as any other resource and as a UAV.
    int Dimension = dimension;
    int InputType = input;
    int WriteableInputType = uav_input;
  }

  // DXC knows an object among a buffer's members only by how the name of its type starts.
  class ReflectedObject<string name, int variable, bit whole = false> : Table<"dxil_reflection"> {
    let Name = name;
    int VariableType = variable;
    bit IsWholeName = whole;
  }
}

def : ReflectedComponent<InvalidDXILComponent, "", 0, 6>;
def : ReflectedComponent<I1DXILComponent, "bool", 1, 6, 1>;
let MinimumName = "min16int", MinimumType = 56, Precision = 4 in
def : ReflectedComponent<I16DXILComponent, "int16_t", 58, 3, 2>;
let MinimumName = "min16uint", MinimumType = 57, Precision = 5 in
def : ReflectedComponent<U16DXILComponent, "uint16_t", 59, 4, 1>;
def : ReflectedComponent<I32DXILComponent, "int", 2, 3, 2>;
def : ReflectedComponent<U32DXILComponent, "uint", 19, 4, 1>;
def : ReflectedComponent<I64DXILComponent, "int64_t", 61, 3>;
def : ReflectedComponent<U64DXILComponent, "uint64_t", 62, 4>;
let MinimumName = "min16float", MinimumType = 54 in {
  def : ReflectedComponent<F16DXILComponent, "float16_t", 60, 5, 3> { let Precision = 1; }
  def : ReflectedComponent<SNormF16DXILComponent, "float16_t", 60, 2>;
  def : ReflectedComponent<UNormF16DXILComponent, "float16_t", 60, 1>;
}
def : ReflectedComponent<F32DXILComponent, "float", 3, 5, 3>;
def : ReflectedComponent<SNormF32DXILComponent, "float", 3, 2>;
def : ReflectedComponent<UNormF32DXILComponent, "float", 3, 1>;
def : ReflectedComponent<F64DXILComponent, "double", 39, 7>;
def : ReflectedComponent<SNormF64DXILComponent, "double", 39, 2>;
def : ReflectedComponent<UNormF64DXILComponent, "double", 39, 1>;

def : ReflectedKind<InvalidDXILKind, 0, -1, -1>;
def : ReflectedKind<Texture1DDXILKind, 2>;
def : ReflectedKind<Texture1DArrayDXILKind, 3>;
def : ReflectedKind<Texture2DDXILKind, 4>;
def : ReflectedKind<Texture2DArrayDXILKind, 5>;
def : ReflectedKind<Texture2DMSDXILKind, 6>;
def : ReflectedKind<Texture2DMSArrayDXILKind, 7>;
def : ReflectedKind<Texture3DDXILKind, 8>;
def : ReflectedKind<TextureCubeDXILKind, 9>;
def : ReflectedKind<TextureCubeArrayDXILKind, 10>;
def : ReflectedKind<TypedBufferDXILKind, 1>;
def : ReflectedKind<RawBufferDXILKind, 1, 7, 8>;
def : ReflectedKind<StructuredBufferDXILKind, 1, 5, 6>;
def : ReflectedKind<CBufferDXILKind, 0, 0>;
def : ReflectedKind<SamplerDXILKind, 0, 3>;
def : ReflectedKind<TBufferDXILKind, 0, 1>;
def : ReflectedKind<RTAccelerationStructureDXILKind, 0, 12>;
def : ReflectedKind<FeedbackTexture2DDXILKind, 4, 13, 13>;
def : ReflectedKind<FeedbackTexture2DArrayDXILKind, 5, 13, 13>;

def : ReflectedObject<"SamplerState", 10, whole = true>;
def : ReflectedObject<"SamplerComparisonState", 10, whole = true>;
def : ReflectedObject<"ByteAddressBuffer", 46, whole = true>;
foreach primitive = ["Point", "Line", "Triangle"] in
def : ReflectedObject<primitive # "Stream", 0>;
def : ReflectedObject<"AppendStructuredBuffer", 50>;
def : ReflectedObject<"ConsumeStructuredBuffer", 51>;
def : ReflectedObject<"StructuredBuffer", 48>;
def : ReflectedObject<"ConstantBuffer", 26>;
def : ReflectedObject<"Buffer", 25>;
def : ReflectedObject<"Texture1D", 6>;
def : ReflectedObject<"Texture2D", 7>;
def : ReflectedObject<"Texture3D", 8>;
def : ReflectedObject<"TextureCube", 9>;
