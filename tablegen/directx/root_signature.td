// The language of root signatures, with Direct3D 12's numbers.

// What a field's value is written as: a number, a register, or keywords of that sort.
class RootSort<string name> : Table<"root_signature"> {
  let Name = name;
  bit TakesNumber = false;
  // Its keywords are joined by `|`, and 0 stands for none.
  bit IsFlags = false;
}
let TakesNumber = true in {
  def NumberRootSort : RootSort<"a number">;
  def CountRootSort : RootSort<"a number of descriptors">;
  def OffsetRootSort : RootSort<"an offset">;
}
def RealRootSort : RootSort<"a real number">;
let IsFlags = true in {
  def FlagsRootSort : RootSort<"root flags">;
  def DescriptorFlagsRootSort : RootSort<"root descriptor flags">;
  def RangeFlagsRootSort : RootSort<"descriptor range flags">;
}
def VisibilityRootSort : RootSort<"a visibility">;
def FilterRootSort : RootSort<"a filter">;
def AddressRootSort : RootSort<"an address mode">;
def ComparisonRootSort : RootSort<"a comparison function">;
def BorderRootSort : RootSort<"a border colour">;

class RootKeyword<RootSort sort, string name, int value> : Table<"root_signature"> {
  let Name = name;
  let Enumerators = false;
  let Overloaded = true;
  RootSort Sort = sort;
  int Value = value;
  // The stage that a visibility is for, or that a root flag denies access.
  Stage Stage = ?;
  // What a root flag permits.
  list<DXILFlag> Permits = [];
  // It is the root flag that a local root signature always has, and no other may.
  bit IsLocal = false;
}

// Keywords with a common prefix, numbered from `first` on.
multiclass RootKeywords<RootSort sort, string prefix, list<string> names, int first> {
  foreach i = !range(names) in
    def : RootKeyword<sort, prefix # names[i], !add(first, i)>;
}

def : RootKeyword<CountRootSort, "unbounded", -1>;
def : RootKeyword<OffsetRootSort, "DESCRIPTOR_RANGE_OFFSET_APPEND", -1>;

multiclass RootStage<Stage stage, int visibility, int denial> {
  let Stage = stage in {
    def : RootKeyword<VisibilityRootSort, "SHADER_VISIBILITY_" # !toupper(stage.Name), visibility>;
    def : RootKeyword<FlagsRootSort, "DENY_" # !toupper(stage.Name) # "_SHADER_ROOT_ACCESS", denial>;
  }
}
def : RootKeyword<VisibilityRootSort, "SHADER_VISIBILITY_ALL", 0>;
defm : RootStage<VertexStage, 1, 0x2>;
defm : RootStage<HullStage, 2, 0x4>;
defm : RootStage<DomainStage, 3, 0x8>;
defm : RootStage<GeometryStage, 4, 0x10>;
defm : RootStage<PixelStage, 5, 0x20>;
defm : RootStage<AmplificationStage, 6, 0x100>;
defm : RootStage<MeshStage, 7, 0x200>;
def : RootKeyword<FlagsRootSort, "ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT", 0x1>;
def : RootKeyword<FlagsRootSort, "ALLOW_STREAM_OUTPUT", 0x40>;
let IsLocal = true in
def : RootKeyword<FlagsRootSort, "LOCAL_ROOT_SIGNATURE", 0x80>;
let Permits = [ResourceHeapDXILFlag] in
def : RootKeyword<FlagsRootSort, "CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED", 0x400>;
let Permits = [SamplerHeapDXILFlag] in
def : RootKeyword<FlagsRootSort, "SAMPLER_HEAP_DIRECTLY_INDEXED", 0x800>;

foreach sort = [DescriptorFlagsRootSort, RangeFlagsRootSort] in {
  def : RootKeyword<sort, "DATA_VOLATILE", 0x2>;
  def : RootKeyword<sort, "DATA_STATIC_WHILE_SET_AT_EXECUTE", 0x4>;
  def : RootKeyword<sort, "DATA_STATIC", 0x8>;
}
def : RootKeyword<RangeFlagsRootSort, "DESCRIPTORS_VOLATILE", 0x1>;
def : RootKeyword<RangeFlagsRootSort, "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS", 0x10000>;

defvar reductions = ["FILTER_", "FILTER_COMPARISON_", "FILTER_MINIMUM_", "FILTER_MAXIMUM_"];
foreach kind = !range(reductions) in {
  defvar reduction = !shl(kind, 7);
  defm : RootKeywords<FilterRootSort, reductions[kind], ["MIN_MAG_MIP_POINT", "MIN_MAG_POINT_MIP_LINEAR"], reduction>;
  defm : RootKeywords<FilterRootSort, reductions[kind], ["MIN_POINT_MAG_LINEAR_MIP_POINT", "MIN_POINT_MAG_MIP_LINEAR"],
                      !or(reduction, 0x4)>;
  defm : RootKeywords<FilterRootSort, reductions[kind], ["MIN_LINEAR_MAG_MIP_POINT", "MIN_LINEAR_MAG_POINT_MIP_LINEAR"],
                      !or(reduction, 0x10)>;
  defm : RootKeywords<FilterRootSort, reductions[kind], ["MIN_MAG_LINEAR_MIP_POINT", "MIN_MAG_MIP_LINEAR"],
                      !or(reduction, 0x14)>;
  def : RootKeyword<FilterRootSort, reductions[kind] # "ANISOTROPIC", !or(reduction, 0x55)>;
}
defm : RootKeywords<AddressRootSort, "TEXTURE_ADDRESS_", ["WRAP", "MIRROR", "CLAMP", "BORDER", "MIRROR_ONCE"], 1>;
defm : RootKeywords<ComparisonRootSort, "COMPARISON_",
                    ["NEVER", "LESS", "EQUAL", "LESS_EQUAL", "GREATER", "NOT_EQUAL", "GREATER_EQUAL", "ALWAYS"], 1>;
