// Generator: SIZE is n. At the full size, corners gives a total of 4 * 10^19.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_point_sets(argc, argv, [](Random& random, long long size, PointSetMaker make) {
        print_counted_points(make(random, size));
    });
}
