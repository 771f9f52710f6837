class SemaMessage<Severity severity, string text> : Table<"sema_messages">, Message<severity, text>;

multiclass SemaError<string text> { def SemaMessage : SemaMessage<Error, text>; }
multiclass SemaNote<string text> { def SemaMessage : SemaMessage<Note, text>; }
multiclass SemaWarning<string group, string text> { def SemaMessage : SemaMessage<Warning, text> { let Group = group; } }
multiclass SemaAdvice<string group, string text> { def SemaMessage : SemaMessage<Advice, text> { let Group = group; } }

// Names
defm Undeclared : SemaError<"use of undeclared identifier '%0'">;
defm UnknownType : SemaError<"unknown type name '%0'">;
defm NoMember : SemaError<"no member named '%0' in '%1'">;
defm DidYouMean : SemaNote<"did you mean '%0'?">;
defm Redefinition : SemaError<"redefinition of '%0'">;
defm PreviousDeclaration : SemaNote<"the earlier declaration is here">;
defm AmbiguousName : SemaError<"reference to '%0' is ambiguous">;
defm NotAScope : SemaError<"'%0' is not a struct, an enum or a namespace">;
defm NotAValue : SemaError<"'%0' is not a value">;
defm NotAType : SemaError<"expected a type">;
defm NotAllowedHere : SemaError<"%0 is not allowed here">;
defm AssertionFailed : SemaError<"static assertion failed: %0">;

// Types
defm Incomplete : SemaError<"type '%0' is incomplete here">;
defm Needs16BitTypes : SemaError<"'%0' needs -enable-16bit-types">;
defm NoSuchWidth : SemaError<"neither target can compute with a scalar like '%0'">;
defm BadDimension : SemaError<"%0 has 1 to %1 %2, not %3">;
defm OnlyForDirectX : SemaError<"%0 is available only for DirectX">;
defm FeatureNeedsModel : SemaError<"%0 needs shader model 6.%1">;
defm LongVectorNotAllowed : SemaError<"%0 cannot hold '%1', since its vectors have at most %2 components">;
defm UnknownQueryFlags : SemaError<"%0 is not a combination of RAYQUERY_FLAG values">;
defm NeedsQueryFlag : SemaError<"a ray query with %0 needs %1 as its second argument">;
defm NotAScalar : SemaError<"'%0' is not a scalar type">;
defm BadArrayLength : SemaError<"an array's length must be from 1 to %0">;
defm TooLarge : SemaError<"type '%0' has more than %1 scalars">;
defm TypeTooDeep : SemaError<"this type nests more than %0 structs and arrays">;
defm TooManyMembers : SemaError<"'%0' has more than %1 members in all">;
defm TooManyParts : SemaError<"type '%0' has more than %1 parts, which is too many to list with objects among them">;
defm NeedsLength : SemaError<"this array needs a length">;
defm BadModifier : SemaError<"'%0' does not apply to %1">;
defm ConflictingModifiers : SemaError<"'%0' cannot be combined with '%1'">;
defm ContradictedModifier : SemaError<"'%0' contradicts another modifier of this type">;
defm BadResource : SemaError<"invalid resource type '%0': %1">;
defm ObjectInElement : SemaError<"the element type '%0' holds a resource or another object">;
defm BadFeedback : SemaError<"expected SAMPLER_FEEDBACK_MIN_MIP or SAMPLER_FEEDBACK_MIP_REGION_USED">;
defm NoSuchHandle : SemaError<"no resource has these attributes">;
defm BadPatchSize : SemaError<"a patch has 1 to 32 control points, not %0">;
defm BadBase : SemaError<"a struct's bases may be one struct, and interfaces">;
defm EnumeratorTooLarge : SemaError<"the value of '%0' does not fit in '%1'">;
defm DifferentUnderlyingType : SemaError<"'%0' was declared with another underlying type">;
defm BadBitField : SemaError<"a bit field must be an integer or a bool, with a width from 1 to that of its type">;
defm BadEnumType : SemaError<"an enum's underlying type must be an integer, not '%0'">;

// Attributes
defm UnknownAttribute : SemaWarning<"unknown-attributes", "unknown attribute '%0' is ignored">;
defm UnsupportedAttribute : SemaError<"the attribute '%0' is not supported">;
defm MisplacedAttribute : SemaWarning<"ignored-attributes", "the attribute '%0' does not apply to %1, and is ignored">;
defm AttributeArguments : SemaError<"the attribute '%0' takes %1 to %2 arguments">;
defm AttributeTwice : SemaError<"the attribute '%0' is given twice, with different arguments">;
defm AttributeReplaced
    : SemaWarning<"ignored-attributes", "the attribute '%0' is given again with other arguments, so this one is ignored">;
