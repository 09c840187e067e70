// Wrong: compares only the first 500 letters to save time, and puts the shorter first on a tie.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

constexpr int kCap = 500;

int main() {
    std::string text;
    std::cin >> text;
    std::vector<std::size_t> order;
    for (std::size_t start = text.size(); start-- > 0;) order.push_back(start);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
        return text.compare(one, kCap, text, other, kCap) < 0;
    });
    for (const std::size_t start : order) std::cout << start << ' ';
    std::cout << '\n';
}
