// Rabin-Karp: compares hashes modulo 2^61 - 1, with a random base. O(n + m).
#include <bits/stdc++.h>

#include "string_hash.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    const int n = text.size(), m = pattern.size();
    const rt::SubstringHashes hashes(text);
    const rt::StringHash wanted(pattern);
    int found = 0;
    for (int i = 0; i + m <= n; ++i) found += hashes.hash(i, i + m) == wanted;
    cout << found << '\n';
}
