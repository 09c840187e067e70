// Earliest and Latest Rounds: when can two unbeaten players meet if the row is paired end to end?
// Only their two places matter, so keep every pair of places they can have. O(n^5 log n), loosely.
#include <set>
#include <utility>
#include <vector>

class Solution {
public:
    std::vector<int> earliestAndLatest(int n, int firstPlayer, int secondPlayer) {
        std::vector<int> meetings;
        Places places{{firstPlayer - 1, secondPlayer - 1}};
        for (int round = 1; !places.empty(); ++round, n = (n + 1) / 2) {
            Places next;
            for (const auto& [a, b] : places) {
                if (a + b == n - 1) {
                    meetings.push_back(round);
                } else {
                    next.merge(after_round(n, a, b));
                }
            }
            places = next;
        }
        return {meetings.front(), meetings.back()};
    }

private:
    using Places = std::set<std::pair<int, int>>;

    // A player's next place is the number of winners in front of it.
    static Places after_round(int n, int a, int b) {
        Places counts{{0, 0}};
        for (int front = 0, back = n - 1; front <= back; ++front, --back) {
            Places grown;
            for (const int winner : {front, back}) {
                const int loser = front + back - winner;
                if (loser != winner && (loser == a || loser == b)) continue;
                for (const auto& [before_a, before_b] : counts) {
                    grown.emplace(before_a + (winner < a), before_b + (winner < b));
                }
            }
            counts = grown;
        }
        return counts;
    }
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
