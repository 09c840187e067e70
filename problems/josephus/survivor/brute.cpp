// Brute force: walks round a linked ring and unlinks every k-th person. O(nk).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr long long kMostPeople = 1'000'000;
constexpr long long kMostSteps = 20'000'000;

int main() {
    long long n, k;
    std::cin >> n >> k;
    toolkit::give_up_if(n > kMostPeople || n * k > kMostSteps);

    std::vector<int> next(n + 1, 1);
    for (int person = 1; person < n; ++person) next[person] = person + 1;
    int last_spared = static_cast<int>(n);
    while (next[last_spared] != last_spared) {
        for (int count = 1; count < k; ++count) last_spared = next[last_spared];
        next[last_spared] = next[next[last_spared]];
    }
    std::cout << last_spared << '\n';
}
