// Pairs two groups of prefixes, and splits both by the next bit. O(30 n).
#include <bits/stdc++.h>
using namespace std;

using Place = vector<int>::iterator;

// The largest xor of a member of [a, b) with one of [c, d), in the bits up to `bit`; -1 for none.
int best(Place a, Place b, Place c, Place d, int bit) {
    if (a == b || c == d) return -1;
    if (bit == 0) return 0;
    const auto clear = [&](int value) { return (value & bit) == 0; };
    const Place one = partition(a, b, clear), other = partition(c, d, clear);
    const int opposite = max(best(a, one, other, d, bit / 2), best(one, b, c, other, bit / 2));
    return opposite >= 0 ? bit + opposite : best(a, b, c, d, bit / 2);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> prefixes = {0};
    for (const int value : x) prefixes.push_back(prefixes.back() ^ value);
    vector<int> copy = prefixes;
    cout << best(prefixes.begin(), prefixes.end(), copy.begin(), copy.end(), 1 << 29) << '\n';
}
