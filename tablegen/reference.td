// The pages of docs/reference/ that are plain tables of rows.

// Each column is a field, and after a colon its heading if that differs. `NAME` stands for the record's name.
class ReferenceSection<string title, string table, list<string> columns> {
  string Page = "resources";
  string Title = title;
  // A paragraph before the table.
  string Introduction = "";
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

def : ReferenceSection<"All attributes", "AttributeKind",
                       ["Subjects: Written on", "Arguments", "Required: Arguments needed", "Stages: For entry points of",
                        "IsMandatory: They need it", "Opposite: Contradicts"]> {
  let Page = "attributes";
  let Introduction = "The case of a name does not matter. Those that begin with `vk::` are ignored for DirectX. A Count "
                     "is a constant integer that is not negative, and a Text is a string.";
}

let Page = "system-values" in {
  def : ReferenceSection<"All system values", "SystemValue",
                         ["Domain", "Components", "LastIndex: Greatest index", "Inputs: Input of", "Outputs: Output of",
                          "FirstModel: From shader model"]> {
    let Introduction = "A shader may declare fewer components, and either sign of integer. `SV_Target` may have any "
                       "domain. `indices` is the parameter of a mesh shader that has this modifier.";
  }
}

def : ReferenceSection<"All operations", "DXILOp",
                       ["Opcode", "NAME: Record", "Overloads", "FirstModel: From shader model", "Stages"]> {
  let Page = "dxil-operations";
  let Introduction = "These are the operations that Bindery emits, by the names of the DXIL specification. A lowering "
                     "names an operation by its record.";
}
