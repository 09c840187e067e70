// Checker: accepts any closed walk from crossing 1 along m different streets.
#include "toolkit.hpp"
#include "answers.hpp"
#include "trails.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network town = read_graph(input);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            EdgeSupply(town, Travel::both_ways).read_trail_to(from, std::ssize(town.edges) + 1, 0);
        });
    });
}
