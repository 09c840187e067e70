// Brute force: links each person to the next and unlinks every second one. O(n) a ring.
#include "brute.hpp"

#include <iostream>
#include <string>
#include <vector>

constexpr long long kReach = 10'000'000;  // people in all rings together

int main() {
    std::vector<int> rings;
    long long total = 0;
    for (std::string code; std::cin >> code && code != "00e0";) {
        rings.push_back(std::stoi(code.substr(0, 2) + std::string(code[3] - '0', '0')));
        total += rings.back();
    }
    toolkit::give_up_if(total > kReach);

    for (const int people : rings) {
        std::vector<int> next(people + 1, 1);
        for (int person = 1; person < people; ++person) next[person] = person + 1;
        int spared = 1;
        while (next[spared] != spared) {
            next[spared] = next[next[spared]];
            spared = next[spared];
        }
        std::cout << spared << '\n';
    }
}
