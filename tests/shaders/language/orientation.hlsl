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
// DATA bare: float 1 2 3 4
typedef float2x2 Early;
#pragma pack_matrix(row_major)
typedef float2x2 Kept;
struct First { Early early; };
#pragma pack_matrix(column_major)
typedef Kept Again;
struct Item { First first; Kept kept; Again again; column_major Kept overridden; };
StructuredBuffer<Item> items;
StructuredBuffer<Kept> bare;
TEST {
  CHECK(items[0].first.early == by_rows);
  CHECK(items[0].kept == by_rows);
  CHECK(items[0].again == by_rows);
  CHECK(items[0].overridden == by_columns);
  CHECK(bare[0] == by_rows);
}
