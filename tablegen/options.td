// The values that flags choose among, and the macros that tell a shader about them.

// As in `-HV`.
class LanguageVersion<string name, int year> : Table<"options"> {
  let Name = name;
  let Enumerators = false;
  int Year = year;
}
foreach year = [2016, 2017, 2018, 2021] in def : LanguageVersion<!cast<string>(year), year>;
def : LanguageVersion<"202x", 2029>;

// As in `-T ps_6_6`, from the oldest to the newest.
class ShaderModel<int minor> : Table<"options"> {
  let Name = "6_" # minor;
  let Enumerators = false;
  int Number = !add(60, minor);
}
foreach minor = 0...9 in def : ShaderModel<minor>;

// A feature that came with a shader model, and has no row in another table to record that.
class ModelFeature<int model> : Table<"options"> {
  int FirstModel = model;
}
def SixteenBitTypesModelFeature : ModelFeature<62>;
def DenormalModeModelFeature : ModelFeature<62>;
def PayloadQualifiersModelFeature : ModelFeature<66>;
def WaveSizeModelFeature : ModelFeature<66>;
def PayloadQualifiersByDefaultModelFeature : ModelFeature<67>;
def DistinctUAVsModelFeature : ModelFeature<67>;
def WaveSizeRangeModelFeature : ModelFeature<68>;
def ComparisonLevelOfDetailModelFeature : ModelFeature<68>;

// What the container has had only since some version of Microsoft's validator, which rebuilds the flags and several
// parts and compares them with ours. A version is written as 18 for 1.8.
class ValidatorFeature<int version> : Table<"options"> {
  int FirstVersion = version;
}
// The oldest that we write a shader for, and a library.
def ShadersValidatorFeature : ValidatorFeature<15>;
def LibrariesValidatorFeature : ValidatorFeature<18>;
// Before this, an array counted as one UAV.
def CountedUAVArraysValidatorFeature : ValidatorFeature<16>;
def BarycentricsFlagValidatorFeature : ValidatorFeature<16>;
def PipelineState2ValidatorFeature : ValidatorFeature<16>;
// Signature parts are padded, and hold each semantic's name once.
def AlignedSignaturesValidatorFeature : ValidatorFeature<17>;
def PipelineState3ValidatorFeature : ValidatorFeature<18>;
// Before this, the flags for UAVs followed their declarations alone, and a clamp needed no tiled resources.
def FlagsFromUsesValidatorFeature : ValidatorFeature<18>;
def SamplerFeedbackFlagValidatorFeature : ValidatorFeature<19>;

// As in `-denorm`.
class DenormalMode<string name> : Table<"options"> { let Name = name; }
def AnyDenormalMode : DenormalMode<"any">;
def PreserveDenormalMode : DenormalMode<"preserve">;
def FlushToZeroDenormalMode : DenormalMode<"ftz">;

// As in `-fhlsl-unused-resource-bindings`.
class UnusedBindings<string name> : Table<"options"> { let Name = name; }
def StripUnusedBindings : UnusedBindings<"strip">;
def ReserveExplicitUnusedBindings : UnusedBindings<"reserve-explicit">;
def ReserveAllUnusedBindings : UnusedBindings<"reserve-all">;

// As in `-default-linkage`.
class Linkage<string name> : Table<"options"> { let Name = name; }
def InternalLinkage : Linkage<"internal">;
def ExternalLinkage : Linkage<"external">;

// As in `-fvk-stage-io-order`.
class StageOrder<string name> : Table<"options"> { let Name = name; }
def DeclarationStageOrder : StageOrder<"decl">;
def AlphabeticalStageOrder : StageOrder<"alpha">;

// As in `-fdiagnostics-format`.
class MessageFormat<string name> : Table<"options"> { let Name = name; }
def ClangMessageFormat : MessageFormat<"clang">;
def MSVCMessageFormat : MessageFormat<"msvc">;
def MSVCFallbackMessageFormat : MessageFormat<"msvc-fallback">;
def ViMessageFormat : MessageFormat<"vi">;

