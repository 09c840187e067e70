// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate(argc, argv, {{"exact", [](Random&, long long size) { print_line(size); }}});
}
