// Everything that a generator, validator, checker or interactor needs.
// Include it before any other header: the runner then loads it precompiled.
#pragma once

#include "checker.hpp"
#include "generator.hpp"
#include "random.hpp"
#include "reader.hpp"
#include "validator.hpp"