// As in `-T rootsig_1_1` and `-force-rootsig-ver`.
class RootVersion<string name, int number> : Table<"options"> {
  let Name = name;
  int Number = number;
}
def FirstRootVersion : RootVersion<"rootsig_1_0", 1>;
def SecondRootVersion : RootVersion<"rootsig_1_1", 2>;

// As in `-fspv-target-env`. A version is written as 13 for 1.3.
class Environment<string name, int vulkan, int spirv> : Table<"options"> {
  let Name = name;
  // 0 for none.
  int VulkanVersion = vulkan;
  int SpirvVersion = spirv;
  // What SPIRV-Tools calls it.
  string ToolsName = name;
}
def Vulkan10Environment : Environment<"vulkan1.0", 10, 10>;
def Vulkan11Environment : Environment<"vulkan1.1", 11, 13>;
def Vulkan11Spirv14Environment : Environment<"vulkan1.1spirv1.4", 11, 14> { let ToolsName = "vulkan1.1spv1.4"; }
def Vulkan12Environment : Environment<"vulkan1.2", 12, 15>;
def Vulkan13Environment : Environment<"vulkan1.3", 13, 16>;
def Universal15Environment : Environment<"universal1.5", 0, 15> { let ToolsName = "spv1.5"; }

// Defined in every compile, with the values of DXC 1.9.2607.
class PredefinedMacro<string name, string value> : Table<"options"> {
  let Name = name;
  let Enumerators = false;
  string Value = value;
}
def : PredefinedMacro<"__bindery__", "1">;
def : PredefinedMacro<"__hlsl_dx_compiler", "1">;
def : PredefinedMacro<"__DXC_VERSION_MAJOR", "1">;
def : PredefinedMacro<"__DXC_VERSION_MINOR", "9">;
def : PredefinedMacro<"__DXC_VERSION_RELEASE", "2607">;
def : PredefinedMacro<"__DXC_VERSION_COMMITS", "0">;
// These come from the C++ compiler that DXC is built on, and headers that are shared with C test them.
def : PredefinedMacro<"__BYTE_ORDER__", "1234">;
def : PredefinedMacro<"__DBL_DECIMAL_DIG__", "17">;
def : PredefinedMacro<"__DBL_DENORM_MIN__", "4.9406564584124654e-324">;
def : PredefinedMacro<"__DBL_DIG__", "15">;
def : PredefinedMacro<"__DBL_EPSILON__", "2.2204460492503131e-16">;
def : PredefinedMacro<"__DBL_HAS_DENORM__", "1">;
def : PredefinedMacro<"__DBL_HAS_INFINITY__", "1">;
def : PredefinedMacro<"__DBL_HAS_QUIET_NAN__", "1">;
def : PredefinedMacro<"__DBL_MANT_DIG__", "53">;
def : PredefinedMacro<"__DBL_MAX_10_EXP__", "308">;
def : PredefinedMacro<"__DBL_MAX_EXP__", "1024">;
def : PredefinedMacro<"__DBL_MAX__", "1.7976931348623157e+308">;
def : PredefinedMacro<"__DBL_MIN_10_EXP__", "(-307)">;
def : PredefinedMacro<"__DBL_MIN_EXP__", "(-1021)">;
def : PredefinedMacro<"__DBL_MIN__", "2.2250738585072014e-308">;
def : PredefinedMacro<"__DECIMAL_DIG__", "17">;
def : PredefinedMacro<"__FLT_DECIMAL_DIG__", "9">;
def : PredefinedMacro<"__FLT_DENORM_MIN__", "1.40129846e-45F">;
def : PredefinedMacro<"__FLT_DIG__", "6">;
def : PredefinedMacro<"__FLT_EPSILON__", "1.19209290e-7F">;
def : PredefinedMacro<"__FLT_HAS_DENORM__", "1">;
def : PredefinedMacro<"__FLT_HAS_INFINITY__", "1">;
def : PredefinedMacro<"__FLT_HAS_QUIET_NAN__", "1">;
def : PredefinedMacro<"__FLT_MANT_DIG__", "24">;
def : PredefinedMacro<"__FLT_MAX_10_EXP__", "38">;
def : PredefinedMacro<"__FLT_MAX_EXP__", "128">;
def : PredefinedMacro<"__FLT_MAX__", "3.40282347e+38F">;
def : PredefinedMacro<"__FLT_MIN_10_EXP__", "(-37)">;
def : PredefinedMacro<"__FLT_MIN_EXP__", "(-125)">;
def : PredefinedMacro<"__FLT_MIN__", "1.17549435e-38F">;
def : PredefinedMacro<"__FLT_RADIX__", "2">;
def : PredefinedMacro<"__GNUC_MINOR__", "2">;
def : PredefinedMacro<"__GNUC_PATCHLEVEL__", "1">;
def : PredefinedMacro<"__GNUC__", "4">;
def : PredefinedMacro<"__GXX_ABI_VERSION", "1002">;
def : PredefinedMacro<"__LITTLE_ENDIAN__", "1">;
def : PredefinedMacro<"__ORDER_BIG_ENDIAN__", "4321">;
def : PredefinedMacro<"__ORDER_LITTLE_ENDIAN__", "1234">;
def : PredefinedMacro<"__ORDER_PDP_ENDIAN__", "3412">;
def : PredefinedMacro<"__VERSION__", "\"4.2.1 Compatible Bindery\"">;
def : PredefinedMacro<"__clang_major__", "3">;
def : PredefinedMacro<"__clang_minor__", "7">;
def : PredefinedMacro<"__clang_patchlevel__", "0">;
def : PredefinedMacro<"__clang_version__", "\"3.7.0 \"">;
def : PredefinedMacro<"__clang__", "1">;
def : PredefinedMacro<"__llvm__", "1">;
def : PredefinedMacro<"__SHADER_STAGE_PIXEL", "0">;
def : PredefinedMacro<"__SHADER_STAGE_VERTEX", "1">;
def : PredefinedMacro<"__SHADER_STAGE_GEOMETRY", "2">;
def : PredefinedMacro<"__SHADER_STAGE_HULL", "3">;
def : PredefinedMacro<"__SHADER_STAGE_DOMAIN", "4">;
def : PredefinedMacro<"__SHADER_STAGE_COMPUTE", "5">;
def : PredefinedMacro<"__SHADER_STAGE_LIBRARY", "6">;
def : PredefinedMacro<"__SHADER_STAGE_MESH", "13">;
def : PredefinedMacro<"__SHADER_STAGE_AMPLIFICATION", "14">;

