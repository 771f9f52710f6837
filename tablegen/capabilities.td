// SPIR-V's extensions and capabilities. A SPIR-V version is written as 13 for 1.3.

// A def's name is the extension's own.
class Extension<int core = 0> : Table<"capabilities"> {
  // The first SPIR-V version that includes it; 0 for none.
  int CoreVersion = core;
}
def SPV_EXT_fragment_shader_interlock : Extension;
def SPV_EXT_shader_image_int64 : Extension;

// A def's name is the specification's, followed by `Capability`.
class Capability<int number, int first = 10> : Table<"capabilities"> {
  int Number = number;
  // The first SPIR-V version that can have it, and the first that has it without an extension (0 for none).
  int FirstVersion = first;
  int CoreVersion = first;
  // What provides it before that version.
  Extension Extension = ?;
}

class ExtensionCapability<int number, Extension extension, int first = 10> : Capability<number, first> {
  let CoreVersion = extension.CoreVersion;
  let Extension = extension;
}

def ShaderCapability : Capability<1>;
def Int64Capability : Capability<11>;
def StorageImageMultisampleCapability : Capability<27>;
def ImageCubeArrayCapability : Capability<34>;
def ImageRectCapability : Capability<36>;
def SampledRectCapability : Capability<37>;
def InputAttachmentCapability : Capability<40>;
def Sampled1DCapability : Capability<43>;
def Image1DCapability : Capability<44>;
def SampledCubeArrayCapability : Capability<45>;
def SampledBufferCapability : Capability<46>;
def ImageBufferCapability : Capability<47>;
def ImageMSArrayCapability : Capability<48>;
def StorageImageExtendedFormatsCapability : Capability<49>;
def Int64ImageEXTCapability : ExtensionCapability<5016, SPV_EXT_shader_image_int64>;
def FragmentShaderPixelInterlockEXTCapability : ExtensionCapability<5378, SPV_EXT_fragment_shader_interlock>;
