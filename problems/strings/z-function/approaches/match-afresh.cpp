// Too slow: matches from nothing at every position. O(n^2) on a string of one letter.
#include <iostream>
#include <string>

int main() {
    std::string text;
    std::cin >> text;
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::size_t length = 0;
        while (start + length < text.size() && text[length] == text[start + length]) ++length;
        std::cout << length << ' ';
    }
    std::cout << '\n';
}
