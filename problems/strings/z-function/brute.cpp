// Brute force: cuts out each suffix and finds where it first differs from the string. O(n^2).
#include "brute.hpp"

#include <algorithm>
#include <iostream>
#include <string>

constexpr std::size_t kReach = 10'000;

int main() {
    std::string text;
    std::cin >> text;
    toolkit::give_up_if(text.size() > kReach);
    for (std::string suffix = text; !suffix.empty(); suffix.erase(0, 1)) {
        const auto difference = std::mismatch(suffix.begin(), suffix.end(), text.begin()).first;
        std::cout << difference - suffix.begin() << (suffix.size() > 1 ? ' ' : '\n');
    }
}