defm : RootKeywords<BorderRootSort, "STATIC_BORDER_COLOR_",
                    ["TRANSPARENT_BLACK", "OPAQUE_BLACK", "OPAQUE_WHITE", "OPAQUE_BLACK_UINT", "OPAQUE_WHITE_UINT"], 0>;

// Written as `name = value`, except for the register.
class RootField<string name, RootSort sort, int absent = 0> : Table<"root_signature"> {
  let Name = name;
  let Overloaded = true;
  RootSort Sort = sort;
  // The bits of the field's default value.
  int Absent = absent;
  bit Required = false;
  RootVersion FirstVersion = FirstRootVersion;
}
let Required = true in {
  def RegisterRootField : RootField<"a register", NumberRootSort>;
  def ConstantsRootField : RootField<"num32BitConstants", NumberRootSort>;
}
def SpaceRootField : RootField<"space", NumberRootSort>;
def VisibilityRootField : RootField<"visibility", VisibilityRootSort>;
let FirstVersion = SecondRootVersion in {
  def DescriptorFlagsRootField : RootField<"flags", DescriptorFlagsRootSort>;
  def RangeFlagsRootField : RootField<"flags", RangeFlagsRootSort>;
}
def CountRootField : RootField<"numDescriptors", CountRootSort, 1>;
def OffsetRootField : RootField<"offset", OffsetRootSort, -1>;
def FilterRootField : RootField<"filter", FilterRootSort, 0x55>;
def AddressURootField : RootField<"addressU", AddressRootSort, 1>;
def AddressVRootField : RootField<"addressV", AddressRootSort, 1>;
def AddressWRootField : RootField<"addressW", AddressRootSort, 1>;
def BiasRootField : RootField<"mipLODBias", RealRootSort>;
def AnisotropyRootField : RootField<"maxAnisotropy", NumberRootSort, 16>;
def ComparisonRootField : RootField<"comparisonFunc", ComparisonRootSort, 4>;
def BorderRootField : RootField<"borderColor", BorderRootSort, 2>;
def LeastLevelRootField : RootField<"minLOD", RealRootSort>;
def GreatestLevelRootField : RootField<"maxLOD", RealRootSort, 0x7F7FFFFF>;

class RootForm : Table<"root_signature">;
def TableRootForm : RootForm;
def RangeRootForm : RootForm; // In a table
def ConstantsRootForm : RootForm;
def DescriptorRootForm : RootForm;
def SamplerRootForm : RootForm;

class RootClause<string name, RootForm form, int number, list<RootField> fields> : Table<"root_signature"> {
  let Name = name;
  let Enumerators = false;
  let Overloaded = true;
  RootForm Form = form;
  // The type of a parameter or a range.
  int Number = number;
  // In the order in which they are stored. A parameter's visibility is stored apart.
  list<RootField> Fields = fields;
  ResourceClass ResourceClass = ?;
}

defvar root_register = [RegisterRootField, SpaceRootField];
defvar root_range = !listconcat([CountRootField], root_register, [RangeFlagsRootField, OffsetRootField]);
multiclass RootViews<string name, ResourceClass resource_class, int range, int parameter> {
  let ResourceClass = resource_class in {
    def : RootClause<name, RangeRootForm, range, root_range>;
    def : RootClause<name, DescriptorRootForm, parameter,
                     !listconcat(root_register, [DescriptorFlagsRootField, VisibilityRootField])>;
  }
}

def : RootClause<"DescriptorTable", TableRootForm, 0, [VisibilityRootField]>;
let ResourceClass = CBV in
def : RootClause<"RootConstants", ConstantsRootForm, 1,
                 !listconcat(root_register, [ConstantsRootField, VisibilityRootField])>;
defm : RootViews<"CBV", CBV, 2, 2>;
defm : RootViews<"SRV", SRV, 0, 3>;
defm : RootViews<"UAV", UAV, 1, 4>;
let ResourceClass = SamplerResourceClass in {
  def : RootClause<"Sampler", RangeRootForm, 3, root_range>;
  def : RootClause<"StaticSampler", SamplerRootForm, 0,
                   [FilterRootField, AddressURootField, AddressVRootField, AddressWRootField, BiasRootField,
                    AnisotropyRootField, ComparisonRootField, BorderRootField, LeastLevelRootField,
                    GreatestLevelRootField, RegisterRootField, SpaceRootField, VisibilityRootField]>;
}
