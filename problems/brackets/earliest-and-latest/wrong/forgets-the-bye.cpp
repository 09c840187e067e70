// Wrong: lines up only the stars and the winners of matches, so an ordinary middle player vanishes.
#include <algorithm>
#include <set>
#include <string>
#include <vector>

class Solution {
public:
    std::vector<int> earliestAndLatest(int n, int firstPlayer, int secondPlayer) {
        std::string row(n, '.');
        row[firstPlayer - 1] = row[secondPlayer - 1] = '*';
        play(row, 1);
        return {*meetings_.begin(), *meetings_.rbegin()};
    }

private:
    void play(const std::string& row, int round) {
        const int last = static_cast<int>(row.size()) - 1;
        if (row.find('*') + row.rfind('*') + 1 == row.size()) {
            meetings_.insert(round);
            return;
        }
        std::set<std::string> rows;
        for (int front_wins = 0; front_wins < 1 << row.size() / 2; ++front_wins) {
            std::string next;
            for (int i = 0; i <= last; ++i) {
                const bool front_won = (front_wins >> std::min(i, last - i) & 1) == 1;
                const bool won = 2 * i != last && front_won == (2 * i < last);
                if (row[i] == '*' || (won && row[last - i] != '*')) next += row[i];
            }
            rows.insert(next);
        }
        for (const std::string& next : rows) play(next, round + 1);
    }

    std::set<int> meetings_;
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
