// Generator: SIZE is n.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

auto cells_from(std::string_view colours) {
    return [colours](Random& random, long long n) {
        print_line(n);
        print_grid(random_grid(random, n, n, colours));
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", cells_from("01")},
                     {"sparse", cells_from("00000001")},
                     {"dense", cells_from("01111111")},
                     {"black", cells_from("1")}});
}
