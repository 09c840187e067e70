// Checker: accepts any simple graph with the given degrees.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

void read_games(Reader& from, const Integers& wishes) {
    const long long n = std::ssize(wishes);
    Integers played(n);
    std::unordered_set<long long> met;
    for (long long left = from.integer("the number of games", 0, 100'000); left > 0; --left) {
        const long long one = from.integer("a player", 1, n) - 1;
        const long long other = from.integer("a player", 1, n) - 1;
        from.require(one != other, "a game needs two different players");
        from.require(met.insert(std::min(one, other) * n + std::max(one, other)).second,
                     "these players have met already");
        ++played[one];
        ++played[other];
    }
    for (long long i = 0; i < n; ++i) {
        if (played[i] == wishes[i]) continue;
        from.fail("player " + std::to_string(i + 1) + " has " + std::to_string(played[i]) +
                  " games, not " + std::to_string(wishes[i]));
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Integers wishes = input.integers("x", input.integer("n"));
        check_witness(answer, output, "IMPOSSIBLE",
                      [&](Reader& from) { read_games(from, wishes); });
    });
}
