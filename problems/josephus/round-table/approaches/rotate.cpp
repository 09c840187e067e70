// Writes n in binary and moves the leading digit to the end: 1100 becomes 1001. O(log n).
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>

long long survivor(long long knights) {
    std::string digits = std::bitset<64>(knights).to_string();
    digits.erase(0, digits.find('1'));
    std::rotate(digits.begin(), digits.begin() + 1, digits.end());
    return std::stoll(digits, nullptr, 2);
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}