// The versions of the formats that users store. One changes only if a reader of the old one would go wrong on the new.
class FormatVersion<string name, int number> : Table<"options"> {
  let Name = name;
  int Number = number;
}
def DescriptionsFormatVersion : FormatVersion<"descriptions", 1>;
def TablesFormatVersion : FormatVersion<"tables.json", 1>;

// As in `-fspv-debug`. Each says what it adds to a module.
class SPIRVDebug<string name> : Table<"options"> {
  let Name = name;
  bit HasFiles = true;
  bit HasText = false;
  // `OpLine`
  bit HasLines = false;
  // The compiler's name and flags.
  bit HasTool = false;
  // NonSemantic.Shader.DebugInfo.100, which has its own lines.
  bit HasVariables = false;
}
def FileSPIRVDebug : SPIRVDebug<"file">;
def SourceSPIRVDebug : SPIRVDebug<"source"> { let HasText = true; }
def LineSPIRVDebug : SPIRVDebug<"line"> { let HasText = true; let HasLines = true; }
def ToolSPIRVDebug : SPIRVDebug<"tool"> { let HasFiles = false; let HasTool = true; }
let HasVariables = true in {
  def RichSPIRVDebug : SPIRVDebug<"rich">;
  def RichWithSourceSPIRVDebug : SPIRVDebug<"rich-with-source"> { let HasText = true; }
  def VulkanSPIRVDebug : SPIRVDebug<"vulkan">;
  def VulkanWithSourceSPIRVDebug : SPIRVDebug<"vulkan-with-source"> { let HasText = true; }
}
