// Checker: accepts any set of streets that cuts off the harbour and is as small as the expected
// one.
#include "toolkit.hpp"
#include "answers.hpp"
#include "trails.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network town = read_graph(input);
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            EdgeSupply streets(town, Travel::both_ways);
            const long long k = from.integer("k", 0, std::ssize(town.edges));
            for (long long i = 0; i < k; ++i) streets.read_trail(from, 2);
            from.require(!reachable_from(0, town.n, streets.unused()).back(),
                         "the robber can still reach the harbour");
            return k;
        });
    });
}
