// Too slow: sorts the suffixes by comparing their letters. O(n^2 log n) on a repetitive string.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string text;
    std::cin >> text;
    std::vector<const char*> suffixes;
    for (const char& first : text) suffixes.push_back(&first);
    std::sort(suffixes.begin(), suffixes.end(), [](const char* one, const char* other) {
        for (; *one != '\0' && *one == *other; ++one) ++other;
        return *one < *other;
    });
    for (const char* suffix : suffixes) std::cout << suffix - text.data() << ' ';
    std::cout << '\n';
}
