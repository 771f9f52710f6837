// The extensions and capabilities that code needs, beyond those of resource declarations.

def SPV_KHR_16bit_storage : Extension<13>;
def SPV_KHR_device_group : Extension<13>;
def SPV_KHR_multiview : Extension<13>;
def SPV_KHR_shader_draw_parameters : Extension<13>;
def SPV_KHR_float_controls : Extension<14>;
def SPV_GOOGLE_hlsl_functionality1 : Extension<14>;
def SPV_EXT_descriptor_indexing : Extension<15>;
def SPV_KHR_physical_storage_buffer : Extension<15>;
def SPV_KHR_vulkan_memory_model : Extension<15>;
def SPV_KHR_non_semantic_info : Extension<16>;
foreach name = [
  "SPV_AMD_shader_early_and_late_fragment_tests", "SPV_AMD_texture_gather_bias_lod",
  "SPV_EXT_demote_to_helper_invocation", "SPV_EXT_fragment_fully_covered", "SPV_EXT_mesh_shader",
  "SPV_EXT_opacity_micromap",
  "SPV_EXT_shader_stencil_export", "SPV_EXT_shader_viewport_index_layer", "SPV_GOOGLE_user_type",
  "SPV_KHR_compute_shader_derivatives", "SPV_KHR_fragment_shader_barycentric", "SPV_KHR_fragment_shading_rate",
  "SPV_KHR_maximal_reconvergence", "SPV_KHR_post_depth_coverage", "SPV_KHR_quad_control", "SPV_KHR_ray_query",
  "SPV_KHR_ray_tracing", "SPV_KHR_shader_clock", "SPV_NV_shader_subgroup_partitioned", "SPV_NV_viewport_array2"
] in
  def name : Extension;

// An earlier extension with the same numbers, which serves if `-fspv-extension` allows only that.
class SPIRVForerunner<Extension extension, string name> : Table<"spirv_tables"> {
  let Enumerators = false;
  let Name = name;
  Extension Extension = extension;
}
def : SPIRVForerunner<SPV_KHR_compute_shader_derivatives, "SPV_NV_compute_shader_derivatives">;
def : SPIRVForerunner<SPV_KHR_physical_storage_buffer, "SPV_EXT_physical_storage_buffer">;

// A type of inline SPIR-V. Where zero has a meaning, a variable of the type starts as zero, and otherwise as undefined.
class SPIRVTypeWithZero<int opcode> : Table<"spirv_tables"> {
  int Opcode = opcode;
}
def BoolSPIRVTypeWithZero : SPIRVTypeWithZero<20>;
def IntSPIRVTypeWithZero : SPIRVTypeWithZero<21>;
def FloatSPIRVTypeWithZero : SPIRVTypeWithZero<22>;
def VectorSPIRVTypeWithZero : SPIRVTypeWithZero<23>;
def MatrixSPIRVTypeWithZero : SPIRVTypeWithZero<24>;
def CooperativeMatrixSPIRVTypeWithZero : SPIRVTypeWithZero<4456>;

// The specification's universal limits that a shader can reach.
class SPIRVLimit<int greatest, string things> : Table<"spirv_tables"> {
  let AsSet = true;
  int Greatest = greatest;
  string Things = things;
}
def GlobalsSPIRVLimit : SPIRVLimit<65535, "global variables">;
def LocalsSPIRVLimit : SPIRVLimit<524287, "variables in a function">;
def ConstructsSPIRVLimit : SPIRVLimit<1023, "levels of nested loops and branches">;
def MembersSPIRVLimit : SPIRVLimit<16383, "members in a struct">;
def NestingSPIRVLimit : SPIRVLimit<255, "levels of nested structs">;
def IndicesSPIRVLimit : SPIRVLimit<255, "members and indices in one access">;
def CasesSPIRVLimit : SPIRVLimit<16383, "cases in a switch">;

// Types
def Float16Capability : Capability<9>;
def Float64Capability : Capability<10>;
def Int64AtomicsCapability : Capability<12>;
def Int16Capability : Capability<22>;
def StorageBuffer16BitAccessCapability : ExtensionCapability<4433, SPV_KHR_16bit_storage>;
def UniformAndStorageBuffer16BitAccessCapability : ExtensionCapability<4434, SPV_KHR_16bit_storage>;
def StoragePushConstant16Capability : ExtensionCapability<4435, SPV_KHR_16bit_storage>;
def StorageInputOutput16Capability : ExtensionCapability<4436, SPV_KHR_16bit_storage>;
def DenormPreserveCapability : ExtensionCapability<4464, SPV_KHR_float_controls>;
def DenormFlushToZeroCapability : ExtensionCapability<4465, SPV_KHR_float_controls>;
def SignedZeroInfNanPreserveCapability : ExtensionCapability<4466, SPV_KHR_float_controls>;
def VulkanMemoryModelCapability : ExtensionCapability<5345, SPV_KHR_vulkan_memory_model, 13>;
def PhysicalStorageBufferAddressesCapability : ExtensionCapability<5347, SPV_KHR_physical_storage_buffer>;

