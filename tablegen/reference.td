// The tables of docs/reference/resources.md.

// Each column is a field, and after a colon its heading if that differs.
class ReferenceSection<string title, string table, list<string> columns> {
  string Title = title;
  string TableName = table;
  list<string> Columns = columns;
}

def : ReferenceSection<"Kinds", "Kind", ["Summary", "ResourceClass: Class", "HasDefaultElement: Element may be left out"]>;
def : ReferenceSection<"Kinds on DirectX", "Kind", ["DXILKind: DXIL kind", "DXHandle: Handle type"]>;
def : ReferenceSection<"Kinds on Vulkan", "Kind", ["SPIRVHandle: Handle type", "Descriptor", "Capabilities"]>;
def : ReferenceSection<"Handle types", "HandleType", ["Parameters: Integer parameters", "SignedName: For signed integers",
                                                      "Ours: Ours, not LLVM's"]>;
def : ReferenceSection<"Conventions", "Convention",
                       ["Summary", "SignedVectors: Integer vectors are signed", "SignedImages: Signed images",
                        "GuessedWidths: Channel widths of guessed formats", "VulkanTexels: Only Vulkan's sampled types",
                        "OnlyLLVMTypes: Only LLVM's handle types"]>;
def : ReferenceSection<"Scalars", "Scalar", ["Domain", "Bits: Bits in a buffer"]>;
def : ReferenceSection<"Encodings", "Encoding", ["LLVMType: LLVM type"]>;
def : ReferenceSection<"Other names of scalars", "ScalarAlias", ["Scalar"]>;
def : ReferenceSection<"Image formats", "Format", ["Scalar: Read as", "Channels", "Normalized", "Capability"]>;
def : ReferenceSection<"Layout rules", "LayoutRule", ["Summary"]>;
def : ReferenceSection<"Packings", "Packing", ["Uniform: Constant buffers", "View: Texture buffers",
                                               "Storage: Structured buffers and push constants"]>;
