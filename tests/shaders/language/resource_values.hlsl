// EXECUTE:
#include "../values.hlsli"

// DATA a: 1 2
// DATA b: 3 4
StructuredBuffer<int> a, b;

//--- locals, parameters and results
RWStructuredBuffer<int> written;
static StructuredBuffer<int> chosen = b;
int read(StructuredBuffer<int> buffer, int i) { return buffer[i]; }
StructuredBuffer<int> pick(bool first) { if (first) return a; return b; }
void give(out StructuredBuffer<int> buffer) { buffer = b; }
RWStructuredBuffer<int> output() { return written; }
uint count(RWStructuredBuffer<int> buffer) { return buffer.IncrementCounter(); }
// EXPECT written.counter: 2
TEST {
  StructuredBuffer<int> local = a;
  CHECK(local[1] == 2 && read(b, INPUT(0)) == 3 && pick(true)[0] == 1 && pick(false).Load(1) == 4);
  give(local);
  CHECK(local[0] == 3 && chosen[1] == 4);
  chosen = a;
  CHECK(chosen[1] == 2);
  if (INPUT(1))
    local = b;
  CHECK(local[1] == 4);
  output()[INPUT(2)] = 7;
  CHECK(written[2] == 7 && count(written) == 0 && count(output()) == 1);
}

//--- in structs
struct View {
  StructuredBuffer<int> buffer;
  int start;
  int at(int i) { return buffer[start + i]; }
};
struct Views { View items[2]; };
View view(StructuredBuffer<int> buffer, int start) { View v = {buffer, start}; return v; }
template <typename Buffer> struct Reader { Buffer buffer; int first() { return buffer[0]; } };
TEST {
  Views views = {view(a, INPUT(1)), b, 0};
  CHECK(views.items[0].at(0) == 2 && views.items[1].at(INPUT(1)) == 4);
  views.items[1] = views.items[0];
  CHECK(views.items[1].at(-1) == 1);
  Reader<StructuredBuffer<int> > reader = {b};
  CHECK(reader.first() == 3);
}

//--- in arrays
// DATA list[0]: 10
// DATA list[1]: 11
// DATA list[2]: 12
// DATA grid[3]: 23
// DATA grid[4]: 24
ByteAddressBuffer list[3], grid[2][3];
uint from(ByteAddressBuffer buffers[3], int i) { return buffers[i].Load(0); }
TEST {
  CHECK(list[INPUT(2)].Load(0) == 12 && from(list, INPUT(1)) == 11);
  CHECK(grid[INPUT(1)][INPUT(1)].Load(0) == 24 && from(grid[1], 0) == 23);
  ByteAddressBuffer one = list[0];
  if (INPUT(1))
    one = list[2];
  CHECK(one.Load(0) == 12);
  uint sum = 0;
  for (int i = 0; i < INPUT(3); ++i) {
    sum += one.Load(0);
    one = list[i];
  }
  CHECK(sum == 33);
}

//--- constant buffers
// DATA settings: 5 6
struct Settings { int x, y; int sum() { return x + y; } };
ConstantBuffer<Settings> settings;
int by_value(Settings s) { return s.y; }
int by_buffer(ConstantBuffer<Settings> s) { return s.x; }
TEST {
  Settings copy = settings;
  copy.x += 1;
  CHECK(copy.sum() == 12 && settings.sum() == 11 && by_value(settings) == 6 && by_buffer(settings) == 5);
}

//--- two names for one buffer
RWStructuredBuffer<int> data;
int overwrite(RWStructuredBuffer<int> x, RWStructuredBuffer<int> y) { x[0] = 1; y[INPUT(0)] = 2; return x[0]; }
TEST {
  const int before = data[0];
  CHECK(overwrite(data, data) == 2 && before == 0 && data[0] == 2);
}