defm CountIgnored : SemaWarning<"ignored-attributes", "the count is not an integer, and is ignored">;
defm UnknownFormat : SemaError<"'%0' is not an image format">;
defm SubobjectValues : SemaError<"a %0 needs %1 values in braces">;
defm ExpectedString : SemaError<"expected a string">;

// Variables
defm GroupSharedInitializer : SemaWarning<"ignored-initializer", "'%0' is groupshared, so its initializer is ignored">;
defm BindingOnData : SemaError<"'%0' is not bound by itself, so it cannot have 'vk::binding'">;
defm NoInitializer : SemaError<"%0 cannot have an initializer">;
defm InitializerIgnored
    : SemaWarning<"ignored-initializer", "'%0' is set by the application, so its initializer is ignored; "
                                         "write 'static const' for a constant">;
defm ObjectNotAllowed : SemaError<"%0 cannot hold an object of type '%1'">;
defm WrongRegister : SemaError<"'%0' is bound to a '%1' register, not a '%2' register">;
defm MisplacedAnnotation : SemaError<"%0 cannot be given to %1">;
defm PartialPackOffset
    : SemaWarning<"packoffset", "only some members of '%0' have 'packoffset', and DirectX and Vulkan may place the "
                                "others differently">;
defm UnknownProfile : SemaError<"'%0' is not a profile such as 'ps' or 'vs_6_0'">;
defm TwoRegisters : SemaError<"'%0' is given two different registers">;
defm BadSpecializationConstant : SemaError<"a specialization constant must be a scalar with a constant initializer">;
defm NotConstexpr : SemaError<"'%0' is constexpr, so it needs an initializer that is a constant expression">;
defm BadPushConstant : SemaError<"a push constant or shader record must be one struct">;

// Functions
defm DifferentResult : SemaError<"'%0' was declared with another return type">;
defm NoDeclarationMatches : SemaError<"this definition of '%0' matches no declaration">;
defm MissingDefault : SemaError<"a parameter after one with a default value needs one too">;
defm DefaultTwice : SemaError<"this parameter already has a default value">;
defm DifferentDirection : SemaError<"this parameter was declared with another direction">;
defm WrongOperandCount : SemaError<"'%0' cannot have %1 operands, of which an object is one">;
defm OperatorOnNumbers : SemaError<"'%0' must be a method that is not static, or take a struct or an enum">;
defm NoEntryPoint : SemaError<"the entry point '%0' is not defined">;
defm NoSuchExport : SemaError<"'-exports' names '%0', but the library defines no such function, or only a static one">;
defm ExportedTwice : SemaError<"'-exports' gives this function the name '%0', which another one with the same signature has">;
defm NoPatchFunction : SemaError<"the patch constant function '%0' is not defined">;
defm OverloadedEntryPoint : SemaError<"'%0' is overloaded, so it cannot be an entry point">;
defm UnknownStage : SemaError<"'%0' is not a shader stage that Bindery supports">;
defm StageAgainstProfile : SemaError<"'%0' is marked as a %1 shader, but the profile is a %2 shader's">;
defm GroupSharedInInterface : SemaError<"a function that is %0 cannot have a groupshared parameter">;
defm NoThis : SemaError<"'%0' needs an object">;

// Templates
defm NotATemplate : SemaError<"'%0' is not a template">;
defm TemplateArgumentCount : SemaError<"'%0' takes %1 to %2 template arguments">;
defm MissingTemplateArgument : SemaError<"no argument for the template parameter '%0'">;
defm WrongTemplateArgument : SemaError<"the template parameter '%0' takes %1">;
defm TemplatesTooDeep : SemaError<"templates are instantiated more than %0 levels deep">;
defm DifferentTemplateParameters : SemaError<"'%0' was declared with other template parameters">;
defm AmbiguousSpecialization : SemaError<"two specializations of '%0' fit these arguments equally well">;
defm UniformTemplate : SemaError<"a variable template must be static">;
defm SpecializedTooLate : SemaError<"'%0' is specialized after it was used">;
defm InInstantiation : SemaNote<"in '%0', which is used here">;

// Statements
defm MisplacedBreak : SemaError<"'break' is not in a loop or a switch">;
defm MisplacedContinue : SemaError<"'continue' is not in a loop">;
defm MisplacedCase : SemaError<"a label must be directly inside its switch">;
defm DuplicateCase : SemaError<"this case is already in the switch">;
defm BadSelector : SemaError<"a switch needs a scalar, not '%0'">;
defm BadCondition : SemaError<"a condition must be a scalar, not '%0'; use 'any' or 'all'">;
defm ReturnNeedsValue : SemaError<"'%0' must return a value">;
defm ReturnHasValue : SemaError<"'%0' returns void, so it cannot return a value">;

