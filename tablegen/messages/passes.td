class PassMessage<Severity severity, string text> : Table<"pass_messages">, Message<severity, text>;

multiclass PassError<string text> { def PassMessage : PassMessage<Error, text>; }

defm TooManyAlternatives : PassError<"this chooses among more than %0 resources or combinations of them; index an array instead">;
defm TooManyChoices : PassError<"the choices between resources need more than %0 copies of their uses, or %1 steps to trace">;
defm NoResource : PassError<"this resource is used before it is given a value">;
defm UnknownResource : PassError<"this cannot be resolved to one global resource">;
defm NoQuery : PassError<"this ray query is used before it is given a value">;
defm ManyQueries : PassError<"choosing among ray queries makes more than %0 calls">;
defm UnboundHandle : PassError<"a handle from %0 has no binding, so it cannot be used">;
defm NotAnInput : PassError<"the argument of %0 must be an input of the shader">;
defm WrongStage : PassError<"%0 is not allowed in a %1 shader">;
defm NeedsModel : PassError<"%0 needs shader model 6.%1">;
defm NeedsModelInStage : PassError<"%0 needs shader model 6.%1 in a %2 shader">;
defm WrongTarget : PassError<"%0 is not available for %1">;
defm WrongType : PassError<"%0 of '%1' is not available for %2">;
defm UnfitFormula : PassError<"the formula for '%0' does not fit the types of this call">;
defm ReadOfWriteOnly : PassError<"'%0' is write-only, so it cannot be read">;
defm BrokenContract : PassError<"internal error: the IR is not valid after %0: %1">;
defm NeedsConstantFlags : PassError<"the flags of %0 must be constant">;
defm BadConstant : PassError<"%0 does not take %1 as its %2">;
defm TooManyOperations : PassError<"inlining makes more than %0 operations">;
let Group = "dxc-difference" in {
  def UnrollCountPassMessage
      : PassMessage<Advice, "this loop %0 more than %1 iterations; all are run, but DXC stops after %1 for DirectX">;
  def InexactInDXCPassMessage
      : PassMessage<Advice, "'%0' of these constants is exact, but DXC gives a slightly different result for DirectX">;
}
let Group = "unroll" in {
  def UnrollTooLargePassMessage
      : PassMessage<Warning, "this loop is not unrolled, since that would make more than %0 operations">;
  def UnrollTooLongPassMessage
      : PassMessage<Warning, "this loop is not unrolled, since unrolling has gone through more than %0 operations">;
}
def PowerOfTwoFactorsPassMessage
    : PassMessage<Advice, "the factors are rounded up to powers of two, but DXC makes them 0"> {
  let Group = "dxc-difference";
}
