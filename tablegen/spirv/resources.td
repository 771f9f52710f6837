// What using a resource takes, beyond declaring it.

// What an array of descriptors needs when its index is not a constant, and when it also differs between invocations.
class SPIRVIndexing<Descriptor descriptor, list<Capability> dynamic, Capability non_uniform> : Table<"spirv_tables"> {
  let Enumerators = false;
  let Name = descriptor.Name;
  Descriptor Descriptor = descriptor;
  list<Capability> Dynamic = dynamic;
  Capability NonUniform = non_uniform;
}

class IndexedAs<Descriptor descriptor, string family>
    : SPIRVIndexing<descriptor, [!cast<Capability>(family # "ArrayDynamicIndexingCapability")],
                    !cast<Capability>(family # "ArrayNonUniformIndexingCapability")>;
foreach descriptor = [SamplerDescriptor, CombinedImageSamplerDescriptor, SampledImageDescriptor] in
  def : IndexedAs<descriptor, "SampledImage">;
foreach family = ["StorageImage", "UniformTexelBuffer", "StorageTexelBuffer", "UniformBuffer", "StorageBuffer",
                  "InputAttachment"] in
  def : IndexedAs<!cast<Descriptor>(family # "Descriptor"), family>;
def : SPIRVIndexing<AccelerationStructureDescriptor, [], ShaderNonUniformCapability>;

class SPIRVAtomic<AtomicFunction function, int signed, int unsigned = signed> : Table<"spirv_tables"> {
  let Enumerators = false;
  let Overloaded = true;
  AtomicFunction Function = function;
  int SignedOpcode = signed;
  int UnsignedOpcode = unsigned;
}
def : SPIRVAtomic<ExchangeAtomicFunction, 229>;
def : SPIRVAtomic<CompareExchangeAtomicFunction, 230>;
def : SPIRVAtomic<AddAtomicFunction, 234>;
def : SPIRVAtomic<MinimumAtomicFunction, 236, 237>;
def : SPIRVAtomic<MaximumAtomicFunction, 238, 239>;
def : SPIRVAtomic<AndAtomicFunction, 240>;
def : SPIRVAtomic<OrAtomicFunction, 241>;
def : SPIRVAtomic<XorAtomicFunction, 242>;

// An instruction that reads an image, and its form that also says whether the texels are resident.
class SPIRVSparseForm<int plain, int sparse> : Table<"spirv_tables"> {
  int PlainOpcode = plain;
  int SparseOpcode = sparse;
}
def SampleImplicitLodSPIRVSparseForm : SPIRVSparseForm<87, 305>;
def SampleExplicitLodSPIRVSparseForm : SPIRVSparseForm<88, 306>;
def SampleDrefImplicitLodSPIRVSparseForm : SPIRVSparseForm<89, 307>;
def SampleDrefExplicitLodSPIRVSparseForm : SPIRVSparseForm<90, 308>;
def FetchSPIRVSparseForm : SPIRVSparseForm<95, 313>;
def GatherSPIRVSparseForm : SPIRVSparseForm<96, 314>;
def DrefGatherSPIRVSparseForm : SPIRVSparseForm<97, 315>;
def ReadSPIRVSparseForm : SPIRVSparseForm<98, 320>;

// The standard sample locations for 1, 2, 4, 8 and 16 samples, as x and y in sixteenths of a texel from its centre.
// Shaders cannot ask Vulkan for an image's own.
class SamplePattern<list<int> positions> : Table<"spirv_tables"> {
  let Enumerators = false;
  let Overloaded = true;
  list<int> Positions = positions;
}
def : SamplePattern<[0, 0]>;
def : SamplePattern<[4, 4, -4, -4]>;
def : SamplePattern<[-2, -6, 6, -2, -6, 2, 2, 6]>;
def : SamplePattern<[1, -3, -1, 3, 5, 1, -3, -5, -5, 5, -7, -1, 3, 7, 7, -7]>;
def : SamplePattern<[1, 1, -1, -3, -3, 2, 4, -1, -5, -2, 2, 5, 5, 3, 3, -5,
                     -2, 6, 0, -7, -4, -6, -6, 4, -8, 0, 7, -4, 6, 7, -7, -8]>;
