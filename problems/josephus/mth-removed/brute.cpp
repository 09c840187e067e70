// Brute force: keeps the ring in a list and strikes out m people. O(nm) a test.
#include "brute.hpp"

#include <iostream>
#include <numeric>
#include <vector>

constexpr double kReach = 2e8;  // people moved in the list
constexpr long long kLargestRing = 100'000;

struct Test {
    long long n, m, k;
};

int play(const Test& test) {
    std::vector<int> ring(test.n);
    std::iota(ring.begin(), ring.end(), 1);
    long long turn = 0;
    for (long long gone = 0;; ++gone) {
        turn = (turn + test.k - 1) % (test.n - gone);
        if (gone + 1 == test.m) return ring[turn];
        ring.erase(ring.begin() + turn);
    }
}

int main() {
    int count;
    std::cin >> count;
    std::vector<Test> tests(count);
    double work = 0;
    for (auto& [n, m, k] : tests) {
        std::cin >> n >> m >> k;
        work += static_cast<double>(n) * static_cast<double>(m);
        toolkit::give_up_if(n > kLargestRing || work > kReach);
    }
    for (int i = 0; i < count; ++i)
        std::cout << "Case #" << i + 1 << ": " << play(tests[i]) << '\n';
}
