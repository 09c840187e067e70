// Brute force: sends each child who is passed over to the back of a queue. Only whole laps,
// which change nothing, are left out. O(n min(n, k)).
#include "brute.hpp"

#include <algorithm>
#include <deque>
#include <iostream>

constexpr long long kReach = 30'000'000;

int main() {
    long long n, k;
    std::cin >> n >> k;
    toolkit::give_up_if(n * std::min(n, k) > kReach);

    std::deque<int> line;
    for (int child = 1; child <= n; ++child) line.push_back(child);
    for (; n > 0; --n) {
        for (long long passes = k % n; passes > 0; --passes) {
            line.push_back(line.front());
            line.pop_front();
        }
        std::cout << line.front() << (n > 1 ? ' ' : '\n');
        line.pop_front();
    }
}
