outer_first
#include "inner\inner.hlsli"
