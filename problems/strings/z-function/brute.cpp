// Brute force: cuts out each suffix and finds where it first differs from the string. O(n^2).
#include <algorithm>
#include <iostream>
#include <string>

constexpr std::size_t kReach = 10'000;
constexpr int kBeyondReach = 77;

int main() {
    std::string text;
    std::cin >> text;
    if (text.size() > kReach) return kBeyondReach;
    for (std::string suffix = text; !suffix.empty(); suffix.erase(0, 1)) {
        const auto difference = std::mismatch(suffix.begin(), suffix.end(), text.begin()).first;
        std::cout << difference - suffix.begin() << (suffix.size() > 1 ? ' ' : '\n');
    }
}
