// Brute force: keeps the array and adds up each range element by element. O(NQ).
#include "brute.hpp"

#include <iostream>
#include <numeric>
#include <vector>

constexpr long long kMostSteps = 100'000'000;

int main() {
    long long n, queries;
    std::cin >> n >> queries;
    toolkit::give_up_if((n + 2000) * (queries + 500) > kMostSteps);  // reading counts too
    std::vector<long long> a(n);
    for (long long& value : a) std::cin >> value;
    for (int type, first, second; std::cin >> type >> first >> second;) {
        if (type == 0) a[first] += second;
        if (type == 1) std::cout << std::accumulate(&a[first], a.data() + second, 0LL) << '\n';
    }
}
