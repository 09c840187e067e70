// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>
using namespace std;

constexpr uint64_t kBase = 1'000'003;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    const int n = text.size(), m = pattern.size();
    uint64_t wanted = 0, window = 0, power = 1;
    for (const char letter : pattern) {
        wanted = wanted * kBase + letter;
        power *= kBase;
    }
    int found = 0;
    for (int i = 0; i < n; ++i) {
        window = window * kBase + text[i];
        if (i >= m) window -= text[i - m] * power;
        found += i + 1 >= m && window == wanted;
    }
    cout << found << '\n';
}
