// The LLVM target extension types that stand for resources, and how toolchains differ over them.

// What an integer parameter of a handle type says.
class HandleParameter : Table<"resources"> {
  // The parameter's fixed value. Parameters with IsWorkedOut have none, since the library computes them from the
  // resource.
  int Value = -1;
  bit IsWorkedOut = false;
  let Errors = Rule<!not(IsWorkedOut), !ge(Value, 0), "a new HandleParameter needs a Value, or else C++">.Errors;
}
let IsWorkedOut = true in
foreach name = ["Writeable", "Ordered", "Signed", "DXILKind", "SampleCount", "Feedback", "Comparison",
                "Dim", "Depth", "Arrayed", "Multisampled", "Sampled", "Format", "StorageClass", "AccessQualifier"] in
  def name # "HandleParameter" : HandleParameter;

// The integer parameters follow the type of the contents, if the resource has any.
class HandleType<Target target, string name, list<string> parameters = []> : Table<"resources"> {
  let Name = name;
  let Overloaded = true;
  Target Target = target;
  list<HandleParameter> Parameters = !foreach(name, parameters, !cast<HandleParameter>(name # "HandleParameter"));
  // Its name when it holds signed integers, if that differs.
  string SignedName = "";
  // LLVM 22 has no type of this name, or of the signed name, so Bindery defines it.
  bit Ours = false;
  bit SignedNameIsOurs = false;
  // The handle type that this one replaces in any convention that lists this one.
  HandleType Replaces = ?;
  let Errors = Rule<true, !le(!size(Parameters), 8), "a handle type has at most 8 parameters">.Errors;
}
def NoHandleType : HandleType<DirectXTarget, "none">;

class DXHandleType<string name, list<string> parameters = []> : HandleType<DirectXTarget, "dx." # name, parameters>;
def DXTypedHandleType : DXHandleType<"TypedBuffer", ["Writeable", "Ordered", "Signed"]>;
def DXRawHandleType : DXHandleType<"RawBuffer", ["Writeable", "Ordered"]>;
def DXTextureHandleType : DXHandleType<"Texture", ["Writeable", "Ordered", "Signed", "DXILKind"]>;
def DXMultisampledHandleType : DXHandleType<"MSTexture", ["Writeable", "SampleCount", "Signed", "DXILKind"]>;
def DXFeedbackHandleType : DXHandleType<"FeedbackTexture", ["Feedback", "DXILKind"]>;
def DXSamplerHandleType : DXHandleType<"Sampler", ["Comparison"]>;
def DXConstantsHandleType : DXHandleType<"CBuffer">;
let Ours = true in {
  def DXViewHandleType : DXHandleType<"TBuffer">;
  def DXAccelerationStructureHandleType : DXHandleType<"RTAccelerationStructure">;
}

class SPIRVHandleType<string name, list<string> parameters = []> : HandleType<SPIRVTarget, "spirv." # name, parameters>;
class ImageHandleType<string name>
    : SPIRVHandleType<name, ["Dim", "Depth", "Arrayed", "Multisampled", "Sampled", "Format"]> {
  let SignedName = "spirv.Signed" # name;
}
def SPIRVImageHandleType : ImageHandleType<"Image">;
def SPIRVBufferHandleType : SPIRVHandleType<"VulkanBuffer", ["StorageClass", "Writeable"]>;
def SPIRVSamplerHandleType : SPIRVHandleType<"Sampler">;
def SPIRVSampledImageHandleType : ImageHandleType<"SampledImage"> { let SignedNameIsOurs = true; }
def SPIRVAccelerationStructureHandleType : SPIRVHandleType<"AccelerationStructure"> { let Ours = true; }

class Convention<string name, string summary> : Table<"resources"> {
  let Name = name;
  string Summary = summary;
  // Vectors of signed integers count as signed, not only scalars.
  bit SignedVectors = true;
  // An image of signed integers has its handle type's SignedName.
  bit SignedImages = true;
  // A writeable image without a format gets the one that stores its element exactly, if its channels have such a width.
  list<int> GuessedWidths = [];
  // So does a read-only typed buffer.
  bit GuessesForBuffers = false;
  // Sampled types are those that Vulkan has: 16-bit ones are widened, and double is refused.
  bit VulkanTexels = false;
  // A handle type that LLVM 22 does not have is refused.
  bit OnlyLLVMTypes = false;
  // A resource's global holds a second handle, for its counter.
  bit CounterHandles = false;
  // Each takes the place of the one that it `Replaces`.
  list<HandleType> HandleTypes = [];
}
def DXCConvention : Convention<"dxc", "As DXC's output, and Bindery's own."> {
  let GuessedWidths = [16, 32, 64];
  let GuessesForBuffers = true;
  let VulkanTexels = true;
}
def LLVM22Convention : Convention<"llvm22", "As Clang 22."> {
  let GuessedWidths = [32, 64];
  let OnlyLLVMTypes = true;
  let CounterHandles = true;
}
def LLVM20Convention : Convention<"llvm20", "As Clang 20."> {
  let SignedVectors = false;
  let SignedImages = false;
}
