// Checker: accepts any cycle of at least three cities.
#include "toolkit.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const RouteReader roads(read_graph(input), Travel::both_ways);
        check_witness(answer, output, "IMPOSSIBLE",
                      [&](Reader& from) { roads.read_cycle(from, 3); });
    });
}
