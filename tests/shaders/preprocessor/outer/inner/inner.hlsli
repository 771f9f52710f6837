#pragma once
inner_once
#include "beside_outer.hlsli"
#include "beside_main.hlsli"
