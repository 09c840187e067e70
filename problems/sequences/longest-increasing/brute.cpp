// Brute force: tries every subset of the indices. O(n 2^n).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kReach = 20;

int main() {
    int count;
    std::cin >> count;
    toolkit::give_up_if(count > kReach);
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;

    std::vector<int> best;
    std::vector<int> chosen;
    for (int subset = 1; subset < 1 << count; ++subset) {
        chosen.clear();
        bool increasing = true;
        for (int i = 0; i < count && increasing; ++i) {
            if ((subset >> i & 1) == 0) continue;
            increasing = chosen.empty() || values[chosen.back()] < values[i];
            chosen.push_back(i);
        }
        if (increasing && chosen.size() > best.size()) best = chosen;
    }
    std::cout << best.size() << '\n';
    for (const int index : best) std::cout << index << (index == best.back() ? '\n' : ' ');
}
