// Everything that a generator, validator, checker or interactor needs.
// As the first include, where clang-format puts it, the runner loads it precompiled.
#pragma once

#include "checker.hpp"
#include "generator.hpp"
#include "random.hpp"
#include "reader.hpp"
#include "validator.hpp"
