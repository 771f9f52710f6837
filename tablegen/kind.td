// A resource kind: the facets that a record chooses, and all that follows from them.

class Kind<Payload payload, Access access> : Table<"resources"> {
  string Summary = "";
  Payload Payload = payload;
  Access Access = access;
  Shape Shape = NoShape;
  bit Arrayed = false;
  bit Multisampled = false;
  Counter Counter = NoCounter;
  // A sampler that compares.
  bit Comparison = false;
  // A texture that shares its descriptor with a sampler.
  bit Combined = false;
  // Constants that are read through a shader resource view.
  bit ThroughView = false;
  // Declared as `KEYWORD name { members }`, not as a type.
  bit Block = false;
  // As in OpTypeImage: 1 if it holds depth, 0 if it does not, and 2 if that is not known.
  int Depth = 2;

  defvar writeable = !ne(Access, ReadOnly);
  defvar texels = !eq(Payload, TexelsPayload);
  defvar texture = !and(texels, !ne(Shape, Linear), !ne(Shape, Subpass));
  defvar sampleable = !and(texture, !not(writeable), !not(Multisampled));
  defvar rectangle = !eq(Shape.Dim, RectDim);
  defvar usual_sampled = !if(!or(writeable, !eq(Shape, Subpass)), 2, 1);

  // A texture that can be sampled has levels unless this says otherwise.
  bit Mipmapped = !and(sampleable, !not(rectangle));
  // As in OpTypeImage: 1 for use with a sampler, 2 for use without, and 0 if that is known only at run time.
  int Sampled = usual_sampled;

  // The rest follows from the facets above.
  defvar structures = !eq(Payload, StructuresPayload);
  defvar queue = !or(!eq(Counter, AppendCounter), !eq(Counter, ConsumeCounter));

  ResourceClass ResourceClass = !cond(writeable : UAV,
                                      !eq(Payload, SamplerPayload) : SamplerResourceClass,
                                      !and(!eq(Payload, ConstantsPayload), !not(ThroughView)) : CBV,
                                      true : SRV);
  // The components of a location, with the array layer. A writeable cube is addressed as layers of faces.
  int Coordinates = !if(!and(!eq(Shape, Cube), writeable), 3, !add(Shape.Coordinates, Arrayed));
  // The components of its size, with the array layer.
  int Extents = !add(Shape.Extents, Arrayed);

  list<Trait> Traits = !listconcat(
    !if(texels, [TexelsTrait], []),
    !if(texture, [TextureTrait], []),
    !if(Mipmapped, [MipmappedTrait], []),
    !if(!and(texels, !ne(Shape, Subpass), !or(writeable, !ne(Shape, Cube))), [AddressableTrait], []),
    !if(!and(texture, !not(writeable), !ne(Shape, Cube)), [OffsetsTrait], []),
    !if(!and(sampleable, !eq(Shape.Extents, 2)), [GatherableTrait], []),
    !if(!and(sampleable, !ne(Shape.Extents, 3)), [ComparableTrait], []),
    !if(Multisampled, [MultisampledTrait], []),
    !if(Arrayed, [ArrayedTrait], []),
    !if(!ge(Extents, 2), [TwoExtentsTrait], []),
    !if(!ge(Extents, 3), [ThreeExtentsTrait], []),
    !if(writeable, [WriteableTrait], []),
    !if(Combined, [CombinedTrait], []),
    !if(!eq(Shape, Subpass), [SubpassTrait], []),
    !if(structures, [StructuresTrait], []),
    !if(!and(structures, !not(queue)), [IndexableTrait], []),
    !if(!eq(Counter, OptionalCounter), [CountableTrait], []),
    !if(!eq(Counter, AppendCounter), [AppendTrait], []),
    !if(!eq(Counter, ConsumeCounter), [ConsumeTrait], []),
    !if(!eq(Payload, BytesPayload), [BytesTrait], []),
    !if(!eq(Payload, FeedbackPayload), [FeedbackTrait], []),
    !if(!eq(Payload, SamplerPayload), [SamplerTrait], []),
    !if(Comparison, [ComparisonTrait], []),
    !if(!eq(Payload, AccelerationStructurePayload), [AccelerationStructureTrait], []),
    !if(sampleable, [SampleableTrait], []),
    !if(Access.Reads, []<Trait>, [WriteOnlyTrait]));

  defvar feedback = !eq(Payload, FeedbackPayload);
  defvar constants = !eq(Payload, ConstantsPayload);

  // It takes an element type, and may be written without one for `float4`.
  bit TakesElement = !or(texels, structures, constants);
  bit HasDefaultElement = !and(texels, !not(writeable), !or(!not(Multisampled), !eq(Shape, Subpass), Combined));

  // DirectX. Its kinds are a closed set, so some mixes of facets have none.
  DXILKind DXILKind = !foldl(InvalidDXILKind, DXILKinds, found, candidate,
    !if(!and(!eq(candidate.Payload, Payload), !eq(candidate.Shape, Shape), !eq(candidate.Arrayed, Arrayed),
             !eq(candidate.Multisampled, Multisampled), !eq(candidate.ThroughView, ThroughView), !not(Combined),
             !not(!and(writeable, !eq(Shape, Cube)))), candidate, found));
  HandleType DXHandle = DXILKind.HandleType;

