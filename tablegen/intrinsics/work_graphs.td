// The methods of a node's inputs, outputs and records.

defvar the_node = WordOperand<NodeRole>;
defvar node_count = In<One<UInt>, "count">;
defvar node_index = In<One<UInt>, "index">;
defvar record_index = In<One<UInt>, "index", PathRole>;

class NodeMethod<string name, list<Trait> with, Effect effect, Pattern result, list<Parameter> parameters, string summary>
    : Method<name, with, InstructionOperation, result, parameters, summary> {
  let Effect = effect;
}

let Targets = [DirectXTarget], Stages = [NodeStage], FirstModel = 68 in {
  def node_parameter : Internal<NodeParameterOperation, One<UInt>, [WordOperand<IdRole>]>;
  // Messages call these by the method that the shader wrote.
  let Name = "Get" in {
    def load_record : Internal<LoadRecordOperation, AnyType, [the_node, the_path]>;
    def store_record : Internal<StoreRecordOperation, Void, [the_node, the_path, the_value]>;
    def record_address : Internal<RecordAddressOperation, Pattern<HandleBasis>, [the_node, the_path]>;
  }

  def NodeGet : Method<"Get", [RecordsTrait], RecordOperation, Element, [If<ManyRecordsTrait, Maybe<record_index>>],
                       "A record, which can be assigned to if the object is writeable.">;
  def NodeRecordAt : Method<"operator[]", [ManyRecordsTrait], RecordOperation, Element, [record_index], "The same as Get.">;
  def NodeCount : NodeMethod<"Count", [CoalescedTrait], ReadsEffect, One<UInt>, [], "How many records the group has.">;
  def NodeFinishedSharing : NodeMethod<"FinishedCrossGroupSharing", [CrossGroupTrait], WritesEffect, One<Bool>, [],
                                       "Whether this is the last group to be done with the record.">;
  def NodeOutputComplete : NodeMethod<"OutputComplete", [OutputRecordsTrait], WritesEffect, Void, [], "Sends the records.">;
  def NodeIsValid
      : NodeMethod<"IsValid", [NodeOutputTrait], ReadsEffect, One<Bool>, [], "Whether the graph has this node.">;

  foreach who = ["Thread", "Group"] in {
    defvar kind = who # "NodeOutputRecords";
    let Without = [EmptyNodeTrait] in
    def "NodeGet" # who # "Records" : Method<"Get" # kind, [NodeOutputTrait], AllocateRecordsOperation, NodeObject<kind>,
                                             [node_count], "Allocates records for the " # !tolower(who) # ".">;
    def "Node" # who # "Increment" : NodeMethod<who # "IncrementOutputCount", [NodeOutputTrait, EmptyNodeTrait], WritesEffect,
                                                Void, [node_count], "Sends empty records for the " # !tolower(who) # ".">;
  }

  let Without = [EmptyNodeTrait] in
  def NodeOutputAt : Method<"operator[]", [NodeArrayTrait], IndexNodeOperation, NodeObject<"NodeOutput">, [node_index],
                            "One node of the array.">;
  def NodeEmptyOutputAt : Method<"operator[]", [NodeArrayTrait, EmptyNodeTrait], IndexNodeOperation,
                                 NodeObject<"EmptyNodeOutput">, [node_index], "One node of the array.">;

  def GetRemainingRecursionLevels : Function<One<UInt>, [], "How many more times the node may send records to itself.">;
  let Name = "Barrier" in
  def BarrierOnRecords : AnyBarrier<[In<Having<[RecordsTrait]>, "records", NodeRole>, semantics], "A barrier for records.">;
}
