// Every resource kind, as a product of the facets that kind.td lists.

// Buffers

def Buffer : Image<Linear, ReadOnly> {
  let Summary = "A read-only buffer of texels.";
}
def RWBuffer : Image<Linear, ReadWrite> {
  let Summary = "A writeable buffer of texels.";
}
def RasterizerOrderedBuffer : Image<Linear, RasterizerOrdered> {
  let Summary = "A rasterizer-ordered buffer of texels.";
}
def StructuredBuffer : Structured<ReadOnly, NoCounter> {
  let Summary = "A read-only array of structures.";
}
def RWStructuredBuffer : Structured<ReadWrite, OptionalCounter> {
  let Summary = "A writeable array of structures.";
}
def RasterizerOrderedStructuredBuffer : Structured<RasterizerOrdered, OptionalCounter> {
  let Summary = "A rasterizer-ordered array of structures.";
}
def AppendStructuredBuffer : Structured<ReadWrite, AppendCounter> {
  let Summary = "A stack of structures that shaders push to.";
}
def ConsumeStructuredBuffer : Structured<ReadWrite, ConsumeCounter> {
  let Summary = "A stack of structures that shaders pop from.";
}
def ByteAddressBuffer : Kind<BytesPayload, ReadOnly> {
  let Summary = "A read-only buffer that is addressed by byte offset.";
}
def RWByteAddressBuffer : Kind<BytesPayload, ReadWrite> {
  let Summary = "A writeable buffer that is addressed by byte offset.";
}
def RasterizerOrderedByteAddressBuffer : Kind<BytesPayload, RasterizerOrdered> {
  let Summary = "A rasterizer-ordered buffer that is addressed by byte offset.";
}

// Textures

def Texture1D : Image<Line, ReadOnly> {
  let Summary = "A read-only 1D texture.";
}
def RWTexture1D : Image<Line, ReadWrite> {
  let Summary = "A writeable 1D texture.";
}
def RasterizerOrderedTexture1D : Image<Line, RasterizerOrdered> {
  let Summary = "A rasterizer-ordered 1D texture.";
}
def Texture1DArray : Image<Line, ReadOnly> {
  let Arrayed = true;
  let Summary = "A read-only array of 1D textures.";
}
def RWTexture1DArray : Image<Line, ReadWrite> {
  let Arrayed = true;
  let Summary = "A writeable array of 1D textures.";
}
def RasterizerOrderedTexture1DArray : Image<Line, RasterizerOrdered> {
  let Arrayed = true;
  let Summary = "A rasterizer-ordered array of 1D textures.";
}
def Texture2D : Image<Plane, ReadOnly> {
  let Summary = "A read-only 2D texture.";
}
def RWTexture2D : Image<Plane, ReadWrite> {
  let Summary = "A writeable 2D texture.";
}
def RasterizerOrderedTexture2D : Image<Plane, RasterizerOrdered> {
  let Summary = "A rasterizer-ordered 2D texture.";
}
def Texture2DArray : Image<Plane, ReadOnly> {
  let Arrayed = true;
  let Summary = "A read-only array of 2D textures.";
}
def RWTexture2DArray : Image<Plane, ReadWrite> {
  let Arrayed = true;
  let Summary = "A writeable array of 2D textures.";
}
def RasterizerOrderedTexture2DArray : Image<Plane, RasterizerOrdered> {
  let Arrayed = true;
  let Summary = "A rasterizer-ordered array of 2D textures.";
}
def Texture3D : Image<Volume, ReadOnly> {
  let Summary = "A read-only 3D texture.";
}
def RWTexture3D : Image<Volume, ReadWrite> {
  let Summary = "A writeable 3D texture.";
}
def RasterizerOrderedTexture3D : Image<Volume, RasterizerOrdered> {
  let Summary = "A rasterizer-ordered 3D texture.";
}
def TextureCube : Image<Cube, ReadOnly> {
  let Summary = "A cube map.";
}
def TextureCubeArray : Image<Cube, ReadOnly> {
  let Arrayed = true;
  let Summary = "An array of cube maps.";
}
def Texture2DMS : Image<Plane, ReadOnly> {
  let Multisampled = true;
  let Summary = "A read-only multisampled texture.";
}
def Texture2DMSArray : Image<Plane, ReadOnly> {
  let Multisampled = true;
  let Arrayed = true;
  let Summary = "A read-only array of multisampled textures.";
}
def RWTexture2DMS : Image<Plane, ReadWrite> {
  let Multisampled = true;
  let Summary = "A writeable multisampled texture.";
}
def RWTexture2DMSArray : Image<Plane, ReadWrite> {
  let Multisampled = true;
  let Arrayed = true;
  let Summary = "A writeable array of multisampled textures.";
}
def SubpassInput : Image<Subpass, ReadOnly> {
  let Summary = "An attachment of the current render pass, read at the pixel's own place.";
}
def SubpassInputMS : Image<Subpass, ReadOnly> {
  let Multisampled = true;
  let Summary = "A multisampled attachment of the current render pass.";
}
def FeedbackTexture2D : Kind<FeedbackPayload, ReadWrite> {
  let Shape = Plane;
  let Summary = "A record of which parts of a 2D texture were sampled.";
}
def FeedbackTexture2DArray : Kind<FeedbackPayload, ReadWrite> {
  let Shape = Plane;
  let Arrayed = true;
  let Summary = "A record of which parts of an array of 2D textures were sampled.";
}

