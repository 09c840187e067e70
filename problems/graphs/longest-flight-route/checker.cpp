// Checker: accepts any route from 1 to n with the most cities.
#include "toolkit.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const RouteReader flights(read_graph(input), Travel::one_way);
        check_best_route(answer, output, "IMPOSSIBLE", Best::largest,
                         [&](Reader& from) { return std::ssize(flights.read_route(from)); });
    });
}
