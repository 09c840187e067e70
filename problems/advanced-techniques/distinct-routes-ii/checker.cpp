// Checker: accepts k routes that use no teleporter twice, and as few in all as stated and expected.
#include "toolkit.hpp"
#include "routes.hpp"
#include "trails.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const long long k = input.integer("k");
        const Network game{n, read_edges_from_one(input, m, n)};
        check_best_route(answer, output, "-1", Best::smallest, [&](Reader& from) {
            const long long stated = from.integer("the number of coins", 1, m);
            EdgeSupply teleporters(game, Travel::one_way);
            long long coins = 0;
            for (long long day = 0; day < k; ++day) {
                const long long rooms = from.integer("the number of rooms", 2, m + 1);
                teleporters.read_trail_to(from, rooms, n - 1);
                coins += rooms - 1;
            }
            from.require(coins == stated, "the routes cost " + std::to_string(coins) + " coins");
            return coins;
        });
    });
}
