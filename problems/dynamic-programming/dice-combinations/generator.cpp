// Generator: SIZE bounds n.
#include "toolkit.hpp"

using namespace toolkit;

void upper_half(Random& random, long long size) {
    print_line(random.integer((size + 1) / 2, size));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", upper_half}, {"exact", [](Random&, long long size) { print_line(size); }}});
}
