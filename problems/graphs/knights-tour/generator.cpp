// Generator: SIZE bounds x and y. The folder's cases already hold all 64 inputs.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", [](Random& random, long long size) {
                                      print_line(random.integers(2, 1, size));
                                  }}});
}
