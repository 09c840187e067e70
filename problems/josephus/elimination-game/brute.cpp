// Brute force: writes out the row, keeps every second number and turns the row round. O(n).
#include "brute.hpp"

#include <cstddef>
#include <iostream>
#include <numeric>
#include <vector>

constexpr int kReach = 10'000'000;

int main() {
    int n;
    std::cin >> n;
    toolkit::give_up_if(n > kReach);

    std::vector<int> row(n);
    std::iota(row.begin(), row.end(), 1);
    while (row.size() > 1) {
        std::vector<int> kept;
        for (std::size_t i = 1; i < row.size(); i += 2) kept.push_back(row[i]);
        row.assign(kept.rbegin(), kept.rend());
    }
    std::cout << row.front() << '\n';
}
