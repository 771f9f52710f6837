// Orientation decides how a matrix lies in a buffer, and nothing else.
#include "test.hlsli"
// DATA items: float 1 2 3 4  1 2 3 4  1 2 3 4  1 2 3 4
static const float2x2 by_rows = {1, 2, 3, 4}, by_columns = {1, 3, 2, 4};
typedef row_major float2x2 Rows;

//--- by default
// EXECUTE:
struct Item { float2x2 plain; row_major float2x2 rows; column_major float2x2 columns; Rows named[1]; };
RWStructuredBuffer<Item> items;
float corner(column_major float2x2 m) { return m._12; }
TEST {
  const Item item = items[0];
  CHECK(item.plain == by_columns);
  CHECK(item.rows == by_rows);
  CHECK(item.columns == by_columns);
  CHECK(item.named[0] == by_rows);
  CHECK(corner(items[0].rows) == 2);
  items[0].columns = items[0].rows;
}
// EXPECT items: float 1 2 3 4  1 2 3 4  1 3 2 4

//--- by a flag and by pragmas
// EXECUTE: -Zpr
struct Item {
  float2x2 flagged;
  column_major float2x2 columns;
#pragma pack_matrix(column_major)
  float2x2 after_pragma;
#pragma pack_matrix(row_major)
  matrix<float, 2, 2> after_another;
};
StructuredBuffer<Item> items;
TEST {
  CHECK(items[0].flagged == by_rows);
  CHECK(items[0].columns == by_columns);
  CHECK(items[0].after_pragma == by_columns);
  CHECK(items[0].after_another == by_rows);
}

//--- a typedef keeps the pragma that it follows
// EXECUTE:
typedef float2x2 Early;
#pragma pack_matrix(row_major)
typedef float2x2 Kept;
struct First { Early early; };
#pragma pack_matrix(column_major)
typedef Kept Again;
struct Item { First first; Kept kept; Again again; column_major Kept overridden; };
StructuredBuffer<Item> items;
TEST {
  CHECK(items[0].first.early == by_rows);
  CHECK(items[0].kept == by_rows);
  CHECK(items[0].again == by_rows);
  CHECK(items[0].overridden == by_columns);
}

//--- a buffer's whole element
// EXECUTE:
// VERIFY(directx): -T cs_6_6 -WX
// VERIFY: -T cs_6_6 -spirv
// DATA written: float 1 2 3 4
// DATA named: float 1 2 3 4
// DATA after: float 1 2 3 4
#ifdef __spirv__
#define STATED by_rows
#else
#define STATED by_columns
#endif
StructuredBuffer<row_major float2x2> written; // directx-warning {{'row_major' is ignored on a buffer's whole element}}
#pragma pack_matrix(row_major)
typedef float2x2 Kept;
StructuredBuffer<float2x2> after; // directx-warning {{and the matrix is column_major}}
float2x2 first(StructuredBuffer<float2x2> buffer) { return buffer[0]; }
#pragma pack_matrix(column_major)
StructuredBuffer<Kept> named; // directx-warning {{'row_major' is ignored}}
StructuredBuffer<column_major float2x2> items;
TEST {
  CHECK(written[0] == STATED);
  CHECK(first(after) == STATED);
  CHECK(named[0] == STATED);
  CHECK(items[0] == by_columns);
}

//--- templates
// EXECUTE:
// VERIFY: -T cs_6_6
// VERIFY: -T cs_6_6 -spirv
template <typename T> struct Box { T item; };
template <typename T> struct Size { static const int value = sizeof(T); };
#pragma pack_matrix(row_major)
template <typename T> struct Item {
  using Own = matrix<T, 2, 2>;
  Box<Rows> boxed; // expected-warning {{'row_major' is ignored on a template's argument}}
  matrix<T, 2, 2> chosen; // expected-warning {{is ignored on a type that a template's parameter chooses}}
  Own named; // expected-warning {{is ignored on a type that a template's parameter chooses}}
  float2x2 fixed;
};
#pragma pack_matrix(column_major)
StructuredBuffer<Item<float> > items;
TEST {
  CHECK(items[0].boxed.item == by_columns);
  CHECK(items[0].chosen == by_columns);
  CHECK(items[0].named == by_columns);
  CHECK(items[0].fixed == by_rows);
  CHECK(Size<Rows>::value == 16);
}

//--- a byte address buffer
// EXECUTE:
// VERIFY(directx): -T cs_6_6
// VERIFY(vulkan): -T cs_6_6 -spirv
#ifdef __spirv__
#define LOADED by_columns
#else
#define LOADED by_rows
#endif
struct Item { Rows rows; };
ByteAddressBuffer items;
TEST {
  CHECK(items.Load<float2x2>(0) == LOADED);
  CHECK(items.Load<column_major float2x2>(0) == LOADED); // directx-warning {{is ignored on 'Load' for DirectX}}
  CHECK(items.Load<Item>(0).rows == LOADED); // vulkan-warning {{'row_major' is ignored in a byte address buffer}}
}
