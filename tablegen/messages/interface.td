// What can be wrong with an entry point's attributes, inputs and outputs.

class InterfaceMessage<Severity severity, string text> : Table<"interface_messages">, Message<severity, text>;

multiclass InterfaceError<string text> { def InterfaceMessage : InterfaceMessage<Error, text>; }

defm StageNeedsModel : InterfaceError<"a %0 shader needs shader model 6.%1">;
defm MissingAttribute : InterfaceError<"a %0 shader needs the attribute '%1'">;
defm BadAttributeValue : InterfaceError<"'%0' is not a valid %1 here">;
defm ZeroCount : InterfaceError<"'%0' cannot be 0">;
defm EmptyThreadGroup : InterfaceError<"a thread group needs at least one thread each way">;
defm MustReturnVoid : InterfaceError<"a %0 shader must return void">;
defm BadEntryParameter : InterfaceError<"a %0 shader cannot have this parameter">;
defm MissingEntryParameter : InterfaceError<"a %0 shader needs %1">;
defm WrongVertexCount : InterfaceError<"this array must have %0 elements">;
defm MissingSemantic : InterfaceError<"'%0' needs a semantic">;
defm UnknownSystemValue : InterfaceError<"'%0' is not a system value">;
defm MisplacedSystemValue : InterfaceError<"%0 is not an %1 of a %2 shader">;
defm WrongRate : InterfaceError<"%0 is not given for each %1">;
defm NotPerVertex : InterfaceError<"%0 must be in the vertices that a %1 shader takes">;
defm NotAControlPointOutput : InterfaceError<"the hull shader has no output %0%1">;
defm FlatAndInterpolated : InterfaceError<"'nointerpolation' cannot go with another interpolation">;
defm InterpolatedInteger : InterfaceError<"an input of type '%0' cannot be interpolated">;
defm BadSystemValueType : InterfaceError<"%0 cannot have the type '%1'">;
defm BadSemanticIndex : InterfaceError<"%0 has no index above %1">;
defm SystemValueNeedsModel : InterfaceError<"%0 needs shader model 6.%1">;
defm DuplicateSemantic : InterfaceError<"the semantic '%0%1' is used twice">;
defm ClipPlanesNeedPosition : InterfaceError<"'clipplanes' needs an output SV_Position of four floats">;
def ClipPlanesIgnoredInterfaceMessage
    : InterfaceMessage<Advice, "as in DXC, 'clipplanes' is ignored for Vulkan; write SV_ClipDistance"> {
  let Group = "dxc-difference";
}
defm TooManyVariables : InterfaceError<"a stage has more than %0 inputs and outputs">;
def PossibleEntryPointInterfaceMessage
    : InterfaceMessage<Note, "'%0' could be the entry point; name it with '-E %0'">;
