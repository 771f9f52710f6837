// Blurs an image with a Gaussian. Each group first copies its tile and a border into shared memory, so that a texel is
// read once a group instead of once a tap.

static const int tile_size = 8;
static const int max_radius = 4;
static const int padded_size = tile_size + 2 * max_radius;

cbuffer Settings {
  float3 tint;
  float sigma;
  int radius;
};

Texture2D<float4> source;
RWTexture2D<float4> blurred;

groupshared float4 tile[padded_size][padded_size];

float weight(int2 offset) { return exp(-dot(offset, offset) / (2 * sigma * sigma)); }

[numthreads(tile_size, tile_size, 1)]
void main(int2 pixel : SV_DispatchThreadID, int2 thread : SV_GroupThreadID) {
  uint width, height;
  source.GetDimensions(width, height);
  const int2 last = int2(width, height) - 1;

  const int2 corner = pixel - thread - max_radius;
  for (int y = thread.y; y < padded_size; y += tile_size)
    for (int x = thread.x; x < padded_size; x += tile_size)
      tile[y][x] = source[clamp(corner + int2(x, y), 0, last)];
  GroupMemoryBarrierWithGroupSync();

  const int reach = min(radius, max_radius);
  float4 sum = 0;
  float total = 0;
  for (int dy = -reach; dy <= reach; ++dy)
    for (int dx = -reach; dx <= reach; ++dx) {
      const float share = weight(int2(dx, dy));
      sum += share * tile[thread.y + max_radius + dy][thread.x + max_radius + dx];
      total += share;
    }

  if (all(pixel <= last))
    blurred[pixel] = float4(tint, 1) * sum / total;
}
