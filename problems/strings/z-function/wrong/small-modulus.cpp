// Wrong: trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <iostream>
#include <string>
#include <vector>

constexpr long long kBase = 131;
constexpr long long kModulus = 998'244'353;

int main() {
    std::string text;
    std::cin >> text;
    const int n = static_cast<int>(text.size());
    std::vector<long long> prefix(n + 1, 0), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = (prefix[i] * kBase + text[i]) % kModulus;
        power[i + 1] = power[i] * kBase % kModulus;
    }
    for (int start = 0; start < n; ++start) {
        int fits = 0;
        for (int too_long = n - start + 1; too_long - fits > 1;) {
            const int length = (fits + too_long) / 2;
            const long long glued = (prefix[start] * power[length] + prefix[length]) % kModulus;
            (glued == prefix[start + length] ? fits : too_long) = length;
        }
        std::cout << fits << ' ';
    }
    std::cout << '\n';
}
