// Wrong: tries only two tournaments, in which every open match goes to the front, or to the back.
#include <algorithm>
#include <vector>

class Solution {
public:
    std::vector<int> earliestAndLatest(int n, int firstPlayer, int secondPlayer) {
        const int one = meeting(n, firstPlayer, secondPlayer, true);
        const int other = meeting(n, firstPlayer, secondPlayer, false);
        return {std::min(one, other), std::max(one, other)};
    }

private:
    static int meeting(int n, int a, int b, bool front_wins) {
        if (a + b == n + 1) return 1;
        int next_a = 0;
        int next_b = 0;
        for (int front = 1, back = n; front <= back; ++front, --back) {
            int winner = front_wins ? front : back;
            if (front == a || back == a) winner = a;
            if (front == b || back == b) winner = b;
            next_a += winner <= a;
            next_b += winner <= b;
        }
        return 1 + meeting((n + 1) / 2, next_a, next_b, front_wins);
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
