// The rules of work graphs.

def RecordNeedsStructSemaMessage : SemaMessage<Error, "a node's record must be a struct, not '%0'">;

defm NoWorkGraphs : InterfaceError<"work graphs are not supported for %0">;
defm NotForLaunch : InterfaceError<"a %0 launch node cannot have %1">;
defm NeedsOneGrid : InterfaceError<"a broadcasting node needs either 'NodeDispatchGrid' or 'NodeMaxDispatchGrid'">;
defm NeedsGridField : InterfaceError<"'NodeMaxDispatchGrid' needs an input record with an SV_DispatchGrid member">;
defm SecondNodeInput : InterfaceError<"a node has at most one input">;
defm NotForNodeParameter : InterfaceError<"'%0' cannot be on a parameter of type '%1'">;
defm NodeAttributesConflict : InterfaceError<"'%0' cannot go with '%1'">;
defm NoSuchOutput : InterfaceError<"'%0' is not another output of this node">;
defm MisplacedSharing
    : InterfaceError<"an input whose record has 'NodeTrackRWInputSharing' must be an RWDispatchNodeInputRecord">;
let Group = "dxc-difference" in
def GridIgnoredInterfaceMessage : InterfaceMessage<Advice, "as in DXC, '%0' is ignored; write SV_DispatchGrid">;

def UnknownNodeObjectDirectXMessage
    : DirectXMessage<"this node object was never given a value, or is chosen from several at run time">;
def CompletedRecordsDirectXMessage : DirectXMessage<"these records are used after 'OutputComplete'">;
def UntrackedSharingDirectXMessage
    : DirectXMessage<"'FinishedCrossGroupSharing' needs the attribute 'NodeTrackRWInputSharing' on the record's struct">;
