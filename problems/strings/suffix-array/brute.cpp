// Brute force: copies every suffix into an ordered set. O(n^2 log n) time, O(n^2) memory.
#include "brute.hpp"

#include <iostream>
#include <set>
#include <string>

constexpr std::size_t kReach = 5000;

int main() {
    std::string text;
    std::cin >> text;
    toolkit::give_up_if(text.size() > kReach);
    std::set<std::string> suffixes;
    for (std::size_t start = 0; start < text.size(); ++start) suffixes.insert(text.substr(start));
    for (const std::string& suffix : suffixes) std::cout << text.size() - suffix.size() << ' ';
    std::cout << '\n';
}
