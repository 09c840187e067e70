// Checker: accepts any route from 1 to n with the fewest computers.
#include "toolkit.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const RouteReader cables(read_graph(input), Travel::both_ways);
        check_best_route(answer, output, "IMPOSSIBLE", Best::smallest,
                         [&](Reader& from) { return std::ssize(cables.read_route(from)); });
    });
}
