// The methods of structured and byte address buffers. Their atomics are in synchronization.td.

let Identifier = "GetDimensionsOfStructures" in
def : Method<"GetDimensions", [StructuresTrait], DimensionsOperation, Void,
             [Out<One<UInt>, "count", WidthRole>, Out<One<UInt>, "stride", StrideRole>],
             "The number of structures, and the distance between them.">;
let Identifier = "LoadStructure" in
def : Method<"Load", [IndexableTrait], LoadMemberOperation, Element, [In<One<Int>, "index", PathRole>, status],
             "Reads a structure.">;

let Implies = [Implied<StepRole, 1>] in
def : Method<"IncrementCounter", [CountableTrait], UpdateCounterOperation, One<UInt>, [],
             "Adds one to the counter, and gives its old value.">;
let Implies = [Implied<StepRole, -1>] in
def : Method<"DecrementCounter", [CountableTrait], UpdateCounterOperation, One<UInt>, [],
             "Takes one from the counter, and gives its new value.">;
let Identifier = "AppendStructure" in
def : Method<"Append", [AppendTrait], AppendOperation, Void, [In<Element, "value", ValueRole>], "Pushes a structure.">;
def : Method<"Consume", [ConsumeTrait], ConsumeOperation, Element, [], "Pops a structure.">;

let Identifier = "GetDimensionsOfBytes" in
def : Method<"GetDimensions", [BytesTrait], DimensionsOperation, Void, [Out<One<UInt>, "bytes", WidthRole>],
             "The number of bytes.">;

defvar byte_offset = In<One<UInt>, "offset", ByteOffsetRole>;

multiclass ByteAccess<string suffix, Pattern type, string what> {
  let Identifier = "Load" # !if(!empty(suffix), "Bytes", suffix) in
  def : Method<"Load" # suffix, [BytesTrait], LoadBytesOperation, type, [byte_offset, status], "Reads " # what # ".">;
  def : Method<"Store" # suffix, [BytesTrait, WriteableTrait], StoreBytesOperation, Void,
               [byte_offset, In<type, "value", ValueRole>], "Writes " # what # ".">;
}
defm : ByteAccess<"", AnyType, "a word, or a value of any type">;
defm : ByteAccess<"2", VectorOf<UInt, TwoExtent>, "two words">;
defm : ByteAccess<"3", VectorOf<UInt, ThreeExtent>, "three words">;
defm : ByteAccess<"4", VectorOf<UInt, FourExtent>, "four words">;
