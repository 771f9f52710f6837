// EXECUTE:
#include "../values.hlsli"

//--- statics
static int first = INPUT(3), second = first * 2;
static float3 unset;
static int calls;
int count_call() { return ++calls; }
int next() { static int n = 10; return n++; }
int remembered(int x) { static int kept = x + count_call(); return kept; }
template <typename T> int instances() { static int n; return ++n; }
struct Counter {
  static int total;
  static const int step = 2;
  static int add() { return total += step; }
};
int Counter::total = 5;
TEST {
  CHECK(first == 3 && second == 6 && all(unset == 0));
  CHECK(next() == 10 && next() == 11);
  for (int i = 0; i < INPUT(3); ++i)
    next();
  CHECK(next() == 15);
  CHECK(calls == 0 && remembered(INPUT(7)) == 8 && remembered(100) == 8 && calls == 1);
  CHECK(instances<int>() == 1 && instances<int>() == 2 && instances<float>() == 1);
  Counter counter;
  CHECK(Counter::add() == 7 && counter.add() == 9 && counter.total == 9);
}

//--- scopes
static int x = 1;
typedef float2 Point, Points[2];
using Index = unsigned int;
TEST {
  int x = ::x + INPUT(1);
  {
    int x = 3;
    CHECK(x == 3 && ::x == 1);
  }
  for (int x = 5; x < 6; ++x)
    CHECK(x == 5);
  if (int x = INPUT(7))
    CHECK(x == 7);
  CHECK(x == 2);
  Points points = {1, 2, 3, 4};
  CHECK(points[1].y == 4 && has_type<uint>((Index)1) && has_type<uint>((dword)1));
  float sample = 1, point = 2, center = 3, vertices = 4, distance = 5;
  CHECK(sample + point + center + vertices + distance == 15);
}

//--- arrays
struct Node { float2 values[3]; int2x2 m; };
TEST {
  int grid[3][4];
  for (int i = 0; i < INPUT(3); ++i)
    for (int j = 0; j < INPUT(4); ++j)
      grid[i][j] = 10 * i + j;
  int row[4] = grid[INPUT(2)];
  grid[INPUT(0)] = row;
  row[1] = 0;
  CHECK(grid[0][1] == 21 && grid[INPUT(1)][3] == 13 && row[INPUT(3)] == 23);
  Node nodes[2] = (Node[2])0;
  nodes[INPUT(1)].values[INPUT(2)][INPUT(1)] = 5;
  nodes[INPUT(1)].m[INPUT(1)][INPUT(0)] = 6;
  nodes[INPUT(0)] = nodes[INPUT(1)];
  CHECK(nodes[0].values[2].y == 5 && nodes[0].m._21 == 6 && nodes[0].values[2].x == 0);
  // A store at an unknown index may change any element.
  row[2] = 1;
  row[INPUT(2)] = 2;
  CHECK(row[2] == 2);
  for (int pass = 0; pass < INPUT(2); ++pass) {
    int fresh[2] = {1, 2};
    CHECK(fresh[INPUT(0)] == 1);
    fresh[INPUT(0)] = 9;
  }
}

//--- groupshared
struct Cell { uint id; bool odd; float2x2 m; };
groupshared Cell cells[8];
static uint own;
[numthreads(4, 2, 1)] void main(uint index : SV_GroupIndex) {
  own = index;
  cells[index].id = 0;
  const Cell cell = {index, index & 1, index, 1, 2, 3};
  cells[index] = cell;
  GroupMemoryBarrierWithGroupSync();
  const Cell other = cells[7 - index];
  CHECK(other.id == 7 - own && other.odd != cell.odd && all(other.m == float2x2(7 - index, 1, 2, 3)));
  GroupMemoryBarrierWithGroupSync();
  cells[7 - index].id = 100;
  GroupMemoryBarrierWithGroupSync();
  CHECK(cells[index].id == 100);
}

//--- loose globals and packoffset
// DATA $Globals: float 2  0 0 0  1 0 0 0  3
// DATA Placed: float 0 1 2 3  4 5 6 7
float gain;
uniform float weights[2];
cbuffer Placed {
  float2 late : packoffset(c1.z);
  float early : packoffset(c0.y);
};
TEST { CHECK(gain == 2 && weights[0] == 1 && weights[INPUT(1)] == 3 && all(late == float2(6, 7)) && early == 1); }

//--- precise
TEST {
  const float large = opaque(16777216.0f), small = opaque(1.0f);
  precise float lost = (large + small) - large;
  CHECK(lost == 0);
  const float near_one = opaque(1.000244140625f);
  precise float unfused = near_one * near_one - opaque(1.00048828125f);
  CHECK(unfused == 0);
}
