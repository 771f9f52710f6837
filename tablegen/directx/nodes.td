// DXIL's operations on nodes and their records.

def NodeHandleDXILType : DXILStruct<"NodeHandle", [PointerDXILType]>;
def RecordHandleDXILType : DXILStruct<"NodeRecordHandle", [PointerDXILType]>;
// Each has the flags and the size of a record.
def NodeInfoDXILType : DXILStruct<"NodeInfo", !listsplat(I32DXILType, 2)>;
def RecordInfoDXILType : DXILStruct<"NodeRecordInfo", !listsplat(I32DXILType, 2)>;
def RecordPointerDXILType : DXILType; // To the overload, in the address space of records

defvar dx_node = DXILOperands<NodeHandleDXILType, 1, NodeRole>;
defvar dx_records = DXILOperands<RecordHandleDXILType, 1, NodeRole>;
// The output, how many records, and whether that is for each thread.
defvar dx_sent = [dx_node, DxWord<>, DxBit<>];

let Stages = [NodeStage], FirstModel = 68 in {
  def AllocateNodeOutputRecordsDXILOp : DXILOp<238, DxWrites<"allocateNodeOutputRecords", dx_sent, RecordHandleDXILType>>;
  def GetNodeRecordPtrDXILOp : DXILOp<239, DxPure<"getNodeRecordPtr", [dx_records, DxWord<>], RecordPointerDXILType>, DxStruct>;
  def IncrementOutputCountDXILOp : DXILOp<240, DxWrites<"incrementOutputCount", dx_sent>>;
  def OutputCompleteDXILOp : DXILOp<241, DxWrites<"outputComplete", [dx_records]>>;
  def GetInputRecordCountDXILOp : DXILOp<242, DxReads<"getInputRecordCount", [dx_records], I32DXILType>>;
  def FinishedCrossGroupSharingDXILOp : DXILOp<243, DxWrites<"finishedCrossGroupSharing", [dx_records], I1DXILType>>;
  def BarrierByNodeRecordHandleDXILOp : DXILOp<246, DxBarrier<"barrierByNodeRecordHandle", [dx_records, DxWord<>]>>;
  def CreateNodeOutputHandleDXILOp : DXILOp<247, DxPure<"createNodeOutputHandle", [DxWord<>], NodeHandleDXILType>>;
  def IndexNodeHandleDXILOp : DXILOp<248, DxPure<"indexNodeHandle", [dx_node, DxWord<>], NodeHandleDXILType>>;
  def AnnotateNodeHandleDXILOp
      : DXILOp<249, DxPure<"annotateNodeHandle", [dx_node, DXILOperands<NodeInfoDXILType>], NodeHandleDXILType>>;
  def CreateNodeInputRecordHandleDXILOp : DXILOp<250, DxPure<"createNodeInputRecordHandle", [DxWord<>], RecordHandleDXILType>>;
  def AnnotateNodeRecordHandleDXILOp
      : DXILOp<251, DxPure<"annotateNodeRecordHandle", [dx_records, DXILOperands<RecordInfoDXILType>], RecordHandleDXILType>>;
  def NodeOutputIsValidDXILOp : DXILOp<252, DxReads<"nodeOutputIsValid", [dx_node], I1DXILType>>;
  def GetRemainingRecursionLevelsDXILOp : DXILOp<253, DxReads<"getRemainingRecursionLevels", [], I32DXILType>>;
}

def : DxLowering<NodeCount, (GetInputRecordCountDXILOp $self)>;
def : DxLowering<NodeFinishedSharing, (FinishedCrossGroupSharingDXILOp $self)>;
def : DxLowering<NodeOutputComplete, (OutputCompleteDXILOp $self)>;
def : DxLowering<NodeIsValid, (NodeOutputIsValidDXILOp $self)>;
def : DxLowering<NodeThreadIncrement, (IncrementOutputCountDXILOp $self, $count, 1)>;
def : DxLowering<NodeGroupIncrement, (IncrementOutputCountDXILOp $self, $count, 0)>;
def : DxLowering<GetRemainingRecursionLevels, (GetRemainingRecursionLevelsDXILOp)>;

let GreatestGroup = [1024, 1024, 64], MostThreads = 1024, MostSharedBytes = 32768 in
def : DXILStage<NodeStage, 15>;

def GridSideDXILLimit : DXILLimit<1, 65535, "each side of a dispatch grid">;
def GridGroupsDXILLimit : DXILLimit<1, 16777215, "the number of groups in a dispatch grid">;
def NodeRecursionDXILLimit : DXILLimit<0, 32, "a node's depth of recursion">;
def RecordBytesDXILLimit : DXILLimit<1, 2147483647, "the size of a record in bytes">;
