// Checker: accepts any split in which no friends share a team.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network pupils = read_graph(input);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Integers team = from.integers("a team", pupils.n, 1, 2);
            for (const Edge& friends : pupils.edges) {
                if (team[friends.from] != team[friends.to]) continue;
                from.fail("the friends " + std::to_string(friends.from + 1) + " and " +
                          std::to_string(friends.to + 1) + " are in the same team");
            }
        });
    });
}
