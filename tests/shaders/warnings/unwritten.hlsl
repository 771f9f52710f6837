// Values that are read or handed on before they are written. -WX leaves these warnings as they are.
// VERIFY: -T lib_6_3 -HV 2021 -WX
// VERIFY: -T lib_6_3 -HV 2021 -spirv -fspv-target-env=universal1.5
struct Light { float3 color; float range; };

//--- reads
export float scalar(float x) {
  float gain;
  return x * gain + gain; // expected-warning {{'gain' is read before it has a value}}
}
export float4 components(float2 x) {
  float4 color;
  color.rg = x;
  return color; // expected-warning {{'color.zw' is read before}}
}
export float member() {
  Light lights[2];
  lights[0].range = 1;
  lights[1].color = lights[0].range;
  return lights[1].range; // expected-warning {{'lights[1].range' is read before}}
}
export float2 row() {
  float2x2 m;
  m[0] = 1;
  m._m10 = 2;
  return m[1]; // expected-warning {{'m._m11' is read before}}
}
export Light whole() {
  Light light;
  return light; // expected-warning {{'light' is read before}}
}
export float any_element(int i) {
  float table[4];
  return table[i]; // expected-warning {{'table' is read before}}
}
export void parameter(out float total) {
  total = total + 1; // expected-warning {{'total' is read before it has a value; an 'out' parameter brings none in}}
}

//--- arguments and results that nothing needs
float first_of(float a, float b, bool takes_second) {
  if (takes_second)
    return b;
  return a;
}
float twice(float x) { return 2 * x; }
float range_of(Light light) { return light.range; }
template <bool is_lit> Light light_if() {
  Light light;
  if (is_lit)
    light = (Light)1;
  return light;
}
export float placeholders(float x) {
  float unused, needed;
  Light light;
  light.color = 1;
  light_if<false>();
  return first_of(x, unused, false) + twice(needed) + // expected-warning {{'needed' is read before it has a value}}
         range_of(light);                             // expected-warning {{'light.range' is read before it has a value}}
}

//--- reads in a callee
void add(inout Light light, float x) { light.range += x; }
void add_or_start(inout float total, bool is_first) {
  if (is_first) {
    total = 0;
    return;
  }
  total += 1;
}
export float in_callee(float x) {
  Light light, other;
  light.color = 1;
  add(light, x); // expected-warning {{'light.range' is read before it has a value}}
  other.range = 1;
  add(other, x);
  float total;
  add_or_start(total, true);
  return light.range + other.range + total;
}

//--- reads on some paths
#pragma dxc diagnostic warning "-Wconditional-uninitialized"
export float one_path(bool wanted) {
  float x, y;
  if (wanted)
    x = y = 1;
  else
    y = 2;
  return x + y; // expected-warning {{'x' may be read before it has a value}}
}

//--- reads in loops
export float sum(int n) {
  float total;
  for (int i = 0; i < n; ++i)
    if (i != 2)
      total += i; // expected-warning {{'total' is read before}}
  return total;
}
export float first_iteration(int n) {
  float best;
  for (int i = 0; i < n; ++i)
    best = max(best, i); // expected-warning {{'best' is read before}}
  return best;
}
export float declared_anew(int n) {
  float total = 0;
  for (int i = 0; i < n; ++i) {
    float last;
    if (i > 0)
      total += last; // expected-warning {{'last' is read before}}
    last = i;
  }
  return total;
}

//--- reads that may be right
export float later_iteration(int n) {
  float last, before, total = 0;
  for (int i = 0; i < n; ++i) {
    if (i > 0)
      total += last;
    last = i;
  }
  for (int j = 0; j < n; ++j) {
    if (j == 0) {
      before = 1;
      continue;
    }
    total += before;
  }
  return total;
}
export float chosen_later(int n) {
  float last, total = 0;
  for (int i = 0; i < n; ++i) {
    total += select(i > 0, last, 0.0);
    last = i;
  }
  return total;
}
export float same_condition(bool wanted) {
  float x;
  if (wanted)
    x = 1;
  return wanted ? x : 0;
}
void fill(out float x) { x = 1; }
struct Counter {
  int count;
  void reset() { count = 0; }
};
export float written_by_calls(float angle) {
  float x, sine, cosine;
  Counter counter;
  fill(x);
  sincos(angle, sine, cosine);
  counter.reset();
  return x + sine + cosine + counter.count;
}
export float parts_in_use(int i) {
  Light light;
  light.range = 1;
  const Light copy = light;
  float4 v;
  v.xy = 1;
  float table[4], unused;
  table[i] = 2;
  (void)unused;
  return copy.range + ((float2)v).y + table[1];
}
struct Empty {};
struct Derived : Empty { int number; };
void take(Empty empty) {}
export void empty_part() {
  Derived derived;
  take(derived);
}
template <int N> float ruled_out() {
  float x;
  return N > 1 ? x : 0;
}
export float instance() { return ruled_out<1>(); }

//--- parameters that get no value
export bool find(int key, out float value) {
  if (key < 0)
    return false; // expected-warning {{'value' has no value when 'find' returns here}}
  value = key;
  return true;
}
export void one_branch(bool wanted, out float value) { // expected-warning {{'value' may have no value when 'one_branch'}}
  if (wanted)
    value = 1;
}
export void one_member(out Light light) { // expected-warning {{'light.range' has no value}}
  light.color = 1;
}
export void one_case(int key, out float value) { // expected-warning {{'value' may have no value}}
  switch (key) {
  case 0: value = 1; break;
  default: break;
  }
}

//--- parameters that get one
export void in_loop(out float values[4], inout float kept) {
  for (int i = 0; i < 4; ++i)
    values[i] = i;
}
export void in_cases(int key, out float value) {
  switch (key & 1) {
  case 0: value = 1; break;
  case 1: value = 2; break;
  }
}
export void in_chain(int key, out float value) {
  if (key == 0)
    value = 1;
  else if (key == 1)
    value = 2;
}
export void before_break(int key, out float value) {
  while (true)
    if (++key > 4) {
      value = key;
      break;
    }
}

//--- silenced
#pragma dxc diagnostic ignored "-Wuninitialized"
export float silenced() {
  float x;
  return x;
}