  // Vulkan.
  defvar storage_image = !and(texels, writeable);
  HandleType SPIRVHandle = !cond(!and(texels, Combined) : SPIRVSampledImageHandleType,
                                 texels : SPIRVImageHandleType,
                                 !eq(Payload, SamplerPayload) : SPIRVSamplerHandleType,
                                 !eq(Payload, AccelerationStructurePayload) : SPIRVAccelerationStructureHandleType,
                                 !eq(Payload, FeedbackPayload) : NoHandleType,
                                 true : SPIRVBufferHandleType);
  Descriptor Descriptor = !cond(!eq(SPIRVHandle, NoHandleType) : NoDescriptor,
                                Combined : CombinedImageSamplerDescriptor,
                                !eq(Shape, Subpass) : InputAttachmentDescriptor,
                                !eq(Shape, Linear) : !if(writeable, StorageTexelBufferDescriptor,
                                                         UniformTexelBufferDescriptor),
                                texels : !if(writeable, StorageImageDescriptor, SampledImageDescriptor),
                                !eq(Payload, SamplerPayload) : SamplerDescriptor,
                                !eq(Payload, AccelerationStructurePayload) : AccelerationStructureDescriptor,
                                !eq(ResourceClass, CBV) : UniformBufferDescriptor,
                                true : StorageBufferDescriptor);
  // The capabilities that the kind needs, whatever its element and format.
  list<Capability> Capabilities = !listconcat(
    !if(!eq(Shape, Linear), [!if(writeable, ImageBufferCapability, SampledBufferCapability)], []),
    !if(!eq(Shape, Line), [!if(writeable, Image1DCapability, Sampled1DCapability)], []),
    !if(!and(!eq(Shape, Cube), Arrayed), [!if(writeable, ImageCubeArrayCapability, SampledCubeArrayCapability)], []),
    !if(rectangle, [!if(writeable, ImageRectCapability, SampledRectCapability)], []),
    !if(!eq(Shape, Subpass), [InputAttachmentCapability], []),
    !if(!and(storage_image, Multisampled), [StorageImageMultisampleCapability], []),
    !if(!and(storage_image, Multisampled, Arrayed), [ImageMSArrayCapability], []),
    !if(!eq(Access, RasterizerOrdered), [FragmentShaderPixelInterlockEXTCapability], []));

  // Vulkan allows less than SPIR-V does.
  bit InVulkan = !and(!not(rectangle), !ne(Sampled, 0));

  defvar known_shape = !or(!not(!empty(!filter(shape, [NoShape, Linear, Line, Cube, Subpass], !eq(shape, Shape)))),
                           !and(!or(!eq(Shape.Dim, Plane.Dim), rectangle), !eq(Shape.Coordinates, 2), !eq(Shape.Extents, 2)),
                           !and(!eq(Shape.Dim, Volume.Dim), !eq(Shape.Coordinates, 3), !eq(Shape.Extents, 3)));
  let Errors = !listconcat(
    Rule<true, known_shape, "a new shape is a plane, a rectangle or a volume; any other needs C++">.Errors,
    Rule<!ne(Depth, 2), !and(texture, !or(!eq(Depth, 0), !eq(Depth, 1))), "only a texture has a Depth, of 0, 1 or 2">.Errors,
    Rule<Mipmapped, !and(sampleable, !not(rectangle)),
         "only a read-only texture of one sample that is no rectangle has levels">.Errors,
    Rule<!ne(Sampled, 0), !eq(Sampled, usual_sampled), "its Sampled is " # usual_sampled # " or 0">.Errors,
    Rule<!not(Access.Reads), !and(!not(feedback), !ne(Counter, ConsumeCounter)),
         "feedback and a buffer that is consumed cannot be write-only">.Errors,
    Rule<!or(texels, feedback), !ne(Shape, NoShape), "texels and feedback need a shape">.Errors,
    Rule<!ne(Shape, NoShape), !or(texels, feedback), "only texels and feedback have a shape">.Errors,
    Rule<Arrayed, !or(!eq(Shape, Line), !eq(Shape, Plane), !eq(Shape, Cube)),
         "only lines, planes and cubes can be arrayed">.Errors,
    Rule<Multisampled, !and(texels, !or(!eq(Shape, Plane), !eq(Shape, Subpass))),
         "only planes of texels and subpass inputs can be multisampled">.Errors,
    Rule<writeable, !or(texture, !eq(Shape, Linear), structures, !eq(Payload, BytesPayload), feedback),
         "constants, samplers, acceleration structures and subpass inputs are read-only">.Errors,
    Rule<feedback, !eq(Access, ReadWrite), "feedback is read-write">.Errors,
    Rule<feedback, !eq(Shape, Plane), "feedback has the shape of a plane">.Errors,
    Rule<!ne(Counter, NoCounter), !and(structures, writeable), "only writeable structures have a counter">.Errors,
    Rule<Comparison, !eq(Payload, SamplerPayload), "only a sampler compares">.Errors,
    Rule<Combined, !and(texture, !not(writeable)), "only a read-only texture can be combined with a sampler">.Errors,
    Rule<!or(ThroughView, Block), constants, "only constants can be a block or be read through a view">.Errors,
    Rule<true, !eq(DXHandle.Target, DirectXTarget), "its DXHandle is not a handle type of DirectX">.Errors,
    Rule<!ne(SPIRVHandle, NoHandleType), !eq(SPIRVHandle.Target, SPIRVTarget),
         "its SPIRVHandle is not a handle type of SPIR-V">.Errors);
}

class Image<Shape shape, Access access> : Kind<TexelsPayload, access> {
  let Shape = shape;
}

class Structured<Access access, Counter counter> : Kind<StructuresPayload, access> {
  let Counter = counter;
}
