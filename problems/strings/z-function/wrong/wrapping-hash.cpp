// Wrong: lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

constexpr std::uint64_t kBase = 1'000'003;

int main() {
    std::string text;
    std::cin >> text;
    const int n = static_cast<int>(text.size());
    std::vector<std::uint64_t> prefix(n + 1, 0), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = prefix[i] * kBase + text[i];
        power[i + 1] = power[i] * kBase;
    }
    for (int start = 0; start < n; ++start) {
        int length = 0;
        for (int step = 1 << 18; step > 0; step /= 2) {
            const int longer = length + step;
            if (start + longer > n) continue;
            if (prefix[start + longer] - prefix[start] * power[longer] == prefix[longer])
                length = longer;
        }
        std::cout << length << ' ';
    }
    std::cout << '\n';
}
