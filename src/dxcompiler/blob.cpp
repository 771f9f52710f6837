#include "dxcompiler/com.hpp"