// Expressions
defm NotConstant : SemaError<"expected a constant integer">;
defm Negative : SemaError<"expected a number from 0 to 4294967295, not %0">;
defm CannotConvert : SemaError<"cannot convert from '%0' to '%1'">;
defm Truncation : SemaWarning<"conversion", "implicit truncation from '%0' to '%1'">;
defm WrongScalarCount : SemaError<"'%0' needs %1 scalars, but is given %2">;
defm BadConstructor : SemaError<"only scalars, vectors and matrices have constructors; '%0' takes a list in braces">;
defm NotSpecializable : SemaError<"the pipeline sets '%0', so its value is not known here; a specialization constant can give only a thread group's size, or the length of a resource or groupshared array">;
defm BadSpecializedSize : SemaError<"a size that the pipeline works out can have only operators, 'min' and 'max', on constant 32-bit integers and bools, in at most %0 terms">;
defm SpecializedType : SemaError<"the pipeline sets the length of '%0', so %1 cannot depend on it">;
defm NoSize : SemaError<"'%0' has no size">;
defm BadSwizzle : SemaError<"'%0' does not name components of '%1'">;
defm NotIndexable : SemaError<"'%0' cannot be indexed">;
defm BadIndex : SemaError<"an index must be a scalar, not '%0'">;
defm IndexOutOfRange : SemaError<"the index %0 is out of range for '%1'">;
defm IndexMayBeOutOfRange
    : SemaAdvice<"array-bounds", "the index %0 is out of range for '%1', if this code is reached">;
defm WrongCoordinateCount : SemaError<"this index needs %0 components, but is a '%1'">;
defm BadOperand : SemaError<"this operator does not apply to '%0'">;
defm BadOperands : SemaError<"this operator does not apply to '%0' and '%1'">;
defm VectorLogic : SemaError<"this operator takes scalars in HLSL 2021; use '%0' for vectors and matrices">;
defm NotAssignable : SemaError<"this expression cannot be assigned to">;
defm AssignToConstant : SemaError<"cannot assign to '%0', which is constant">;
defm AssignToReadOnly : SemaError<"cannot write to a '%0', which is read-only">;
defm RepeatedComponent : SemaError<"cannot assign to a swizzle that repeats a component">;

// Calls
defm NotCallable : SemaError<"a value of type '%0' cannot be called">;
defm NoMatchingCall : SemaError<"no matching function for the call '%0(%1)'">;
defm AmbiguousCall : SemaError<"the call '%0(%1)' is ambiguous">;
defm HiddenByIntrinsic
    : SemaAdvice<"hidden-by-intrinsic", "this calls the intrinsic '%0', as in DXC, and not the function of that name">;
defm ConstantAsOutput : SemaAdvice<"const-argument", "'%0' is constant, but as in DXC a method may change %1">;
defm CandidateFunction : SemaNote<"candidate: %0">;

// Where DXC gives another result, or ignores what the source says
multiclass SemaDifference<string text> : SemaAdvice<"dxc-difference", text>;
defm OrientationIgnored : SemaDifference<"as in DXC, '%0' is ignored on %1, and the matrix is %2">;
defm ArgumentOrderMatters
    : SemaDifference<"one argument changes '%0' and another uses it; they are evaluated from left to right, but by DXC "
                     "from right to left for DirectX">;
defm OutputIsEvaluatedTwice
    : SemaDifference<"this argument has a side effect; it is evaluated once, but by DXC twice for DirectX">;
defm StoreToSwizzleIsLost : SemaDifference<"this store to a subscript of a swizzle is made, but DXC loses it">;
defm LargeEnumIsSigned
    : SemaDifference<"'%0' has a value above 2147483647, which stays positive, but DXC makes it negative here for Vulkan; "
                     "give the enum the underlying type 'uint'">;
defm FaultInDXC : SemaDifference<"for '%0', DXC %1">;
defm SignIsDropped
    : SemaDifference<"the result of '%0' is negative if its argument is, but DXC makes it positive for DirectX">;

// Limits
defm TooMuchCode : SemaError<"the shader has more than %0 declarations, statements and expressions, with its templates' instances">;
defm NestedTooDeep : SemaError<"expressions, statements and templates are nested more than %0 levels deep">;

// Buffer pointers and inline SPIR-V.
defm OnlyForVulkan : SemaError<"'vk::%0' is only for Vulkan, and needs '-spirv'">;
defm BadAlignment : SemaError<"the alignment %0 is not a power of two">;
defm NotABufferPointer : SemaError<"'vk::%0' takes one argument, which is a 'vk::BufferPointer'">;
defm PointerCastNotToBase : SemaError<"'%0' is not a base of '%1'; use 'vk::reinterpret_pointer_cast'">;
defm PointerCastAligns : SemaError<"a cast from '%0' to '%1' would promise a greater alignment">;
defm BadSpirvOperand : SemaError<"'%0' cannot be the operand of a SPIR-V type">;