// Stages
def GeometryCapability : Capability<2>;
def TessellationCapability : Capability<3>;
def LinkageCapability : Capability<5>;
def GeometryStreamsCapability : Capability<54>;
def RayQueryKHRCapability : ExtensionCapability<4472, SPV_KHR_ray_query>;
def RayTraversalPrimitiveCullingKHRCapability : Capability<4478>;
def RayTracingKHRCapability : ExtensionCapability<4479, SPV_KHR_ray_tracing, 14>;
def RayTracingOpacityMicromapEXTCapability : ExtensionCapability<5381, SPV_EXT_opacity_micromap, 14>;
def MeshShadingEXTCapability : ExtensionCapability<5283, SPV_EXT_mesh_shader, 14>;
def DerivativeControlCapability : Capability<51>;
def ComputeDerivativeGroupQuadsKHRCapability : ExtensionCapability<5288, SPV_KHR_compute_shader_derivatives>;
def ComputeDerivativeGroupLinearKHRCapability : ExtensionCapability<5350, SPV_KHR_compute_shader_derivatives>;
def ShaderClockKHRCapability : ExtensionCapability<5055, SPV_KHR_shader_clock>;
def DemoteToHelperInvocationCapability : ExtensionCapability<5379, SPV_EXT_demote_to_helper_invocation> {
  let CoreVersion = 16;
}

// Inputs and outputs
def ClipDistanceCapability : Capability<32>;
def CullDistanceCapability : Capability<33>;
def SampleRateShadingCapability : Capability<35>;
def InterpolationFunctionCapability : Capability<52>;
def MultiViewportCapability : Capability<57>;
def ShaderLayerCapability : Capability<69, 15>;
def ShaderViewportIndexCapability : Capability<70, 15>;
def FragmentShadingRateKHRCapability : ExtensionCapability<4422, SPV_KHR_fragment_shading_rate>;
def DrawParametersCapability : ExtensionCapability<4427, SPV_KHR_shader_draw_parameters>;
def DeviceGroupCapability : ExtensionCapability<4437, SPV_KHR_device_group>;
def MultiViewCapability : ExtensionCapability<4439, SPV_KHR_multiview>;
def SampleMaskPostDepthCoverageCapability : ExtensionCapability<4447, SPV_KHR_post_depth_coverage>;
def StencilExportEXTCapability : ExtensionCapability<5013, SPV_EXT_shader_stencil_export>;
def ShaderViewportIndexLayerEXTCapability : ExtensionCapability<5254, SPV_EXT_shader_viewport_index_layer>;
def ShaderViewportMaskNVCapability : ExtensionCapability<5255, SPV_NV_viewport_array2>;
def FragmentFullyCoveredEXTCapability : ExtensionCapability<5265, SPV_EXT_fragment_fully_covered>;
def FragmentBarycentricKHRCapability : ExtensionCapability<5284, SPV_KHR_fragment_shader_barycentric>;

// Images
def ImageGatherExtendedCapability : Capability<25>;
def SparseResidencyCapability : Capability<41>;
def MinLodCapability : Capability<42>;
def ImageGatherBiasLodAMDCapability : ExtensionCapability<5009, SPV_AMD_texture_gather_bias_lod>;
def ImageQueryCapability : Capability<50>;
def StorageImageReadWithoutFormatCapability : Capability<55>;
def StorageImageWriteWithoutFormatCapability : Capability<56>;

// Waves
def GroupNonUniformCapability : Capability<61, 13>;
def GroupNonUniformVoteCapability : Capability<62, 13>;
def GroupNonUniformArithmeticCapability : Capability<63, 13>;
def GroupNonUniformBallotCapability : Capability<64, 13>;
def GroupNonUniformShuffleCapability : Capability<65, 13>;
def GroupNonUniformQuadCapability : Capability<68, 13>;
def QuadControlKHRCapability : ExtensionCapability<5087, SPV_KHR_quad_control, 13>;
def GroupNonUniformPartitionedNVCapability : ExtensionCapability<5297, SPV_NV_shader_subgroup_partitioned, 13>;

// Arrays of descriptors
class IndexingCapability<int number> : ExtensionCapability<number, SPV_EXT_descriptor_indexing>;
def UniformBufferArrayDynamicIndexingCapability : Capability<28>;
def SampledImageArrayDynamicIndexingCapability : Capability<29>;
def StorageBufferArrayDynamicIndexingCapability : Capability<30>;
def StorageImageArrayDynamicIndexingCapability : Capability<31>;
def ShaderNonUniformCapability : IndexingCapability<5301>;
def RuntimeDescriptorArrayCapability : IndexingCapability<5302>;
def InputAttachmentArrayDynamicIndexingCapability : IndexingCapability<5303>;
def UniformTexelBufferArrayDynamicIndexingCapability : IndexingCapability<5304>;
def StorageTexelBufferArrayDynamicIndexingCapability : IndexingCapability<5305>;
def UniformBufferArrayNonUniformIndexingCapability : IndexingCapability<5306>;
def SampledImageArrayNonUniformIndexingCapability : IndexingCapability<5307>;
def StorageBufferArrayNonUniformIndexingCapability : IndexingCapability<5308>;
def StorageImageArrayNonUniformIndexingCapability : IndexingCapability<5309>;
def InputAttachmentArrayNonUniformIndexingCapability : IndexingCapability<5310>;
def UniformTexelBufferArrayNonUniformIndexingCapability : IndexingCapability<5311>;
def StorageTexelBufferArrayNonUniformIndexingCapability : IndexingCapability<5312>;
