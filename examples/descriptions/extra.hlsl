// Uses what extra.td adds. The directives are those of docs/testing.md.
// EXECUTE:
// VULKAN-ONLY:
// DATA faces: int 1 2 3 4 5 6
// EXPECT faces: int 1 4 9 16 25 36
// DISPATCH: 6 1 1
[[vk::image_format("r32i")]] RWTextureCube<min14int> faces;

[numthreads(1, 1, 1)] void main(uint face : SV_GroupID) {
  const int3 place = int3(0, 0, face);
  faces[place] = square(faces.Peek(place));
}
