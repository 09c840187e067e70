// Brute force: tries both results of every open match, and plays on from each row of survivors.
// Fewer than 2^n ways, and at most 2^19 for n = 28, so every legal input is within reach.
#include <algorithm>
#include <bitset>
#include <vector>

class Solution {
public:
    std::vector<int> earliestAndLatest(int n, int firstPlayer, int secondPlayer) {
        stars_.set(firstPlayer).set(secondPlayer);
        Players everyone;
        for (int player = 1; player <= n; ++player) everyone.set(player);
        n_ = earliest_ = n;
        play(everyone, 1, 1, n);
        return {earliest_, latest_};
    }

private:
    using Players = std::bitset<32>;

    // Those of the players still in who are numbered front to back have yet to play this round.
    void play(Players in, int round, int front, int back) {
        while (front < back && !in[front]) ++front;
        while (front < back && !in[back]) --back;
        if (front >= back) {
            play(in, round + 1, 1, n_);
        } else if (stars_[front] && stars_[back]) {
            earliest_ = std::min(earliest_, round);
            latest_ = std::max(latest_, round);
        } else {
            for (const int loser : {front, back}) {
                if (!stars_[loser]) play(Players(in).reset(loser), round, front + 1, back - 1);
            }
        }
    }

    Players stars_;
    int n_ = 0;
    int earliest_ = 0;
    int latest_ = 0;
};

// BEGIN DRIVER
#include <iostream>
#include <vector>

int main() {
    int n, first, second;
    std::cin >> n >> first >> second;
    const std::vector<int> rounds = Solution().earliestAndLatest(n, first, second);
    std::cout << "[" << rounds.at(0) << "," << rounds.at(1) << "]\n";
}
// END DRIVER