// Combined image samplers: textures whose methods take no sampler.

class SampledTexture<Shape shape, string summary> : Image<shape, ReadOnly> {
  let Name = "vk::" # NAME;
  let Combined = true;
  let Summary = summary # " with a sampler.";
}
def SampledTexture1D : SampledTexture<Line, "A 1D texture">;
def SampledTexture1DArray : SampledTexture<Line, "An array of 1D textures"> { let Arrayed = true; }
def SampledTexture2D : SampledTexture<Plane, "A 2D texture">;
def SampledTexture2DArray : SampledTexture<Plane, "An array of 2D textures"> { let Arrayed = true; }
def SampledTexture3D : SampledTexture<Volume, "A 3D texture">;
def SampledTextureCUBE : SampledTexture<Cube, "A cube map">;
def SampledTextureCUBEArray : SampledTexture<Cube, "An array of cube maps"> { let Arrayed = true; }
let Multisampled = true in {
  def SampledTexture2DMS : SampledTexture<Plane, "A multisampled texture">;
  def SampledTexture2DMSArray : SampledTexture<Plane, "An array of multisampled textures"> { let Arrayed = true; }
}

// Constants

def ConstantBuffer : Kind<ConstantsPayload, ReadOnly> {
  let Summary = "A struct of constants.";
}
def CBuffer : Kind<ConstantsPayload, ReadOnly> {
  let Name = "cbuffer";
  let Block = true;
  let Summary = "A block of constants.";
}
def TextureBuffer : Kind<ConstantsPayload, ReadOnly> {
  let ThroughView = true;
  let Summary = "A struct of constants behind a shader resource view.";
}
def TBuffer : Kind<ConstantsPayload, ReadOnly> {
  let Name = "tbuffer";
  let Block = true;
  let ThroughView = true;
  let Summary = "A block of constants behind a shader resource view.";
}

// The rest

def SamplerState : Kind<SamplerPayload, ReadOnly> {
  let Summary = "How a texture is filtered and wrapped.";
}
def SamplerComparisonState : Kind<SamplerPayload, ReadOnly> {
  let Comparison = true;
  let Summary = "A sampler that compares texels with a reference value.";
}
def RaytracingAccelerationStructure : Kind<AccelerationStructurePayload, ReadOnly> {
  let Summary = "A scene to trace rays through.";
}
