// Generator: SIZE bounds n, which is odd.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random",
          [](Random& random, long long size) { print_line(random.integer(0, size - 1) | 1); }},
         {"largest", [](Random&, long long size) { print_line((size - 1) | 1); }}});
}
