// Starts with every game open. Fixing or opening a game takes away or adds the teams of one side,
// and that difference travels up until a game is fixed against it. O((2^k + q) k).
#include <vector>

#include "fast_io.hpp"

struct Game {
    int candidates[2];  // from the lower side and from the higher
    char result;

    bool allows(int side) const { return result == '?' || result == '0' + side; }
    int winners() const {
        return (allows(0) ? candidates[0] : 0) + (allows(1) ? candidates[1] : 0);
    }
};

using Round = std::vector<Game>;

void set_result(std::vector<Round>& rounds, int index, char result) {
    auto round = rounds.begin();
    for (; index >= static_cast<int>(round->size()); ++round)
        index -= static_cast<int>(round->size());
    Game& changed = (*round)[index];
    const int before = changed.winners();
    changed.result = result;
    const int difference = changed.winners() - before;
    for (++round; round != rounds.end(); ++round, index /= 2) {
        Game& later = (*round)[index / 2];
        later.candidates[index % 2] += difference;
        if (!later.allows(index % 2)) break;
    }
}

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    const int teams = 1 << in.read();
    std::vector<Round> rounds;
    for (int half = 1; half < teams; half *= 2) {
        rounds.emplace_back(teams / half / 2, Game{{half, half}, '?'});
    }
    for (int index = 0; index < teams - 1; ++index) set_result(rounds, index, in.read<char>());
    for (int changes = in.read(); changes > 0; --changes) {
        const int game = in.read();
        set_result(rounds, game - 1, in.read<char>());
        out.line(rounds.back().front().winners());
    }
}
