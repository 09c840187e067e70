// Generator: SIZE bounds n and m. Long reversals are the slowest to carry out letter by letter.
#include "toolkit.hpp"
#include "string_range_edits.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {range_edits_shape("random", uniform_range), range_edits_shape("mixed", mixed_range),
         range_edits_shape("long", long_range)});
}
