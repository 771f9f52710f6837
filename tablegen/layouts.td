// How types are laid out in buffers. With every switch off, each scalar is aligned to its own size and no more.

class LayoutRule<string name, string summary> : Table<"layouts"> {
  let Name = name;
  string Summary = summary;
  // A vector of 2 is aligned to twice its scalar, and one of 3 or 4 to four times.
  bit AlignsVectors = false;
  // But a member that is a vector of 16- or 32-bit scalars is aligned only as they are.
  bit RelaxesVectors = false;
  // A vector that would cross a 16-byte boundary starts at the next.
  bit AvoidsStraddling = false;
  // The least alignment of an array, a matrix or a struct.
  int AggregateAlignment = 1;
  // The next member may use the padding after the last part of an array, a matrix or a struct.
  bit ReusesPadding = false;
  // A matrix with one row or one column is a vector, whatever its orientation.
  bit FlattensThinMatrices = true;
  // The least number of bytes that count for each component in the size of a matrix's last row or column.
  int MatrixComponentSize = 0;
}

let AvoidsStraddling = true, AggregateAlignment = 16, ReusesPadding = true, FlattensThinMatrices = false,
    MatrixComponentSize = 4 in
def RegistersLayoutRule : LayoutRule<"cbuffer", "DirectX's packing of constants into 16-byte registers.">;
def ScalarLayoutRule : LayoutRule<"scalar", "DirectX's structured buffers, and Vulkan's scalar block layout.">;

let AlignsVectors = true in {
  def Std430LayoutRule : LayoutRule<"std430", "OpenGL's storage blocks.">;
  let AggregateAlignment = 16 in
  def Std140LayoutRule : LayoutRule<"std140", "OpenGL's uniform blocks.">;

  let RelaxesVectors = true, AvoidsStraddling = true in {
    def RelaxedStd430LayoutRule : LayoutRule<"relaxed std430", "std430 with Vulkan's relaxed vectors.">;
    let AggregateAlignment = 16 in
    def RelaxedStd140LayoutRule : LayoutRule<"relaxed std140", "std140 with Vulkan's relaxed vectors.">;
  }
}

let AvoidsStraddling = true, AggregateAlignment = 16, ReusesPadding = true, FlattensThinMatrices = false in
def VulkanRegistersLayoutRule : LayoutRule<"cbuffer on Vulkan", "DirectX's packing, but a 16-bit matrix ends with its last component.">;

// The user's choice of rules on Vulkan, as in `-fvk-use-gl-layout`.
class Packing<string name, LayoutRule uniform, LayoutRule view, LayoutRule storage> : Table<"layouts"> {
  let Name = name;
  LayoutRule Uniform = uniform;
  // Constants behind a shader resource view.
  LayoutRule View = view;
  // Structured buffers, push constants and shader records.
  LayoutRule Storage = storage;
}
def DefaultPacking : Packing<"default", RelaxedStd140LayoutRule, RelaxedStd430LayoutRule, RelaxedStd430LayoutRule>;
def DirectXPacking : Packing<"dx", VulkanRegistersLayoutRule, VulkanRegistersLayoutRule, ScalarLayoutRule>;
def OpenGLPacking : Packing<"gl", Std140LayoutRule, Std430LayoutRule, Std430LayoutRule>;
def ScalarPacking : Packing<"scalar", ScalarLayoutRule, ScalarLayoutRule, ScalarLayoutRule>;
