// Checker: accepts as many routes as expected that use no teleporter twice. Rooms may repeat.
#include "toolkit.hpp"
#include "answers.hpp"
#include "trails.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network game = read_graph(input);
        const long long m = std::ssize(game.edges);
        check_optimum(answer, output, Best::largest, [&](Reader& from) {
            EdgeSupply teleporters(game, Travel::one_way);
            const long long k = from.integer("k", 0, m);
            for (long long day = 0; day < k; ++day) {
                const long long rooms = from.integer("the number of rooms", 2, m + 1);
                teleporters.read_trail_to(from, rooms, game.n - 1);
            }
            return k;
        });
    });
}
