// Checker: accepts any walk from level 1 to level n through m different teleporters.
#include "toolkit.hpp"
#include "answers.hpp"
#include "trails.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network game = read_graph(input);
        const long long levels = std::ssize(game.edges) + 1;
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            EdgeSupply(game, Travel::one_way).read_trail_to(from, levels, game.n - 1);
        });
    });
}
