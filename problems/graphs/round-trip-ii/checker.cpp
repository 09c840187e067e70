// Checker: accepts any directed cycle of at least two cities.
#include "toolkit.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const RouteReader flights(read_graph(input), Travel::one_way);
        check_witness(answer, output, "IMPOSSIBLE",
                      [&](Reader& from) { flights.read_cycle(from, 2); });
    });
}
