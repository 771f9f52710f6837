// The values that flags choose among, and the macros that tell a shader about them.

// As in `-HV`.
class LanguageVersion<string name, int year> : Table<"options"> {
  let Name = name;
  let Enumerators = false;
  int Year = year;
}
foreach year = [2016, 2017, 2018, 2021] in def : LanguageVersion<!cast<string>(year), year>;
def : LanguageVersion<"202x", 2029>;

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
