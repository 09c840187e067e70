// Brute force: stores the list, then adds it up.
#include "brute.hpp"

#include <iostream>
#include <numeric>
#include <vector>

constexpr int kReach = 1000;

int main() {
    int count;
    std::cin >> count;
    toolkit::give_up_if(count > kReach);
    std::vector<long long> values(count);
    for (long long& value : values) std::cin >> value;
    std::cout << std::accumulate(values.begin(), values.end(), 0LL) << '\n';
}
