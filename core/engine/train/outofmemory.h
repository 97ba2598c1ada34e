#pragma once

#include "core/engine/gpu/outofmemory.h"
