// Maps made from a seed.
#pragma once

#include "generator/generator.h"

// Empty if the size is out of range.
const char *web_generate(GeneratorOptions options);
// The level of a day such as 2027-01-03. Empty if that is no date.
const char *web_generate_day(const char *date);
