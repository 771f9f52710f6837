// Work graphs: how a node is launched, and the kinds of object through which it takes and sends records.

// Which threads share a record. The number is its bits in DXIL's NodeIOFlags.
class RecordGranularity<int flags> : Table<"nodes"> {
  let NeedsCode = true;
  int Flags = flags;
}
def NoRecordGranularity : RecordGranularity<0>;
def ThreadRecordGranularity : RecordGranularity<0x20>;
def GroupRecordGranularity : RecordGranularity<0x40>;
def DispatchRecordGranularity : RecordGranularity<0x60>;

// As in `[NodeLaunch("thread")]`. The number is DXIL's.
class NodeLaunch<string name, int number, list<SystemValue> values> : Table<"nodes"> {
  let Name = name;
  let NeedsCode = true;
  int Number = number;
  // The system values that such a node may read.
  list<SystemValue> SystemValues = values;
  // Its threads run in groups, with groupshared memory, barriers and derivatives.
  bit HasGroup = true;
  // One record starts a whole grid of groups.
  bit HasGrid = false;
}
defvar in_node_group = [GroupThreadIDSystemValue, GroupIndexSystemValue];
def BroadcastingNodeLaunch
    : NodeLaunch<"broadcasting", 1, !listconcat(in_node_group, [DispatchThreadIDSystemValue, GroupIDSystemValue])> {
  let HasGrid = true;
}
def CoalescingNodeLaunch : NodeLaunch<"coalescing", 2, in_node_group>;
def ThreadNodeLaunch : NodeLaunch<"thread", 3, []> { let HasGroup = false; }

// Like a resource kind, it is a product of facets. DXIL has a closed set of them.
class NodeKind<string summary> : Table<"nodes"> {
  let NeedsCode = true;
  string Summary = summary;
  bit IsInput = false;
  // For an input, the launch of the nodes that may take it.
  NodeLaunch Launch = ?;
  // An object that holds no records, such as an output before they are allocated, has no granularity.
  RecordGranularity Granularity = NoRecordGranularity;
  bit Writeable = false;
  // Its records have no data, and are only counted.
  bit Empty = false;
  // It stands for an array of nodes.
  bit Arrayed = false;

  // The rest follows from the facets above.
  defvar has_records = !ne(Granularity, NoRecordGranularity);
  defvar per_group = !eq(Granularity, GroupRecordGranularity);
  list<Trait> Traits = !listconcat(
    !if(has_records, [RecordsTrait], []),
    !if(!and(has_records, !or(per_group, !not(IsInput))), [ManyRecordsTrait], []),
    !if(!and(IsInput, !or(per_group, Empty)), [CoalescedTrait], []),
    !if(!and(Writeable, !eq(Granularity, DispatchRecordGranularity)), [CrossGroupTrait], []),
    !if(!and(has_records, !not(IsInput)), [OutputRecordsTrait], []),
    !if(!or(has_records, IsInput, Arrayed), []<Trait>, [NodeOutputTrait]),
    !if(Arrayed, [NodeArrayTrait], []),
    !if(Empty, [EmptyNodeTrait], []));
  // DXIL's NodeIOKind.
  int Flags = !or(!if(IsInput, 1, 2), !if(Writeable, 4, 0), !if(Empty, 8, 0), !if(Arrayed, 16, 0), Granularity.Flags);
}

multiclass NodeInputs<NodeLaunch launch, RecordGranularity granularity, string what> {
  let IsInput = true, Launch = launch, Granularity = granularity in {
    def NAME : NodeKind<what # ", read-only.">;
    def RW # NAME : NodeKind<what # ", writeable."> { let Writeable = true; }
  }
}
defm DispatchNodeInputRecord
    : NodeInputs<BroadcastingNodeLaunch, DispatchRecordGranularity, "The record that a grid of groups shares">;
defm GroupNodeInputRecords : NodeInputs<CoalescingNodeLaunch, GroupRecordGranularity, "The records of a group">;
defm ThreadNodeInputRecord : NodeInputs<ThreadNodeLaunch, ThreadRecordGranularity, "The record of one thread">;

let Writeable = true in {
  def NodeOutput : NodeKind<"A node to send records to.">;
  def NodeOutputArray : NodeKind<"An array of nodes to send records to."> { let Arrayed = true; }
  let Granularity = ThreadRecordGranularity in
  def ThreadNodeOutputRecords : NodeKind<"Records that one thread sends.">;
  let Granularity = GroupRecordGranularity in
  def GroupNodeOutputRecords : NodeKind<"Records that a group sends.">;
}

let Empty = true in {
  let IsInput = true, Launch = CoalescingNodeLaunch in
  def EmptyNodeInput : NodeKind<"The empty records of a group.">;
  def EmptyNodeOutput : NodeKind<"A node to send empty records to.">;
  def EmptyNodeOutputArray : NodeKind<"An array of nodes to send empty records to."> { let Arrayed = true; }
}
