// Every description, in the order in which they build on each other.

include "table.td"

include "elements.td"
include "facets.td"
include "kinds.td"
